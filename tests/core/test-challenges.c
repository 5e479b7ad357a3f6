/* SPDX-License-Identifier: GPL-3.0-or-later */

/* test-figures.c proves the pars, and that the lists of problems are complete. */

#include "core/coach/pw-grade.h"
#include "core/packs/pw-challenges.h"
#include "support.h"

#define QUICK_PEGS 12

static const PwPack *const pack = &pw_pack_challenges;

static void
test_solutions (void)
{
  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);
      PwRun solution = pw_level_get_solution (level);

      test_assert_wins (&solution, &puzzle.start, pw_goal_get_target (puzzle.goal));
      if (level->par > 0)
        g_assert_cmpint (pw_run_count_moves (&solution), ==, level->par);
    }
}

static void
test_lookups (void)
{
  PwPuzzle other = test_puzzle ("english@d4=d7");

  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);
      g_autofree char *key = pw_puzzle_get_game_key (&puzzle);
      g_autofree char *stored = g_strconcat ("challenge ", level->puzzle, NULL);

      g_assert_cmpstr (key, ==, stored);
      g_assert_true (pw_pack_find_level (pack, level->id) == level);
      g_assert_true (pw_challenge_find (&puzzle) == level);
      g_assert_cmpstr (pw_challenge_find_title (&puzzle.start), ==, level->title);
    }
  g_assert_null (pw_challenge_find (&other));
}

static void
test_order (void)
{
  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    if (pw_level_get_number (level) > 1)
      g_assert_cmpint (level[-1].difficulty, <=, level->difficulty);
}

static void
test_grades (void)
{
  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);

      if (g_test_slow () || pw_position_count (&puzzle.start) <= QUICK_PEGS)
        g_assert_cmpint (pw_grade (&puzzle).difficulty, ==, level->difficulty);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/challenges/solutions", test_solutions);
  g_test_add_func ("/challenges/lookups", test_lookups);
  g_test_add_func ("/challenges/order", test_order);
  g_test_add_func ("/challenges/grades", test_grades);
  return g_test_run ();
}
