/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the simulated player on every board, with up to 20 pegs and full. */

#include "core/coach/pw-grade.h"
#include "core/generator/pw-cluster.h"
#include "samples.h"
#include "support.h"

#include <stdio.h>

#define MOST_PEGS 20
#define N_PUZZLES 12

static PwGrade
time_grade (const PwPuzzle *puzzle, GArray *times)
{
  double ms = cpu_ms ();
  PwGrade grade = pw_grade (puzzle);

  ms = cpu_ms () - ms;
  g_array_append_val (times, ms);
  return grade;
}

static void
report (const char *name, GArray *times)
{
  g_array_sort (times, compare_samples);
  printf ("%-22s %6u %9.1f %9.1f\n", name, times->len,
          g_array_index (times, double, times->len / 2),
          g_array_index (times, double, times->len - 1));
}

/* In turn any hole, a target and a pattern. */
static PwPuzzle
make_puzzle (const PwBoard *board, int number, PwRandom *random, GRand *rand)
{
  int n_pegs = MIN (MOST_PEGS, board->n_holes - 1) - number / 3;

  if (board->rules == PW_RULES_HOP)
    return (PwPuzzle){ test_random_start (board, rand) };
  return (PwPuzzle){ { board, pw_cluster_grow (board, 0, n_pegs, random) },
                     pw_goal_new (pw_cluster_grow (board, 0, number % 3, random)) };
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) small = samples_new ();
  g_autoptr (GArray) full = samples_new ();
  PwRandom random = { 1 };

  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      for (int number = 0; number < N_PUZZLES; number++)
        {
          PwPuzzle puzzle = make_puzzle (board, number, &random, rand);

          time_grade (&puzzle, small);
        }
      if (board->rules == PW_RULES_CLASSIC)
        {
          PwPuzzle puzzle = { pw_position_full (board, board->default_start) };

          printf ("%-22s %6d\n", board->id, time_grade (&puzzle, full).difficulty);
        }
    }

  printf ("\n%-22s %6s %9s %9s\n", "Milliseconds", "cases", "median", "worst");
  report ("Up to 20 pegs", small);
  report ("Full boards", full);
  return 0;
}
