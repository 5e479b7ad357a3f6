/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random shapes and puzzles, set beside brute force. PEGWISE_SEED picks others. */

#include "brute-force.h"
#include "core/pw-notation.h"
#include "core/solver/pw-graph.h"
#include "core/solver/pw-round.h"
#include "core/solver/pw-solver.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

#define N_SMALL_SHAPES 3000
#define SMALL_HOLES 14
#define N_LARGE_SHAPES 24
#define ENDGAME_JUMPS 5
#define CLASS_HOLES 10
#define LONG_GAME 5

static int
compare_in_reading_order (const void *one, const void *other)
{
  const BruteCell *a = one;
  const BruteCell *b = other;

  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void
assert_same_jumps (const PwBoard *board, const BruteBoard *brute)
{
  g_assert_cmpint (board->n_jumps, ==, brute->n_jumps);
  for (int i = 0; i < brute->n_jumps; i++)
    {
      const PwJump *jump = pw_board_find_jump (board, brute->jumps[i][0], brute->jumps[i][2]);

      g_assert_true (jump != NULL && jump->over == brute->jumps[i][1]);
    }
}

static void
assert_same_symmetries (const PwBoard *board, const BruteBoard *brute)
{
  int n_shared = 0;

  for (int i = 0; i < board->n_symmetries; i++)
    for (int k = 0; k < brute->n_symmetries; k++)
      n_shared += memcmp (board->symmetry[i], brute->symmetries[k], board->n_holes) == 0;
  g_assert_cmpint (board->n_symmetries, ==, brute->n_symmetries);
  g_assert_cmpint (n_shared, ==, brute->n_symmetries);
}

static void
assert_same_classes (const PwBoard *board, const BruteBoard *brute)
{
  g_autofree guint64 *least = brute_list_classes (brute);

  for (PwHoles pegs = 0; pegs <= board->holes; pegs++)
    {
      PwHoles class = pw_board_class_of (board, pegs);

      g_assert_cmphex (class, ==, pw_board_class_of (board, least[pegs]));
      g_assert_cmphex (least[class], ==, least[pegs]);
    }
}

/* Builds both kinds of board from the cells, and compares them. */
static PwBoard *
build_boards (PwGrid grid, const PwCell *cells, int n_cells, BruteBoard *brute)
{
  BruteCell sorted[PW_MAX_HOLES];
  PwBoard *board;
  PwShape shape;

  for (int i = 0; i < n_cells; i++)
    sorted[i] = (BruteCell){ cells[i].column, cells[i].row };
  qsort (sorted, n_cells, sizeof *sorted, compare_in_reading_order);
  brute_board_init (brute, pw_grid_get_id (grid), sorted, n_cells);

  g_assert_true (pw_shape_init (&shape, grid, cells, n_cells, NULL, NULL));
  board = pw_board_new (&shape);
  g_assert_cmpint (board->n_holes, ==, n_cells);
  assert_same_jumps (board, brute);
  assert_same_symmetries (board, brute);
  if (n_cells <= CLASS_HOLES)
    assert_same_classes (board, brute);
  return board;
}

static void
assert_survives_notation (const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *text = pw_puzzle_print (puzzle);
  g_autofree char *jumps = pw_notation_print_jumps (run);
  g_auto (PwPuzzle) read = test_puzzle (text);
  PwRun replay = { read.start };

  g_assert_true (pw_goal_equal (read.goal, puzzle->goal));
  g_assert_true (pw_notation_read_jumps (jumps, &replay));
  g_assert_true (pw_run_equal (&replay, run));
}

static void
assert_survives_code (const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *code = pw_code_encode (&(PwSharedRun){ *puzzle, *run });
  g_auto (PwSharedRun) read = { 0 };

  g_assert_cmpint (pw_code_decode (code, &read), ==, PW_CODE_VALID);
  g_assert_true (pw_position_equal (&read.puzzle.start, &puzzle->start));
  g_assert_cmphex (read.puzzle.goal.holes, ==, puzzle->goal.holes);
  g_assert_true (pw_run_equal (&read.run, run));
}

static void
assert_solves (const PwPuzzle *puzzle, const PwRun *run)
{
  PwScore score = pw_puzzle_score (puzzle, run);

  g_assert_cmpint (test_replay (run, &puzzle->start).left, ==, pw_goal_count_pegs (puzzle->goal));
  g_assert_true (puzzle->goal.holes == 0 || pw_run_end (run).pegs == puzzle->goal.holes);
  g_assert_true (score.over && pw_puzzle_is_passed (puzzle, &score));
  assert_survives_notation (puzzle, run);
  assert_survives_code (puzzle, run);
}

/* On small boards the beam finds every win, which would hide a prover that loses them. */
static PwVerdict
ask_prover (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  PwHoles finishes = puzzle->goal.holes != 0 ? puzzle->goal.holes : board->holes;
  g_autoptr (PwProver) prover =
      pw_prover_new ((PwSpaceGoal){ board, finishes, pw_goal_count_pegs (puzzle->goal) });
  PwRun run = { puzzle->start };

  return pw_prover_search (prover, G_MAXINT64, NULL, &run);
}

/* Nor would the search from the other end ever get its turn. */
static void
check_backwards (const PwPuzzle *puzzle, PwVerdict truth)
{
  const PwBoard *board = puzzle->start.board;
  PwSpaceGoal goal = { board, puzzle->goal.holes != 0 ? puzzle->goal.holes : board->holes,
                       pw_goal_count_pegs (puzzle->goal) };
  g_autoptr (PwProver) prover = NULL;
  PwRun run = { puzzle->start };

  if (puzzle->start.pegs == board->holes)
    return;

  /* No beam is as wide as that. */
  prover = pw_prover_new (pw_space_goal_backward (&puzzle->start));
  g_assert_cmpint (pw_round_backwards (prover, goal, G_MAXINT32, NULL, &run), ==, truth);
  if (truth == PW_VERDICT_WINNABLE)
    assert_solves (puzzle, &run);
}

static void
compare_searches (PwSolver *solver, const PwPuzzle *puzzle, const BruteAnswer *truth)
{
  PwVerdict verdict = truth->n_solutions > 0 ? PW_VERDICT_WINNABLE : PW_VERDICT_LOST;
  PwAnswer answer = pw_solver_solve (solver, puzzle, NULL);
  PwBest shortest = pw_solver_shortest (solver, puzzle, NULL);
  PwBest best = pw_solver_best (solver, &puzzle->start, NULL);
  PwFinishes finishes = pw_solver_finishes (solver, &puzzle->start, NULL);
  g_autoptr (PwGraph) graph = pw_graph_new (puzzle, NULL);

  g_assert_cmpint (answer.verdict, ==, verdict);
  g_assert_cmpint (ask_prover (puzzle), ==, verdict);
  check_backwards (puzzle, verdict);
  g_assert_cmpuint (graph->n_solutions.low, ==, truth->n_solutions);
  g_assert_cmpuint (graph->n_solutions.high, ==, 0);
  g_assert_cmpuint (graph->n_positions, ==, truth->n_positions);
  g_assert_cmphex (finishes.reachable, ==, truth->finishes);
  g_assert_cmphex (finishes.undecided, ==, 0);
  g_assert_true (best.proven);
  g_assert_cmpint (test_replay (&best.run, &puzzle->start).left, ==, truth->fewest_pegs);
  g_assert_cmpint (shortest.proven, ==, verdict == PW_VERDICT_WINNABLE);
  if (verdict == PW_VERDICT_LOST)
    return;

  assert_solves (puzzle, &answer.run);
  assert_solves (puzzle, &shortest.run);
  g_assert_cmpint (pw_run_count_moves (&shortest.run), ==, truth->fewest_moves);
}

static void
assert_approaches (const PwPuzzle *puzzle)
{
  PwRun run = pw_solver_approach (puzzle);

  g_assert_cmpint (test_replay (&run, &puzzle->start).left, >=, pw_goal_count_pegs (puzzle->goal));
  g_assert_true (pw_puzzle_score (puzzle, &run).over);
}

/* Returns whether the puzzle can be won. */
static gboolean
check_puzzle (PwSolver *solver, const PwPuzzle *puzzle, const BruteBoard *brute, GRand *rand)
{
  BruteAnswer truth = brute_solve (brute, puzzle->start.pegs, puzzle->goal.holes);
  PwRun game = test_random_game (puzzle, rand);

  if (g_test_verbose ())
    {
      g_autofree char *text = pw_puzzle_print (puzzle);

      g_test_message ("%s", text);
    }
  compare_searches (solver, puzzle, &truth);
  if (pw_goal_is_pattern (puzzle->goal))
    assert_approaches (puzzle);
  assert_survives_notation (puzzle, &game);
  assert_survives_code (puzzle, &game);
  return truth.n_solutions > 0;
}

static void
test_small_shapes (void)
{
  g_autoptr (GRand) rand = test_make_rand ();
  PwSolver *solver = pw_solver_new ();
  int n_held = pw_board_count_unlisted ();
  int n_long_wins = 0;
  int n_long_pattern_wins = 0;
  int n_losses = 0;
  int n_symmetric = 0;

  for (int i = 0; i < N_SMALL_SHAPES; i++)
    {
      PwGrid grid = i % PW_N_GRIDS;
      PwCell cells[PW_MAX_HOLES];
      int n_cells = test_random_cells (grid, SMALL_HOLES, rand, cells);
      BruteBoard brute;
      g_autoptr (PwBoard) board = build_boards (grid, cells, n_cells, &brute);
      PwPuzzle puzzle = test_random_puzzle (board, rand);
      gboolean is_won = check_puzzle (solver, &puzzle, &brute, rand);
      gboolean is_long =
          pw_position_count (&puzzle.start) - pw_goal_count_pegs (puzzle.goal) >= LONG_GAME;

      n_long_wins += is_won && is_long;
      n_long_pattern_wins += is_won && is_long && pw_goal_is_pattern (puzzle.goal);
      n_losses += !is_won;
      n_symmetric += board->n_symmetries > 1;
    }
  pw_solver_free (solver);

  g_test_message ("%d long wins, %d of them patterns, %d losses, %d symmetric shapes", n_long_wins,
                  n_long_pattern_wins, n_losses, n_symmetric);
  g_assert_cmpint (3 * n_long_wins, >=, N_SMALL_SHAPES);
  g_assert_cmpint (20 * n_long_pattern_wins, >=, N_SMALL_SHAPES);
  g_assert_cmpint (10 * n_losses, >=, N_SMALL_SHAPES);
  g_assert_cmpint (5 * n_symmetric, >=, N_SMALL_SHAPES);
  g_assert_cmpint (pw_board_count_unlisted (), ==, n_held);
}

/* A few pegs, a few jumps from their goal, and every other time nudged within their class. */
static PwPuzzle
random_endgame (const PwBoard *board, GRand *rand)
{
  PwHoles end = pw_holes_of (g_rand_int_range (rand, 0, board->n_holes))
                | pw_holes_of (g_rand_int_range (rand, -board->n_holes, board->n_holes));
  PwRun back = test_random_run (&(PwPosition){ board, board->holes ^ end }, rand);
  PwPuzzle puzzle = { pw_run_position_after (&back, MIN (back.n_jumps, ENDGAME_JUMPS)),
                      pw_goal_new (end) };
  PwJump nudge = back.jumps[g_rand_int_range (rand, 0, 2 * ENDGAME_JUMPS)];

  puzzle.start.pegs ^= board->holes;
  if (g_rand_boolean (rand))
    puzzle.start.pegs ^=
        pw_holes_of (nudge.from) | pw_holes_of (nudge.over) | pw_holes_of (nudge.to);
  return puzzle;
}

/* 63 holes in rows of seven, eight or nine have the most jumps, and fill every table. */
static void
test_large_shapes (void)
{
  g_autoptr (GRand) rand = test_make_rand ();
  g_autoptr (PwSolver) solver = pw_solver_new ();
  int most_jumps = 0;
  int n_wins = 0;

  for (int i = 0; i < N_LARGE_SHAPES; i++)
    {
      int width = g_rand_int_range (rand, 7, 10);
      g_autoptr (PwBoard) board = NULL;
      PwCell cells[PW_MAX_HOLES];
      BruteBoard brute;
      PwPuzzle puzzle;
      PwRun game;

      for (int k = 0; k < PW_MAX_HOLES; k++)
        cells[k] = (PwCell){ k % width, k / width };
      board = build_boards (MIN (i % 4, PW_GRID_DIAGONAL), cells, PW_MAX_HOLES, &brute);
      most_jumps = MAX (most_jumps, board->n_jumps);

      puzzle = random_endgame (board, rand);
      if (pw_position_count (&puzzle.start) > pw_goal_count_pegs (puzzle.goal))
        n_wins += check_puzzle (solver, &puzzle, &brute, rand);

      puzzle = test_random_puzzle (board, rand);
      game = test_random_game (&puzzle, rand);
      assert_survives_notation (&puzzle, &game);
      assert_survives_code (&puzzle, &game);
    }
  g_assert_cmpint (most_jumps, >, 256);
  g_assert_cmpint (n_wins, >, N_LARGE_SHAPES / 4);
}

static void
test_largest_boards_are_won (void)
{
  static const char *const puzzles[] = {
    "diagonal:xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx",
    "square:xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx=e4",
    "hex:xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx=e4",
  };
  g_autoptr (PwSolver) solver = pw_solver_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_auto (PwPuzzle) puzzle = test_puzzle (puzzles[i]);
      PwAnswer answer = pw_solver_solve (solver, &puzzle, NULL);

      assert_solves (&puzzle, &answer.run);
    }
}

/* Searching forwards alone takes far more than this budget for many of them. */
static void
test_patterns_on_a_large_board (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_auto (PwPosition) start = test_position (
      "hex:xxxxx/xxxxxx/xxxxxxx/xxxxxxxx/xxxx.xxxx/-xxxxxxxx/--xxxxxxx/---xxxxxx/----xxxxx");

  for (int i = 0; i < 10; i++)
    {
      PwRun game = test_random_run (&start, rand);
      PwPuzzle puzzle = { start, pw_goal_new (
                                     pw_run_position_after (&game, MIN (game.n_jumps, 40)).pegs) };
      int asks_left = 100;
      PwAnswer answer =
          pw_solver_solve (solver, &puzzle, &(PwBudget){ test_count_down, &asks_left });

      assert_solves (&puzzle, &answer.run);
    }
}

static void
test_catalogue (void)
{
  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *listed = pw_board_get (i);
      g_autoptr (PwBoard) board = NULL;
      PwCell cells[PW_MAX_HOLES];
      BruteBoard brute;

      PW_FOREACH_HOLE (hole, listed->holes)
        cells[hole] = pw_board_cell_of (listed, hole);
      board = build_boards (listed->grid, cells, listed->n_holes, &brute);
      g_assert_cmpint (board == listed, ==,
                       listed->rules == PW_RULES_CLASSIC && !listed->has_missing_lines);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shapes/small", test_small_shapes);
  g_test_add_func ("/shapes/large", test_large_shapes);
  g_test_add_func ("/shapes/largest-boards-are-won", test_largest_boards_are_won);
  g_test_add_func ("/shapes/patterns-on-a-large-board", test_patterns_on_a_large_board);
  g_test_add_func ("/shapes/catalogue", test_catalogue);
  return g_test_run ();
}
