/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-puzzle.h"
#include "core/generator/pw-remix-classic.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-graph.h"
#include "core/solver/pw-prover.h"
#include "core/solver/pw-solver.h"
#include "support.h"

/* Returns whether the puzzle can be won. */
static gboolean
compare_with_brute_force (PwSolver *solver, const PwPosition *start, PwHole finish)
{
  BruteAnswer truth = brute_solve_puzzle (TEST_FINISH_IN (start, finish));
  g_autoptr (PwGraph) graph = pw_graph_new (TEST_FINISH_IN (start, finish), NULL);
  PwAnswer answer = pw_solver_solve (solver, TEST_FINISH_IN (start, finish), NULL);
  PwBest shortest = pw_solver_shortest (solver, TEST_FINISH_IN (start, finish), NULL);
  PwBest best = pw_solver_best (solver, start, NULL);
  PwFinishes finishes = pw_solver_finishes (solver, start, NULL);

  g_assert_cmphex (finishes.reachable, ==, truth.finishes);
  g_assert_cmphex (finishes.undecided, ==, 0);
  g_assert_true (best.proven);
  g_assert_cmpint (test_replay (&best.run, start).left, ==, truth.fewest_pegs);
  g_assert_cmpuint (graph->n_solutions.low, ==, truth.n_solutions);
  g_assert_cmpuint (graph->n_positions, ==, truth.n_positions);
  g_assert_cmpint (shortest.proven, ==, truth.n_solutions > 0);

  if (truth.n_solutions == 0)
    {
      g_assert_cmpint (answer.verdict, ==, PW_VERDICT_LOST);
      g_assert_cmpint (answer.run.n_jumps, ==, 0);
      return FALSE;
    }
  g_assert_cmpint (answer.verdict, ==, PW_VERDICT_WINNABLE);
  test_assert_wins (&answer.run, start, finish);
  test_assert_wins (&shortest.run, start, finish);
  g_assert_cmpint (pw_run_count_moves (&shortest.run), ==, truth.fewest_moves);
  return TRUE;
}

/* Plays backwards from one peg, which gives a win, then forwards, which often spoils it. */
static PwPosition
random_small_position (const PwBoard *board, GRand *rand)
{
  PwPosition position = test_random_start (board, rand);
  PwRun run = test_random_run (&position, rand);
  int n_jumps = g_rand_int_range (rand, 2, board->grid == PW_GRID_DIAGONAL ? 9 : 14);

  position = pw_run_position_after (&run, MIN (run.n_jumps, n_jumps));
  position.pegs ^= board->holes;
  run = test_random_run (&position, rand);
  return pw_run_position_after (&run, MIN (run.n_jumps, g_rand_int_range (rand, 0, 3)));
}

static void
test_small_positions (gconstpointer data)
{
  const PwBoard *board = data;
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (board->index);
  int n_won = 0;
  int n_asked = 0;

  for (guint32 i = 0; i < 16; i++)
    {
      PwPosition start = random_small_position (board, rand);
      PwHoles finishes;
      PwRun symmetric;

      if (i % 4 == 0 && board->grid != PW_GRID_DIAGONAL
          && pw_remix_classic (board, PW_DIFFICULTY_EASY, i, NULL, &symmetric))
        start = symmetric.start;
      if (i % 8 == 1)
        start.pegs ^= pw_holes_of (g_rand_int_range (rand, 0, board->n_holes));

      finishes = pw_analysis_finishes_by_class (&start, PW_NO_HOLE);
      for (int n = g_rand_int_range (rand, 0, 4); n > 0 && pw_holes_count (finishes) > 1; n--)
        finishes &= finishes - 1;
      n_won += compare_with_brute_force (solver, &start, PW_NO_HOLE);
      n_won += compare_with_brute_force (solver, &start, pw_holes_first (finishes));
      n_asked += 2;
    }
  g_assert_cmpint (n_won, >, n_asked / 8);
  g_assert_cmpint (n_won, <, n_asked * 7 / 8);
}

static void
test_edge_positions (void)
{
  static const char *const puzzles[] = {
    "triangle-15:./../.../..../.....",
    "triangle-15:x/../.../..../.....",
    "triangle-15:x/x./.../..../.....",
    "triangle-15:x/xx/xxx/xxxx/xxxxx",
    "english:.../.../......./...x.../......./.../...",
    "english:.x./.../......./......./......./.../...",
    "english:xxx/xxx/xxxxxxx/xxxxxxx/xxxxxxx/xxx/xxx",
    "triangle-15@a1", /* to a1, this is counted from its first half */
  };
  g_autoptr (PwSolver) solver = pw_solver_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      PwPosition start = test_position (puzzles[i]);

      compare_with_brute_force (solver, &start, PW_NO_HOLE);
      compare_with_brute_force (solver, &start, start.board->default_start);
    }
}

static void
test_labelled_positions (void)
{
  g_autoptr (GPtrArray) rows = test_load_table ("positions.tsv");
  g_autoptr (PwSolver) solver = pw_solver_new ();

  g_assert_cmpuint (rows->len, >, 400);
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      PwPosition start = test_position (row[0]);
      PwHole finish = g_str_equal (row[1], "any") ? PW_NO_HOLE : test_hole (start.board, row[1]);
      PwAnswer answer = pw_solver_solve (solver, TEST_FINISH_IN (&start, finish), NULL);

      if (g_str_equal (row[2], "lost"))
        g_assert_cmpint (answer.verdict, ==, PW_VERDICT_LOST);
      else
        test_assert_wins (&answer.run, &start, finish);
    }
}

/* The table and the exhaustive search are two ways to one answer. Walks forwards and backwards,
 * because the positions of the backward walk are winnable but often not in the table. */
static void
test_central_table (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PwPosition start = test_position ("english");
  PwHole centre = start.board->default_start;
  g_autoptr (PwProver) prover =
      pw_prover_new ((PwSpaceGoal){ start.board, pw_holes_of (centre), 1 });

  for (int game = 0; game < 60; game++)
    {
      PwRun walk = test_random_run (&start, rand);

      for (int i = 11; i <= MIN (walk.n_jumps, 20); i++)
        {
          PwRun run = { pw_run_position_after (&walk, i) };
          PwPosition inverse = { start.board, start.board->holes ^ run.start.pegs };
          PwAnswer answer = pw_solver_solve (solver, TEST_FINISH_IN (&inverse, centre), NULL);

          test_assert_wins (&answer.run, &inverse, centre);
          g_assert_cmpint (
              pw_solver_solve (solver, TEST_FINISH_IN (&run.start, centre), NULL).verdict, ==,
              pw_prover_search (prover, G_MAXINT64, NULL, &run));
        }
    }
}

static int
sum_weights (const PwResource *count, PwHoles pegs)
{
  int sum = 0;

  PW_FOREACH_HOLE (hole, pegs)
    sum += count->weight[hole];
  return sum;
}

static void
test_resource_counts (gconstpointer data)
{
  const PwBoard *board = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  PwHole finish = board->default_start;
  PwSimplex *simplex = pw_simplex_new ((PwSpaceGoal){ board, pw_holes_of (finish), 1 });
  int n_found = 0;

  for (int game = 0; game < 100; game++)
    {
      PwPosition start = pw_position_full (board, finish);
      PwRun run = test_random_run (&start, rand);
      PwHoles pegs = pw_run_position_after (&run, run.n_jumps * 3 / 4).pegs;
      PwResource count;

      /* The inverse of a position that can be reached can be won. */
      g_assert_false (pw_simplex_refute (simplex, board->holes ^ pegs, &count));
      if (!pw_simplex_refute (simplex, pegs, &count))
        continue;

      for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
        g_assert_cmpint (count.weight[jump->from] + count.weight[jump->over], >=,
                         count.weight[jump->to]);
      g_assert_cmpint (sum_weights (&count, pegs), <, count.floor);
      for (int i = pw_simplex_min_pegs (simplex) - 1; i <= run.n_jumps; i++)
        g_assert_cmpint (sum_weights (&count, board->holes ^ pw_run_position_after (&run, i).pegs),
                         >=, count.floor);
      n_found++;
    }
  g_assert_cmpint (n_found, >, 0);
  pw_simplex_free (simplex);
}

/* Wherever the budget ends, nothing false is claimed, then or afterwards. */
static void
test_budget (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwPosition hard = test_position ("wiegleb:xxx/x.x/x.x/xxxxxxxxx/xx..x..xx/xxxx..xxx/x.x/.x./x..");
  PwPosition winnable = test_position ("diamond-41@d2");
  PwPosition english = test_position ("english");
  PwHole centre = english.board->default_start;

  for (int polls = 1; polls < 200; polls *= 3)
    {
      int left = polls;
      PwBudget budget = { test_count_down, &left };
      PwAnswer answer = pw_solver_solve (solver, TEST_FINISH_IN (&hard, PW_NO_HOLE), &budget);
      PwFinishes finishes;
      PwBest best;

      g_assert_cmpint (answer.verdict, ==, PW_VERDICT_UNKNOWN);
      g_assert_cmpint (answer.run.n_jumps, ==, 0);

      left = polls;
      best = pw_solver_best (solver, &hard, &budget);
      g_assert_false (best.proven);
      g_assert_true (test_replay (&best.run, &hard).over);

      left = polls;
      finishes = pw_solver_finishes (solver, &english, &budget);
      g_assert_cmpint (pw_holes_count (finishes.reachable | finishes.undecided), ==, 5);

      left = polls;
      best = pw_solver_shortest (solver, TEST_FINISH_IN (&english, centre), &budget);
      g_assert_false (best.proven);
      test_assert_wins (&best.run, &english, centre);

      left = polls;
      g_assert_null (pw_graph_new (TEST_FINISH_IN (&english, PW_NO_HOLE), &budget));

      left = polls;
      g_assert_cmpint (
          pw_solver_solve (solver, TEST_FINISH_IN (&winnable, PW_NO_HOLE), &budget).verdict, !=,
          PW_VERDICT_LOST);
    }
  g_assert_cmpint (pw_solver_solve (solver, TEST_FINISH_IN (&winnable, PW_NO_HOLE), NULL).verdict,
                   ==, PW_VERDICT_WINNABLE);
}

static void
test_memory_limit (void)
{
  PwAllowance allowance = { .bytes_left = 100000 };
  PwSearchLayer layer = pw_search_layer_new (&allowance, 1, TRUE);

  for (PwHoles key = 1; pw_search_layer_reserve (&layer, 1); key++)
    pw_search_layer_add (&layer, key);
  g_assert_true (allowance.has_run_out);
  pw_search_layer_clear (&layer);
  g_assert_cmpuint (allowance.bytes_left, ==, 100000);
}

static void
test_large_counts (void)
{
  PwCount count = { 0 };
  g_autofree char *zero = pw_count_print (count);
  g_autofree char *large = NULL;

  pw_count_add (&count, (PwCount){ G_MAXUINT64, 1 });
  pw_count_add (&count, (PwCount){ 1, 2 });
  large = pw_count_print (count);
  g_assert_cmpstr (zero, ==, "0");
  g_assert_cmpstr (large, ==, "73786976294838206464");

  /* Doubled often enough, a count that wrapped round would be small again. */
  for (int n_bits = 67; n_bits < 200; n_bits++)
    {
      g_assert_cmpint (pw_count_is_too_large (count), ==, n_bits > 127);
      pw_count_add (&count, count);
    }
  g_assert_null (pw_count_print (count));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      {
        const PwBoard *board = pw_board_get (i);
        g_autofree char *small = g_strconcat ("/solver/brute-force/", board->id, NULL);
        g_autofree char *counts = g_strconcat ("/solver/resource-counts/", board->id, NULL);

        g_test_add_data_func (small, board, test_small_positions);
        g_test_add_data_func (counts, board, test_resource_counts);
      }
  g_test_add_func ("/solver/edge-positions", test_edge_positions);
  g_test_add_func ("/solver/labelled-positions", test_labelled_positions);
  g_test_add_func ("/solver/central-table", test_central_table);
  g_test_add_func ("/solver/budget", test_budget);
  g_test_add_func ("/solver/memory-limit", test_memory_limit);
  g_test_add_func ("/solver/large-counts", test_large_counts);
  return g_test_run ();
}
