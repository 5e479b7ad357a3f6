/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle is grown as a symmetric cluster of pegs, like the traditional patterns, and kept if a
 * short search wins it. Its size sets the level roughly. Among a few such puzzles, how often random
 * play wins them then picks the kindest, the middling or the harshest. */

#include "core/generator/pw-remix-classic.h"

#include "core/solver/pw-analysis.h"
#include "core/solver/pw-beam.h"

#include <stdlib.h>

#define N_CANDIDATES 3
#define N_RANDOM_GAMES 2000
#define BEAM_WIDTH 32

/* A small board may have no symmetric puzzle of some size. */
#define MAX_SYMMETRIC_TRIES 400

/* The pegs of a puzzle, in per cent of the holes. */
static const struct
{
  int least;
  int most;
} sizes[] = {
  [PW_DIFFICULTY_EASY] = { 20, 30 },
  [PW_DIFFICULTY_MEDIUM] = { 38, 50 },
  [PW_DIFFICULTY_HARD] = { 60, 75 },
};

typedef struct
{
  PwRun solution;
  int n_random_wins;
} Candidate;

static PwHole
pick_hole (PwHoles holes, GRand *rand)
{
  for (int n = g_rand_int_range (rand, 0, pw_holes_count (holes)); n > 0; n--)
    holes &= holes - 1;
  return pw_holes_first (holes);
}

static PwPosition
grow_cluster (const PwBoard *board, int symmetry, int n_pegs, GRand *rand)
{
  PwPosition position = { board };
  PwHoles fringe = 0;

  while (pw_position_count (&position) < n_pegs)
    {
      PwHole hole = pick_hole (fringe != 0 ? fringe : board->holes, rand);

      for (; !pw_holes_has (position.pegs, hole); hole = board->symmetry[symmetry][hole])
        {
          position.pegs |= pw_holes_of (hole);
          fringe = (fringe | board->neighbours[hole]) & ~position.pegs;
        }
    }
  return position;
}

static int
count_random_wins (const PwSpace *space, PwHoles start, GRand *rand)
{
  int n_wins = 0;

  for (int game = 0; game < N_RANDOM_GAMES; game++)
    {
      PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
      PwHoles pegs = start;

      for (int n = pw_space_list (space, pegs, jumps); n > 0;
           n = pw_space_list (space, pegs, jumps))
        pegs ^= space->flip[jumps[g_rand_int_range (rand, 0, n)]].of[0];
      n_wins += pw_holes_count (pegs) == 1;
    }
  return n_wins;
}

static gboolean
find_candidate (const PwSpace *space,
                PwDifficulty difficulty,
                GRand *rand,
                const PwBudget *budget,
                Candidate *candidate)
{
  const PwBoard *board = space->goal.board;
  PwRun *run = &candidate->solution;

  /* On the smallest boards, the shares alone would give puzzles too slight to be puzzles. */
  int fewest = 4 + MIN ((board->n_holes - 2) / 4, 3) * (int) difficulty;
  int least = MAX (board->n_holes * sizes[difficulty].least / 100, fewest);
  int most = MAX (board->n_holes * sizes[difficulty].most / 100, least + 2);

  most = MIN (most, board->n_holes - 1);
  least = MIN (least, most);

  for (int n_tries = 0; !pw_budget_is_spent (budget); n_tries++)
    {
      int symmetry = n_tries < MAX_SYMMETRIC_TRIES && board->n_symmetries > 1
                         ? g_rand_int_range (rand, 1, board->n_symmetries)
                         : 0;

      run->start = grow_cluster (board, symmetry, g_rand_int_range (rand, least, most + 1), rand);
      if (pw_position_count (&run->start) <= most
          && pw_analysis_finishes_by_class (&run->start, PW_NO_HOLE) != 0
          && pw_beam_search (space, NULL, BEAM_WIDTH, NULL, run))
        {
          candidate->n_random_wins = count_random_wins (space, run->start.pegs, rand);
          return TRUE;
        }
    }
  return FALSE;
}

/* The kindest first. No two different puzzles tie, so every qsort() gives the same order. */
static int
compare_candidates (const void *a, const void *b)
{
  const Candidate *x = a;
  const Candidate *y = b;

  if (x->n_random_wins != y->n_random_wins)
    return y->n_random_wins - x->n_random_wins;
  return (x->solution.start.pegs > y->solution.start.pegs)
         - (x->solution.start.pegs < y->solution.start.pegs);
}

gboolean
pw_remix_classic (const PwBoard *board,
                  PwDifficulty difficulty,
                  guint32 seed,
                  const PwBudget *budget,
                  PwRun *solution)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autofree PwSpace *space = pw_space_new ((PwSpaceGoal){ board, board->holes, 1 }, 0);
  Candidate candidates[N_CANDIDATES];

  g_return_val_if_fail (board->rules == PW_RULES_CLASSIC, FALSE);

  for (int i = 0; i < N_CANDIDATES; i++)
    if (!find_candidate (space, difficulty, rand, budget, &candidates[i]))
      return FALSE;

  qsort (candidates, N_CANDIDATES, sizeof *candidates, compare_candidates);
  *solution = candidates[difficulty * (N_CANDIDATES - 1) / PW_DIFFICULTY_HARD].solution;
  return TRUE;
}
