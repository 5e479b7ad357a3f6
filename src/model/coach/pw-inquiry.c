/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-inquiry.h"

#include "core/coach/pw-par.h"

#define REASON_SECONDS 0.25
#define PAR_SECONDS 3.0
#define LANDING_SECONDS 1.0

static PwParQuestion
ask_for_par (const PwInquiry *self)
{
  return (PwParQuestion){ pw_game_state_played (&self->state),
                          pw_level_get_solution (self->state.puzzle.level),
                          pw_survey_get_goal (&self->survey) };
}

/* On a level's solution there is nothing to search for. */
static gboolean
follow_level (const PwInquiry *self, PwAdvice *advice)
{
  PwParQuestion question = ask_for_par (self);

  *advice = (PwAdvice){
    .verdict = PW_VERDICT_WINNABLE,
    .target_verdict = PW_VERDICT_WINNABLE,
    .aim = self->survey.target != PW_NO_HOLE ? PW_AIM_TARGET : PW_AIM_GOAL,
    .left = self->survey.left,
  };
  return pw_par_follow_solution (&question, &advice->line);
}

void
pw_inquiry_advise (PwSearch *search, gpointer inquiry)
{
  PwInquiry *self = inquiry;
  PwFindings *found = &self->found;
  PwPuzzle rest = { pw_game_state_position (&self->state), pw_survey_get_goal (&self->survey) };

  if (!found->has_advice
      && !(self->state.puzzle.level != NULL && follow_level (self, &found->advice)))
    found->advice = pw_advice_find (search, &rest.start, &self->survey);

  /* Where the start allows no win, that a win is impossible explains nothing. */
  if (found->advice.target_verdict == PW_VERDICT_LOST && !self->survey.has_no_win)
    found->reason = pw_reason_find (&rest, pw_search_allow (search, REASON_SECONDS));
  found->has_advice = found->has_reason = TRUE;
}

static int
count_open_questions (const PwAdvice *advice)
{
  return (advice->verdict == PW_VERDICT_UNKNOWN) + (advice->target_verdict == PW_VERDICT_UNKNOWN);
}

void
pw_inquiry_think_on (PwSearch *search, gpointer inquiry)
{
  PwInquiry *self = inquiry;
  PwFindings *found = &self->found;
  PwPosition position = pw_game_state_position (&self->state);
  double seconds = (double) (found->thinking_ends - g_get_monotonic_time ()) / G_USEC_PER_SEC;
  PwAdvice advice = pw_advice_find_within (search, &position, &self->survey, seconds);

  if (count_open_questions (&advice) < count_open_questions (&found->advice))
    {
      *found = (PwFindings){ TRUE, advice, .judged_peg = PW_NO_HOLE };
      self->plan = (PwHintPlan){ 0 };
    }
  found->has_thought_on = TRUE;
}

void
pw_inquiry_judge_par (PwSearch *search, gpointer inquiry)
{
  PwInquiry *self = inquiry;
  PwAdvice *advice = &self->found.advice;
  PwParQuestion question = ask_for_par (self);
  PwRun line;

  advice->par_verdict = pw_par_judge (&question, pw_search_allow (search, PAR_SECONDS), &line);
  if (advice->par_verdict == PW_VERDICT_WINNABLE)
    advice->line = line;
  self->found.is_par_judged = TRUE;
}

void
pw_inquiry_plan (PwSearch *search, gpointer inquiry)
{
  PwInquiry *self = inquiry;
  const PwPlanStep *step;

  pw_hint_plan_renew (&self->plan, search, &self->state, &self->survey, &self->found.advice);
  step = pw_hint_plan_follow (&self->plan, &self->state, &self->found.advice);
  if (step != NULL)
    self->found.step = *step;
  self->found.has_step = TRUE;
}

void
pw_inquiry_find_rewind (PwSearch *search, gpointer inquiry)
{
  PwInquiry *self = inquiry;
  PwRun played = pw_game_state_played (&self->state);
  gboolean keeps_target =
      pw_puzzle_needs_pass (&self->state.puzzle) || self->found.advice.verdict != PW_VERDICT_LOST;

  if (self->survey.needs_par)
    {
      PwParQuestion question = ask_for_par (self);

      self->found.rewind = pw_par_find_rewind (&question, pw_search_allow (search, PAR_SECONDS));
    }
  else
    self->found.rewind =
        pw_advice_find_turning_point (search, &played, &self->survey,
                                      keeps_target ? self->survey.target : PW_NO_HOLE)
            .last_winnable;
  self->found.has_rewind = TRUE;
}

void
pw_inquiry_judge_landings (PwSearch *search, gpointer inquiry)
{
  PwInquiry *self = inquiry;
  const PwSurvey *survey = &self->survey;
  PwFindings *found = &self->found;
  PwPosition position = pw_game_state_position (&self->state);
  PwHoles landings = pw_rules_landings (&position, self->selection);
  PwHole finish = survey->needs_target ? survey->target : PW_NO_HOLE;

  found->judged_peg = self->selection;
  found->winning = found->off_target = found->losing = 0;
  PW_FOREACH_HOLE (hole, landings)
    {
      PwPosition after = position;
      PwVerdict verdict;

      pw_rules_apply (&after, *pw_board_find_jump (after.board, self->selection, hole), NULL);
      verdict = pw_advice_judge (search, &after, survey, finish, LANDING_SECONDS).verdict;
      if (verdict == PW_VERDICT_WINNABLE)
        found->winning |= pw_holes_of (hole);
      else if (verdict == PW_VERDICT_LOST)
        found->losing |= pw_holes_of (hole);

      if (verdict == PW_VERDICT_WINNABLE && found->advice.aim == PW_AIM_TARGET
          && !survey->needs_target
          && pw_advice_judge (search, &after, survey, survey->target, LANDING_SECONDS).verdict
                 == PW_VERDICT_LOST)
        found->off_target |= pw_holes_of (hole);
    }
}
