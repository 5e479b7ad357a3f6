/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/make/pw-editor-page.h"

#include "core/share/pw-thread.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-wording.h"
#include "ui/make/pw-colour-button.h"
#include "ui/make/pw-make-actions.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwEditorPage
{
  PwBoardPage parent_instance;

  PwEditor *editor;
  GtkWidget *verdict;
  GtkWidget *colours;
  GtkWidget *colour_buttons[PW_N_COLOURS];
  GtkEditable *name;
  GtkWidget *keep_button;
};

G_DEFINE_FINAL_TYPE (PwEditorPage, pw_editor_page, PW_TYPE_BOARD_PAGE)

static const struct
{
  const char *text;
  const char *css_class;
} verdicts[] = {
  [PW_APPRAISAL_EMPTY] = { N_ ("Tap a hole to put a peg in, and again to take it out"),
                           "dim-label" },
  [PW_APPRAISAL_STANDING_LINE] = { N_ ("Three of a colour already stand in a line"), "warning" },
  [PW_APPRAISAL_NO_JUMP] = { N_ ("No peg can jump yet"), "dim-label" },
  [PW_APPRAISAL_PENDING] = { N_ ("Looking for a solution…"), "dim-label" },
  [PW_APPRAISAL_SOLVABLE] = { N_ ("Solvable"), "success" },
  [PW_APPRAISAL_UNSOLVABLE] = { N_ ("Proven unsolvable"), "error" },
  [PW_APPRAISAL_UNKNOWN] = { N_ ("Unknown: no solution was found in time"), "dim-label" },
};

static void
show_verdict (PwEditorPage *self)
{
  PwAppraisal appraisal = pw_editor_get_appraisal (self->editor);
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, "%s", _ (verdicts[appraisal.kind].text));
  if (appraisal.par > 0)
    pw_phrases_add (&phrases, _ ("par %d"), appraisal.par);
  pw_label_take_text (self->verdict, pw_phrases_finish (&phrases));
  gtk_widget_set_css_classes (
      self->verdict, (const char *[]){ "verdict", verdicts[appraisal.kind].css_class, NULL });
}

static void
show_actions (PwEditorPage *self)
{
  static const char *const keep_labels[] = {
    [PW_DRAFT_NEW] = N_ ("Keep"),
    [PW_DRAFT_KEPT] = N_ ("Kept"),
    [PW_DRAFT_ALTERED] = N_ ("Keep Changes"),
  };
  GtkWidget *widget = GTK_WIDGET (self);
  PwDraftStanding standing = pw_editor_get_standing (self->editor);
  gboolean is_playable = pw_puzzle_is_playable (&pw_editor_get_draft (self->editor)->puzzle);

  gtk_button_set_label (GTK_BUTTON (self->keep_button), _ (keep_labels[standing]));
  gtk_widget_action_set_enabled (widget, "editor.keep", is_playable && standing != PW_DRAFT_KEPT);
  gtk_widget_action_set_enabled (widget, "editor.play", is_playable);
  gtk_widget_action_set_enabled (widget, "editor.share", is_playable);
}

static void
pw_editor_page_refresh (PwPage *page)
{
  PwEditorPage *self = PW_EDITOR_PAGE (page);
  const PwCustomPuzzle *draft = pw_editor_get_draft (self->editor);
  const PwPosition *start = &draft->puzzle.start;
  g_autofree char *typed = pw_thread_clean_name (gtk_editable_get_text (self->name));

  pw_page_take_text (self, "title", pw_wording_puzzle (&(PwPuzzle){ .start.board = start->board }));
  pw_board_page_set_marks (self, (PwMarks){ .flagged = pw_rules_standing_lines (start) });
  gtk_widget_set_visible (self->colours, pw_position_is_hop (start));
  for (int i = 0; i < PW_N_COLOURS; i++)
    pw_widget_set_label (self->colour_buttons[i], pw_board_wording_peg (i + 1));
  show_verdict (self);
  show_actions (self);

  /* What is being typed is left alone, though the model trims it. */
  if (!g_str_equal (typed, draft->name))
    gtk_editable_set_text (self->name, draft->name);
}

static void
on_appraised (PwEditorPage *self)
{
  pw_board_view_announce (pw_board_page_get_board (self),
                          gtk_label_get_text (GTK_LABEL (self->verdict)));
}

static void
on_name_changed (PwEditorPage *self)
{
  pw_editor_set_name (self->editor, gtk_editable_get_text (self->name));
}

static void
on_name_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "editor.keep", NULL);
}

static PwEditor *
get_editor (GtkWidget *page)
{
  return PW_EDITOR_PAGE (page)->editor;
}

static void
choose_board (GtkWidget *page, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (page, "win.new-puzzle", NULL);
}

static void
clear (GtkWidget *page, const char *action, GVariant *parameter)
{
  pw_editor_clear (get_editor (page), pw_editor_get_draft (get_editor (page))->puzzle.start.board);
}

static void
fill (GtkWidget *page, const char *action, GVariant *parameter)
{
  pw_editor_fill (get_editor (page), g_random_int ());
}

static void
keep (GtkWidget *page, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (page);
  pw_editor_keep (get_editor (page));
  pw_board_view_announce (pw_board_page_get_board (page), _ ("Kept in My Puzzles."));
}

static void
play (GtkWidget *page, const char *action, GVariant *parameter)
{
  pw_app_model_play_custom (pw_page_get_model (page), pw_editor_get_draft (get_editor (page)));
}

static void
share (GtkWidget *page, const char *action, GVariant *parameter)
{
  pw_make_actions_share (pw_presenter_for (page), pw_editor_get_draft (get_editor (page)));
}

static void
add_colours (PwEditorPage *self)
{
  self->colours = pw_board_page_add_note (self, g_object_new (GTK_TYPE_BOX, "halign",
                                                              GTK_ALIGN_CENTER, "accessible-role",
                                                              GTK_ACCESSIBLE_ROLE_GROUP, NULL));
  pw_widget_add_property_action (self, self->editor, "colour");
  pw_translation_bind (self->colours, PW_ACCESSIBLE_LABEL, N_ ("Colour"));
  for (int i = 0; i < PW_N_COLOURS; i++)
    {
      self->colour_buttons[i] = pw_colour_button_new (i + 1);
      g_object_set (self->colour_buttons[i], "action-target", g_variant_new_int32 (i + 1),
                    "action-name", "model.colour", NULL);
      gtk_box_append (GTK_BOX (self->colours), self->colour_buttons[i]);
    }
}

static void
pw_editor_page_build (PwPage *page)
{
  PwEditorPage *self = PW_EDITOR_PAGE (page);
  PwBoardView *board = pw_board_page_get_board (self);

  self->editor = pw_page_get_activity (self);
  g_object_set (self, "title-action", "win.new-puzzle", NULL);
  pw_translation_bind (self, "subtitle", N_ ("Editor"));
  pw_board_view_set_game (board, pw_editor_get_game (self->editor), PW_BOARD_MODE_PICK);

  add_colours (self);
  self->verdict = pw_board_page_add_note (self, pw_label_new (NULL, NULL));
  gtk_widget_set_vexpand (self->verdict, TRUE);
  self->name = g_object_new (GTK_TYPE_ENTRY, "max-length", PW_MAX_NAME_LENGTH, "width-chars", 6,
                             "max-width-chars", 12, "hexpand", TRUE, NULL);
  pw_translation_bind (self->name, "placeholder-text", N_ ("Name"));
  pw_translation_bind (self->name, PW_ACCESSIBLE_LABEL, N_ ("Puzzle Name"));
  self->keep_button = pw_button_new (NULL, "editor.keep");
  pw_board_page_add_controls (self, GTK_WIDGET (self->name), self->keep_button);
  pw_board_page_add_controls (
      self,
      pw_row_new (NULL, pw_button_new (N_ ("Undo"), "win.undo"),
                  pw_button_new (N_ ("Fill"), "editor.fill"), NULL),
      pw_row_new (NULL,
                  pw_widget_add_css_classes (pw_button_new (N_ ("Play"), "editor.play"),
                                             "suggested-action"),
                  pw_menu_button_new ("view-more-symbolic", N_ ("Editor Menu"), "editor-menu"),
                  NULL));

  pw_signal_watch (board, "picked", pw_editor_tap, self->editor);
  pw_signal_watch (self->name, "changed", on_name_changed, self);
  pw_signal_watch (self->name, "activate", on_name_activated, self);
  pw_signal_watch (self->editor, "appraised", on_appraised, self);
  pw_page_refresh_on (self, self->editor, "changed");
}

static void
pw_editor_page_class_init (PwEditorPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key; /* with Ctrl: the one that does the like in a game */
  } actions[] = {
    { "editor.choose-board", choose_board, GDK_KEY_b },
    { "editor.clear", clear, GDK_KEY_n },
    { "editor.fill", fill },
    { "editor.keep", keep, GDK_KEY_s },
    { "editor.play", play },
    { "editor.share", share, GDK_KEY_c },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PW_PAGE_CLASS (klass)->build = pw_editor_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_editor_page_refresh;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, GDK_CONTROL_MASK,
                                             actions[i].name, NULL);
    }

  for (PwPeg colour = 1; colour <= PW_N_COLOURS; colour++)
    {
      gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0 + colour, 0, "model.colour", "i",
                                           colour);
      gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_0 + colour, 0, "model.colour",
                                           "i", colour);
    }
}

static void
pw_editor_page_init (PwEditorPage *self)
{
}
