/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A candidate is grown as a symmetric cluster of pegs, like the traditional patterns, and is graded
 * if a short search wins it. */

#include "core/generator/pw-classic-hunt.h"

#include "core/generator/pw-aim.h"
#include "core/generator/pw-cluster.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-beam.h"

#define BEAM_WIDTH 32
#define UPRIGHT_PERCENT 75

/* Work is counted as in PwAim, so that the result does not depend on the machine's speed. */
#define EFFORT 80000
#define EFFORT_OF_A_SEARCH 20

/* On a board with more jumps than this, the simulated player takes longer over each. */
#define USUAL_JUMPS 100

/* A board may have no symmetric puzzle of some size, or none that is new. After each so many tries
 * without any, the hunt allows a peg more. Once the board is full, it gives up the symmetry. */
#define PATIENCE 1500

static PwHoles
find_fixed_holes (const PwBoard *board, int symmetry)
{
  PwHoles fixed = 0;

  PW_FOREACH_HOLE (hole, board->holes)
    if (board->symmetry[symmetry][hole] == hole)
      fixed |= pw_holes_of (hole);
  return fixed;
}

static gboolean
keeps_rows (const PwBoard *board, int symmetry)
{
  PW_FOREACH_HOLE (hole, board->holes)
    if (board->row[board->symmetry[symmetry][hole]] != board->row[hole])
      return FALSE;
  return TRUE;
}

/* Mostly the mirror of left and right, which makes a cluster look like a picture. */
static int
choose_symmetry (const PwBoard *board, PwRandom *random)
{
  if (pw_random_below (random, 100) < UPRIGHT_PERCENT)
    for (int symmetry = 1; symmetry < board->n_symmetries; symmetry++)
      if (keeps_rows (board, symmetry))
        return symmetry;
  return 1 + pw_random_below (random, board->n_symmetries - 1);
}

/* FALSE for one that is plainly of no use. */
static gboolean
grow_candidate (const PwClassicWish *wish, int leeway, PwRandom *random, PwPuzzle *puzzle)
{
  const PwBoard *board = wish->board;
  int most = MIN (wish->most_pegs + leeway, board->n_holes - 1);
  int fewest = MIN (wish->fewest_pegs, most);
  int n_pegs = fewest + pw_random_below (random, most - fewest + 1);
  gboolean is_symmetric = board->n_symmetries > 1 && wish->most_pegs + leeway <= board->n_holes;
  int symmetry = is_symmetric ? choose_symmetry (board, random) : 0;
  PwHoles finishes;

  *puzzle = (PwPuzzle){ { board, pw_cluster_grow (board, symmetry, n_pegs, random) } };
  if (pw_position_count (&puzzle->start) > most
      || (wish->seen != NULL && pw_seen_may_have (wish->seen, &puzzle->start)))
    return FALSE;

  finishes = pw_analysis_finishes_by_class (&puzzle->start, PW_NO_HOLE);
  if (wish->has_target)
    finishes &= find_fixed_holes (board, symmetry);
  if (wish->has_target && finishes != 0)
    puzzle->goal = pw_goal_new_target (pw_cluster_pick (finishes, random));
  return finishes != 0;
}

static gboolean
find_win (const PwPuzzle *puzzle, PwRun *run)
{
  g_autofree PwSpace *space = pw_space_new (pw_analysis_goal_by_class (puzzle), 0);

  run->start = puzzle->start;
  return pw_beam_search (space, NULL, BEAM_WIDTH, NULL, run);
}

gboolean
pw_classic_hunt (const PwClassicWish *wish,
                 PwRandom *random,
                 const PwBudget *budget,
                 PwRun *solution)
{
  int best_miss = G_MAXINT;
  int n_barren = 0;
  int spent = 0;

  g_return_val_if_fail (wish->board->rules == PW_RULES_CLASSIC, FALSE);

  while (best_miss > 0 && (spent < EFFORT || best_miss == G_MAXINT) && !pw_budget_is_spent (budget))
    {
      PwPuzzle puzzle;
      PwRun run;
      PwAim aim;

      spent++;
      n_barren += best_miss == G_MAXINT;
      if (!grow_candidate (wish, n_barren / PATIENCE, random, &puzzle))
        continue;
      spent += EFFORT_OF_A_SEARCH;
      if (!find_win (&puzzle, &run))
        continue;

      aim = pw_aim (&puzzle, wish->difficulty);
      spent += aim.effort * MAX (wish->board->n_jumps, USUAL_JUMPS) / USUAL_JUMPS;
      if (aim.miss < best_miss)
        {
          best_miss = aim.miss;
          *solution = run;
        }
    }
  return best_miss < G_MAXINT;
}
