/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rescues on random shapes, set beside brute force. PEGWISE_SEED picks others. */

#include "brute-force.h"
#include "core/coach/pw-grade.h"
#include "core/coach/pw-rescue.h"
#include "core/solver/pw-way-back.h"
#include "support.h"

#define N_SHAPES 2700
#define SMALL_HOLES 13
#define N_ENGLISH_GAMES 4

/* Grading takes most of the time, so the choice among several is made only so often. */
#define SHAPES_PER_CHOICE 2
#define N_FINALISTS 3

/* Sixteen rescues of four jumps. */
#define MANY "english:..x/.../x.x.x.x/......./.....x./..x/..."
#define MANY_BACK 4

typedef enum
{
  KIND_ANY_HOLE,
  KIND_TARGET,
  KIND_PATTERN,
  N_KINDS
} Kind;

/* What the random cases have covered. */
typedef struct
{
  int n_none[PW_N_GRIDS][N_KINDS];
  int n_deep[PW_N_GRIDS][N_KINDS];
  int n_choices;
} Coverage;

/* The pegs before the brute's jump, or 0 if it cannot have been the last. */
static guint64
take_back (guint64 pegs, const int jump[3])
{
  guint64 landed = (guint64) 1 << jump[2];
  guint64 line = (guint64) 1 << jump[0] | (guint64) 1 << jump[1] | landed;

  return (pegs & line) == landed ? pegs ^ line : 0;
}

/* Given 0 for each end and -1 for all other positions, enters the jumps from those that lead to an
 * end. A jump back adds a peg, so one pass for each number of pegs will do. */
static void
mark_earlier (const BruteBoard *brute, guint64 all, gint8 *jumps_to_end)
{
  for (int n_pegs = 1; n_pegs < brute->n_cells; n_pegs++)
    for (guint64 pegs = 1; pegs <= all; pegs++)
      if (jumps_to_end[pegs] >= 0 && __builtin_popcountll (pegs) == n_pegs)
        for (int i = 0; i < brute->n_jumps; i++)
          if (take_back (pegs, brute->jumps[i]) != 0)
            jumps_to_end[take_back (pegs, brute->jumps[i])] = (gint8) (jumps_to_end[pegs] + 1);
}

/* Fills @rescues with every best rescue, and returns the jumps back, or -1 if there is none. */
static int
rescue_by_brute_force (const PwPuzzle *puzzle, GArray *rescues)
{
  const PwBoard *board = puzzle->start.board;
  g_autofree gint8 *to_goal = g_new0 (gint8, board->holes + 1);
  g_autofree gint8 *to_stuck = g_new0 (gint8, board->holes + 1);
  BruteCell cells[BRUTE_MAX_CELLS];
  BruteBoard brute;

  PW_FOREACH_HOLE (hole, board->holes)
    cells[hole] = (BruteCell){ board->column[hole], board->row[hole] };
  brute_board_init (&brute, pw_grid_get_id (board->grid), cells, board->n_holes);

  for (guint64 pegs = 0; pegs <= board->holes; pegs++)
    {
      gboolean is_goal =
          puzzle->goal.holes != 0 ? pegs == puzzle->goal.holes : __builtin_popcountll (pegs) == 1;

      to_goal[pegs] = is_goal ? 0 : -1;
      to_stuck[pegs] = pegs == puzzle->start.pegs ? 0 : -1;
    }
  mark_earlier (&brute, board->holes, to_goal);
  mark_earlier (&brute, board->holes, to_stuck);

  for (int back = 0; back < board->n_holes; back++)
    {
      for (guint64 pegs = 0; pegs <= board->holes; pegs++)
        if (to_stuck[pegs] == back && to_goal[pegs] >= MIN (back, 1))
          g_array_append_val (rescues, pegs);
      if (rescues->len > 0)
        return back;
    }
  return -1;
}

static void
assert_leads_back (const PwPuzzle *puzzle, const PwRun *back, const PwRun *solution, int n_back)
{
  PwPuzzle rescued = { back->start, puzzle->goal };
  PwScore score = pw_puzzle_score (&rescued, solution);

  g_assert_true (back->start.board == puzzle->start.board);
  g_assert_cmpint (back->n_jumps, ==, n_back);
  test_replay (back, &rescued.start);
  g_assert_cmphex (pw_run_end (back).pegs, ==, puzzle->start.pegs);
  test_replay (solution, &rescued.start);
  g_assert_true (pw_puzzle_is_passed (&rescued, &score) || (n_back == 0 && solution->n_jumps == 0));
}

static int
count_images_among (const PwPuzzle *puzzle, PwHoles pegs, const GArray *ways)
{
  const PwBoard *board = puzzle->start.board;
  int n_images = 0;

  for (guint i = 0; i < ways->len; i++)
    for (int symmetry = 0; symmetry < board->n_symmetries; symmetry++)
      n_images += pw_board_transform (board, symmetry, puzzle->goal.holes) == puzzle->goal.holes
                  && pw_board_transform (board, symmetry, pegs)
                         == g_array_index (ways, PwWayBack, i).back.start.pegs;
  return n_images;
}

/* The ways are the @rescues, but for mirror images. */
static void
assert_lists_all (const PwPuzzle *puzzle, const GArray *ways, const GArray *rescues, int n_back)
{
  for (guint i = 0; i < ways->len; i++)
    {
      const PwWayBack *way = &g_array_index (ways, PwWayBack, i);

      assert_leads_back (puzzle, &way->back, &way->solution, n_back);
    }
  for (guint i = 0; i < rescues->len && ways->len < PW_MAX_WAYS_BACK; i++)
    g_assert_cmpint (count_images_among (puzzle, g_array_index (rescues, PwHoles, i), ways), >, 0);
}

static int
grade (const PwPuzzle *puzzle, PwHoles pegs)
{
  return pw_grade (&(PwPuzzle){ { puzzle->start.board, pegs }, puzzle->goal }).difficulty;
}

/* Returns by how much the hardest of the @ways is harder than @chosen, and sets by how much the
 * easiest is easier. */
static int
compare_grades (const PwPuzzle *puzzle, PwHoles chosen, const GArray *ways, int *regret)
{
  int own = grade (puzzle, chosen);
  int gain = 0;

  *regret = 0;
  for (guint i = 0; i < ways->len; i++)
    {
      PwHoles pegs = g_array_index (ways, PwWayBack, i).back.start.pegs;
      int other = pegs == chosen ? own : grade (puzzle, pegs);

      gain = MAX (gain, other - own);
      *regret = MAX (*regret, own - other);
    }
  return gain;
}

/* Most have the class of their goal, so that only a search can tell. */
static PwPuzzle
random_stuck (const PwBoard *board, Kind kind, GRand *rand)
{
  PwPuzzle puzzle = { { board } };
  PwHoles end = 0;
  PwRun run;

  while (pw_holes_count (end) < (kind == KIND_PATTERN ? 2 : 1)
         || g_rand_int_range (rand, 0, 4) == 0)
    end =
        pw_holes_of (g_rand_int_range (rand, 0, board->n_holes)) | (kind == KIND_PATTERN ? end : 0);
  if (kind != KIND_ANY_HOLE)
    puzzle.goal = pw_goal_new (end);

  run = test_random_run (&(PwPosition){ board, board->holes ^ end }, rand);
  run = test_random_run (&(PwPosition){ board, board->holes ^ pw_run_end (&run).pegs }, rand);
  puzzle.start = pw_run_position_after (&run, run.n_jumps - g_rand_int_range (rand, 0, 2));
  if (g_rand_int_range (rand, 0, 8) == 0)
    puzzle.start.pegs = g_rand_int (rand) & board->holes;
  else if (board->n_jumps > 0 && g_rand_int_range (rand, 0, 3) == 0)
    {
      PwJump jump = board->jumps[g_rand_int_range (rand, 0, board->n_jumps)];

      puzzle.start.pegs ^=
          pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
    }
  return puzzle;
}

/* Returns the jumps back, or -1. */
static int
check_puzzle (PwSolver *solver, const PwPuzzle *puzzle, gboolean may_grade, Coverage *coverage)
{
  g_autoptr (GArray) rescues = g_array_new (FALSE, FALSE, sizeof (PwHoles));
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (PwWayBack));
  int n_back = rescue_by_brute_force (puzzle, rescues);
  PwVerdict truth = n_back >= 0 ? PW_VERDICT_WINNABLE : PW_VERDICT_LOST;
  PwRescue rescue;
  int regret;

  if (n_back != 0)
    {
      g_assert_cmpint (pw_way_back_list (solver, puzzle, NULL, ways), ==, truth);
      assert_lists_all (puzzle, ways, rescues, n_back);
    }
  if (ways->len > 1 && !may_grade)
    return n_back;

  rescue = pw_rescue_find (solver, puzzle, NULL);
  g_assert_cmpint (rescue.verdict, ==, truth);
  if (n_back >= 0)
    assert_leads_back (puzzle, &rescue.back, &rescue.solution, n_back);
  if (ways->len > 1 && ways->len <= N_FINALISTS)
    {
      coverage->n_choices += compare_grades (puzzle, rescue.back.start.pegs, ways, &regret) > 0;
      g_assert_cmpint (regret, ==, 0);
    }
  return n_back;
}

static void
test_small_shapes (void)
{
  g_autoptr (GRand) rand = test_make_rand ();
  g_autoptr (PwSolver) solver = pw_solver_new ();
  Coverage coverage = { 0 };

  for (int i = 0; i < N_SHAPES; i++)
    {
      g_autoptr (PwBoard) board = test_random_shape (SMALL_HOLES, rand);
      Kind kind = i % N_KINDS;
      PwPuzzle puzzle = random_stuck (board, kind, rand);
      int n_back = check_puzzle (solver, &puzzle, i % SHAPES_PER_CHOICE == 0, &coverage);

      coverage.n_none[board->grid][kind] += n_back < 0;
      coverage.n_deep[board->grid][kind] += n_back >= 2;
    }

  g_test_message ("%d choices between unequal rescues", coverage.n_choices);
  g_assert_cmpint (coverage.n_choices, >=, 20);
  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    for (Kind kind = 0; kind < N_KINDS; kind++)
      {
        g_test_message ("%s, kind %d: %d with none, %d with two jumps back or more",
                        pw_grid_get_id (grid), kind, coverage.n_none[grid][kind],
                        coverage.n_deep[grid][kind]);
        g_assert_cmpint (coverage.n_none[grid][kind], >=, 10);
        g_assert_cmpint (coverage.n_deep[grid][kind], >=, 10);
      }
}

/* Whether the solver, asked about each in turn, can win a position so many jumps earlier. */
static gboolean
can_win_earlier (PwSolver *solver, const PwPuzzle *puzzle, int n_back)
{
  const PwBoard *board = puzzle->start.board;

  if (n_back == 0)
    return pw_solver_solve (solver, puzzle, NULL).verdict == PW_VERDICT_WINNABLE;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    {
      PwHoles pegs = take_back (puzzle->start.pegs, (int[]){ jump->from, jump->over, jump->to });

      if (pegs != 0
          && can_win_earlier (solver, &(PwPuzzle){ { board, pegs }, puzzle->goal }, n_back - 1))
        return TRUE;
    }
  return FALSE;
}

static void
assert_fewest_by_solver (const PwPuzzle *puzzle)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (PwSolver) referee = pw_solver_new ();
  PwRescue rescue = pw_rescue_find (solver, puzzle, NULL);
  int n_back = rescue.back.n_jumps;

  g_assert_cmpint (rescue.verdict, ==, PW_VERDICT_WINNABLE);
  assert_leads_back (puzzle, &rescue.back, &rescue.solution, n_back);
  g_assert_false (n_back > 0 && can_win_earlier (referee, puzzle, n_back - 1));
}

static void
test_english_midgames (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (int i = 0; i < N_ENGLISH_GAMES; i++)
    {
      g_auto (PwPuzzle) start = test_puzzle (i % 2 == 0 ? "english=d4" : "english@c1");
      PwRun game = test_random_game (&start, rand);

      assert_fewest_by_solver (&(PwPuzzle){ pw_run_position_after (&game, 14), start.goal });
    }
}

/* The first sweep leaves every best rescue of these undecided, as it never does on a small board.
 */
static void
test_wins_that_are_hard_to_find (void)
{
  g_auto (PwPuzzle) one = test_puzzle ("english:xxx/xx./xxx.x.x/x.....x/xx...../xx./xxx");
  g_auto (PwPuzzle) other = test_puzzle ("english:xxx/x.x/x.x.xxx/x.x...x/xxxxxxx/..x/xx.");

  assert_fewest_by_solver (&one);
  assert_fewest_by_solver (&other);
}

static void
test_heats_keep_the_easiest (void)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (PwWayBack));
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_auto (PwPuzzle) puzzle = test_puzzle (MANY);
  PwRescue rescue = pw_rescue_find (solver, &puzzle, NULL);
  int regret;

  pw_way_back_list (solver, &puzzle, NULL, ways);
  g_assert_cmpuint (ways->len, >, (gsize) 4 * N_FINALISTS);
  g_assert_cmpint (compare_grades (&puzzle, rescue.back.start.pegs, ways, &regret), >,
                   PW_GRADE_DOUBLING);
  g_assert_cmpint (regret, ==, 0);
}

/* By the class, with no pegs, with no gap, and by islands. */
static void
test_none_at_once (void)
{
  static const char *const puzzles[] = {
    "french:.../...../......./..x..x./......./...../...=d4",
    "english:.../.../......./......./......./.../...",
    "english:xxx/xxx/xxxxxxx/xxxxxxx/xxxxxxx/xxx/xxx",
    "diagonal:.....-...../.....-...../..x..-..x../.....-...../.....-...../.....-.....",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autoptr (PwSolver) solver = pw_solver_new ();
      g_auto (PwPuzzle) puzzle = test_puzzle (puzzles[i]);
      int asks_left = 20;

      g_assert_cmpint (
          pw_rescue_find (solver, &puzzle, &(PwBudget){ test_count_down, &asks_left }).verdict, ==,
          PW_VERDICT_LOST);
    }
}

static void
test_a_short_budget_claims_nothing_false (void)
{
  g_auto (PwPuzzle) puzzle = test_puzzle (MANY);
  int n_unknown = 0;
  int n_found = 0;

  for (int n_asks = 0; n_found < 3; n_asks += n_asks / 2 + 1)
    {
      g_autoptr (PwSolver) solver = pw_solver_new ();
      int asks_left = n_asks;
      PwRescue rescue =
          pw_rescue_find (solver, &puzzle, &(PwBudget){ test_count_down, &asks_left });

      g_assert_cmpint (rescue.verdict, !=, PW_VERDICT_LOST);
      n_unknown += rescue.verdict == PW_VERDICT_UNKNOWN;
      n_found += rescue.verdict == PW_VERDICT_WINNABLE;
      if (rescue.verdict == PW_VERDICT_WINNABLE)
        assert_leads_back (&puzzle, &rescue.back, &rescue.solution, MANY_BACK);
    }
  g_assert_cmpint (n_unknown, >, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rescue/small-shapes", test_small_shapes);
  g_test_add_func ("/rescue/english-midgames", test_english_midgames);
  g_test_add_func ("/rescue/wins-that-are-hard-to-find", test_wins_that_are_hard_to_find);
  g_test_add_func ("/rescue/heats-keep-the-easiest", test_heats_keep_the_easiest);
  g_test_add_func ("/rescue/none-at-once", test_none_at_once);
  g_test_add_func ("/rescue/a-short-budget-claims-nothing-false",
                   test_a_short_budget_claims_nothing_false);
  return g_test_run ();
}
