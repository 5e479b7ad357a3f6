/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-appraisal.h"

#include "core/hop/pw-hop-solver.h"

PwAppraisal
pw_appraisal_at_sight (const PwPuzzle *puzzle)
{
  const PwPosition *start = &puzzle->start;

  if (start->pegs == 0)
    return (PwAppraisal){ PW_APPRAISAL_EMPTY };
  if (pw_rules_standing_lines (start) != 0)
    return (PwAppraisal){ PW_APPRAISAL_STANDING_LINE };
  return (PwAppraisal){ pw_puzzle_is_over (puzzle, start) ? PW_APPRAISAL_NO_JUMP
                                                          : PW_APPRAISAL_PENDING };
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

  if (pw_position_is_hop (&puzzle->start))
    return search_hop (puzzle, budget);
  return (PwAppraisal){ kinds[pw_solver_solve (solver, puzzle, budget).verdict] };
}
