/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-coach.h"

#include "model/coach/pw-inquiry.h"
#include "model/pw-signals.h"

typedef enum
{
  HELP_NONE,
  HELP_NUDGE, /* the peg, the package or the loss */
  HELP_JUMP,
} Help;

struct _PwCoach
{
  GObject parent_instance;

  PwGame *game;
  PwSearcher *surveyor; /* of the start, which jumps do not interrupt */
  PwSearcher *adviser;  /* of the present position */
  PwSearchFunc task;    /* the adviser's latest */

  PwPuzzle surveyed;
  gboolean has_survey;
  PwSurvey survey;
  PwHintPlan plan;

  /* For the present position. */
  PwFindings known;
  Help wanted;
  gboolean owes_answer;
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

static gboolean
may_advise (PwCoach *self)
{
  return self->wanted != HELP_NONE || is_practising (self);
}

static gboolean
tells_losses_unasked (PwCoach *self)
{
  const PwLevel *level = pw_game_get_state (self->game)->puzzle.level;

  return level != NULL && pw_level_is_opening (level);
}

static gboolean
knows_loss (PwCoach *self)
{
  return self->known.has_reason && pw_advice_is_loss (&self->known.advice);
}

/* A level that is lost, or whose par is not in sight, has no jump worth showing. */
static gboolean
is_stuck (PwCoach *self)
{
  return (self->survey.needs_target && knows_loss (self))
         || (self->known.is_par_judged && self->known.advice.par_verdict != PW_VERDICT_WINNABLE);
}

static void
start_job (PwCoach *self, PwSearcher *searcher, PwSearchFunc func, PwSearchDone done)
{
  PwInquiry inquiry = { *pw_game_get_state (self->game), pw_game_get_selection (self->game),
                        self->survey, self->plan, self->known };

  pw_searcher_run (searcher, pw_game_get_board (self->game), func, done, &inquiry, sizeof inquiry);
}

/* The level's own outline has already given the first step of help. */
static gboolean
is_outlined (PwCoach *self)
{
  return self->known.has_step && self->known.step.kind != PW_PACKAGE_NONE && self->plan.is_route
         && pw_game_get_state (self->game)->puzzle.level->guide == PW_GUIDE_PACKAGES;
}

static void
report (PwCoach *self)
{
  gboolean is_due = self->owes_answer && pw_coach_has_answered (self);

  /* A peg alone would look like advice, where only the whole line can be marked as unproven. */
  if (is_due && (is_outlined (self) || self->known.advice.verdict == PW_VERDICT_UNKNOWN))
    self->wanted = HELP_JUMP;
  self->owes_answer &= !is_due;

  if (self->wanted != HELP_NONE && self->known.has_advice
      && !(tells_losses_unasked (self) && knows_loss (self)))
    pw_game_mark_assisted (self->game);
  carry_on (self);
  g_signal_emit (self, changed_signal, 0);
  if (is_due)
    g_signal_emit (self, hinted_signal, 0);
}

static void
prove_par (PwSearch *search, gpointer data)
{
  PwInquiry *inquiry = data;

  inquiry->survey.par = pw_survey_prove_par (search, &inquiry->state.run.start, &inquiry->survey);
}

static void
on_par_proven (gpointer owner, gpointer data)
{
  PW_COACH (owner)->survey = ((PwInquiry *) data)->survey;
  report (owner);
}

static void
survey (PwSearch *search, gpointer data)
{
  PwInquiry *inquiry = data;

  inquiry->survey = pw_survey_make (search, &inquiry->state);
}

static void
on_surveyed (gpointer owner, gpointer data)
{
  PwCoach *self = owner;

  self->survey = ((PwInquiry *) data)->survey;
  self->has_survey = TRUE;
  if (self->survey.par == 0 && self->survey.best_known == 0)
    start_job (self, self->surveyor, prove_par, on_par_proven);

  if (!self->survey.is_target_undecided)
    pw_game_settle_target (self->game, self->survey.target);
  report (self);
}

static void
on_found (gpointer owner, gpointer data)
{
  PwCoach *self = owner;
  const PwInquiry *inquiry = data;

  self->known = inquiry->found;
  self->plan = inquiry->plan;
  self->owes_answer |= self->task == pw_inquiry_think_on && self->wanted != HELP_NONE;
  if (self->task == pw_inquiry_judge_landings && is_practising (self))
    pw_game_mark_assisted (self->game);
  report (self);
}

/* The most urgent search whose answer is wanted and missing, or NULL. */
static PwSearchFunc
choose_task (PwCoach *self)
{
  const PwFindings *known = &self->known;
  PwHole selection = pw_game_get_selection (self->game);

  if (!self->has_survey || !(may_advise (self) || tells_losses_unasked (self)))
    return NULL;

  if (!known->has_advice || (pw_advice_is_loss (&known->advice) && !known->has_reason))
    return pw_inquiry_advise;
  if (self->survey.needs_par && !known->is_par_judged && !knows_loss (self))
    return pw_inquiry_judge_par;
  if (self->wanted != HELP_NONE && !pw_coach_has_answered (self))
    return pw_inquiry_plan;
  if ((knows_loss (self) || is_stuck (self)) && !known->has_rewind)
    return pw_inquiry_find_rewind;
  if (is_practising (self) && selection != PW_NO_HOLE && selection != known->judged_peg)
    return pw_inquiry_judge_landings;
  return pw_coach_is_thinking_on (self) ? pw_inquiry_think_on : NULL;
}

static void
carry_on (PwCoach *self)
{
  PwSearchFunc task = choose_task (self);

  if (task == NULL || (task == self->task && pw_searcher_is_busy (self->adviser)))
    return;

  if (task == pw_inquiry_think_on && self->known.thinking_ends == 0)
    self->known.thinking_ends =
        g_get_monotonic_time () + PW_COACH_THINKING_SECONDS * G_TIME_SPAN_SECOND;

  self->task = task;
  start_job (self, self->adviser, task, on_found);
}

/* Drops all that was known of the last position, and takes what the plan knows of this one. */
static void
take_up_position (PwCoach *self)
{
  PwFindings *known = &self->known;
  const PwPlanStep *step;

  pw_searcher_cancel (self->adviser);
  self->wanted = HELP_NONE;
  self->owes_answer = FALSE;
  *known = (PwFindings){ .judged_peg = PW_NO_HOLE };

  step = pw_hint_plan_follow (&self->plan, pw_game_get_state (self->game), &known->advice);
  if (step == NULL)
    return;

  known->has_advice = TRUE;
  known->is_par_judged = self->survey.needs_par;
  known->has_step = step->first_jump < self->plan.n_chosen;
  known->step = *step;
}

/* A package stays outlined for as long as the player is at work on it. */
static void
on_stepped (PwCoach *self)
{
  const PwPlanStep *shown = pw_coach_get_step (self);
  PwHoles block = shown != NULL ? shown->block : 0;

  take_up_position (self);
  if (block != 0 && self->known.has_step && self->known.step.block == block && !is_outlined (self))
    self->wanted = HELP_NUDGE;
}

/* A jump along the line of a verdict needs no new search. */
static void
on_jumped (PwCoach *self)
{
  PwAdvice advice = self->known.advice;
  gboolean was_followed = self->known.has_advice && !self->survey.needs_par
                          && pw_advice_follow (&advice, pw_game_get_last_step (self->game)->jump);

  on_stepped (self);
  if (was_followed && !self->known.has_advice)
    {
      self->known.advice = advice;
      self->known.has_advice = TRUE;
    }
}

static gboolean
is_surveyed (PwCoach *self, const PwGameState *state)
{
  return self->has_survey && state->puzzle.level == self->surveyed.level
         && (state->puzzle.level != NULL
             || pw_goal_equal (state->goal, pw_survey_get_goal (&self->survey)))
         && pw_position_equal (&self->surveyed.start, &state->run.start);
}

static void
survey_afresh (PwCoach *self, const PwGameState *state)
{
  if (state->run.start.board != self->surveyed.start.board)
    {
      /* What the solvers know of the last board may fill tens of megabytes. */
      pw_searcher_forget (self->surveyor);
      pw_searcher_forget (self->adviser);
    }

  /* The game holds that board until the next load is over. */
  self->surveyed = (PwPuzzle){ state->run.start, .level = state->puzzle.level };
  self->plan = (PwHintPlan){ 0 };
  self->survey = pw_survey_assume (state);
  self->has_survey = self->survey.proven;
  pw_searcher_cancel (self->surveyor);
  if (!self->has_survey)
    start_job (self, self->surveyor, survey, on_surveyed);
}

static void
on_loaded (PwCoach *self)
{
  if (!is_surveyed (self, pw_game_get_state (self->game)))
    survey_afresh (self, pw_game_get_state (self->game));
  take_up_position (self);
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
  pw_signal_watch (game, "undone", on_stepped, self);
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

static void
ask (PwCoach *self, Help help)
{
  if (pw_game_is_over (self->game))
    return;

  pw_game_deselect (self->game);
  self->wanted = MAX (self->wanted, help);
  self->owes_answer = TRUE;
  report (self);
}

void
pw_coach_nudge (PwCoach *self)
{
  g_return_if_fail (PW_IS_COACH (self));

  ask (self, self->wanted == HELP_NONE ? HELP_NUDGE : HELP_JUMP);
}

void
pw_coach_request_hint (PwCoach *self)
{
  g_return_if_fail (PW_IS_COACH (self));

  ask (self, HELP_JUMP);
}

gboolean
pw_coach_wants_hint (PwCoach *self)
{
  return self->wanted != HELP_NONE;
}

const PwAdvice *
pw_coach_get_advice (PwCoach *self)
{
  return may_advise (self) && self->known.has_advice ? &self->known.advice : NULL;
}

gboolean
pw_coach_is_thinking_on (PwCoach *self)
{
  const PwAdvice *advice = pw_coach_get_advice (self);

  return advice != NULL && pw_advice_is_unknown (advice) && !self->known.has_thought_on;
}

/* The first step of help in a lost game is the loss itself. */
static gboolean
needs_step (PwCoach *self)
{
  return !is_stuck (self)
         && (self->wanted == HELP_JUMP || !pw_advice_is_loss (&self->known.advice));
}

gboolean
pw_coach_has_answered (PwCoach *self)
{
  const PwFindings *known = &self->known;

  return self->wanted != HELP_NONE && known->has_advice
         && (known->has_reason || !pw_advice_is_loss (&known->advice))
         && (known->has_step || !needs_step (self));
}

const PwPlanStep *
pw_coach_get_step (PwCoach *self)
{
  return pw_coach_has_answered (self) && needs_step (self) && self->known.step.n_jumps > 0
             ? &self->known.step
             : NULL;
}

const PwJump *
pw_coach_get_hint (PwCoach *self)
{
  return self->wanted == HELP_JUMP && pw_coach_get_step (self) != NULL
             ? &self->known.advice.line.jumps[0]
             : NULL;
}

const PwReason *
pw_coach_get_loss (PwCoach *self)
{
  return knows_loss (self) && (may_advise (self) || tells_losses_unasked (self))
             ? &self->known.reason
             : NULL;
}

gboolean
pw_coach_has_lost_par (PwCoach *self)
{
  return pw_coach_get_loss (self) != NULL && self->known.advice.verdict == PW_VERDICT_WINNABLE
         && self->known.advice.par_verdict == PW_VERDICT_LOST;
}

PwPuzzle
pw_coach_get_question (PwCoach *self)
{
  return (PwPuzzle){ *pw_game_get_position (self->game), pw_survey_get_goal (&self->survey) };
}

int
pw_coach_get_rewind (PwCoach *self)
{
  return self->known.has_rewind && (may_advise (self) || pw_coach_get_loss (self) != NULL)
             ? self->known.rewind
             : -1;
}

void
pw_coach_rewind (PwCoach *self)
{
  int n_played = pw_coach_get_rewind (self);

  if (n_played >= 0 && tells_losses_unasked (self) && knows_loss (self)
      && !pw_game_get_state (self->game)->was_explained)
    pw_game_seek (self->game, n_played);
  else if (n_played >= 0)
    pw_game_rewind (self->game, n_played);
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
