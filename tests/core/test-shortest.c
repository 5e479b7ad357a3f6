/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fewest moves and their bounds, beside brute force and published figures. PEGWISE_SEED picks
 * other puzzles. */

#include "brute-puzzle.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-potential.h"
#include "core/solver/pw-shortest.h"
#include "support.h"

#define MOST_HOLES 18
#define POSITIONS_PER_BOARD 300

typedef struct
{
  int truth;
  int n_bounds;
} Audit;

static PwBoard *
random_board (PwGrid grid, GRand *rand)
{
  PwCell cells[PW_MAX_HOLES];
  int n_cells = test_random_cells (grid, MOST_HOLES - 2 * (grid == PW_GRID_DIAGONAL), rand, cells);
  PwShape shape;

  g_assert_true (pw_shape_init (&shape, grid, cells, n_cells, NULL, NULL));
  return pw_board_new (&shape);
}

/* The lowest value that one move reaches, if it goes on with the peg at @mover. */
static int
lowest_after_a_move (const PwPotential *potential, PwPosition position, PwHole mover, int n_jumps)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int lowest = pw_potential_of (potential, position.pegs);

  for (int n = n_jumps > 0 ? pw_rules_list (&position, jumps) : 0; n-- > 0;)
    if (mover == PW_NO_HOLE || jumps[n].from == mover)
      {
        PwPosition next = position;
        int value;

        pw_rules_apply (&next, jumps[n], NULL);
        value = lowest_after_a_move (potential, next, jumps[n].to, n_jumps - 1);
        lowest = MIN (lowest, value);
      }
  return lowest;
}

/* The boards that are too large for brute force, such as Think & Jump with its missing lines. */
static void
test_no_move_falls_too_far (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (int i = 0; i < pw_board_count (); i++)
    for (PwPotentialKind kind = PW_POTENTIAL_REGIONS;
         kind <= PW_POTENTIAL_BLEND && pw_board_get (i)->rules == PW_RULES_CLASSIC; kind++)
      {
        const PwBoard *board = pw_board_get (i);
        g_autofree PwSpace *space = pw_space_new ((PwSpaceGoal){ board, board->holes, 1 }, 0);
        g_autofree PwPotential *potential = pw_potential_new (space, board->holes, kind);
        int deepest = 0;

        for (int k = 0; k < POSITIONS_PER_BOARD; k++)
          {
            PwPosition start = pw_position_full (board, g_rand_int_range (rand, 0, board->n_holes));
            PwRun run = test_random_run (&start, rand);
            PwPosition position =
                pw_run_position_after (&run, g_rand_int_range (rand, 0, run.n_jumps + 1));
            int fall = pw_potential_of (potential, position.pegs)
                       - lowest_after_a_move (potential, position, PW_NO_HOLE, 9);

            g_assert_cmpint (pw_potential_of (potential, pw_space_key (space, position.pegs)), ==,
                             pw_potential_of (potential, position.pegs));
            deepest = MAX (deepest, fall);
          }
        g_assert_cmpint (deepest, <=, potential->per_move);
        g_assert_cmpint (2 * deepest, >, potential->per_move);
      }
}

/* At every position of a solution. Returns how many of the bounds are exact. */
static int
check_potentials (const PwPuzzle *puzzle, const PwRun *solution)
{
  PwHoles end = pw_run_end (solution).pegs;
  g_autofree PwSpace *space = pw_space_new (pw_analysis_goal_by_class (puzzle), puzzle->start.pegs);
  int n_exact = 0;

  for (PwPotentialKind kind = PW_POTENTIAL_REGIONS; kind <= PW_POTENTIAL_BLEND; kind++)
    {
      g_autofree PwPotential *potential = pw_potential_new (space, puzzle->start.pegs, kind);

      for (int i = 0; i < solution->n_jumps; i++)
        {
          PwPuzzle rest = { pw_run_position_after (solution, i), pw_goal_new (end) };
          int fall =
              pw_potential_of (potential, rest.start.pegs) - pw_potential_of (potential, end);
          int most = brute_solve_puzzle (&rest).fewest_moves * potential->per_move;

          g_assert_cmpint (fall, <=, most);
          n_exact += fall == most;
        }
    }
  return n_exact;
}

static void
audit_bounds (const PwShortest *so_far, gpointer data)
{
  Audit *audit = data;

  g_assert_cmpint (so_far->at_least, <=, audit->truth);
  g_assert_cmpint (so_far->n_moves, >=, audit->truth);
  audit->n_bounds++;
}

static void
assert_reaches (const PwPuzzle *puzzle, const PwRun *run)
{
  g_assert_cmpint (test_replay (run, &puzzle->start).left, ==, pw_goal_count_pegs (puzzle->goal));
  g_assert_true (puzzle->goal.holes == 0 || pw_run_end (run).pegs == puzzle->goal.holes);
}

/* After the first jump of any solution, whose peg may jump on. */
static void
check_going_on (const PwPuzzle *puzzle, const PwRun *solution)
{
  PwRun played = pw_run_slice (solution, 0, 1);
  PwPuzzle rest = { pw_run_end (&played), puzzle->goal };
  int truth = brute_solve_puzzle (&rest).fewest_after[played.jumps[0].to];
  PwShortest shortest = pw_shortest_find (&rest, &(PwShortestOptions){ .played = &played }, NULL);

  g_assert_cmpint (shortest.n_moves, ==, truth);
  pw_run_extend (&played, &shortest.run);
  assert_reaches (puzzle, &played);
  g_assert_cmpint (pw_run_count_moves (&played), ==, truth + 1);
}

static PwRun
check_search (const PwPuzzle *puzzle, Audit *audit, GRand *rand)
{
  PwShortestOptions options = { .report = audit_bounds, .data = audit };
  PwShortest best = pw_shortest_find (puzzle, &options, NULL);
  int asks_left = g_rand_int_range (rand, 1, 40);
  PwShortest other;

  g_assert_true (pw_shortest_is_settled (&best));
  g_assert_cmpint (pw_run_count_moves (&best.run), ==, audit->truth);
  assert_reaches (puzzle, &best.run);

  other = pw_shortest_find (puzzle, &options, &(PwBudget){ test_count_down, &asks_left });
  audit_bounds (&other, audit);

  options.most_bytes = g_rand_int_range (rand, 1, 4000);
  other = pw_shortest_find (puzzle, &options, NULL);
  audit_bounds (&other, audit);

  other = pw_shortest_find (puzzle, &(PwShortestOptions){ .fewer_than = audit->truth }, NULL);
  g_assert_true (pw_shortest_is_settled (&other) && other.run.n_jumps == 0);
  return best.run;
}

static void
test_bounds (gconstpointer data)
{
  g_autoptr (GRand) rand = test_make_rand ();
  int n_puzzles = g_test_slow () ? 500 : 100;
  Audit audit = { 0 };
  int n_exact = 0;
  int most_moves = 0;

  for (int i = 0; i < n_puzzles; i++)
    {
      g_autoptr (PwBoard) board = random_board (GPOINTER_TO_INT (data), rand);
      PwPuzzle puzzle = test_random_puzzle (board, rand);
      BruteAnswer truth = brute_solve_puzzle (&puzzle);
      PwRun solution;

      if (truth.n_solutions == 0 || truth.fewest_moves == 0)
        continue;

      audit.truth = truth.fewest_moves;
      most_moves = MAX (most_moves, audit.truth);
      solution = check_search (&puzzle, &audit, rand);
      n_exact += check_potentials (&puzzle, &solution);
      check_going_on (&puzzle, &solution);
    }

  g_assert_cmpint (most_moves, >=, 7);
  g_assert_cmpint (n_exact, >, n_puzzles / 4);
  g_assert_cmpint (audit.n_bounds, >, 3 * n_puzzles);
}

static void
assert_fewest (const char *text, int symmetry, int n_moves)
{
  PwPuzzle given = test_puzzle (text);
  PwPuzzle puzzle = pw_puzzle_transform (&given, symmetry % given.start.board->n_symmetries);
  PwShortest shortest = pw_shortest_find (&puzzle, &(PwShortestOptions){ 0 }, NULL);

  g_assert_true (pw_shortest_is_settled (&shortest));
  g_assert_cmpint (pw_run_count_moves (&shortest.run), ==, n_moves);
  assert_reaches (&puzzle, &shortest.run);
}

/* The 18 from d4 are Bergholt's, and the others come from a plain search. */
static void
test_english (void)
{
  static const struct
  {
    const char *puzzle;
    int n_moves;
  } cases[] = {
    { "english@d4=d4", 18 }, { "english@d4=d1", 17 }, { "english@c1=c1", 16 },
    { "english@d1=d1", 18 }, { "english@c2=c5", 15 }, { "english@d2=d2", 19 },
    { "english@c3=c3", 15 }, { "english@d3=d6", 17 },
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (cases); i++)
    assert_fewest (cases[i].puzzle, i, cases[i].n_moves);
}

static void
test_too_little_memory_leaves_bounds (void)
{
  PwPuzzle puzzle = test_puzzle ("english@d2=d2");
  PwShortest shortest =
      pw_shortest_find (&puzzle, &(PwShortestOptions){ .most_bytes = 300000 }, NULL);

  g_assert_false (pw_shortest_is_settled (&shortest));
  g_assert_cmpint (shortest.at_least, >=, 15);
  audit_bounds (&shortest, &(Audit){ 19 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    {
      g_autofree char *path = g_strconcat ("/shortest/bounds/", pw_grid_get_id (grid), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (grid), test_bounds);
    }
  g_test_add_func ("/shortest/no-move-falls-too-far", test_no_move_falls_too_far);
  g_test_add_func ("/shortest/english", test_english);
  g_test_add_func ("/shortest/too-little-memory-leaves-bounds",
                   test_too_little_memory_leaves_bounds);
  return g_test_run ();
}
