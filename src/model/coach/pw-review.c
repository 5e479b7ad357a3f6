/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-review.h"

#include "model/journey/pw-level-rules.h"
#include "model/pw-signals.h"

#define JUMP_MS 700
#define SWEEP_MS 340 /* as soon as the jump before is over */
#define MOVE_MS 900
#define HOP_MS 1200
#define MEDIUM_MS 2500
#define SLOW_MS 5000

typedef struct
{
  PwGameState state;
  PwDiagnosis diagnosis;
} Job;

struct _PwReview
{
  GObject parent_instance;

  PwReviewKind kind;
  PwGame *game;
  PwSearcher *searcher;
  gboolean has_diagnosis;
  PwDiagnosis diagnosis;
  PwRetry *retry; /* at most one of these two */
  PwGame *ending;
  gboolean was_moved;
  PwPace pace;
  guint playback_source;
};

G_DEFINE_FINAL_TYPE (PwReview, pw_review, G_TYPE_OBJECT)

enum
{
  PROP_PLAYING = 1,
  N_PROPS
};

static guint changed_signal;
static GParamSpec *properties[N_PROPS];

static void
emit_changed (PwReview *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
analyse (PwSearch *search, gpointer data)
{
  Job *job = data;

  pw_diagnosis_make (&job->diagnosis, search, &job->state);
}

static void
on_analysed (gpointer owner, gpointer data)
{
  PwReview *self = owner;

  self->diagnosis = ((Job *) data)->diagnosis;
  self->has_diagnosis = TRUE;
  pw_game_settle_target (self->game, self->diagnosis.survey.target);

  if (!self->was_moved && self->diagnosis.went_wrong)
    pw_game_seek (self->game, self->diagnosis.turning_point.last_winnable);
  emit_changed (self);
}

static void
solve (PwSearch *search, gpointer data)
{
  Job *job = data;
  PwDiagnosis *diagnosis = &job->diagnosis;

  diagnosis->survey = pw_survey_make (search, &job->state);
  if (job->state.puzzle.level != NULL)
    {
      diagnosis->turning_point =
          (PwTurningPoint){ .exact = TRUE,
                            .line = pw_level_get_demonstration (job->state.puzzle.level) };
      return;
    }

  /* A game that is won needs no mending, so its solution is shown from the start. */
  if (pw_survey_is_met_by (&diagnosis->survey, &job->state.run))
    job->state.run.n_jumps = 0;
  if (pw_survey_recall_solution (&diagnosis->survey, &job->state.run,
                                 &diagnosis->turning_point.line))
    {
      diagnosis->turning_point.last_winnable = job->state.run.n_jumps;
      return;
    }

  diagnosis->turning_point = pw_advice_find_turning_point (
      search, &job->state.run, &diagnosis->survey, diagnosis->survey.target);
  if (diagnosis->turning_point.last_winnable < 0)
    return;

  job->state.run.n_jumps = diagnosis->turning_point.last_winnable;
  pw_survey_shorten (search, &diagnosis->survey, &job->state.run, &diagnosis->turning_point.line);
}

static void
on_solved (gpointer owner, gpointer data)
{
  PwReview *self = owner;
  Job *job = data;
  const PwTurningPoint *point = &job->diagnosis.turning_point;

  self->diagnosis = job->diagnosis;
  self->has_diagnosis = TRUE;
  if (point->last_winnable >= 0)
    {
      job->state.n_played = job->state.run.n_jumps = point->last_winnable;
      for (int i = 0; i < point->line.n_jumps; i++)
        pw_run_append (&job->state.run, point->line.jumps[i].from, point->line.jumps[i].to);
      job->state.goal = pw_survey_get_goal (&job->diagnosis.survey);
      pw_game_load (self->game, &job->state);
    }
  emit_changed (self);
}

static guint
choose_pause (PwReview *self)
{
  const PwGameState *state = pw_game_get_state (self->game);

  if (self->pace != PW_PACE_FAST)
    return self->pace == PW_PACE_SLOW ? SLOW_MS : MEDIUM_MS;
  if (pw_position_is_hop (&state->run.start))
    return HOP_MS;
  if (!pw_review_goes_by_moves (self) || state->n_played == state->run.n_jumps)
    return JUMP_MS;
  return pw_run_continues_move (&state->run, state->n_played) ? SWEEP_MS : MOVE_MS;
}

static gboolean
play_next (gpointer data)
{
  PwReview *self = data;

  pw_game_redo (pw_review_get_shown_game (self));
  if (!pw_game_can_redo (pw_review_get_shown_game (self)))
    pw_review_set_playing (self, FALSE);
  else if (pw_review_is_playing (self))
    self->playback_source = g_timeout_add (choose_pause (self), play_next, self);
  return G_SOURCE_REMOVE;
}

static void
pw_review_finalize (GObject *object)
{
  PwReview *self = PW_REVIEW (object);

  g_clear_handle_id (&self->playback_source, g_source_remove);
  pw_searcher_free (self->searcher);
  g_clear_object (&self->retry);
  g_clear_object (&self->ending);
  g_object_unref (self->game);

  G_OBJECT_CLASS (pw_review_parent_class)->finalize (object);
}

static void
pw_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYING)
    g_value_set_boolean (value, pw_review_is_playing (PW_REVIEW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_review_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PLAYING)
    pw_review_set_playing (PW_REVIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
pw_review_class_init (PwReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = pw_review_finalize;
  object_class->get_property = pw_review_get_property;
  object_class->set_property = pw_review_set_property;

  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_review_init (PwReview *self)
{
  self->searcher = pw_searcher_new (self);
}

PwReview *
pw_review_new (PwReviewKind kind, const PwGameState *state)
{
  PwReview *self = g_object_new (PW_TYPE_REVIEW, NULL);
  Job job = { .state = *state };

  job.state.run = pw_game_state_played (state);
  job.state.n_played = 0;
  self->kind = kind;
  self->game = pw_game_new (&job.state);

  if (kind == PW_REVIEW_WATCH)
    pw_review_set_playing (self, TRUE);
  else if (kind == PW_REVIEW_SOLUTION)
    pw_searcher_run (self->searcher, state->run.start.board, solve, on_solved, &job, sizeof job);
  else if (kind != PW_REVIEW_LINE)
    pw_searcher_run (self->searcher, state->run.start.board, analyse, on_analysed, &job,
                     sizeof job);
  return self;
}

PwReviewKind
pw_review_get_kind (PwReview *self)
{
  return self->kind;
}

gboolean
pw_review_is_followed (PwReview *self)
{
  return self->kind == PW_REVIEW_SOLUTION || self->kind == PW_REVIEW_LINE;
}

gboolean
pw_review_has_line (PwReview *self)
{
  return pw_game_get_state (self->game)->run.n_jumps > 0
         && (self->kind == PW_REVIEW_LINE
             || (self->has_diagnosis && self->diagnosis.turning_point.last_winnable >= 0));
}

/* Most levels teach something else than saving moves. */
gboolean
pw_review_goes_by_moves (PwReview *self)
{
  const PwGameState *state = pw_game_get_state (self->game);

  return pw_review_is_followed (self) && !pw_position_is_hop (&state->run.start)
         && (state->puzzle.level == NULL || state->puzzle.level->demand == PW_DEMAND_PAR);
}

PwGame *
pw_review_get_game (PwReview *self)
{
  return self->game;
}

PwGame *
pw_review_get_shown_game (PwReview *self)
{
  if (self->retry != NULL)
    return pw_retry_get_game (self->retry);
  return self->ending != NULL ? self->ending : self->game;
}

const PwDiagnosis *
pw_review_get_diagnosis (PwReview *self)
{
  return self->has_diagnosis ? &self->diagnosis : NULL;
}

gboolean
pw_review_is_analysing (PwReview *self)
{
  return pw_searcher_is_busy (self->searcher);
}

const PwDiagnosis *
pw_review_get_mistake (PwReview *self)
{
  return self->diagnosis.went_wrong ? &self->diagnosis : NULL;
}

const PwReason *
pw_review_get_reason (PwReview *self)
{
  const PwReason *reason = self->retry != NULL
                               ? pw_retry_get_reason (self->retry)
                               : &self->diagnosis.reasons[pw_game_get_state (self->game)->n_played];

  return reason->kind != PW_REASON_NONE ? reason : NULL;
}

static void
return_to (PwReview *self, int n_played)
{
  self->was_moved = TRUE;
  pw_review_set_playing (self, FALSE);
  pw_game_seek (self->game, n_played);
  g_clear_object (&self->retry);
  g_clear_object (&self->ending);
}

void
pw_review_seek (PwReview *self, int n_played)
{
  g_return_if_fail (PW_IS_REVIEW (self));

  return_to (self, n_played);
  emit_changed (self);
}

void
pw_review_step (PwReview *self, int n_jumps)
{
  g_return_if_fail (PW_IS_REVIEW (self));

  if (self->ending == NULL)
    {
      pw_review_seek (self, pw_game_get_state (self->game)->n_played + n_jumps);
      return;
    }
  pw_review_set_playing (self, FALSE);
  pw_game_seek (self->ending, pw_game_get_state (self->ending)->n_played + n_jumps);
}

void
pw_review_set_playing (PwReview *self, gboolean playing)
{
  g_return_if_fail (PW_IS_REVIEW (self));

  if (playing == pw_review_is_playing (self))
    return;

  g_clear_handle_id (&self->playback_source, g_source_remove);
  if (playing)
    {
      self->was_moved = TRUE;
      g_clear_object (&self->retry);
      if (!pw_game_can_redo (pw_review_get_shown_game (self)))
        pw_game_seek (pw_review_get_shown_game (self), 0);
      self->playback_source = g_timeout_add (choose_pause (self), play_next, self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  emit_changed (self);
}

gboolean
pw_review_is_playing (PwReview *self)
{
  return self->playback_source != 0;
}

void
pw_review_set_pace (PwReview *self, PwPace pace)
{
  self->pace = pace;
}

static void
open_retry (PwReview *self, void (*begin) (PwRetry *retry))
{
  if (!self->diagnosis.went_wrong)
    return;

  if (self->retry == NULL)
    {
      return_to (self, self->diagnosis.turning_point.last_winnable);
      self->retry = pw_retry_new (&pw_game_get_state (self->game)->run, &self->diagnosis);
      pw_signal_watch (self->retry, "changed", emit_changed, self);
    }
  begin (self->retry);
}

void
pw_review_ask_for_better (PwReview *self)
{
  open_retry (self, pw_retry_ask);
}

void
pw_review_tell_better (PwReview *self)
{
  open_retry (self, pw_retry_tell);
}

void
pw_review_play_ending (PwReview *self)
{
  const PwRun *run = &self->diagnosis.ending.run;
  PwGameState state;

  if (!self->diagnosis.has_ending)
    return;

  state = pw_game_state_new_for_run (
      &(PwPuzzle){ run->start, pw_survey_get_goal (&self->diagnosis.survey) }, run);
  state.n_played = 0;
  return_to (self, self->diagnosis.turning_point.last_winnable);
  self->ending = pw_game_new (&state);
  pw_signal_watch (self->ending, "changed", emit_changed, self);
  pw_review_set_playing (self, TRUE);
}

PwRetry *
pw_review_get_retry (PwReview *self)
{
  return self->retry;
}

gboolean
pw_review_shows_ending (PwReview *self)
{
  return self->ending != NULL;
}
