/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "fixture.h"
#include "model/coach/pw-scout.h"

static void
scout_from (PwScout *scout, const char *start)
{
  pw_scout_choose_start (scout, test_hole (pw_game_get_board (pw_scout_get_game (scout)), start));
  g_assert_true (pw_scout_get_prospects (scout)->finishes.reachable == 0);
  test_wait_until (!pw_scout_is_busy (scout));
}

static PwScout *
new_scout (const PwBoard *board)
{
  return pw_scout_new (&(PwPuzzle){ pw_position_full (board, board->default_start) });
}

static PwGoalKind
get_chosen_goal (PwScout *scout)
{
  return pw_game_get_state (pw_scout_get_game (scout))->puzzle.goal.kind;
}

static PwHole
get_target (PwScout *scout)
{
  return pw_game_get_target (pw_scout_get_game (scout));
}

static void
test_finishes_and_targets (void)
{
  const PwBoard *board = pw_board_lookup ("triangle-15");
  g_autoptr (PwScout) scout = new_scout (board);
  g_autofree char *finishes = NULL;

  scout_from (scout, "a1");
  finishes = pw_notation_print_holes (board, pw_scout_get_prospects (scout)->finishes.reachable);
  g_assert_cmpstr (finishes, ==, "a1 a4 d4 c5");
  g_assert_cmpint (get_target (scout), ==, test_hole (board, "a1"));

  pw_scout_toggle_target (scout, test_hole (board, "b3"));
  g_assert_cmpint (get_target (scout), ==, test_hole (board, "a1"));
  pw_scout_toggle_target (scout, test_hole (board, "c5"));
  g_assert_cmpint (get_target (scout), ==, test_hole (board, "c5"));
  g_assert_cmpint (get_chosen_goal (scout), ==, PW_GOAL_HOLES);
  pw_scout_toggle_target (scout, test_hole (board, "c5"));
  g_assert_cmpint (get_target (scout), ==, PW_NO_HOLE);
  g_assert_cmpint (get_chosen_goal (scout), ==, PW_GOAL_ANY_HOLE);
  pw_scout_toggle_target (scout, test_hole (board, "a1"));
  g_assert_cmpint (get_chosen_goal (scout), ==, PW_GOAL_USUAL);
}

/* Chosen while the search from the default start runs. */
static void
test_start_that_is_no_finish (void)
{
  const PwBoard *board = pw_board_lookup ("triangle-15");
  g_autoptr (PwScout) scout = new_scout (board);

  scout_from (scout, "b3");
  g_assert_true (pw_scout_get_prospects (scout)->finishes.reachable
                 == pw_holes_of (test_hole (board, "c5")));
  g_assert_cmpint (get_target (scout), ==, PW_NO_HOLE);
}

static void
test_two_is_the_best (void)
{
  static const char *const boards[] = { "think-and-jump", "french" };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (PwScout) scout = new_scout (pw_board_lookup (boards[i]));

      scout_from (scout, "d4");
      g_assert_cmpint (pw_scout_get_prospects (scout)->fewest, ==, 2);
      g_assert_cmpint (get_target (scout), ==, PW_NO_HOLE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scout/finishes-and-targets", test_finishes_and_targets);
  g_test_add_func ("/scout/start-that-is-no-finish", test_start_that_is_no_finish);
  g_test_add_func ("/scout/two-is-the-best", test_two_is_the_best);
  return g_test_run ();
}
