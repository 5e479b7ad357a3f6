/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-review-view.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PwReviewView
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *status;
  PwBoardView *board;
  GtkLabel *comment;
  GtkScale *scrubber;
  GtkButton *play_button;
  GtkWidget *resume_button;
  GtkWidget *solution_button;

  PwAppModel *model;
  PwReview *review;
  PwGame *game;
};

G_DEFINE_FINAL_TYPE (PwReviewView, pw_review_view, GTK_TYPE_BOX)

/* Where the run went wrong, or NULL if it did not or that is not known. */
static const PwTurningPoint *
get_mistake (PwReviewView *self)
{
  const PwAnalysis *analysis = pw_review_get_analysis (self->review);

  if (analysis == NULL || pw_review_get_kind (self->review) == PW_REVIEW_SOLUTION
      || analysis->turning_point.last_winnable < 0
      || analysis->turning_point.last_winnable == pw_game_get_state (self->game)->run.n_jumps)
    return NULL;
  return &analysis->turning_point;
}

static char *
name_jump (const PwBoard *board, PwJump jump)
{
  return g_strconcat (board->hole_name[jump.from], "→", board->hole_name[jump.to], NULL);
}

static char *
word_mistake (PwReviewView *self, const PwTurningPoint *point)
{
  const PwGameState *state = pw_game_get_state (self->game);
  const PwAnalysis *analysis = pw_review_get_analysis (self->review);
  gboolean is_about_best = analysis->is_about_target || analysis->survey.has_no_win;
  g_autofree char *played =
      name_jump (state->run.start.board, state->run.jumps[point->last_winnable]);
  g_autofree char *better = name_jump (state->run.start.board, point->line.jumps[0]);
  int number = point->last_winnable + 1;

  if (state->n_played < point->last_winnable)
    return g_strdup (_ ("All is well so far."));
  if (!point->exact)
    return state->n_played == point->last_winnable
               ? g_strdup_printf (
                   _ ("Here %s still succeeds. Whether the next jump does is unknown."), better)
               : g_strdup_printf (_ ("The game went wrong at jump %d or later."), number);
  if (state->n_played > point->last_winnable)
    return g_strdup_printf (is_about_best ? _ ("The best finish was lost at jump %d.")
                                          : _ ("The game was lost at jump %d."),
                            number);
  /* Translators: each %s is a jump, such as “d2→d4”. */
  return g_strdup_printf (is_about_best
                              ? _ ("Jump %d, %s, lost the best finish. %s would have kept it.")
                              : _ ("Jump %d, %s, lost the game. %s would still have won."),
                          number, played, better);
}

static char *
word_solution (const PwScore *end, const PwAnalysis *analysis)
{
  int n_kept = analysis->turning_point.last_winnable;
  g_autofree char *score = pw_wording_score (end);
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, "%s", score);
  if (analysis->survey.par > 0)
    pw_phrases_add (&phrases, _ ("par %d"), analysis->survey.par);
  if (n_kept > 0)
    pw_phrases_add (&phrases, _ ("takes over after jump %d"), n_kept);
  return pw_phrases_finish (&phrases);
}

static char *
word_comment (PwReviewView *self)
{
  const PwAnalysis *analysis = pw_review_get_analysis (self->review);
  gboolean is_solution = pw_review_get_kind (self->review) == PW_REVIEW_SOLUTION;
  const PwGameState *state = pw_game_get_state (self->game);
  PwScore end = pw_puzzle_score (&state->puzzle, &state->run);

  if (pw_review_is_analysing (self->review))
    return g_strdup (is_solution ? _ ("Looking for a solution…") : _ ("Analysing the game…"));
  if (get_mistake (self) != NULL)
    return word_mistake (self, get_mistake (self));
  if (analysis != NULL && analysis->turning_point.last_winnable < 0)
    return g_strdup (_ ("No solution to this puzzle was found in time."));
  if (analysis == NULL)
    return pw_wording_score (&end);
  if (is_solution)
    return word_solution (&end, analysis);
  if (end.over && analysis->survey.par > 0 && end.moves > analysis->survey.par)
    return g_strdup_printf (ngettext ("No jump lost the game, but par is %d move.",
                                      "No jump lost the game, but par is %d moves.",
                                      analysis->survey.par),
                            analysis->survey.par);
  return g_strdup (_ ("No jump went wrong."));
}

static void
show_marks (PwReviewView *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  const PwTurningPoint *mistake = get_mistake (self);
  GSettings *settings = pw_profile_get_settings (pw_app_model_get_profile (self->model));
  PwMarks marks = { .shows_names = g_settings_get_boolean (settings, "hole-names") };

  if (mistake != NULL && mistake->last_winnable == state->n_played)
    {
      marks.hint = pw_arrow_of (&mistake->line.jumps[0]);
      marks.fatal = pw_arrow_of (mistake->exact ? &state->run.jumps[state->n_played] : NULL);
    }
  pw_board_view_set_marks (self->board, &marks);
}

static void
refresh (PwReviewView *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  gboolean is_playing = pw_review_is_playing (self->review);
  const char *play_label = is_playing ? _ ("Pause") : C_ ("playback", "Play");

  pw_label_take_text (self->status,
                      g_strdup_printf (_ ("Jump %d of %d"), state->n_played, state->run.n_jumps));
  pw_label_take_text (self->comment, word_comment (self));
  gtk_range_set_range (GTK_RANGE (self->scrubber), 0, MAX (state->run.n_jumps, 1));
  gtk_range_set_value (GTK_RANGE (self->scrubber), state->n_played);

  gtk_button_set_icon_name (self->play_button, is_playing ? "media-playback-pause-symbolic"
                                                          : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), play_label);
  pw_widget_set_label (self->play_button, play_label);
  gtk_widget_set_sensitive (self->resume_button, !pw_game_is_over (self->game));
  show_marks (self);
}

static void
on_review_changed (PwReviewView *self)
{
  const PwTurningPoint *mistake = get_mistake (self);

  gtk_scale_clear_marks (self->scrubber);
  if (mistake != NULL)
    gtk_scale_add_mark (self->scrubber, mistake->last_winnable, GTK_POS_TOP, NULL);
  refresh (self);
  if (!pw_review_is_playing (self->review))
    pw_board_view_announce (self->board, gtk_label_get_text (self->comment));
}

static gboolean
on_scrubbed (PwReviewView *self, GtkScrollType scroll, double value)
{
  pw_review_seek (self->review, (int) lround (CLAMP (value, 0, PW_MAX_RUN_JUMPS)));
  return GDK_EVENT_STOP;
}

static void
on_previous (PwReviewView *self)
{
  pw_review_seek (self->review, pw_game_get_state (self->game)->n_played - 1);
}

static void
on_next (PwReviewView *self)
{
  pw_review_seek (self->review, pw_game_get_state (self->game)->n_played + 1);
}

static void
on_play (PwReviewView *self)
{
  pw_review_set_playing (self->review, !pw_review_is_playing (self->review));
}

static void
on_resume (PwReviewView *self)
{
  pw_app_model_play_from_review (self->model, self->review);
}

static void
on_show_solution (PwReviewView *self)
{
  PwGameState state = *pw_game_get_state (self->game);

  pw_review_set_playing (self->review, FALSE);
  state.n_played = state.run.n_jumps;
  pw_app_model_review (self->model, PW_REVIEW_SOLUTION, &state);
}

static gboolean
pw_review_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PW_REVIEW_VIEW (widget)->scrubber));
}

static void
pw_review_view_finalize (GObject *object)
{
  g_object_unref (PW_REVIEW_VIEW (object)->review);

  G_OBJECT_CLASS (pw_review_view_parent_class)->finalize (object);
}

static void
pw_review_view_class_init (PwReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_review_view_finalize;
  widget_class->grab_focus = pw_review_view_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/play/pw-review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, title);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, status);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, board);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, comment);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, scrubber);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, play_button);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, resume_button);
  gtk_widget_class_bind_template_child (widget_class, PwReviewView, solution_button);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_previous);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_show_solution);
}

static void
pw_review_view_init (PwReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pw_review_view_new (PwAppModel *model, gpointer review)
{
  PwReviewView *self = g_object_new (PW_TYPE_REVIEW_VIEW, NULL);
  PwReviewKind kind = pw_review_get_kind (review);
  const PwGameState *state;

  self->model = model;
  self->review = g_object_ref (review);
  self->game = pw_review_get_game (review);
  state = pw_game_get_state (self->game);

  pw_board_view_set_game (self->board, self->game, PW_BOARD_MODE_WATCH);
  pw_label_take_text (self->title, pw_wording_puzzle (&state->puzzle));
  gtk_widget_set_visible (self->resume_button, kind == PW_REVIEW_OWN_GAME);
  gtk_widget_set_visible (self->solution_button,
                          kind == PW_REVIEW_OWN_GAME || kind == PW_REVIEW_NOTATION);

  pw_signal_watch (self->game, "changed", refresh, self);
  pw_signal_watch (review, "changed", on_review_changed, self);
  pw_signal_watch (pw_profile_get_settings (pw_app_model_get_profile (model)),
                   "changed::hole-names", show_marks, self);
  on_review_changed (self);
  return GTK_WIDGET (self);
}

const char *
pw_review_view_get_title (gpointer review)
{
  if (pw_review_get_kind (review) == PW_REVIEW_WATCH)
    return _ ("Replay");
  return pw_review_get_kind (review) == PW_REVIEW_SOLUTION ? _ ("Solution")
                                                           : C_ ("title", "Review");
}
