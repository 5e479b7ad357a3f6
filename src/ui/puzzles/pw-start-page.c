/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-start-page.h"

#include "model/pw-signals.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwStartPage
{
  PwBoardPage parent_instance;

  PwScout *scout;
  PwGame *game;
  GtkToggleButton *target_toggle;
  GtkWidget *instruction;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (PwStartPage, pw_start_page, PW_TYPE_BOARD_PAGE)

static char *
word_prospects (PwStartPage *self, gboolean names_holes)
{
  const PwProspects *prospects = pw_scout_get_prospects (self->scout);
  const PwBoard *board = pw_game_get_board (self->game);
  PwHole target = pw_game_get_target (self->game);
  int n_reachable = pw_holes_count (prospects->finishes.reachable);
  int n_undecided = pw_holes_count (prospects->finishes.undecided);
  PwPhrases sentences = pw_phrases_new (" ");

  if (target != PW_NO_HOLE && names_holes && pw_wording_numbers_holes ())
    /* Translators: %s is a hole’s number, which must not be taken for a score. */
    pw_phrases_add (&sentences, _ ("The target is hole %s."), pw_wording_hole (board, target));
  else if (target != PW_NO_HOLE && names_holes)
    pw_phrases_add (&sentences, _ ("The target is %s."), pw_wording_hole (board, target));
  else if (target != PW_NO_HOLE)
    pw_phrases_add (&sentences, "%s", _ ("The target has a ring."));
  if (n_reachable > 0)
    pw_phrases_add (&sentences,
                    ngettext ("The last peg can finish in the starred hole.",
                              "The last peg can finish in any of the %d starred holes.",
                              n_reachable),
                    n_reachable);
  else if (prospects->fewest > 1)
    pw_phrases_add (&sentences,
                    ngettext ("From here one peg is impossible: %d peg is the best.",
                              "From here one peg is impossible: %d pegs is the best.",
                              prospects->fewest),
                    prospects->fewest);
  else if (pw_scout_is_busy (self->scout))
    pw_phrases_add (&sentences, "%s", _ ("Looking for finishes…"));
  else
    pw_phrases_add (&sentences, "%s",
                    n_undecided > 0 ? _ ("Whether one peg can be left from here is unknown.")
                                    : _ ("From here one peg is impossible."));

  if (n_reachable > 0 && n_undecided > 0 && !pw_scout_is_busy (self->scout))
    pw_phrases_add (
        &sentences,
        ngettext ("For %d more it is unknown.", "For %d more it is unknown.", n_undecided),
        n_undecided);
  return pw_phrases_finish (&sentences);
}

static char *
word_history (const PwPuzzle *puzzle, const PwGameState *in_progress, const PwResult *best)
{
  PwScore score = in_progress != NULL ? pw_game_state_score (in_progress) : (PwScore){ 0 };
  g_autofree char *standing = pw_wording_score (puzzle, &score);
  g_autofree char *record = best != NULL ? pw_wording_score (puzzle, &best->score) : NULL;
  PwPhrases lines = pw_phrases_new ("\n");

  if (in_progress != NULL)
    /* Translators: %s is a score, such as “3 pegs left, 24 moves”. */
    pw_phrases_add (&lines, _ ("In progress: %s"), standing);
  if (best != NULL)
    pw_phrases_add (&lines, _ ("Your best: %s"), record);
  else if (in_progress == NULL)
    pw_phrases_add (&lines, "%s", _ ("You have not played this start yet"));
  return pw_phrases_finish (&lines);
}

static void
pw_start_page_refresh (PwPage *page)
{
  PwStartPage *self = PW_START_PAGE (page);
  PwProfile *profile = pw_page_get_profile (self);
  const PwPuzzle *puzzle = &pw_game_get_state (self->game)->puzzle;
  const PwGameState *kept = pw_saved_games_find_own (pw_profile_get_games (profile), puzzle);
  gboolean is_in_progress = kept != NULL && pw_game_state_is_in_progress (kept);
  gboolean picks_target = gtk_toggle_button_get_active (self->target_toggle);
  PwHoles finishes = pw_scout_get_prospects (self->scout)->finishes.reachable;

  pw_page_take_text (self, "title", pw_wording_puzzle (puzzle));
  pw_page_take_text (self, "status",
                     word_history (puzzle, is_in_progress ? kept : NULL,
                                   pw_results_get_best (pw_profile_get_results (profile), puzzle)));
  pw_page_take_text (self, "prompt", word_prospects (self, pw_board_page_shows_names (self)));
  pw_board_page_set_marks (self, (PwMarks){ .finishes = finishes });
  gtk_label_set_label (GTK_LABEL (self->instruction), picks_target
                                                          ? _ ("Tap a star to make it the target")
                                                          : _ ("Tap any hole to start from it"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->target_toggle),
                            finishes != 0 || pw_scout_is_busy (self->scout) || picks_target);
  gtk_button_set_label (GTK_BUTTON (self->play_button),
                        is_in_progress ? _ ("Continue") : _ ("Play"));
}

static void
on_scouted (PwStartPage *self)
{
  g_autofree char *prospects = word_prospects (self, TRUE);

  pw_page_refresh (self);
  if (!pw_scout_is_busy (self->scout))
    pw_board_view_announce (pw_board_page_get_board (self), prospects);
}

static void
on_picked (PwStartPage *self, PwHole hole)
{
  if (hole == PW_NO_HOLE)
    return;

  if (gtk_toggle_button_get_active (self->target_toggle))
    pw_scout_toggle_target (self->scout, hole);
  else
    pw_scout_choose_start (self->scout, hole);
}

static void
on_play (PwStartPage *self)
{
  PwPuzzle puzzle = pw_game_get_state (self->game)->puzzle;

  pw_app_model_play (pw_page_get_model (self), &puzzle);
}

static void
remix (GtkWidget *widget, const char *action, GVariant *difficulty)
{
  gtk_widget_activate_action_variant (widget, "win.remix-difficulty", difficulty);
  pw_app_model_remix (pw_page_get_model (widget),
                      pw_game_get_position (PW_START_PAGE (widget)->game));
}

static gpointer
new_toggle (const char *message, gpointer group)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", group, "active", group == NULL,
                                    "hexpand", TRUE, NULL);

  pw_translation_bind (toggle, "label", message);
  g_object_set (gtk_button_get_child (GTK_BUTTON (toggle)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  return toggle;
}

static void
pw_start_page_build (PwPage *page)
{
  PwStartPage *self = PW_START_PAGE (page);
  GtkWidget *start_toggle = new_toggle (N_ ("Start Hole"), NULL);
  GtkWidget *remix_button = pw_menu_button_new (NULL, N_ ("Remix"), "remix-menu");

  self->scout = pw_page_get_activity (self);
  self->game = pw_scout_get_game (self->scout);
  self->target_toggle = new_toggle (N_ ("Target Hole"), start_toggle);
  self->play_button = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "suggested-action");
  pw_translation_bind (remix_button, "tooltip-text", N_ ("Make a New Puzzle on This Board"));
  pw_board_page_add_note (
      self, pw_row_new ("linked", start_toggle, GTK_WIDGET (self->target_toggle), NULL));
  self->instruction = pw_board_page_add_note (self, pw_label_new (NULL, "dim-label small"));
  pw_board_page_add_controls (self, remix_button, self->play_button);
  pw_board_view_set_game (pw_board_page_get_board (self), self->game, PW_BOARD_MODE_PICK);

  pw_signal_watch (pw_board_page_get_board (self), "picked", on_picked, self);
  pw_signal_watch (self->play_button, "clicked", on_play, self);
  pw_signal_watch (self->scout, "changed", on_scouted, self);
  pw_page_refresh_on (self, self->target_toggle, "toggled");
}

static gboolean
pw_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PW_START_PAGE (widget)->play_button);
}

static void
pw_start_page_class_init (PwStartPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_start_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_start_page_refresh;
  GTK_WIDGET_CLASS (klass)->grab_focus = pw_start_page_grab_focus;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "start.remix", "s", remix);
}

static void
pw_start_page_init (PwStartPage *self)
{
}
