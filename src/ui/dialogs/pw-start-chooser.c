/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/pw-start-chooser.h"

#include "config.h"
#include "model/coach/pw-scout.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwStartChooser
{
  GtkBox parent_instance;

  GtkToggleButton *target_toggle;
  PwBoardView *board;
  GtkLabel *prompt;
  GtkLabel *prospects;
  GtkLabel *best;
  GtkMenuButton *remix_button;
  GMenuModel *remix_menu;
  GtkWidget *play_button;

  PwAppModel *model;
  PwGame *game;
  PwScout *scout;
};

G_DEFINE_FINAL_TYPE (PwStartChooser, pw_start_chooser, GTK_TYPE_BOX)

static char *
word_prospects (PwStartChooser *self)
{
  const PwProspects *prospects = pw_scout_get_prospects (self->scout);
  const PwBoard *board = pw_game_get_board (self->game);
  PwHole target = pw_game_get_target (self->game);
  int n_reachable = pw_holes_count (prospects->finishes.reachable);
  int n_undecided = pw_holes_count (prospects->finishes.undecided);
  PwPhrases sentences = pw_phrases_new (" ");

  if (target != PW_NO_HOLE)
    pw_phrases_add (&sentences, _ ("The target is %s."), board->hole_name[target]);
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
word_history (const PwGameState *in_progress, const PwResult *best)
{
  PwScore score = in_progress != NULL ? pw_game_state_score (in_progress) : (PwScore){ 0 };
  g_autofree char *standing = pw_wording_score (&score);
  g_autofree char *record = best != NULL ? pw_wording_score (&best->score) : NULL;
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
show_history (PwStartChooser *self)
{
  PwProfile *profile = pw_app_model_get_profile (self->model);
  const PwPuzzle *puzzle = &pw_game_get_state (self->game)->puzzle;
  const PwGameState *kept = pw_saved_games_find_own (pw_profile_get_games (profile), puzzle);
  gboolean is_in_progress = kept != NULL && pw_game_state_is_in_progress (kept);

  pw_label_take_text (
      self->best, word_history (is_in_progress ? kept : NULL,
                                pw_results_get_best (pw_profile_get_results (profile), puzzle)));
  gtk_button_set_label (GTK_BUTTON (self->play_button),
                        is_in_progress ? _ ("Continue") : _ ("Play"));
}

static void
refresh (PwStartChooser *self)
{
  PwMarks marks = { .finishes = pw_scout_get_prospects (self->scout)->finishes.reachable };

  pw_board_view_set_marks (self->board, &marks);
  gtk_widget_set_sensitive (GTK_WIDGET (self->target_toggle),
                            marks.finishes != 0 || pw_scout_is_busy (self->scout)
                                || gtk_toggle_button_get_active (self->target_toggle));
  gtk_label_set_text (self->prompt, gtk_toggle_button_get_active (self->target_toggle)
                                        ? _ ("Tap a star to make it the target")
                                        : _ ("Tap any hole to start from it"));
  pw_label_take_text (self->prospects, word_prospects (self));
  show_history (self);
}

static void
on_scouted (PwStartChooser *self)
{
  refresh (self);
  if (!pw_scout_is_busy (self->scout))
    pw_board_view_announce (self->board, gtk_label_get_text (self->prospects));
}

static void
on_picked (PwStartChooser *self, PwHole hole)
{
  if (gtk_toggle_button_get_active (self->target_toggle))
    pw_scout_toggle_target (self->scout, hole);
  else
    pw_scout_choose_start (self->scout, hole);
}

static void
on_play (PwStartChooser *self)
{
  PwPuzzle puzzle = pw_game_get_state (self->game)->puzzle;

  pw_app_model_resume (self->model, &puzzle);
}

static void
remix (GtkWidget *widget, const char *action, GVariant *difficulty)
{
  PwStartChooser *self = PW_START_CHOOSER (widget);

  gtk_widget_activate_action_variant (widget, "win.remix-difficulty", difficulty);
  pw_app_model_remix (self->model, pw_game_get_position (self->game));
}

static gboolean
pw_start_chooser_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PW_START_CHOOSER (widget)->play_button);
}

static void
pw_start_chooser_finalize (GObject *object)
{
  g_object_unref (PW_START_CHOOSER (object)->scout);

  G_OBJECT_CLASS (pw_start_chooser_parent_class)->finalize (object);
}

static void
pw_start_chooser_class_init (PwStartChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_start_chooser_finalize;
  widget_class->grab_focus = pw_start_chooser_grab_focus;

  gtk_widget_class_install_action (widget_class, "chooser.remix", "s", remix);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/dialogs/pw-start-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, target_toggle);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, board);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, prompt);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, prospects);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, best);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, remix_button);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, remix_menu);
  gtk_widget_class_bind_template_child (widget_class, PwStartChooser, play_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
pw_start_chooser_init (PwStartChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  pw_menu_button_set_menu (self->remix_button, self->remix_menu);
}

GtkWidget *
pw_start_chooser_new (PwAppModel *model, const PwPuzzle *puzzle)
{
  PwStartChooser *self = g_object_new (PW_TYPE_START_CHOOSER, NULL);

  self->model = model;
  self->scout = pw_scout_new (puzzle);
  self->game = pw_scout_get_game (self->scout);
  pw_board_view_set_game (self->board, self->game, PW_BOARD_MODE_PICK);

  pw_signal_watch (self->scout, "changed", on_scouted, self);
  refresh (self);
  return GTK_WIDGET (self);
}
