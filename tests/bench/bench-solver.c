/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the classic solver on the work that docs/solver.md lists, beside a plain search. */

#include "core/solver/pw-search-layer.h"
#include "core/solver/pw-solver.h"
#include "samples.h"
#include "support.h"

#include <stdio.h>

#define N_CENTRAL_GAMES 400

/* The plain search would need hours for some losses, so it is let off after so many positions. */
#define MAX_PLAIN_POSITIONS 500000

/* Returns the total. */
static double
report (const char *work, GArray *times)
{
  const double *sorted = (const double *) times->data;
  double total = 0;

  g_array_sort (times, compare_samples);
  for (guint i = 0; i < times->len; i++)
    total += sorted[i];
  printf ("%-34s %6u %9.3f %9.3f %9.3f %9.1f\n", work, times->len, sorted[times->len / 2],
          sorted[times->len * 95 / 100], sorted[times->len - 1], total);
  return total;
}

/* Without a @solver, a new one is made and timed too. */
static PwAnswer
solve (PwSolver *solver, const PwPosition *position, PwHole finish, double *ms)
{
  double start = cpu_ms ();
  g_autoptr (PwSolver) cold = pw_solver_new ();
  PwAnswer answer =
      pw_solver_solve (solver != NULL ? solver : cold, TEST_FINISH_IN (position, finish), NULL);

  *ms = cpu_ms () - start;
  return answer;
}

/* The yardstick: every position that can be reached, layer by layer, with no symmetry and no
 * pruning. It is given the solver's own tables of jumps and its own hash table. */
static gsize
search_plainly (const PwPosition *start)
{
  g_autofree PwSpace *space =
      pw_space_new ((PwSpaceGoal){ start->board, start->board->holes, 1 }, 0);
  PwAllowance allowance = { .bytes_left = G_MAXSIZE };
  PwSearchLayer layer = pw_search_layer_new (&allowance, 1, FALSE);
  gsize n_positions = 0;

  pw_search_layer_add (&layer, start->pegs);
  while (layer.n_keys > 0 && n_positions < MAX_PLAIN_POSITIONS)
    {
      PwSearchLayer next = pw_search_layer_new (&allowance, 2 * layer.n_keys, FALSE);

      pw_search_layer_pack (&layer);
      for (gsize i = 0; i < layer.n_keys; i++)
        {
          PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
          int n_jumps = pw_space_list (space, layer.keys[i], jumps);

          pw_search_layer_reserve (&next, n_jumps);
          for (int k = 0; k < n_jumps; k++)
            pw_search_layer_add (&next, layer.keys[i] ^ space->flip[jumps[k]].of[0]);
        }
      n_positions += layer.n_keys;
      pw_search_layer_clear (&layer);
      layer = next;
    }
  pw_search_layer_clear (&layer);
  return n_positions;
}

/* Plays a winning game at random, timing the position after each jump that was tried, and then
 * a game of any jumps at all. */
static void
time_central_games (PwSolver *solver, GRand *rand, GArray *times)
{
  PwPosition position = test_position ("english");
  PwRun careless = test_random_run (&position, rand);
  PwHole centre = position.board->default_start;
  double ms;

  while (pw_position_count (&position) > 1)
    {
      PwJump jumps[PW_MAX_BOARD_JUMPS];
      int n_jumps = pw_rules_list (&position, jumps);
      PwPosition next = position;

      pw_rules_apply (&next, jumps[g_rand_int_range (rand, 0, n_jumps)], NULL);
      if (solve (solver, &next, centre, &ms).verdict == PW_VERDICT_WINNABLE)
        position = next;
      g_array_append_val (times, ms);
    }
  for (int i = 0; i < careless.n_jumps; i++)
    {
      position = pw_run_position_after (&careless, i);
      solve (solver, &position, centre, &ms);
      g_array_append_val (times, ms);
    }
}

static void
time_central (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = samples_new ();

  time_central_games (solver, rand, times);
  g_array_set_size (times, 0);
  for (int i = 0; i < N_CENTRAL_GAMES; i++)
    time_central_games (solver, rand, times);
  report ("Central game, warm", times);
}

static void
time_starts (void)
{
  g_autoptr (GArray) wins = samples_new ();
  g_autoptr (GArray) losses = samples_new ();

  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      PW_FOREACH_HOLE (hole, pw_board_get (i)->holes)
        {
          PwPosition start = pw_position_full (pw_board_get (i), hole);
          double ms;
          PwVerdict verdict = solve (NULL, &start, PW_NO_HOLE, &ms).verdict;

          g_array_append_val (verdict == PW_VERDICT_WINNABLE ? wins : losses, ms);
        }
  report ("Solvable starts", wins);
  report ("Unsolvable starts", losses);
}

static void
time_challenges (void)
{
  g_autoptr (GArray) times = samples_new ();

  for (int i = 0; i < pw_pack_challenges.n_levels; i++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (&pw_pack_challenges.levels[i]);
      double start = cpu_ms ();
      g_autoptr (PwSolver) solver = pw_solver_new ();
      double ms;

      pw_solver_solve (solver, &puzzle, NULL);
      ms = cpu_ms () - start;
      g_array_append_val (times, ms);
    }
  report ("Challenges", times);
}

static void
time_positions (void)
{
  g_autoptr (GPtrArray) rows = test_load_table ("positions.tsv");
  g_autoptr (GArray) all = samples_new ();
  g_autoptr (GArray) losses = samples_new ();
  g_autoptr (GArray) plain = samples_new ();
  gsize n_visited = 0;
  double solver_total, plain_total;

  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      PwPosition position = test_position (row[0]);
      gboolean is_lost = g_str_equal (row[2], "lost");
      double ms;
      PwAnswer answer = solve (NULL, &position, pw_board_hole_named (position.board, row[1]), &ms);

      g_assert_cmpint (answer.verdict, ==, is_lost ? PW_VERDICT_LOST : PW_VERDICT_WINNABLE);
      g_array_append_val (all, ms);

      if (is_lost && answer.proof == PW_PROOF_SEARCH)
        {
          g_array_append_val (losses, ms);
          ms = cpu_ms ();
          n_visited += search_plainly (&position);
          ms = cpu_ms () - ms;
          g_array_append_val (plain, ms);
        }
    }
  report ("Labelled positions", all);
  solver_total = report ("  those lost by search", losses);
  plain_total = report ("  plain search, cut short", plain);
  printf (
      "\nLosses are proven over %.0f times faster than by the plain search, which visits %" G_GSIZE_FORMAT
      " positions.\n",
      plain_total / solver_total, n_visited);
}

static void
time_all (void)
{
  printf ("%-34s %6s %9s %9s %9s %9s\n", "Milliseconds", "cases", "median", "95%", "worst",
          "total");
  time_central ();
  time_challenges ();
  time_starts ();
  time_positions ();
}

int
main (int argc, char **argv)
{
  /* Only a test case can find the tests' data. */
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bench/solver", time_all);
  return g_test_run ();
}
