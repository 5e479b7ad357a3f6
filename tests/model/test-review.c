/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"
#include "model/coach/pw-review.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

/* The second jump leaves d2 and b3 out of each other's reach. */
#define CROSS_LOST "d3-b3 d4-d6"

static PwReview *
review_run (PwReviewKind kind, PwRun run, const char *target)
{
  PwPuzzle puzzle = { run.start };
  PwReview *review;

  if (target != NULL)
    puzzle.goal = pw_goal_new_target (test_hole (run.start.board, target));
  review = test_review_new (kind, &puzzle, &run);

  g_assert_null (pw_review_get_diagnosis (review));
  test_wait_until (!pw_review_is_analysing (review));
  return review;
}

static const PwGameState *
get_state (PwReview *review)
{
  return pw_game_get_state (pw_review_get_game (review));
}

static void
test_fatal_jump (void)
{
  PwRun run = test_run (CROSS, CROSS_LOST);
  g_autoptr (PwReview) review = review_run (PW_REVIEW_OWN_GAME, run, "d4");
  const PwTurningPoint *point = &pw_review_get_diagnosis (review)->turning_point;

  g_assert_cmpint (point->last_winnable, ==, 1);
  g_assert_true (point->exact);
  g_assert_cmpint (get_state (review)->n_played, ==, 1);
  g_assert_true (
      pw_position_equal (&point->line.start, pw_game_get_position (pw_review_get_game (review))));
  g_assert_cmpint (pw_run_count_left (&point->line), ==, 1);
}

static void
test_won_game (void)
{
  g_autoptr (PwReview) review =
      review_run (PW_REVIEW_NOTATION, test_run ("english", TEST_BERGHOLT), NULL);
  const PwDiagnosis *analysis = pw_review_get_diagnosis (review);

  g_assert_cmpint (analysis->turning_point.last_winnable, ==, 31);
  g_assert_cmpint (analysis->survey.par, ==, 18);
  g_assert_false (analysis->is_about_target);
  g_assert_cmpint (get_state (review)->n_played, ==, 0);
}

static void
test_won_in_another_hole (void)
{
  g_autoptr (PwReview) review =
      review_run (PW_REVIEW_OWN_GAME, test_run (CROSS, "d3-b3 d5-d3 e3-c3 b3-d3 d3-d1"), "d4");

  g_assert_true (pw_review_get_diagnosis (review)->is_about_target);
  g_assert_cmpint (pw_review_get_diagnosis (review)->turning_point.last_winnable, ==, 4);
}

static void
test_analysis_does_not_move_the_reader (void)
{
  PwRun run = test_run (CROSS, CROSS_LOST);
  g_autoptr (PwReview) review =
      test_review_new (PW_REVIEW_NOTATION, &(PwPuzzle){ run.start }, &run);

  pw_review_seek (review, 99);
  test_wait_until (pw_review_get_diagnosis (review) != NULL);
  g_assert_cmpint (get_state (review)->n_played, ==, 2);
}

static void
test_solution_mends_a_lost_game (void)
{
  PwRun run = test_run (CROSS, CROSS_LOST);
  g_autoptr (PwReview) review = review_run (PW_REVIEW_SOLUTION, run, "d4");
  const PwGameState *state = get_state (review);

  g_assert_cmpint (state->n_played, ==, 1);
  g_assert_cmpint (state->run.jumps[0].to, ==, run.jumps[0].to);
  g_assert_cmpint (test_score (&state->run).finish, ==, test_hole (run.start.board, "d4"));

  test_wait_until (state->n_played == 2);
  g_assert_true (pw_review_is_playing (review));
  pw_review_seek (review, 3);
  g_assert_false (pw_review_is_playing (review));
}

static void
test_solution_of_a_cleared_daily (void)
{
  PwDaily daily = pw_bank_get (TEST_DAY);
  g_autoptr (PwReview) review = review_run (PW_REVIEW_SOLUTION, daily.solution, NULL);

  g_assert_cmpint (get_state (review)->n_played, ==, 0);
  g_assert_cmpint (get_state (review)->run.n_jumps, ==, daily.par);
  g_assert_cmpint (pw_run_count_left (&get_state (review)->run), ==, 0);
}

static void
test_solution_is_par (void)
{
  g_autoptr (PwReview) review = review_run (PW_REVIEW_SOLUTION, test_run ("triangle-15", ""), "a1");

  g_assert_cmpint (test_score (&get_state (review)->run).moves, ==, 10);
}

static void
test_solution_without_a_win (void)
{
  g_autoptr (PwReview) review = review_run (PW_REVIEW_SOLUTION, test_run ("french@d4", ""), NULL);

  g_assert_cmpint (pw_run_count_left (&get_state (review)->run), ==, 2);
}

static void
test_watch (void)
{
  g_autoptr (PwReview) review = review_run (PW_REVIEW_WATCH, test_run (CROSS, "d3-b3"), NULL);

  g_assert_true (pw_review_is_playing (review));
  test_wait_until (!pw_review_is_playing (review));
  g_assert_cmpint (get_state (review)->n_played, ==, 1);

  pw_review_set_playing (review, TRUE);
  g_assert_cmpint (get_state (review)->n_played, ==, 0);
}

static void
test_playing_property (void)
{
  PwRun run = test_run (CROSS, "d3-b3");
  g_autoptr (PwReview) review = test_review_new (PW_REVIEW_WATCH, &(PwPuzzle){ run.start }, &run);
  gboolean is_playing;
  int n_notified = 0;

  test_count_signal (review, "notify::playing", &n_notified);
  g_object_set (review, "playing", TRUE, NULL);
  g_assert_cmpint (n_notified, ==, 0);
  g_object_set (review, "playing", FALSE, NULL);
  g_assert_true (n_notified == 1 && !pw_review_is_playing (review));

  g_object_set (review, "playing", TRUE, NULL);
  test_wait_until (n_notified == 3);
  g_object_get (review, "playing", &is_playing, NULL);
  g_assert_false (is_playing);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/fatal-jump", test_fatal_jump);
  g_test_add_func ("/review/won-game", test_won_game);
  g_test_add_func ("/review/won-in-another-hole", test_won_in_another_hole);
  g_test_add_func ("/review/analysis-does-not-move-the-reader",
                   test_analysis_does_not_move_the_reader);
  g_test_add_func ("/review/solution-mends-a-lost-game", test_solution_mends_a_lost_game);
  g_test_add_func ("/review/solution-of-a-cleared-daily", test_solution_of_a_cleared_daily);
  g_test_add_func ("/review/solution-is-par", test_solution_is_par);
  g_test_add_func ("/review/solution-without-a-win", test_solution_without_a_win);
  g_test_add_func ("/review/watch", test_watch);
  g_test_add_func ("/review/playing-property", test_playing_property);
  return g_test_run ();
}
