/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-coach.h"

#include "model/pw-signals.h"

#define LANDING_SECONDS 1.0

/* What is known about the present position. */
typedef struct
{
  gboolean wants_hint;
  gboolean has_advice;
  PwAdvice advice;
  gboolean has_rewind;
  int rewind;
  PwHole judged_peg;
  PwHoles winning;
  PwHoles off_target;
  PwHoles losing;
} Knowledge;

/* One shape serves every search: the question is all but the last. */
typedef struct
{
  PwGameState state;
  PwPosition position;
  PwHole selection;
  PwSurvey survey;
  PwAdvice advice;
  Knowledge found;
} Job;

struct _PwCoach
{
  GObject parent_instance;

  PwGame *game;
  PwSearcher *surveyor; /* of the start, which jumps do not interrupt */
  PwSearcher *adviser;  /* of the present position */

  PwPosition surveyed;
  gboolean has_survey;
  PwSurvey survey;
  Knowledge known;
};

G_DEFINE_FINAL_TYPE (PwCoach, pw_coach, G_TYPE_OBJECT)

static guint changed_signal;
static guint hinted_signal;

static void carry_on (PwCoach *self);

static gboolean
is_practising (PwCoach *self)
{
  return pw_game_get_state (self->game)->practice;
}

static void
start_job (PwCoach *self, PwSearcher *searcher, PwSearchFunc func, PwSearchDone done)
{
  Job job = {
    .state = *pw_game_get_state (self->game),
    .position = *pw_game_get_position (self->game),
    .selection = pw_game_get_selection (self->game),
    .survey = self->survey,
    .advice = self->known.advice,
  };

  pw_searcher_run (searcher, job.position.board, func, done, &job, sizeof job);
}

static void
report (PwCoach *self)
{
  carry_on (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
prove_par (PwSearch *search, gpointer data)
{
  Job *job = data;

  job->survey.par = pw_survey_prove_par (search, &job->state.run.start, &job->survey);
}

static void
on_par_proven (gpointer owner, gpointer data)
{
  PW_COACH (owner)->survey = ((Job *) data)->survey;
  report (owner);
}

static void
survey (PwSearch *search, gpointer data)
{
  Job *job = data;

  job->survey = pw_survey_make (search, &job->state);
}

static void
on_surveyed (gpointer owner, gpointer data)
{
  PwCoach *self = owner;

  self->survey = ((Job *) data)->survey;
  self->has_survey = TRUE;
  if (self->survey.par == 0)
    start_job (self, self->surveyor, prove_par, on_par_proven);

  if (!self->survey.is_target_undecided)
    pw_game_settle_target (self->game, self->survey.target);
  report (self);
}

static void
give_hint (PwCoach *self)
{
  pw_game_mark_assisted (self->game);
  g_signal_emit (self, hinted_signal, 0);
}

static void
advise (PwSearch *search, gpointer data)
{
  Job *job = data;

  job->found.advice = pw_advice_find (search, &job->position, &job->survey);
}

static void
on_advised (gpointer owner, gpointer data)
{
  PwCoach *self = owner;

  self->known.advice = ((Job *) data)->found.advice;
  self->known.has_advice = TRUE;
  report (self);
  if (self->known.wants_hint)
    give_hint (self);
}

static void
find_rewind (PwSearch *search, gpointer data)
{
  Job *job = data;
  PwRun played = pw_game_state_played (&job->state);
  PwHole finish = job->advice.verdict == PW_VERDICT_LOST ? PW_NO_HOLE : job->survey.target;

  job->found.rewind =
      pw_advice_find_turning_point (search, &played, &job->survey, finish).last_winnable;
}

static void
on_rewind_found (gpointer owner, gpointer data)
{
  PwCoach *self = owner;

  self->known.rewind = ((Job *) data)->found.rewind;
  self->known.has_rewind = TRUE;
  report (self);
}

static void
judge_landings (PwSearch *search, gpointer data)
{
  Job *job = data;
  PwHoles landings = pw_rules_landings (&job->position, job->selection);

  PW_FOREACH_HOLE (hole, landings)
    {
      PwPosition after = job->position;
      PwVerdict verdict;

      pw_rules_apply (&after, *pw_board_find_jump (after.board, job->selection, hole), NULL);
      verdict = pw_advice_judge (search, &after, &job->survey, PW_NO_HOLE, LANDING_SECONDS).verdict;
      if (verdict == PW_VERDICT_WINNABLE)
        job->found.winning |= pw_holes_of (hole);
      else if (verdict == PW_VERDICT_LOST)
        job->found.losing |= pw_holes_of (hole);

      if (verdict == PW_VERDICT_WINNABLE && job->advice.aim == PW_AIM_TARGET
          && pw_advice_judge (search, &after, &job->survey, job->survey.target, LANDING_SECONDS)
                     .verdict
                 == PW_VERDICT_LOST)
        job->found.off_target |= pw_holes_of (hole);
    }
}

static void
on_landings_judged (gpointer owner, gpointer data)
{
  PwCoach *self = owner;
  Job *job = data;

  self->known.judged_peg = job->selection;
  self->known.winning = job->found.winning;
  self->known.off_target = job->found.off_target;
  self->known.losing = job->found.losing;
  if (is_practising (self))
    pw_game_mark_assisted (self->game);
  report (self);
}

static gboolean
has_lost_something (const PwAdvice *advice)
{
  return advice->verdict == PW_VERDICT_LOST || advice->target_verdict == PW_VERDICT_LOST;
}

/* Starts the most urgent search whose answer is wanted and missing. */
static void
carry_on (PwCoach *self)
{
  PwHole selection = pw_game_get_selection (self->game);

  if (!self->has_survey || pw_searcher_is_busy (self->adviser)
      || !(self->known.wants_hint || is_practising (self)))
    return;

  if (!self->known.has_advice)
    start_job (self, self->adviser, advise, on_advised);
  else if (has_lost_something (&self->known.advice) && !self->known.has_rewind)
    start_job (self, self->adviser, find_rewind, on_rewind_found);
  else if (is_practising (self) && selection != PW_NO_HOLE && selection != self->known.judged_peg)
    start_job (self, self->adviser, judge_landings, on_landings_judged);
}

static void
forget_position (PwCoach *self)
{
  pw_searcher_cancel (self->adviser);
  self->known = (Knowledge){ .judged_peg = PW_NO_HOLE };
}

/* While the player follows the advice its line is kept, so hints end where the first one said. */
static void
on_jumped (PwCoach *self)
{
  PwAdvice advice = self->known.advice;
  gboolean was_followed = self->known.has_advice
                          && pw_advice_follow (&advice, pw_game_get_last_step (self->game)->jump);

  forget_position (self);
  self->known.advice = advice;
  self->known.has_advice = was_followed;
}

static void
on_loaded (PwCoach *self)
{
  const PwGameState *state = pw_game_get_state (self->game);

  forget_position (self);
  if (state->run.start.board != self->surveyed.board)
    {
      /* What the solvers know of the last board may fill tens of megabytes. */
      pw_searcher_forget (self->surveyor);
      pw_searcher_forget (self->adviser);
    }
  if (self->has_survey && pw_goal_equal (state->goal, pw_survey_get_goal (&self->survey))
      && pw_position_equal (&self->surveyed, &state->run.start))
    return;

  pw_searcher_cancel (self->surveyor);
  self->surveyed = state->run.start; /* whose board the game holds until the next load is over */
  self->survey = pw_survey_assume (state);
  self->has_survey = self->survey.proven;
  if (!self->has_survey)
    start_job (self, self->surveyor, survey, on_surveyed);
}

static void
pw_coach_finalize (GObject *object)
{
  PwCoach *self = PW_COACH (object);

  pw_searcher_free (self->surveyor);
  pw_searcher_free (self->adviser);
  g_object_unref (self->game);

  G_OBJECT_CLASS (pw_coach_parent_class)->finalize (object);
}

static void
pw_coach_class_init (PwCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_coach_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  hinted_signal = pw_signal_new (klass, "hinted");
}

static void
pw_coach_init (PwCoach *self)
{
  self->surveyor = pw_searcher_new (self);
  self->adviser = pw_searcher_new (self);
}

PwCoach *
pw_coach_new (PwGame *game)
{
  PwCoach *self = g_object_new (PW_TYPE_COACH, NULL);

  self->game = g_object_ref (game);
  pw_signal_watch (game, "jumped", on_jumped, self);
  pw_signal_watch (game, "undone", forget_position, self);
  pw_signal_watch (game, "loaded", on_loaded, self);
  pw_signal_watch (game, "changed", carry_on, self);
  pw_signal_watch (game, "notify::selection", carry_on, self);

  on_loaded (self);
  carry_on (self);
  return self;
}

const PwSurvey *
pw_coach_get_survey (PwCoach *self)
{
  return &self->survey;
}

gboolean
pw_coach_is_busy (PwCoach *self)
{
  return pw_searcher_is_busy (self->surveyor) || pw_searcher_is_busy (self->adviser);
}

void
pw_coach_request_hint (PwCoach *self)
{
  g_return_if_fail (PW_IS_COACH (self));

  if (pw_game_is_over (self->game))
    return;

  pw_game_deselect (self->game);
  self->known.wants_hint = TRUE;
  report (self);
  if (self->known.has_advice)
    give_hint (self);
}

gboolean
pw_coach_wants_hint (PwCoach *self)
{
  return self->known.wants_hint;
}

const PwAdvice *
pw_coach_get_advice (PwCoach *self)
{
  gboolean may_tell = self->known.wants_hint || is_practising (self);

  return may_tell && self->known.has_advice ? &self->known.advice : NULL;
}

const PwJump *
pw_coach_get_hint (PwCoach *self)
{
  const PwAdvice *advice = pw_coach_get_advice (self);

  if (!self->known.wants_hint || advice == NULL || advice->line.n_jumps == 0)
    return NULL;
  return &advice->line.jumps[0];
}

int
pw_coach_get_rewind (PwCoach *self)
{
  return pw_coach_get_advice (self) != NULL && self->known.has_rewind ? self->known.rewind : -1;
}

static gboolean
has_judged_selection (PwCoach *self)
{
  return is_practising (self) && self->known.judged_peg == pw_game_get_selection (self->game);
}

PwHoles
pw_coach_get_winning_landings (PwCoach *self)
{
  return has_judged_selection (self) ? self->known.winning : 0;
}

PwHoles
pw_coach_get_off_target_landings (PwCoach *self)
{
  return has_judged_selection (self) ? self->known.off_target : 0;
}

PwHoles
pw_coach_get_losing_landings (PwCoach *self)
{
  return has_judged_selection (self) ? self->known.losing : 0;
}
