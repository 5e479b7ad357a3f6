/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-diagnosis.h"

#include "core/coach/pw-par.h"
#include "core/hop/pw-bank.h"

#define VERDICT_SECONDS 2.5
#define PAR_SECONDS 1.5
#define REASON_SECONDS 0.1

/* A reason that shows later than this after the jump that lost is a symptom, and not the mistake.
 */
#define MOST_JUMPS_TO_A_CAUSE 4

static gboolean
find_par_solution (PwDiagnosis *self, PwSearch *search, const PwPuzzle *puzzle)
{
  PwAnswer answer = { PW_VERDICT_WINNABLE };

  if (puzzle->level != NULL)
    answer.run = pw_level_get_solution (puzzle->level);
  else if (puzzle->daily > 0)
    answer.run = pw_bank_get (puzzle->daily).solution;
  else
    answer = pw_advice_judge (search, &puzzle->start, &self->survey, PW_NO_HOLE, VERDICT_SECONDS);

  self->par_solution = answer.run;
  return answer.verdict == PW_VERDICT_WINNABLE
         && pw_run_count_moves (&answer.run) == self->survey.par;
}

static void
choose_stake (PwDiagnosis *self, PwSearch *search, const PwGameState *state)
{
  const PwSurvey *survey = &self->survey;
  PwPuzzle puzzle = { state->run.start, pw_survey_get_goal (survey) };
  PwScore score = pw_puzzle_score (&puzzle, &state->run);
  gboolean is_passed = pw_puzzle_is_passed (&puzzle, &score);
  gboolean needs_target = pw_puzzle_needs_pass (&state->puzzle);
  gboolean cares_for_par = survey->needs_par || (is_passed && pw_position_is_hop (&puzzle.start));

  if (cares_for_par && survey->par > 0 && score.over
      && !pw_puzzle_is_in_par (&puzzle, &score, survey->par)
      && find_par_solution (self, search, &state->puzzle))
    self->stake = PW_STAKE_PAR;
  else if (!is_passed && pw_puzzle_is_won (&puzzle, &score))
    self->stake = PW_STAKE_TARGET;

  self->finish = needs_target || self->stake != PW_STAKE_GOAL ? survey->target : PW_NO_HOLE;
}

static PwVerdict
judge_par (const PwDiagnosis *self, const PwRun *played, const PwBudget *budget, PwRun *line)
{
  PwParQuestion question = { *played, self->par_solution, pw_survey_get_goal (&self->survey) };

  return pw_par_judge (&question, budget, line);
}

/* Backwards. Earlier positions are harder, so after one that is undecided none is searched. */
static PwTurningPoint
find_where_par_went (const PwDiagnosis *self, PwSearch *search, const PwRun *run)
{
  PwTurningPoint point = { .exact = TRUE };
  PwRun played = *run;
  PwVerdict verdict = PW_VERDICT_LOST;

  while (verdict != PW_VERDICT_WINNABLE && played.n_jumps > 0)
    {
      point.exact = verdict == PW_VERDICT_LOST;
      point.last_winnable = --played.n_jumps;
      verdict = judge_par (self, &played, pw_search_allow (search, point.exact ? PAR_SECONDS : 0),
                           &point.line);
    }
  return point;
}

/* Where the start allows no win, that a win is impossible explains nothing. */
static PwReason
find_reason (const PwDiagnosis *self, PwSearch *search, const PwPosition *position)
{
  PwPuzzle puzzle = pw_diagnosis_get_puzzle_at (self, position);

  if (self->survey.has_no_win)
    return (PwReason){ PW_REASON_NONE };
  return pw_reason_find (&puzzle, pw_search_allow (search, REASON_SECONDS));
}

static void
find_reasons (PwDiagnosis *self, PwSearch *search, const PwRun *run)
{
  for (int n = run->n_jumps; n > self->turning_point.last_winnable; n--)
    {
      PwPosition position = pw_run_position_after (run, n);

      self->reasons[n] = find_reason (self, search, &position);
      if (self->reasons[n].kind != PW_REASON_NONE)
        self->first_plain = n;
    }
  self->turning_point.exact |= self->first_plain == self->turning_point.last_winnable + 1;
}

static void
find_ending (PwDiagnosis *self, PwSearch *search, const PwRun *run)
{
  int fatal = self->turning_point.last_winnable;
  PwAdvice advice = { .line.start = pw_run_position_after (run, fatal + 1) };

  /* The classic search for the fewest pegs does not count moves. */
  if (!self->turning_point.exact
      || (self->stake == PW_STAKE_PAR && !pw_position_is_hop (&run->start)))
    return;

  pw_advice_complete (search, &self->survey, &advice);
  self->has_ending = TRUE;
  self->ending = (PwBest){ pw_run_slice (run, fatal, fatal + 1), advice.is_fewest };
  pw_run_extend (&self->ending.run, &advice.line);
}

static const PwChapter *
choose_chapter (const PwDiagnosis *self, const PwPuzzle *puzzle)
{
  int delay = self->first_plain - self->turning_point.last_winnable - 1;
  PwReasonKind kind = self->reasons[self->first_plain].kind;

  if (self->stake == PW_STAKE_PAR && !pw_position_is_hop (&puzzle->start))
    return NULL;
  if (self->stake == PW_STAKE_TARGET)
    kind = PW_REASON_OUT_OF_REACH;
  else if (delay > MOST_JUMPS_TO_A_CAUSE)
    kind = PW_REASON_NONE;
  return pw_reason_get_chapter (kind, puzzle);
}

void
pw_diagnosis_make (PwDiagnosis *self, PwSearch *search, const PwGameState *state)
{
  const PwRun *run = &state->run;
  PwTurningPoint *point = &self->turning_point;

  *self = (PwDiagnosis){ pw_survey_make (search, state) };
  choose_stake (self, search, state);
  *point = self->stake == PW_STAKE_PAR
               ? find_where_par_went (self, search, run)
               : pw_advice_find_turning_point (search, run, &self->survey, self->finish);

  self->went_wrong = point->last_winnable >= 0 && point->last_winnable < run->n_jumps;
  if (!self->went_wrong)
    return;

  find_reasons (self, search, run);
  find_ending (self, search, run);
  self->chapter = choose_chapter (self, &state->puzzle);
}

PwJudgement
pw_diagnosis_judge (const PwDiagnosis *self, PwSearch *search, const PwRun *run)
{
  PwPosition position = pw_run_end (run);
  PwJudgement judgement = { PW_VERDICT_LOST, find_reason (self, search, &position) };
  PwRun unused;

  if (judgement.reason.kind != PW_REASON_NONE)
    return judgement;

  if (self->stake == PW_STAKE_PAR)
    judgement.verdict = judge_par (self, run, pw_search_allow (search, VERDICT_SECONDS), &unused);
  else
    judgement.verdict =
        pw_advice_judge (search, &position, &self->survey, self->finish, VERDICT_SECONDS).verdict;
  return judgement;
}

PwPuzzle
pw_diagnosis_get_puzzle_at (const PwDiagnosis *self, const PwPosition *position)
{
  return (PwPuzzle){ *position, pw_goal_new (self->survey.pattern | pw_holes_of (self->finish)) };
}

PwHoles
pw_diagnosis_trace_leftovers (const PwDiagnosis *self, int n_played)
{
  const PwRun *run = &self->ending.run;
  PwHoles pegs = pw_run_end (run).pegs & ~self->survey.pattern;

  for (int i = run->n_jumps - 1; i >= n_played; i--)
    if (pw_holes_has (pegs, run->jumps[i].to))
      pegs ^= pw_holes_of (run->jumps[i].to) | pw_holes_of (run->jumps[i].from);
  return pegs;
}
