/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pattern on a shape of its own, through every part of the model. */

#include "fixture.h"
#include "model/pw-outcome.h"
#include "model/share/pw-leaderboard.h"

#define START "square:xxxx/xxxx/x.xx/xxx"
#define PATTERN START "=c1,a2,c2,b3,c3,d3,a4"
#define IMPOSSIBLE START "=a1,b1"

#define WIN "b1-b3 d2-b2 a2-c2 d1-b1 a1-c1 a4-a2 c4-a4"
#define MISS "b1-b3 d2-b2 a2-c2 d1-b1 a1-c1 a4-a2 b4-b2"
#define OPENING "b1-b3 d2-b2"

static PwPlay *
play (Fixture *fixture, const char *puzzle, const char *jumps)
{
  PwRun run = test_run (START, jumps);

  test_play (fixture_set_up (fixture, PW_PLACE_CLASSIC, puzzle), &run);
  fixture_settle (fixture);
  return fixture_play (fixture, PW_PLACE_CLASSIC);
}

static void
test_ends_with_the_patterns_pegs (Fixture *fixture)
{
  PwPlay *missed = play (fixture, PATTERN, MISS);
  PwGame *game = pw_play_get_game (missed);
  PwOutcome outcome = pw_outcome_of (missed);
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  g_assert_cmpint (pw_rules_list (pw_game_get_position (game), jumps), >, 0);
  g_assert_true (pw_game_is_over (game));
  g_assert_false (pw_game_select (game, jumps[0].from));
  g_assert_false (pw_game_jump (game, jumps[0].from, jumps[0].to));

  /* As many pegs as the pattern has are not "the best possible". */
  g_assert_cmpint (outcome.ending, ==, PW_ENDING_PEGS_LEFT);
  g_assert_cmpint (outcome.result.score.distance, ==, 4);
  g_assert_cmpint (outcome.rank, ==, 0);
  g_assert_false (outcome.is_success);
}

static void
test_results_belong_to_the_pattern (Fixture *fixture)
{
  PwPuzzle pattern = test_puzzle (PATTERN);
  PwPuzzle plain = test_puzzle (START);
  PwPuzzle other = test_puzzle (IMPOSSIBLE);
  g_autoptr (GPtrArray) bests = NULL;
  PwResults *results;
  PwOutcome outcome;

  play (fixture, PATTERN, MISS);
  outcome = pw_outcome_of (play (fixture, PATTERN, WIN));
  g_assert_cmpint (outcome.ending, ==, PW_ENDING_WIN);
  g_assert_true (outcome.is_new_best);
  g_assert_true (outcome.is_crowned);

  fixture_reopen (fixture);
  results = pw_profile_get_results (fixture->profile);
  g_assert_cmpint (pw_results_get_best (results, &pattern)->score.distance, ==, 0);
  g_assert_true (pw_results_has_crown (results, &pattern, 7));
  g_assert_null (pw_results_get_best (results, &plain));
  g_assert_null (pw_results_get_best (results, &other));

  test_play_out (fixture_set_up (fixture, PW_PLACE_CLASSIC, START));
  bests = pw_results_list_bests (results);
  g_assert_cmpuint (bests->len, ==, 2);
}

static void
test_hints_lead_to_it (Fixture *fixture)
{
  PwPlay *hinted = play (fixture, PATTERN, "");
  PwGame *game = pw_play_get_game (hinted);

  g_assert_cmpint (pw_coach_get_survey (pw_play_get_coach (hinted))->par, ==, 7);
  while (!pw_game_is_over (game))
    g_assert_cmpint (test_follow_hint (game, pw_play_get_coach (hinted)).verdict, ==,
                     PW_VERDICT_WINNABLE);
  g_assert_cmpuint (pw_game_get_position (game)->pegs, ==, test_puzzle (PATTERN).goal.holes);
}

static void
test_practice_judges_it (Fixture *fixture)
{
  PwPlay *practised = play (fixture, PATTERN, OPENING);
  PwCoach *coach = pw_play_get_coach (practised);
  PwGame *game = pw_play_get_game (practised);
  PwJump good = test_run (START, WIN).jumps[2];
  PwJump bad = test_run (START, OPENING " b3-b1").jumps[2];

  pw_game_set_practice (game, TRUE);
  pw_game_select (game, good.from);
  fixture_settle (fixture);
  g_assert_cmpuint (pw_coach_get_winning_landings (coach), ==, pw_holes_of (good.to));
  pw_game_select (game, bad.from);
  fixture_settle (fixture);
  g_assert_cmpuint (pw_coach_get_losing_landings (coach), ==, pw_holes_of (bad.to));

  pw_game_jump (game, bad.from, bad.to);
  fixture_settle (fixture);
  g_assert_cmpint (pw_coach_get_advice (coach)->verdict, ==, PW_VERDICT_LOST);
  g_assert_cmpint (pw_coach_get_rewind (coach), ==, 2);

  /* Hints go on to the end of a lost game, and never past it. */
  while (!pw_game_is_over (game))
    g_assert_cmpint (test_follow_hint (game, coach).verdict, ==, PW_VERDICT_LOST);
  g_assert_cmpint (pw_game_get_score (game).left, >=, 7);
}

static void
test_an_impossible_one_stays (Fixture *fixture)
{
  PwPlay *hopeless = play (fixture, IMPOSSIBLE, "");

  g_assert_true (pw_coach_get_survey (pw_play_get_coach (hopeless))->has_no_win);
  g_assert_cmpuint (pw_game_get_pattern (pw_play_get_game (hopeless)), ==,
                    test_puzzle (IMPOSSIBLE).goal.holes);
}

static void
test_review_and_solution (void)
{
  PwPuzzle puzzle = test_puzzle (PATTERN);
  PwRun miss = test_run (START, MISS);
  g_autoptr (PwReview) review = test_review_new (PW_REVIEW_OWN_GAME, &puzzle, &miss);
  g_autoptr (PwReview) solution = test_review_new (PW_REVIEW_SOLUTION, &puzzle, &miss);
  const PwGameState *solved = pw_game_get_state (pw_review_get_game (solution));

  test_wait_until (pw_review_get_diagnosis (review) != NULL
                   && pw_review_get_diagnosis (solution) != NULL);
  g_assert_cmpint (pw_review_get_diagnosis (review)->turning_point.last_winnable, ==, 6);
  g_assert_true (pw_review_get_diagnosis (review)->turning_point.exact);
  g_assert_cmpuint (pw_game_get_pattern (pw_review_get_game (review)), ==, puzzle.goal.holes);
  g_assert_cmpuint (solved->goal.holes, ==, puzzle.goal.holes);
  g_assert_cmpuint (pw_run_end (&solved->run).pegs, ==, puzzle.goal.holes);
}

static PwNamedRun *
post (Fixture *fixture, const char *puzzle, const char *jumps, const char *name)
{
  PwNamedRun *run =
      pw_named_run_new (&(PwSharedRun){ test_puzzle (puzzle), test_run (START, jumps) }, name);

  pw_run_store_change_one (pw_profile_get_run_store (fixture->profile), PW_CHANGE_ADD, run);
  fixture_settle (fixture);
  return run;
}

static void
test_runs_rank_by_the_holes_that_differ (Fixture *fixture)
{
  static const char *const order[] = { "won", "nearly", "missed" };
  g_autoptr (PwNamedRun) missed = post (fixture, PATTERN, MISS, "missed");
  g_autoptr (PwLeaderboard) leaderboard =
      pw_leaderboard_new (pw_profile_get_run_store (fixture->profile),
                          pw_profile_get_results (fixture->profile), missed);
  PwSavedGame race = pw_named_run_new_race (missed);
  PwBar bars[PW_MAX_BARS];
  PwGame *ghost;

  /* It has more pegs left than the miss, and only three holes that differ. */
  g_object_unref (post (fixture, PATTERN, "b1-b3 d2-b2 a2-c2 d1-b1 a1-c1 a4-a2", "nearly"));
  g_object_unref (post (fixture, PATTERN, WIN, "won"));
  g_object_unref (post (fixture, START, WIN, "of another puzzle"));

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (leaderboard)), ==,
                    G_N_ELEMENTS (order));
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_autoptr (PwNamedRun) run = g_list_model_get_item (G_LIST_MODEL (leaderboard), i);

      g_assert_cmpstr (pw_named_run_get_name (run), ==, order[i]);
    }
  g_assert_cmpint (pw_leaderboard_list_bars (leaderboard, bars), ==, 2);
  g_assert_true (bars[0].is_win && bars[1].is_of_pattern);
  g_assert_cmpint (bars[1].amount, ==, 4);

  pw_app_model_race (fixture->model, &race);
  ghost = pw_ghost_get_game (pw_play_get_ghost (fixture_play (fixture, PW_PLACE_GUEST)));
  g_assert_cmpuint (pw_game_get_pattern (ghost), ==, race.game.puzzle.goal.holes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/patterns/ends-with-the-patterns-pegs", test_ends_with_the_patterns_pegs);
  fixture_add ("/patterns/results-belong-to-the-pattern", test_results_belong_to_the_pattern);
  fixture_add ("/patterns/hints-lead-to-it", test_hints_lead_to_it);
  fixture_add ("/patterns/practice-judges-it", test_practice_judges_it);
  fixture_add ("/patterns/an-impossible-one-stays", test_an_impossible_one_stays);
  fixture_add ("/patterns/runs-rank-by-the-holes-that-differ",
               test_runs_rank_by_the_holes_that_differ);
  g_test_add_func ("/patterns/review-and-solution", test_review_and_solution);
  return g_test_run ();
}
