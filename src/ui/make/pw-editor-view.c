/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-editor-view.h"

#include "config.h"
#include "core/share/pw-thread.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/make/pw-colour-button.h"
#include "ui/make/pw-make-actions.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwEditorView
{
  GtkBox parent_instance;

  GtkWidget *board_button;
  GtkLabel *title;
  GtkImage *verdict_icon;
  GtkLabel *verdict;
  PwBoardView *board;
  GtkWidget *colours;
  GtkEditable *name;
  GtkButton *keep_button;
  GtkWidget *colour_buttons[PW_N_COLOURS];

  PwAppModel *model;
  PwEditor *editor;
};

G_DEFINE_FINAL_TYPE (PwEditorView, pw_editor_view, GTK_TYPE_BOX)

static const struct
{
  const char *text;
  const char *icon;
  const char *css_class;
} verdicts[] = {
  [PW_APPRAISAL_EMPTY] = { N_ ("Tap a hole to put a peg in, and again to take it out"), NULL,
                           "dim-label" },
  [PW_APPRAISAL_STANDING_LINE] = { N_ ("Three of a colour already stand in a line"),
                                   "dialog-warning-symbolic", "warning" },
  [PW_APPRAISAL_NO_JUMP] = { N_ ("No peg can jump yet"), NULL, "dim-label" },
  [PW_APPRAISAL_PENDING] = { N_ ("Looking for a solution…"), NULL, "dim-label" },
  [PW_APPRAISAL_SOLVABLE] = { N_ ("Solvable"), "object-select-symbolic", "success" },
  [PW_APPRAISAL_UNSOLVABLE] = { N_ ("Proven unsolvable"), "action-unavailable-symbolic", "error" },
  [PW_APPRAISAL_UNKNOWN] = { N_ ("Unknown: no solution was found in time"),
                             "dialog-question-symbolic", "dim-label" },
};

static void
show_verdict (PwEditorView *self)
{
  PwAppraisal appraisal = pw_editor_get_appraisal (self->editor);
  const char *css_classes[] = { verdicts[appraisal.kind].css_class, NULL };
  const char *icon = verdicts[appraisal.kind].icon;
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, "%s", _ (verdicts[appraisal.kind].text));
  if (appraisal.par > 0)
    pw_phrases_add (&phrases, _ ("par %d"), appraisal.par);
  pw_label_take_text (self->verdict, pw_phrases_finish (&phrases));

  g_object_set (self->verdict, "css-classes", css_classes, NULL);
  g_object_set (self->verdict_icon, "icon-name", icon, "visible", icon != NULL, "css-classes",
                css_classes, NULL);
}

/* What is being typed is left alone, though the model trims it. */
static void
show_name (PwEditorView *self)
{
  const char *name = pw_editor_get_draft (self->editor)->name;
  g_autofree char *typed = pw_thread_clean_name (gtk_editable_get_text (self->name));

  if (!g_str_equal (typed, name))
    gtk_editable_set_text (self->name, name);
}

static void
show_actions (PwEditorView *self)
{
  static const char *const keep_labels[] = {
    [PW_DRAFT_NEW] = N_ ("Keep"),
    [PW_DRAFT_KEPT] = N_ ("Kept"),
    [PW_DRAFT_ALTERED] = N_ ("Keep Changes"),
  };
  GtkWidget *widget = GTK_WIDGET (self);
  PwDraftStanding standing = pw_editor_get_standing (self->editor);
  gboolean is_playable = pw_puzzle_is_playable (&pw_editor_get_draft (self->editor)->puzzle);

  gtk_button_set_label (self->keep_button, _ (keep_labels[standing]));
  gtk_widget_action_set_enabled (widget, "editor.keep", is_playable && standing != PW_DRAFT_KEPT);
  gtk_widget_action_set_enabled (widget, "editor.play", is_playable);
  gtk_widget_action_set_enabled (widget, "editor.share", is_playable);
  gtk_widget_action_set_enabled (widget, "editor.undo", pw_editor_can_undo (self->editor));
}

static void
refresh (PwEditorView *self)
{
  const PwPosition *start = &pw_editor_get_draft (self->editor)->puzzle.start;
  GtkWidget *colour = self->colour_buttons[pw_editor_get_colour (self->editor) - 1];

  pw_label_take_text (self->title, pw_wording_puzzle (&(PwPuzzle){ .start.board = start->board }));
  pw_widget_set_label (self->board_button, gtk_label_get_text (self->title));
  pw_board_view_set_marks (self->board, &(PwMarks){ .flagged = pw_rules_standing_lines (start) });
  gtk_widget_set_visible (self->colours, pw_position_is_hop (start));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (colour), TRUE);
  show_verdict (self);
  show_actions (self);
  show_name (self);
}

static void
on_appraised (PwEditorView *self)
{
  pw_board_view_announce (self->board, gtk_label_get_text (self->verdict));
}

static void
on_picked (PwEditorView *self, PwHole hole)
{
  pw_editor_tap (self->editor, hole);
}

static void
on_colour_toggled (PwEditorView *self, GtkWidget *button)
{
  for (PwPeg colour = 1; colour <= PW_N_COLOURS; colour++)
    if (button == self->colour_buttons[colour - 1] && colour != pw_editor_get_colour (self->editor)
        && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
      pw_editor_set_colour (self->editor, colour);
}

static void
on_name_changed (PwEditorView *self)
{
  pw_editor_set_name (self->editor, gtk_editable_get_text (self->name));
}

static void
on_name_activated (PwEditorView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.keep", NULL);
}

static PwEditor *
get_editor (GtkWidget *view)
{
  return PW_EDITOR_VIEW (view)->editor;
}

static void
choose_board (GtkWidget *view, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (view, "win.new-puzzle", NULL);
}

static void
choose_colour (GtkWidget *view, const char *action, GVariant *colour)
{
  pw_editor_set_colour (get_editor (view), g_variant_get_int32 (colour));
}

static void
undo (GtkWidget *view, const char *action, GVariant *parameter)
{
  pw_editor_undo (get_editor (view));
}

static void
redo (GtkWidget *view, const char *action, GVariant *parameter)
{
  pw_editor_redo (get_editor (view));
}

static void
clear (GtkWidget *view, const char *action, GVariant *parameter)
{
  pw_editor_clear (get_editor (view), pw_editor_get_draft (get_editor (view))->puzzle.start.board);
}

static void
fill (GtkWidget *view, const char *action, GVariant *parameter)
{
  pw_editor_fill (get_editor (view), g_random_int ());
}

static void
keep (GtkWidget *view, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (view);
  pw_editor_keep (get_editor (view));
  pw_board_view_announce (PW_EDITOR_VIEW (view)->board, _ ("Kept in My Puzzles."));
}

static void
play (GtkWidget *view, const char *action, GVariant *parameter)
{
  pw_app_model_play_custom (PW_EDITOR_VIEW (view)->model, pw_editor_get_draft (get_editor (view)));
}

static void
share (GtkWidget *view, const char *action, GVariant *parameter)
{
  pw_make_actions_share (pw_presenter_for (view), pw_editor_get_draft (get_editor (view)));
}

static gboolean
pw_editor_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PW_EDITOR_VIEW (widget)->board));
}

static void
pw_editor_view_finalize (GObject *object)
{
  g_object_unref (PW_EDITOR_VIEW (object)->editor);

  G_OBJECT_CLASS (pw_editor_view_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    const char *keys; /* those that do the like in a game */
  } actions[] = {
    { "editor.choose-board", choose_board, "<Control>b" },
    { "editor.clear", clear, "<Control>n" },
    { "editor.fill", fill },
    { "editor.keep", keep, "<Control>s" },
    { "editor.play", play },
    { "editor.redo", redo, "<Control><Shift>z|<Control>y" },
    { "editor.share", share, "<Control>c" },
    { "editor.undo", undo, "<Control>z" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GtkShortcut) shortcut = NULL;

      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].keys == NULL)
        continue;

      shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                   gtk_named_action_new (actions[i].name));
      gtk_widget_class_add_shortcut (widget_class, shortcut);
    }

  gtk_widget_class_install_action (widget_class, "editor.colour", "i", choose_colour);
  for (PwPeg colour = 1; colour <= PW_N_COLOURS; colour++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0 + colour, 0, "editor.colour", "i",
                                         colour);
}

static void
pw_editor_view_class_init (PwEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_editor_view_finalize;
  widget_class->grab_focus = pw_editor_view_grab_focus;
  install_actions (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/make/pw-editor-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, board_button);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, title);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, verdict);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, board);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, colours);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, name);
  gtk_widget_class_bind_template_child (widget_class, PwEditorView, keep_button);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

static void
pw_editor_view_init (PwEditorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), PW_MAX_NAME_LENGTH);

  for (int i = 0; i < PW_N_COLOURS; i++)
    {
      GtkWidget *button = pw_colour_button_new (i + 1);

      g_object_set (button, "group", i > 0 ? self->colour_buttons[0] : NULL, NULL);
      pw_signal_watch (button, "toggled", on_colour_toggled, self);
      gtk_box_append (GTK_BOX (self->colours), button);
      self->colour_buttons[i] = button;
    }
}

GtkWidget *
pw_editor_view_new (PwAppModel *model, gpointer editor)
{
  PwEditorView *self = g_object_new (PW_TYPE_EDITOR_VIEW, NULL);

  self->model = model;
  self->editor = g_object_ref (editor);
  pw_board_view_set_game (self->board, pw_editor_get_game (editor), PW_BOARD_MODE_PICK);

  pw_signal_watch (editor, "changed", refresh, self);
  pw_signal_watch (editor, "appraised", on_appraised, self);
  refresh (self);
  return GTK_WIDGET (self);
}

const char *
pw_editor_view_get_title (gpointer editor)
{
  return _ ("Editor");
}
