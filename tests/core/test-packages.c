/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-package-search.h"
#include "core/coach/pw-plan.h"
#include "support.h"

#define FIELD "square:xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx"
#define MOST_GAPS 2
#define NO_WAY 99

static PwHoles
read_holes (const PwBoard *board, const char *names)
{
  PwGoal goal;

  g_assert_true (pw_goal_read (names, board, &goal, NULL));
  return goal.holes;
}

static void
test_ways_are_legal (void)
{
  const PwBoard *board = pw_board_lookup ("english");
  g_autoptr (GArray) packages = pw_package_list (board);
  g_autoptr (GArray) hexagonal = pw_package_list (pw_board_lookup ("hexagon-37"));

  for (guint i = 0; i < packages->len; i++)
    {
      const PwPackage *package = &g_array_index (packages, PwPackage, i);
      PwRun run = { { board, board->holes & ~package->gaps } };

      g_assert_true (pw_package_is_ready (package, run.start.pegs));
      g_assert_cmpint (pw_holes_count (package->block), ==,
                       package->kind == PW_PACKAGE_THREE ? 3 : 6);
      for (int k = 0; k < pw_holes_count (package->block); k++)
        g_assert_cmpint (pw_run_append (&run, package->jumps[k].from, package->jumps[k].to), ==,
                         PW_JUMP_LEGAL);
      g_assert_cmphex (pw_run_end (&run).pegs, ==, run.start.pegs & ~package->block);
      g_assert_true (i == 0 || package[-1].is_usual || !package->is_usual);
    }
  g_assert_cmpuint (packages->len, >, 0);
  g_assert_cmpuint (hexagonal->len, ==, 0);
}

/* Collects the empty holes that each game touches which leaves just the peg at @helper. */
static void
collect_gaps (const PwPosition *position, PwHoles start, PwHoles gaps, PwHole helper, GArray *found)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  if (pw_holes_count (gaps) > MOST_GAPS)
    return;
  if (position->pegs == pw_holes_of (helper))
    g_array_append_val (found, gaps);

  for (int i = pw_rules_list (position, jumps) - 1; i >= 0; i--)
    {
      PwPosition next = *position;

      pw_rules_apply (&next, jumps[i], NULL);
      collect_gaps (&next, start, gaps | (next.pegs & ~start), helper, found);
    }
}

static gboolean
has_subset (GArray *sets, PwHoles set)
{
  for (guint i = 0; i < sets->len; i++)
    if ((g_array_index (sets, PwHoles, i) & ~set) == 0)
      return TRUE;
  return FALSE;
}

/* Whatever gaps let a helper clear the block, the table has a way that needs no others. */
static void
test_ways_are_complete (void)
{
  static const char *const blocks[] = { "c3,d3,e3", "c3,d3,e3,c4,d4,e4", "c3,c4,c5,d5,e5,f5" };
  g_auto (PwPosition) field = test_position (FIELD);
  g_autoptr (GArray) packages = pw_package_list (field.board);

  for (gsize i = 0; i < G_N_ELEMENTS (blocks); i++)
    {
      PwHoles block = read_holes (field.board, blocks[i]);
      guint n_ways = 0;

      PW_FOREACH_HOLE (helper, field.board->holes & ~block)
        {
          PwPosition start = { field.board, block | pw_holes_of (helper) };
          g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (PwHoles));
          g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (PwHoles));

          collect_gaps (&start, start.pegs, 0, helper, found);
          for (guint k = 0; k < packages->len; k++)
            {
              const PwPackage *package = &g_array_index (packages, PwPackage, k);

              if (package->block == block && package->helper == helper)
                g_array_append_val (listed, package->gaps);
            }
          for (guint k = 0; k < found->len; k++)
            g_assert_true (has_subset (listed, g_array_index (found, PwHoles, k)));
          n_ways += found->len;
        }
      g_assert_cmpuint (n_ways, >, 0);
    }
}

static void
test_route_is_recognised (void)
{
  static const struct
  {
    PwPackageKind kind;
    const char *block;
    const char *helper;
  } steps[] = {
    { PW_PACKAGE_THREE, "b3,c3,d3", "d2" },        { PW_PACKAGE_THREE, "e3,e4,e5", "f3" },
    { PW_PACKAGE_SIX, "c1,d1,e1,c2,d2,e2", "c4" }, { PW_PACKAGE_SIX, "f3,g3,f4,g4,f5,g5", "e6" },
    { PW_PACKAGE_SIX, "c6,d6,e6,c7,d7,e7", "d5" }, { PW_PACKAGE_L, "a3,a4,a5,b5,c5,d5", "c4" },
  };
  PwRun run = test_run ("english", TEST_PACKAGE_ROUTE);
  PwPlan plan = pw_plan_new (&run);

  g_assert_cmpint (plan.n_steps, ==, G_N_ELEMENTS (steps) + 1);
  g_assert_cmpint (pw_plan_count_packages (&plan), ==, G_N_ELEMENTS (steps));
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      g_assert_cmpint (plan.steps[i].kind, ==, steps[i].kind);
      g_assert_cmphex (plan.steps[i].block, ==, read_holes (run.start.board, steps[i].block));
      g_assert_cmpint (plan.steps[i].helper, ==, test_hole (run.start.board, steps[i].helper));
    }
}

static int
locate (const PwPlan *plan, const char *jumps)
{
  PwRun run = test_run ("english", jumps);
  PwPosition position = pw_run_end (&run);
  PwRun rest;
  int index = pw_plan_locate (plan, &position, &rest);

  if (index >= 0)
    {
      const PwPlanStep *step = &plan->steps[index];

      test_replay (&rest, &position);
      g_assert_cmphex (pw_run_end (&rest).pegs, ==,
                       pw_run_position_after (&plan->run, step->first_jump + step->n_jumps).pegs);
    }
  return index;
}

static void
test_locate (void)
{
  PwRun run = test_run ("english", TEST_PACKAGE_ROUTE);
  PwPlan plan = pw_plan_new (&run);

  g_assert_cmpint (locate (&plan, "d2-d4"), ==, 0);
  g_assert_cmpint (locate (&plan, "d2-d4 b3-d3 d4-d2"), ==, 1);
  g_assert_cmpint (locate (&plan, "d2-d4 d5-d3"), ==, -1);
  g_assert_cmpint (locate (&plan, TEST_PACKAGE_ROUTE), ==, -1);

  /* The first six in another order, and then with another helper. */
  g_assert_cmpint (locate (&plan, "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 c1-c3 c4-c2 e1-c1"), ==, 2);
  g_assert_cmpint (locate (&plan, "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 e1-e3 f3-d3"), ==, 2);
  g_assert_cmpint (
      locate (&plan, "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 e1-e3 f3-d3 c2-e2 c1-e1 e1-e3 d3-f3"), ==,
      3);
}

/* The fewest loose jumps of any way to the goal. */
static int
count_loose (const PwPuzzle *puzzle, GArray *packages, GHashTable *known)
{
  gpointer key = GSIZE_TO_POINTER (puzzle->start.pegs);
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int fewest = puzzle->start.pegs == puzzle->goal.holes ? 0 : NO_WAY;

  if (g_hash_table_contains (known, key))
    return GPOINTER_TO_INT (g_hash_table_lookup (known, key));

  for (guint i = 0; i < packages->len; i++)
    if (pw_package_is_ready (&g_array_index (packages, PwPackage, i), puzzle->start.pegs))
      {
        PwPuzzle rest = *puzzle;
        int n_loose;

        rest.start.pegs ^= g_array_index (packages, PwPackage, i).block;
        n_loose = count_loose (&rest, packages, known);
        fewest = MIN (fewest, n_loose);
      }
  for (int i = pw_rules_list (&puzzle->start, jumps) - 1; i >= 0; i--)
    {
      PwPuzzle rest = *puzzle;
      int n_loose;

      pw_rules_apply (&rest.start, jumps[i], NULL);
      n_loose = count_loose (&rest, packages, known) + 1;
      fewest = MIN (fewest, n_loose);
    }
  g_hash_table_insert (known, key, GINT_TO_POINTER (fewest));
  return fewest;
}

static void
test_search_needs_the_fewest_loose_jumps (void)
{
  const PwBoard *board = pw_board_lookup ("english");
  g_autoptr (GArray) packages = pw_package_list (board);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_mixed = 0;

  for (int i = 0; i < 150; i++)
    {
      PwHole target = g_rand_int_range (rand, 0, board->n_holes);
      PwPosition inverse = pw_position_full (board, target);
      PwRun backwards = test_random_run (&inverse, rand);
      PwPuzzle puzzle = { { board,
                            board->holes ^ pw_run_position_after (&backwards, 7 + i % 5).pegs },
                          pw_goal_new_target (target) };
      g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
      int fewest = count_loose (&puzzle, packages, known);
      PwPlan plan;
      PwRun run;

      g_assert_false (pw_package_search (&puzzle, packages, fewest - 1, NULL, &run));
      g_assert_true (pw_package_search (&puzzle, packages, fewest, NULL, &run));
      test_assert_wins (&run, &puzzle.start, target);
      plan = pw_plan_new (&run);
      g_assert_cmpint (plan.n_steps - pw_plan_count_packages (&plan), ==, fewest);
      n_mixed += fewest >= 3 && fewest < run.n_jumps;
    }
  g_assert_cmpint (n_mixed, >, 20);
}

static void
test_search_ends_with_its_budget (void)
{
  PwPuzzle puzzle = test_puzzle ("wiegleb=e5");
  g_autoptr (GArray) packages = pw_package_list (puzzle.start.board);
  int asks_left = 100;
  PwRun run;

  g_assert_false (
      pw_package_search (&puzzle, packages, 7, &(PwBudget){ test_count_down, &asks_left }, &run));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packages/ways-are-legal", test_ways_are_legal);
  g_test_add_func ("/packages/ways-are-complete", test_ways_are_complete);
  g_test_add_func ("/packages/route-is-recognised", test_route_is_recognised);
  g_test_add_func ("/packages/locate", test_locate);
  g_test_add_func ("/packages/search-needs-the-fewest-loose-jumps",
                   test_search_needs_the_fewest_loose_jumps);
  g_test_add_func ("/packages/search-ends-with-its-budget", test_search_ends_with_its_budget);
  return g_test_run ();
}
