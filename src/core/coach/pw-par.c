/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-par.h"

#include "core/hop/pw-hop-solver.h"
#include "core/solver/pw-shortest.h"

int
pw_par_count_moves (const PwRun *played, const PwRun *line)
{
  PwRun whole = *played;

  pw_run_extend (&whole, line);
  return pw_run_count_moves (&whole);
}

gboolean
pw_par_follow_solution (const PwParQuestion *question, PwRun *line)
{
  const PwRun *solution = &question->solution;
  PwPosition position = pw_run_end (&question->played);

  for (int symmetry = 0; symmetry < position.board->n_symmetries; symmetry++)
    {
      PwRun image = pw_run_transform (solution, symmetry);

      *line = pw_run_slice (&image, question->played.n_jumps, image.n_jumps);
      if (pw_position_equal (&line->start, &position)
          && pw_board_transform (position.board, symmetry, question->goal.holes)
                 == question->goal.holes
          && pw_par_count_moves (&question->played, line) <= pw_run_count_moves (solution))
        return TRUE;
    }
  return FALSE;
}

/* The best way on. One that would miss par is not looked for, and then the run falls short. */
static PwBest
find_shortest (const PwPuzzle *rest, const PwRun *played, int par, const PwBudget *budget)
{
  PwShortestOptions options = { .played = played,
                                .fewer_than = par - pw_run_count_moves (played) + 1 };
  PwShortest shortest;

  if (pw_position_is_hop (&rest->start))
    return pw_hop_solve (&rest->start, budget);

  shortest = pw_shortest_find (rest, &options, budget);
  return (PwBest){ shortest.run, pw_shortest_is_settled (&shortest) };
}

PwVerdict
pw_par_judge (const PwParQuestion *question, const PwBudget *budget, PwRun *line)
{
  const PwRun *played = &question->played;
  PwPuzzle rest = { pw_run_end (played), question->goal };
  int par = pw_run_count_moves (&question->solution);
  PwPuzzle puzzle = { played->start, question->goal };
  PwRun whole = *played;
  PwBest best;
  PwScore score;

  if (pw_par_follow_solution (question, line))
    return PW_VERDICT_WINNABLE;
  if (pw_run_count_moves (played) > par)
    return PW_VERDICT_LOST;
  if (pw_budget_is_spent (budget))
    return PW_VERDICT_UNKNOWN;

  best = find_shortest (&rest, played, par, budget);
  pw_run_extend (&whole, &best.run);
  score = pw_puzzle_score (&puzzle, &whole);
  *line = best.run;
  if (pw_puzzle_is_in_par (&puzzle, &score, par))
    return PW_VERDICT_WINNABLE;
  return best.proven ? PW_VERDICT_LOST : PW_VERDICT_UNKNOWN;
}

int
pw_par_find_rewind (const PwParQuestion *question, const PwBudget *budget)
{
  PwParQuestion earlier = *question;
  PwRun unused;

  do
    earlier.played.n_jumps--;
  while (earlier.played.n_jumps > 0
         && pw_par_judge (&earlier, budget, &unused) != PW_VERDICT_WINNABLE);
  return earlier.played.n_jumps;
}
