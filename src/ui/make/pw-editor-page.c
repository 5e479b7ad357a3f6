/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/make/pw-editor-page.h"

#include "core/share/pw-thread.h"
#include "model/pw-signals.h"
#include "ui/make/pw-editor-tools.h"
#include "ui/make/pw-editor-wording.h"
#include "ui/make/pw-lattice-view.h"
#include "ui/make/pw-make-actions.h"
#include "ui/pw-compat.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

/* More finishes than this are counted, not named, to keep to one line. */
#define MOST_NAMED_FINISHES 3

struct _PwEditorPage
{
  PwBoardPage parent_instance;

  PwEditor *editor;
  PwBoardMode mode;
  GtkWidget *lattice;
  PwEditorTools *tools;
  GtkWidget *appraisal;
  GtkWidget *verdict;
  GtkWidget *finishes;
  PwAppraisalKind last_spoken;
  GtkEditable *name;
  GtkWidget *keep_button;
};

G_DEFINE_FINAL_TYPE (PwEditorPage, pw_editor_page, PW_TYPE_BOARD_PAGE)

static GtkWidget *
get_canvas (PwEditorPage *self)
{
  if (pw_editor_get_tool (self->editor) == PW_TOOL_HOLES)
    return self->lattice;
  return GTK_WIDGET (pw_board_page_get_board (self));
}

/* The lattice stands in for the board while holes are drawn, and the focus goes with the change. */
static void
show_canvas (PwEditorPage *self)
{
  PwBoardView *board = pw_board_page_get_board (self);
  GtkWidget *shown = get_canvas (self);
  GtkWidget *hidden = shown == self->lattice ? GTK_WIDGET (board) : self->lattice;
  PwBoardMode mode = pw_editor_get_tool (self->editor) == PW_TOOL_UNPLAY ? PW_BOARD_MODE_PLAY
                                                                         : PW_BOARD_MODE_PAINT;

  if (self->mode != mode)
    pw_board_view_set_game (board, pw_editor_get_game (self->editor), mode);
  self->mode = mode;

  gtk_widget_set_visible (shown, TRUE);
  if (gtk_widget_get_focus_child (hidden) != NULL)
    gtk_widget_grab_focus (shown);
  gtk_widget_set_visible (hidden, FALSE);
}

static void
show_appraisal (PwEditorPage *self)
{
  static const char *const css_classes[PW_APPRAISAL_UNKNOWN + 1] = {
    [PW_APPRAISAL_STANDING_LINE] = "warning",
    [PW_APPRAISAL_SOLVABLE] = "success",
    [PW_APPRAISAL_UNSOLVABLE] = "error",
  };
  const PwPuzzle *puzzle = &pw_editor_get_draft (self->editor)->puzzle;
  PwAppraisal appraisal = pw_editor_get_appraisal (self->editor);
  const char *css_class = css_classes[appraisal.kind];
  PwMarks marks = { .finishes = appraisal.finishes.reachable,
                    .flagged = pw_rules_standing_lines (&puzzle->start) };
  gboolean names_holes = pw_board_page_shows_names (self) && appraisal.finishes.undecided == 0
                         && pw_holes_count (marks.finishes) <= MOST_NAMED_FINISHES;

  if (self->mode == PW_BOARD_MODE_PLAY)
    marks.movable = pw_game_get_movable (pw_editor_get_game (self->editor));
  pw_board_page_set_marks (self, marks);

  pw_widget_set_css_class (self->appraisal, "classic", !pw_position_is_hop (&puzzle->start));
  pw_label_take_text (self->verdict, pw_editor_wording_verdict (&appraisal, puzzle));
  gtk_widget_set_css_classes (
      self->verdict,
      (const char *[]){ "verdict", css_class != NULL ? css_class : "dim-label", NULL });
  pw_label_take_text (self->finishes,
                      pw_editor_wording_finishes (&appraisal, puzzle->start.board, names_holes));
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
  const PwPuzzle *puzzle = &pw_editor_get_draft (self->editor)->puzzle;
  gboolean is_playable = pw_puzzle_is_playable (puzzle);

  gtk_button_set_label (GTK_BUTTON (self->keep_button), _ (keep_labels[standing]));
  gtk_widget_action_set_enabled (widget, "editor.keep", is_playable && standing != PW_DRAFT_KEPT);
  gtk_widget_action_set_enabled (widget, "editor.play", is_playable);
  gtk_widget_action_set_enabled (widget, "editor.share", is_playable);
  gtk_widget_action_set_enabled (widget, "editor.start-from-goal",
                                 !pw_position_is_hop (&puzzle->start));
}

static void
pw_editor_page_refresh (PwPage *page)
{
  PwEditorPage *self = PW_EDITOR_PAGE (page);
  const PwCustomPuzzle *draft = pw_editor_get_draft (self->editor);
  const PwPosition *start = &draft->puzzle.start;
  g_autofree char *typed = pw_thread_clean_name (gtk_editable_get_text (self->name));

  pw_page_take_text (self, "title", pw_wording_puzzle (&(PwPuzzle){ .start.board = start->board }));
  pw_editor_tools_show (self->tools, self->editor);
  show_canvas (self);
  show_appraisal (self);
  show_actions (self);

  /* What is being typed is left alone, though the model trims it. */
  if (!g_str_equal (typed, draft->name))
    gtk_editable_set_text (self->name, draft->name);
}

/* Why the draft is no puzzle is said once, and not again after every hole. */
static void
on_appraised (PwEditorPage *self)
{
  PwAppraisalKind kind = pw_editor_get_appraisal (self->editor).kind;

  if (kind != self->last_spoken
      || pw_puzzle_is_playable (&pw_editor_get_draft (self->editor)->puzzle))
    pw_compat_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->verdict)));
  self->last_spoken = kind;
}

static void
on_scouted (PwEditorPage *self)
{
  PwAppraisal appraisal = pw_editor_get_appraisal (self->editor);
  g_autofree char *text = pw_editor_wording_finishes (
      &appraisal, pw_editor_get_draft (self->editor)->puzzle.start.board, TRUE);

  if (text != NULL)
    pw_compat_announce (GTK_WIDGET (self), text);
}

/* A key changes the tool with the focus far from its button. */
static void
on_tool_changed (PwEditorPage *self)
{
  pw_compat_announce (GTK_WIDGET (self),
                      pw_editor_wording_tool (pw_editor_get_tool (self->editor),
                                              pw_editor_get_draft (self->editor)->puzzle.goal));
}

static void
on_refused (PwEditorPage *self, PwPuzzleError cause)
{
  pw_presenter_tell (pw_presenter_for (self), pw_wording_puzzle_error (cause));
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
  pw_compat_announce (page, _ ("Kept in My Puzzles."));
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
start_from_goal (GtkWidget *page, const char *action, GVariant *parameter)
{
  pw_editor_start_from_goal (get_editor (page));
}

/* The keys 1 to 4 stand for the four buttons under the board. */
static gboolean
choose_button (GtkWidget *page, GVariant *index, gpointer unused)
{
  PwEditor *editor = get_editor (page);

  if (pw_position_is_hop (&pw_editor_get_draft (editor)->puzzle.start))
    pw_editor_set_colour (editor, g_variant_get_int32 (index) + 1);
  else
    pw_editor_set_tool (editor, g_variant_get_int32 (index));
  return GDK_EVENT_STOP;
}

static void
add_canvas (PwEditorPage *self)
{
  g_autoptr (PwBoardView) board = g_object_ref (pw_board_page_get_board (self));

  self->mode = PW_BOARD_MODE_PAINT;
  pw_board_view_set_game (board, pw_editor_get_game (self->editor), self->mode);
  pw_signal_watch (board, "picked", pw_editor_tap, self->editor);
  pw_signal_watch (board, "swept", pw_editor_sweep, self->editor);

  self->lattice = pw_lattice_view_new (self->editor);
  pw_signal_watch (pw_profile_get_settings (pw_page_get_profile (self)), "changed::hole-numbers",
                   pw_lattice_view_refresh, self->lattice);
  gtk_widget_set_hexpand (self->lattice, TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (board), TRUE);
  adw_toast_overlay_set_child (pw_page_get_toasts (self), NULL);
  adw_toast_overlay_set_child (pw_page_get_toasts (self),
                               pw_row_new (NULL, GTK_WIDGET (board), self->lattice, NULL));
  show_canvas (self);
}

static void
add_notes (PwEditorPage *self)
{
  self->tools = pw_board_page_add_note (self, g_object_new (PW_TYPE_EDITOR_TOOLS, NULL));
  self->verdict = pw_label_new (NULL, NULL);
  self->finishes = pw_label_new (NULL, "dim-label small");
  self->appraisal = pw_board_page_add_note (
      self, pw_column_new ("appraisal", self->verdict, self->finishes, NULL));
  gtk_widget_set_vexpand (self->verdict, TRUE);
}

static void
add_controls (PwEditorPage *self)
{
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

  pw_signal_watch (self->name, "changed", on_name_changed, self);
  pw_signal_watch (self->name, "activate", on_name_activated, self);
}

static void
pw_editor_page_build (PwPage *page)
{
  PwEditorPage *self = PW_EDITOR_PAGE (page);

  self->editor = pw_page_get_activity (self);
  g_object_set (self, "title-action", "win.new-puzzle", NULL);
  pw_translation_bind (self, "subtitle", N_ ("Editor"));
  pw_widget_add_property_actions (
      self, self->editor,
      (const char *[]){ "tool", "colour", "mirror-sideways", "mirror-upside-down", NULL });
  add_canvas (self);
  add_notes (self);
  add_controls (self);

  pw_signal_watch (self->editor, "appraised", on_appraised, self);
  pw_signal_watch (self->editor, "scouted", on_scouted, self);
  pw_signal_watch (self->editor, "refused", on_refused, self);
  pw_signal_watch (self->editor, "notify::tool", on_tool_changed, self);
  pw_page_refresh_on (self, self->editor, "changed");
}

static gboolean
pw_editor_page_grab_focus (GtkWidget *widget)
{
  show_canvas (PW_EDITOR_PAGE (widget));
  return gtk_widget_grab_focus (get_canvas (PW_EDITOR_PAGE (widget)));
}

static void
add_digit_keys (GtkWidgetClass *widget_class, guint zero)
{
  for (int i = 0; i < PW_N_COLOURS; i++)
    gtk_widget_class_add_binding (widget_class, zero + 1 + i, 0, choose_button, "i", i);
  gtk_widget_class_add_binding_action (widget_class, zero + 5, 0, "model.mirror-sideways", NULL);
  gtk_widget_class_add_binding_action (widget_class, zero + 6, 0, "model.mirror-upside-down", NULL);
}

static void
pw_editor_page_class_init (PwEditorPageClass *klass)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
    guint key; /* with Ctrl */
  } actions[] = {
    { "editor.choose-board", choose_board, GDK_KEY_b },
    { "editor.clear", clear, GDK_KEY_n },
    { "editor.fill", fill },
    { "editor.keep", keep, GDK_KEY_s },
    { "editor.play", play },
    { "editor.share", share, GDK_KEY_c },
    { "editor.start-from-goal", start_from_goal, GDK_KEY_g },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PW_PAGE_CLASS (klass)->build = pw_editor_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_editor_page_refresh;
  widget_class->grab_focus = pw_editor_page_grab_focus;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
      if (actions[i].key != 0)
        gtk_widget_class_add_binding_action (widget_class, actions[i].key, GDK_CONTROL_MASK,
                                             actions[i].name, NULL);
    }
  add_digit_keys (widget_class, GDK_KEY_0);
  add_digit_keys (widget_class, GDK_KEY_KP_0);
}

static void
pw_editor_page_init (PwEditorPage *self)
{
}
