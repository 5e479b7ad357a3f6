/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-advice.h"

#include "core/coach/pw-par.h"
#include "core/hop/pw-bank.h"
#include "core/hop/pw-hop-solver.h"
#include "core/packs/pw-challenges.h"
#include "core/packs/pw-pack.h"

#include <string.h>

/* How long each question may take before the answer is "unknown". */
#define QUESTION_SECONDS 2.5
#define FEWEST_SECONDS 1.0
#define HASTY_SECONDS 0.3
#define PAR_SECONDS 6.0
#define SOLUTION_SECONDS 2.5
#define PATIENCE_FOR_UNKNOWNS 2

/* With more pegs, a par can take seconds on every core: too much for what nobody has asked. */
#define MOST_PEGS_FOR_PAR 24
#define FEW_JUMPS 10 /* to a pattern, from any number of pegs */

static PwBest
find_best (PwSearch *search, const PwPosition *position, double seconds)
{
  const PwBudget *budget = pw_search_allow (search, seconds);

  if (pw_position_is_hop (position))
    return pw_hop_solve (position, budget);
  return pw_solver_best (pw_search_get_solver (search), position, budget);
}

static PwAnswer
solve (PwSearch *search, const PwPosition *position, PwHoles goal, double seconds)
{
  return pw_solver_solve (pw_search_get_solver (search),
                          &(PwPuzzle){ *position, pw_goal_new (goal) },
                          pw_search_allow (search, seconds));
}

PwGoal
pw_survey_get_goal (const PwSurvey *self)
{
  return pw_goal_new (self->pattern | pw_holes_of (self->target));
}

gboolean
pw_survey_is_met_by (const PwSurvey *self, const PwRun *run)
{
  PwPosition end = pw_run_end (run);

  return self->pattern != 0 ? end.pegs == self->pattern : pw_position_count (&end) <= self->left;
}

gboolean
pw_survey_is_classic_win (const PwSurvey *self, const PwPosition *position)
{
  return !pw_position_is_hop (position) && (self->left == 1 || self->pattern != 0);
}

PwSurvey
pw_survey_assume (const PwGameState *state)
{
  PwSurvey survey = { pw_goal_get_target (state->goal),
                      pw_rules_winning_count (state->run.start.board),
                      .pattern = pw_goal_get_pattern (state->goal) };

  if (survey.pattern != 0)
    survey.left = pw_holes_count (survey.pattern);
  if (state->puzzle.daily > 0)
    {
      survey.par = pw_bank_get (state->puzzle.daily).par;
      survey.proven = TRUE;
    }
  if (state->puzzle.level != NULL)
    {
      survey.par = state->puzzle.level->par;
      survey.proven = survey.needs_target = TRUE;
      survey.needs_par = state->puzzle.level->demand == PW_DEMAND_PAR;
    }
  return survey;
}

/* A challenge has been solved before, in whatever orientation. */
static gboolean
recall_challenge (PwSurvey *survey, const PwPosition *start)
{
  PwRun solution;
  const PwLevel *challenge =
      pw_challenge_find_image (&(PwPuzzle){ *start, pw_survey_get_goal (survey) }, &solution);

  if (challenge == NULL)
    return FALSE;

  survey->proven = TRUE;
  survey->par = challenge->par;
  survey->best_known = pw_run_count_moves (&solution);
  return TRUE;
}

static PwSurvey
survey_pattern (PwSearch *search, const PwGameState *state)
{
  PwSurvey survey = pw_survey_assume (state);
  PwAnswer answer;

  if (recall_challenge (&survey, &state->run.start))
    return survey;

  answer = solve (search, &state->run.start, survey.pattern, QUESTION_SECONDS);
  survey.proven = answer.verdict == PW_VERDICT_WINNABLE;
  survey.has_no_win = answer.verdict == PW_VERDICT_LOST;
  survey.proof = answer.proof;
  return survey;
}

PwSurvey
pw_survey_make (PwSearch *search, const PwGameState *state)
{
  const PwPosition *start = &state->run.start;
  gboolean is_settled = state->goal.kind != PW_GOAL_USUAL;
  PwHole wish = is_settled ? pw_goal_get_target (state->goal) : pw_position_vacancy (start);
  PwSurvey survey = { PW_NO_HOLE, pw_rules_winning_count (start->board) };
  PwBest best;

  if (state->puzzle.level != NULL)
    return pw_survey_assume (state);
  if (pw_goal_is_pattern (state->goal))
    return survey_pattern (search, state);

  if (wish != PW_NO_HOLE)
    {
      PwSurvey wished = { wish, 1 };
      PwVerdict verdict = recall_challenge (&wished, start)
                              ? PW_VERDICT_WINNABLE
                              : solve (search, start, pw_holes_of (wish), QUESTION_SECONDS).verdict;

      wished.proven = verdict == PW_VERDICT_WINNABLE;

      /* A target that someone picked stays unless it is proven impossible. */
      if (wished.proven || (verdict == PW_VERDICT_UNKNOWN && is_settled))
        return wished;

      survey.is_target_undecided = verdict == PW_VERDICT_UNKNOWN;
    }

  best = find_best (search, start, QUESTION_SECONDS);
  if (best.proven)
    {
      survey.left = pw_run_count_left (&best.run);
      survey.proven = TRUE;
      survey.has_no_win = survey.left > pw_rules_winning_count (start->board);
      if (survey.left == 0)
        survey.par = best.run.n_jumps;
      else if (survey.left > 1 && !pw_position_is_hop (start))
        survey.proof = solve (search, start, 0, HASTY_SECONDS).proof;
    }
  return survey;
}

int
pw_survey_prove_par (PwSearch *search, const PwPosition *start, const PwSurvey *survey)
{
  PwBest shortest;

  if (!pw_survey_is_classic_win (survey, start) || !survey->proven
      || pw_position_count (start) > MAX (MOST_PEGS_FOR_PAR, survey->left + FEW_JUMPS))
    return 0;

  shortest = pw_solver_shortest (pw_search_get_solver (search),
                                 &(PwPuzzle){ *start, pw_survey_get_goal (survey) },
                                 pw_search_allow (search, PAR_SECONDS));
  return shortest.proven ? pw_run_count_moves (&shortest.run) : 0;
}

gboolean
pw_survey_recall_solution (const PwSurvey *self, const PwRun *played, PwRun *line)
{
  PwParQuestion question = { *played, .goal = pw_survey_get_goal (self) };

  return pw_challenge_find_image (&(PwPuzzle){ played->start, question.goal }, &question.solution)
             != NULL
         && pw_par_follow_solution (&question, line);
}

void
pw_survey_shorten (PwSearch *search, PwSurvey *survey, const PwRun *played, PwRun *line)
{
  PwBest shortest;
  PwRun known;

  if (!pw_survey_is_classic_win (survey, &line->start))
    return;

  if (pw_survey_recall_solution (survey, played, &known))
    {
      *line = known;
      return;
    }

  shortest = pw_solver_shorten (pw_search_get_solver (search), pw_survey_get_goal (survey), played,
                                line, pw_search_allow (search, SOLUTION_SECONDS));
  *line = shortest.run;
  if (played->n_jumps == 0 && shortest.proven)
    survey->par = pw_run_count_moves (line);
}

static PwVerdict
verdict_of (const PwBest *best, const PwSurvey *survey)
{
  if (pw_survey_is_met_by (survey, &best->run))
    return PW_VERDICT_WINNABLE;
  return best->proven ? PW_VERDICT_LOST : PW_VERDICT_UNKNOWN;
}

PwAnswer
pw_advice_judge (PwSearch *search,
                 const PwPosition *position,
                 const PwSurvey *survey,
                 PwHole finish,
                 double seconds)
{
  PwAnswer answer = { .proof = PW_PROOF_NONE };
  PwBest best;

  if (pw_survey_is_classic_win (survey, position))
    return solve (search, position, survey->pattern | pw_holes_of (finish), seconds);

  best = find_best (search, position, seconds);
  answer.verdict = verdict_of (&best, survey);
  answer.run = best.run;
  if (answer.verdict == PW_VERDICT_LOST)
    answer.proof = PW_PROOF_SEARCH;
  return answer;
}

static gboolean
can_give_up_target (const PwSurvey *survey)
{
  return survey->target != PW_NO_HOLE && !survey->needs_target;
}

static PwAdvice
find_advice (PwSearch *search,
             const PwPosition *position,
             const PwSurvey *survey,
             double seconds_each)
{
  PwAnswer answer = pw_advice_judge (search, position, survey, survey->target, seconds_each);
  PwAdvice advice = { .target_verdict = answer.verdict, .proof = answer.proof };

  advice.aim = survey->target != PW_NO_HOLE ? PW_AIM_TARGET : PW_AIM_GOAL;
  if (answer.verdict != PW_VERDICT_WINNABLE && can_give_up_target (survey))
    {
      advice.aim = PW_AIM_GOAL;
      answer = pw_advice_judge (search, position, survey, PW_NO_HOLE, seconds_each);
    }

  advice.verdict = answer.verdict;
  advice.line = answer.run;
  advice.left = pw_run_count_left (&advice.line);
  if (answer.verdict != PW_VERDICT_WINNABLE)
    {
      advice.aim = PW_AIM_FEWEST;
      advice.proof = answer.proof;
      advice.is_fewest = answer.verdict == PW_VERDICT_LOST && answer.run.n_jumps > 0;
    }
  if (advice.verdict != PW_VERDICT_UNKNOWN)
    return advice;

  pw_advice_complete (search, survey, &advice);
  if (pw_survey_is_met_by (survey, &advice.line)
      && !(survey->needs_target && survey->target != PW_NO_HOLE))
    {
      advice.verdict = PW_VERDICT_WINNABLE;
      advice.aim = PW_AIM_GOAL;
      if (survey->target == PW_NO_HOLE)
        advice.target_verdict = advice.verdict;
    }
  else if (advice.is_fewest && advice.left > survey->left)
    advice.verdict = advice.target_verdict = PW_VERDICT_LOST;
  return advice;
}

PwAdvice
pw_advice_find (PwSearch *search, const PwPosition *position, const PwSurvey *survey)
{
  return find_advice (search, position, survey, QUESTION_SECONDS);
}

PwAdvice
pw_advice_find_within (PwSearch *search,
                       const PwPosition *position,
                       const PwSurvey *survey,
                       double seconds)
{
  return find_advice (search, position, survey,
                      (seconds - FEWEST_SECONDS) / (can_give_up_target (survey) ? 2 : 1));
}

gboolean
pw_advice_is_unknown (const PwAdvice *advice)
{
  return advice->verdict == PW_VERDICT_UNKNOWN || advice->target_verdict == PW_VERDICT_UNKNOWN;
}

void
pw_advice_complete (PwSearch *search, const PwSurvey *survey, PwAdvice *advice)
{
  PwPuzzle puzzle = { advice->line.start, pw_survey_get_goal (survey) };
  PwBest best;

  if (advice->line.n_jumps > 0)
    return;

  best = survey->pattern != 0 ? (PwBest){ pw_solver_approach (&puzzle) }
                              : find_best (search, &puzzle.start, FEWEST_SECONDS);
  advice->line = best.run;
  advice->left = pw_run_count_left (&best.run);
  advice->is_fewest = best.proven;
}

gboolean
pw_advice_is_loss (const PwAdvice *advice)
{
  return advice->verdict == PW_VERDICT_LOST || advice->target_verdict == PW_VERDICT_LOST
         || advice->par_verdict == PW_VERDICT_LOST;
}

gboolean
pw_advice_follow (PwAdvice *advice, PwJump jump)
{
  PwRun *line = &advice->line;

  if (line->n_jumps == 0 || line->jumps[0].from != jump.from || line->jumps[0].to != jump.to)
    return FALSE;

  pw_rules_apply (&line->start, jump, NULL);
  memmove (line->jumps, line->jumps + 1, --line->n_jumps * sizeof (PwJump));
  return TRUE;
}

/* Backwards, because late positions are quick to decide and the first winnable one is the answer.
 */
PwTurningPoint
pw_advice_find_turning_point (PwSearch *search,
                              const PwRun *run,
                              const PwSurvey *survey,
                              PwHole finish)
{
  PwVerdict later = PW_VERDICT_WINNABLE;
  int n_unknown = 0;

  for (int n = run->n_jumps; n >= 0 && !pw_search_is_abandoned (search); n--)
    {
      PwPosition position = pw_run_position_after (run, n);
      double seconds = n_unknown < PATIENCE_FOR_UNKNOWNS ? QUESTION_SECONDS : HASTY_SECONDS;
      PwAnswer answer = pw_advice_judge (search, &position, survey, finish, seconds);

      if (answer.verdict == PW_VERDICT_WINNABLE)
        return (PwTurningPoint){ n, later == PW_VERDICT_LOST, answer.run };

      later = answer.verdict;
      n_unknown += answer.verdict == PW_VERDICT_UNKNOWN;
    }
  return (PwTurningPoint){ .last_winnable = -1 };
}
