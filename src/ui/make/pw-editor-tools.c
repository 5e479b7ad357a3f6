/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-editor-tools.h"

#include "ui/board/pw-board-wording.h"
#include "ui/make/pw-colour-button.h"
#include "ui/make/pw-editor-wording.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwEditorTools
{
  GtkBox parent_instance;

  GtkWidget *colours;
  GtkWidget *colour_buttons[PW_N_COLOURS];
  GtkWidget *classic;
  GtkWidget *instruction;
  GtkWidget *mirrors;
  GtkWidget *from_goal;
};

G_DEFINE_FINAL_TYPE (PwEditorTools, pw_editor_tools, GTK_TYPE_BOX)

static GtkWidget *
new_group (const char *name, const char *css_classes)
{
  GtkWidget *group =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  pw_translation_bind (group, PW_ACCESSIBLE_LABEL, name);
  return pw_widget_add_css_classes (group, css_classes);
}

static GtkWidget *
new_colours (PwEditorTools *self)
{
  GtkWidget *colours = new_group (N_ ("Colour"), NULL);

  gtk_widget_set_halign (colours, GTK_ALIGN_CENTER);
  for (int i = 0; i < PW_N_COLOURS; i++)
    {
      self->colour_buttons[i] = pw_colour_button_new (i + 1);
      g_object_set (self->colour_buttons[i], "action-target", g_variant_new_int32 (i + 1),
                    "action-name", "model.colour", NULL);
      gtk_box_append (GTK_BOX (colours), self->colour_buttons[i]);
    }
  return colours;
}

static GtkWidget *
new_tools (void)
{
  static const struct
  {
    const char *label;
    const char *action;
  } tools[] = {
    { N_ ("Holes"), "model.tool::holes" },
    { N_ ("Pegs"), "model.tool::pegs" },
    { N_ ("Goal"), "model.tool::goal" },
    /* Translators: the editor’s tool that makes jumps backwards. */
    { N_ ("Unplay"), "model.tool::unplay" },
  };
  GtkWidget *group = new_group (N_ ("Tool"), "tools");

  gtk_box_set_homogeneous (GTK_BOX (group), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      GtkWidget *toggle =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

      pw_translation_bind (toggle, "label", tools[i].label);
      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (toggle), tools[i].action);
      gtk_box_append (GTK_BOX (group), toggle);
    }
  return group;
}

static GtkWidget *
new_mirror (const char *icon, const char *name, const char *action)
{
  GtkWidget *toggle =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "action-name", action, "has-frame",
                    FALSE, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  pw_translation_bind (toggle, "tooltip-text", name);
  pw_translation_bind (toggle, PW_ACCESSIBLE_LABEL, name);
  return toggle;
}

static void
pw_editor_tools_class_init (PwEditorToolsClass *klass)
{
}

static void
pw_editor_tools_init (PwEditorTools *self)
{
  self->instruction = pw_text_new ("dim-label small");
  gtk_widget_set_hexpand (self->instruction, TRUE);
  self->mirrors = pw_row_new ("mirrors",
                              new_mirror ("pw-mirror-sideways-symbolic",
                                          N_ ("Mirror Left and Right"), "model.mirror-sideways"),
                              new_mirror ("pw-mirror-upside-down-symbolic",
                                          N_ ("Mirror Top and Bottom"), "model.mirror-upside-down"),
                              NULL);
  self->from_goal = pw_button_new (N_ ("Start from Goal"), "editor.start-from-goal");
  g_object_set (self->from_goal, "hexpand", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  self->classic = pw_column_new (
      NULL, new_tools (),
      pw_row_new ("tool-options", self->instruction, self->mirrors, self->from_goal, NULL), NULL);
  self->colours = new_colours (self);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), self->classic);
  gtk_box_append (GTK_BOX (self), self->colours);
}

void
pw_editor_tools_show (PwEditorTools *self, PwEditor *editor)
{
  const PwPuzzle *puzzle = &pw_editor_get_draft (editor)->puzzle;
  PwTool tool = pw_editor_get_tool (editor);

  gtk_widget_set_visible (self->colours, pw_position_is_hop (&puzzle->start));
  gtk_widget_set_visible (self->classic, !pw_position_is_hop (&puzzle->start));
  gtk_widget_set_visible (self->mirrors, tool != PW_TOOL_UNPLAY);
  gtk_widget_set_visible (self->from_goal, tool == PW_TOOL_UNPLAY);
  gtk_label_set_label (GTK_LABEL (self->instruction), pw_editor_wording_tool (tool, puzzle->goal));
  for (int i = 0; i < PW_N_COLOURS; i++)
    pw_widget_set_label (self->colour_buttons[i], pw_board_wording_peg (i + 1));
}
