/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-appraisal.h"

#include "core/hop/pw-hop-solver.h"

PwAppraisal
pw_appraisal_at_sight (const PwPuzzle *puzzle, const PwRun *line)
{
  const PwPosition *start = &puzzle->start;
  PwScore score = pw_puzzle_score (puzzle, line);

  if (start->pegs == 0)
    return (PwAppraisal){ PW_APPRAISAL_EMPTY };
  if (pw_rules_standing_lines (start) != 0)
    return (PwAppraisal){ PW_APPRAISAL_STANDING_LINE };
  if (pw_position_count (start) <= pw_holes_count (puzzle->goal.holes))
    return (PwAppraisal){ PW_APPRAISAL_GOAL_TOO_LARGE };
  if (pw_puzzle_is_over (puzzle, start))
    return (PwAppraisal){ PW_APPRAISAL_NO_JUMP };
  if (pw_puzzle_is_passed (puzzle, &score))
    return (PwAppraisal){ PW_APPRAISAL_SOLVABLE, .solution = *line };
  return (PwAppraisal){ PW_APPRAISAL_PENDING };
}

static PwAppraisal
search_hop (const PwPuzzle *puzzle, const PwBudget *budget)
{
  PwBest best = pw_hop_solve (&puzzle->start, budget);
  PwScore score = pw_puzzle_score (puzzle, &best.run);

  if (pw_puzzle_is_won (puzzle, &score))
    return (PwAppraisal){ PW_APPRAISAL_SOLVABLE, best.proven ? score.moves : 0 };
  return (PwAppraisal){ best.proven ? PW_APPRAISAL_UNSOLVABLE : PW_APPRAISAL_UNKNOWN };
}

PwAppraisal
pw_appraisal_by_search (const PwPuzzle *puzzle, PwSolver *solver, const PwBudget *budget)
{
  static const PwAppraisalKind kinds[] = {
    [PW_VERDICT_UNKNOWN] = PW_APPRAISAL_UNKNOWN,
    [PW_VERDICT_WINNABLE] = PW_APPRAISAL_SOLVABLE,
    [PW_VERDICT_LOST] = PW_APPRAISAL_UNSOLVABLE,
  };
  PwAnswer answer;

  if (pw_position_is_hop (&puzzle->start))
    return search_hop (puzzle, budget);

  answer = pw_solver_solve (solver, puzzle, budget);
  return (PwAppraisal){ kinds[answer.verdict], .solution = answer.run };
}

gboolean
pw_appraisal_lacks_finishes (const PwAppraisal *self, const PwPuzzle *puzzle)
{
  gboolean misses_target = self->kind == PW_APPRAISAL_UNSOLVABLE && puzzle->goal.holes != 0;

  return !self->has_finishes && !pw_position_is_hop (&puzzle->start)
         && !pw_goal_is_pattern (puzzle->goal)
         && (self->kind == PW_APPRAISAL_SOLVABLE || misses_target);
}

void
pw_appraisal_add_finishes (PwAppraisal *self,
                           const PwPuzzle *puzzle,
                           PwSolver *solver,
                           const PwBudget *budget)
{
  self->has_finishes = TRUE;
  self->finishes = pw_solver_finishes (solver, &puzzle->start, budget);

  /* The verdict may know more than the solver has had time for. */
  if (self->kind == PW_APPRAISAL_SOLVABLE)
    self->finishes.reachable |= pw_run_end (&self->solution).pegs;
  self->finishes.undecided &= ~(self->finishes.reachable | puzzle->goal.holes);
}
