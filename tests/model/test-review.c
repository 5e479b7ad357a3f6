/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"
#include "model/coach/pw-review.h"
#include "patience.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define PLUS "english:.../.x./...x.../.xxxxx./...x.../.x./..."

/* The second jump leaves d2 and b3 out of each other's reach. */
#define CROSS_LOST "d3-b3 d4-d6"

/* Jump 22, e5-c5, loses. After jump 24 three pegs are stranded. */
#define LOST_AT_22                                                                                 \
  "d2-d4 b3-d3 c5-c3 a5-c5 a4-c4 d5-b5 c7-c5 b5-d5 e7-c7 d4-d2 d1-d3 e6-c6 d3-b3 c7-c5 c1-c3 "     \
  "c4-c2 a3-c3 c2-c4 c5-c3 f3-d3 e1-e3 e5-c5 f4-d4 d3-f3 g5-e5 g3-e3"

/* Its par is four moves. */
#define HOP "hop-triangle:./22/232/1323/11311"

static PwReview *
review_puzzle (PwReviewKind kind, const PwPuzzle *puzzle, const PwRun *run)
{
  PwReview *review = test_review_new (kind, puzzle, run);

  g_assert_null (pw_review_get_diagnosis (review));
  test_wait_until (!pw_review_is_analysing (review));
  return review;
}

static PwReview *
review_run (PwReviewKind kind, PwRun run, const char *target)
{
  PwPuzzle puzzle = { run.start };

  if (target != NULL)
    puzzle.goal = pw_goal_new_target (test_hole (run.start.board, target));
  return review_puzzle (kind, &puzzle, &run);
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

static PwReview *
review_lost_game (void)
{
  return review_run (PW_REVIEW_OWN_GAME, test_run ("english", LOST_AT_22), NULL);
}

static void
test_two_moments (void)
{
  g_autoptr (PwReview) review = review_lost_game ();
  const PwDiagnosis *mistake = pw_review_get_mistake (review);

  g_assert_cmpint (get_state (review)->n_played, ==, 21);
  g_assert_cmpint (mistake->first_plain, ==, 24);
  g_assert_cmpstr (mistake->chapter->id, ==, "stragglers");

  pw_review_seek (review, 23);
  g_assert_null (pw_review_get_reason (review));
  pw_review_step (review, 1);
  g_assert_cmpint (pw_review_get_reason (review)->kind, ==, PW_REASON_STRANDED);
  g_assert_cmpint (pw_holes_count (pw_review_get_reason (review)->pegs), ==, 3);
}

static PwRetryState
try_jump (PwReview *review, PwJump jump)
{
  PwRetry *retry;

  pw_review_ask_for_better (review);
  retry = pw_review_get_retry (review);
  g_assert_null (pw_retry_get_better (retry));
  g_assert_true (pw_game_jump (pw_review_get_shown_game (review), jump.from, jump.to));
  g_assert_false (pw_retry_is_open (retry));
  test_wait_until (pw_retry_get_state (retry) != PW_RETRY_JUDGING);
  return pw_retry_get_state (retry);
}

static void
test_every_try_is_judged (void)
{
  g_autoptr (PwReview) review = review_lost_game ();
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwPosition position = *pw_game_get_position (pw_review_get_game (review));
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_right = 0;

  for (int i = pw_rules_list (&position, jumps); i-- > 0;)
    {
      PwPuzzle after = { position };
      gboolean wins;

      pw_rules_apply (&after.start, jumps[i], NULL);
      wins = pw_solver_solve (solver, &after, NULL).verdict == PW_VERDICT_WINNABLE;
      g_assert_cmpint (try_jump (review, jumps[i]), ==, wins ? PW_RETRY_RIGHT : PW_RETRY_WRONG);
      g_assert_cmpint (pw_retry_get_better (pw_review_get_retry (review)) != NULL, ==, wins);
      n_right += wins;
    }
  g_assert_cmpint (n_right, >, 0);
  g_assert_cmpint (get_state (review)->run.n_jumps, ==, 26);
}

static void
test_wrong_try_is_taken_back (void)
{
  g_autoptr (PwReview) review = review_lost_game ();

  g_assert_cmpint (try_jump (review, get_state (review)->run.jumps[21]), ==, PW_RETRY_WRONG);
  test_wait_until (pw_retry_is_open (pw_review_get_retry (review)));
  g_assert_cmpint (pw_retry_get_state (pw_review_get_retry (review)), ==, PW_RETRY_WRONG);

  pw_review_step (review, 1);
  g_assert_null (pw_review_get_retry (review));
  g_assert_cmpint (get_state (review)->n_played, ==, 22);
}

static void
test_wrong_try_has_its_reason (void)
{
  PwRun run = test_run (CROSS, CROSS_LOST);
  g_autoptr (PwReview) review = review_run (PW_REVIEW_OWN_GAME, run, NULL);

  g_assert_cmpint (try_jump (review, run.jumps[1]), ==, PW_RETRY_WRONG);
  g_assert_cmpint (pw_review_get_reason (review)->kind, ==, PW_REASON_STRANDED);

  pw_review_tell_better (review);
  g_assert_null (pw_review_get_reason (review));
  g_assert_cmpint (try_jump (review, *pw_retry_get_better (pw_review_get_retry (review))), ==,
                   PW_RETRY_RIGHT);
}

static void
test_best_ending (void)
{
  g_autoptr (PwReview) review = review_lost_game ();
  const PwDiagnosis *mistake = pw_review_get_mistake (review);
  PwGame *ending;

  pw_review_play_ending (review);
  ending = pw_review_get_shown_game (review);
  g_assert_true (mistake->ending.proven && pw_review_is_playing (review));
  g_assert_cmpint (mistake->ending.run.jumps[0].to, ==, get_state (review)->run.jumps[21].to);

  for (int n = 0; n <= mistake->ending.run.n_jumps; n++, pw_review_step (review, 1))
    g_assert_cmpint (pw_holes_count (pw_diagnosis_trace_leftovers (mistake, n)
                                     & pw_game_get_position (ending)->pegs),
                     ==, 3);
  g_assert_true (pw_game_is_over (ending));
  g_assert_cmpint (pw_game_get_score (ending).left, ==, 3);

  pw_review_seek (review, 0);
  g_assert_false (pw_review_shows_ending (review));
}

static void
test_hop_loses_the_clear (void)
{
  g_autoptr (PwReview) review =
      review_run (PW_REVIEW_OWN_GAME, test_run (HOP, "a3-a1 e5-c3 c3-a3 d5-b5 b5-b3"), NULL);
  const PwDiagnosis *mistake = pw_review_get_mistake (review);

  g_assert_cmpint (mistake->stake, ==, PW_STAKE_GOAL);
  g_assert_cmpint (mistake->turning_point.last_winnable, >, 0);
  g_assert_cmpint (pw_run_count_left (&mistake->turning_point.line), ==, 0);
  g_assert_cmpint (mistake->first_plain, >, mistake->turning_point.last_winnable);
  g_assert_cmpstr (mistake->chapter->id, ==, "pops");
}

static void
test_hop_loses_par (void)
{
  PwRun run = test_run (HOP, "a3-a1 c5-a3 a4-a2 a2-c4 e5-c3 c3-c5");
  g_autoptr (PwReview) review = review_run (PW_REVIEW_OWN_GAME, run, NULL);
  const PwDiagnosis *mistake = pw_review_get_mistake (review);
  const PwTurningPoint *point = &mistake->turning_point;

  g_assert_cmpint (mistake->stake, ==, PW_STAKE_PAR);
  g_assert_true (point->exact);
  g_assert_cmpint (point->last_winnable + point->line.n_jumps, ==, 4);
  g_assert_cmpint (point->last_winnable + mistake->ending.run.n_jumps, >, 4);
  g_assert_cmpint (try_jump (review, run.jumps[point->last_winnable]), ==, PW_RETRY_WRONG);
  g_assert_cmpint (try_jump (review, point->line.jumps[0]), ==, PW_RETRY_RIGHT);
}

/* Elsewhere a game is lost only when no win is left, which can be later. */
static void
test_challenge_needs_its_target (void)
{
  PwPuzzle puzzle = test_puzzle ("triangle-15@a4=a4");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_earlier = 0;

  for (int i = 0; i < 10; i++)
    {
      PwRun run = test_random_game (&puzzle, rand);
      PwPuzzle challenge = { puzzle.start, puzzle.goal, .is_challenge = TRUE };
      g_autoptr (PwReview) lenient = review_puzzle (PW_REVIEW_OWN_GAME, &puzzle, &run);
      g_autoptr (PwReview) strict = review_puzzle (PW_REVIEW_OWN_GAME, &challenge, &run);
      const PwTurningPoint *point = &pw_review_get_diagnosis (strict)->turning_point;

      g_assert_cmphex (pw_run_end (&point->line).pegs, ==, puzzle.goal.holes);
      n_earlier +=
          point->last_winnable < pw_review_get_diagnosis (lenient)->turning_point.last_winnable;
    }
  g_assert_cmpint (n_earlier, >, 0);
}

static void
test_level_loses_par (void)
{
  const PwLevel level = {
    &pw_pack_journey.chapters[0],
    "par",
    .puzzle = PLUS "=d4",
    .solution = "d3-d1 d5-d3 b4-d4-d2 f4-d4 d1-d3-d5 d6-d4",
    .par = 6,
    .demand = PW_DEMAND_PAR,
  };
  PwPuzzle puzzle = pw_level_get_puzzle (&level);
  PwRun run = test_run (PLUS, "d5-d7 d3-d5 b4-d4-d6 d7-d5 f4-d4 d5-d3 d2-d4");
  g_autoptr (PwReview) review = review_puzzle (PW_REVIEW_OWN_GAME, &puzzle, &run);
  const PwTurningPoint *point = &pw_review_get_mistake (review)->turning_point;

  g_assert_cmpint (pw_review_get_mistake (review)->stake, ==, PW_STAKE_PAR);
  g_assert_null (pw_review_get_mistake (review)->chapter);
  g_assert_true (point->exact);
  g_assert_cmpint (try_jump (review, run.jumps[point->last_winnable]), ==, PW_RETRY_WRONG);

  run.n_jumps = point->last_winnable;
  pw_run_extend (&run, &point->line);
  g_assert_cmpint (pw_run_count_moves (&run), ==, level.par);
}

/* A jump that keeps the win is no better if par is gone by then. */
static void
test_lost_level_is_reviewed_for_its_par (void)
{
  const PwLevel *level = pw_pack_find_level (&pw_pack_journey, "bell");
  PwPuzzle puzzle = pw_level_get_puzzle (level);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 10; i++)
    {
      PwRun run = test_random_game (&puzzle, rand);
      g_autoptr (PwReview) review = review_puzzle (PW_REVIEW_OWN_GAME, &puzzle, &run);
      const PwTurningPoint *point = &pw_review_get_diagnosis (review)->turning_point;

      g_assert_true (point->exact);
      run.n_jumps = point->last_winnable;
      pw_run_extend (&run, &point->line);
      g_assert_cmphex (pw_run_end (&run).pegs, ==, puzzle.goal.holes);
      g_assert_cmpint (pw_run_count_moves (&run), ==, level->par);
    }
}

static void
test_won_game (void)
{
  g_autoptr (PwReview) review =
      review_run (PW_REVIEW_NOTATION, test_run ("english", TEST_BERGHOLT), NULL);
  const PwDiagnosis *diagnosis = pw_review_get_diagnosis (review);

  g_assert_cmpint (diagnosis->turning_point.last_winnable, ==, 31);
  g_assert_cmpint (diagnosis->survey.par, ==, 18);
  g_assert_null (pw_review_get_mistake (review));
  g_assert_cmpint (get_state (review)->n_played, ==, 0);
}

static void
test_won_in_another_hole (void)
{
  g_autoptr (PwReview) review =
      review_run (PW_REVIEW_OWN_GAME, test_run (CROSS, "d3-b3 d5-d3 e3-c3 b3-d3 d3-d1"), "d4");

  g_assert_cmpint (pw_review_get_mistake (review)->stake, ==, PW_STAKE_TARGET);
  g_assert_cmpstr (pw_review_get_mistake (review)->chapter->id, ==, "last-peg");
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

  g_assert_false (pw_review_is_playing (review));
  pw_review_set_playing (review, TRUE);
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
test_solution_of_a_challenge_is_stored (void)
{
  static const char *const ids[] = { "diamond-41-d2-f2", "french-rosette-1", "wiegleb-d1-d1" };

  test_set_out_of_time (TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const PwLevel *challenge = test_challenge (ids[i]);
      PwPuzzle stored = pw_level_get_puzzle (challenge);
      PwPuzzle puzzle = pw_puzzle_transform (&stored, 1);
      PwRun solution = pw_level_get_solution (challenge);
      g_autoptr (PwReview) review =
          review_puzzle (PW_REVIEW_SOLUTION, &puzzle, &(PwRun){ puzzle.start });
      const PwSurvey *survey = &pw_review_get_diagnosis (review)->survey;

      g_assert_true (pw_review_goes_by_moves (review));
      g_assert_cmphex (pw_run_end (&get_state (review)->run).pegs, ==, puzzle.goal.holes);
      g_assert_cmpint (pw_run_count_moves (&get_state (review)->run), ==,
                       pw_run_count_moves (&solution));
      g_assert_cmpint (survey->best_known, ==, pw_run_count_moves (&solution));
      g_assert_cmpint (survey->par, ==, challenge->par);
    }
  test_set_out_of_time (FALSE);
}

/* It is no challenge, since the last peg may stand anywhere. */
static void
test_solution_proves_a_par (void)
{
  PwPuzzle puzzle = test_puzzle ("english@d4=any");
  g_autoptr (PwReview) review =
      review_puzzle (PW_REVIEW_SOLUTION, &puzzle, &(PwRun){ puzzle.start });

  g_assert_cmpint (pw_review_get_diagnosis (review)->survey.par, ==, 17);
  g_assert_cmpint (pw_run_count_moves (&get_state (review)->run), ==, 17);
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
  g_test_add_func ("/review/two-moments", test_two_moments);
  g_test_add_func ("/review/every-try-is-judged", test_every_try_is_judged);
  g_test_add_func ("/review/wrong-try-is-taken-back", test_wrong_try_is_taken_back);
  g_test_add_func ("/review/wrong-try-has-its-reason", test_wrong_try_has_its_reason);
  g_test_add_func ("/review/best-ending", test_best_ending);
  g_test_add_func ("/review/hop-loses-the-clear", test_hop_loses_the_clear);
  g_test_add_func ("/review/hop-loses-par", test_hop_loses_par);
  g_test_add_func ("/review/solution-of-a-challenge-is-stored",
                   test_solution_of_a_challenge_is_stored);
  g_test_add_func ("/review/solution-proves-a-par", test_solution_proves_a_par);
  g_test_add_func ("/review/challenge-needs-its-target", test_challenge_needs_its_target);
  g_test_add_func ("/review/level-loses-par", test_level_loses_par);
  g_test_add_func ("/review/lost-level-is-reviewed-for-its-par",
                   test_lost_level_is_reviewed_for_its_par);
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
