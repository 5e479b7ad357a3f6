/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-grade.h"
#include "core/generator/pw-endless.h"
#include "support.h"

#include <stdlib.h>

static gboolean
is_symmetric (const PwPuzzle *puzzle)
{
  for (int symmetry = 1; symmetry < puzzle->start.board->n_symmetries; symmetry++)
    {
      PwPuzzle image = pw_puzzle_transform (puzzle, symmetry);

      if (image.start.pegs == puzzle->start.pegs && image.goal.holes == puzzle->goal.holes)
        return TRUE;
    }
  return FALSE;
}

/* Checks all that every puzzle promises, and adds it to @seen. */
static PwPuzzle
make (int level, PwSeen *seen, guint32 seed)
{
  PwPuzzle puzzle;
  PwRun solution;

  g_assert_true (pw_endless_make (level, seen, seed, NULL, &solution));
  puzzle = pw_endless_get_puzzle (&solution);
  g_assert_cmpint (pw_goal_get_target (puzzle.goal), !=, PW_NO_HOLE);
  test_assert_wins (&solution, &puzzle.start, pw_goal_get_target (puzzle.goal));
  g_assert_true (is_symmetric (&puzzle));
  g_assert_false (pw_seen_may_have (seen, &puzzle.start));
  pw_seen_add (seen, &puzzle.start);
  return puzzle;
}

static void
test_levels_rise (void)
{
  static const int levels[] = { 1, 6, 11, 17 };
  PwSeen seen = { 0 };
  int n_pegs = 4;

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      PwPuzzle puzzle = make (levels[i], &seen, i);
      int error = pw_grade (&puzzle).difficulty - pw_endless_get_difficulty (levels[i]);

      g_assert_cmpint (abs (error), <, PW_GRADE_DOUBLING);
      g_assert_cmpint (pw_position_count (&puzzle.start), >, n_pegs);
      n_pegs = pw_position_count (&puzzle.start);
    }
}

static void
test_top_level (void)
{
  PwSeen seen = { 0 };
  PwPuzzle puzzle = make (PW_ENDLESS_TOP_LEVEL, &seen, 1);

  g_assert_cmpint (pw_position_count (&puzzle.start), >, 25);
}

/* A board has only so many puzzles of one size. */
static void
test_a_hunt_never_runs_dry (void)
{
  PwSeen seen = { 0 };
  PwRandom random = { 1 };
  PwClassicWish wish = { pw_board_lookup ("triangle-15"), 3, 3, .seen = &seen };
  PwRun solution;

  do
    {
      g_assert_true (pw_classic_hunt (&wish, &random, NULL, &solution));
      g_assert_false (pw_seen_may_have (&seen, &solution.start));
      pw_seen_add (&seen, &solution.start);
    }
  while (pw_position_count (&solution.start) < 5);
}

static void
test_images_count_as_seen (void)
{
  PwPosition cross = pw_level_get_puzzle (test_challenge ("cross")).start;
  PwPosition plus = pw_level_get_puzzle (test_challenge ("plus")).start;
  PwSeen seen = { 0 };

  pw_seen_add (&seen, &cross);
  for (int symmetry = 0; symmetry < cross.board->n_symmetries; symmetry++)
    {
      PwPosition image = pw_position_transform (&cross, symmetry);

      g_assert_true (pw_seen_may_have (&seen, &image));
    }
  g_assert_false (pw_seen_may_have (&seen, &plus));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/endless/levels-rise", test_levels_rise);
  g_test_add_func ("/endless/top-level", test_top_level);
  g_test_add_func ("/endless/a-hunt-never-runs-dry", test_a_hunt_never_runs_dry);
  g_test_add_func ("/endless/images-count-as-seen", test_images_count_as_seen);
  return g_test_run ();
}
