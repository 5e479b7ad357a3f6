/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"
#include "model/pw-challenge-progress.h"
#include "model/pw-outcome.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define CROSS_HIT "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"
#define CROSS_MISS "d3-b3 d5-d3 e3-c3 b3-d3-d1"

static PwResults *
results_of (Fixture *fixture)
{
  return pw_profile_get_results (fixture->profile);
}

static PwOutcome
finish (Fixture *fixture, PwPlace place, PwRun run)
{
  test_play (fixture_game (fixture, place), &run);
  test_play_out (fixture_game (fixture, place));
  return pw_outcome_of (fixture_play (fixture, place));
}

static PwOutcome
play (Fixture *fixture, const char *puzzle, const char *jumps)
{
  fixture_set_up (fixture, PW_PLACE_CLASSIC, puzzle);
  return finish (fixture, PW_PLACE_CLASSIC, test_run (puzzle, jumps));
}

static PwOutcome
play_cross_challenge (Fixture *fixture, const char *jumps)
{
  PwPuzzle cross = pw_level_get_puzzle (test_challenge ("cross"));
  PwSavedGame saved = pw_saved_game_new (&cross);

  fixture_start (fixture, PW_PLACE_CLASSIC, &saved);
  return finish (fixture, PW_PLACE_CLASSIC, test_run (CROSS, jumps));
}

static void
test_classic (Fixture *fixture)
{
  PwOutcome loss = play (fixture, "english", TEST_DEAD_END);
  PwOutcome win = play (fixture, "english", TEST_BERGHOLT);
  PwOutcome off_target = play (fixture, CROSS, CROSS_MISS);

  g_assert_true (loss.lead == PW_LEAD_REVIEW && !loss.is_success && !loss.is_new_best);
  g_assert_cmpint (loss.rank, ==, 26);
  g_assert_true (win.lead == PW_LEAD_HARDER && win.is_success && win.is_new_best);
  g_assert_cmpint (win.rank, ==, 1);
  g_assert_true (off_target.lead == PW_LEAD_HARDER && off_target.is_success);
  g_assert_false (off_target.is_new_best);
  g_assert_cmpint (off_target.rank, ==, 0);
}

static void
test_best_possible (Fixture *fixture)
{
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, "think-and-jump@d4");
  PwPlay *classic = fixture_play (fixture, PW_PLACE_CLASSIC);

  while (!pw_game_is_over (game))
    test_follow_hint (game, pw_play_get_coach (classic));
  g_assert_true (pw_outcome_of (classic).is_success);
  g_assert_cmpint (pw_outcome_of (classic).lead, ==, PW_LEAD_HARDER);
  g_assert_cmpint (pw_outcome_of (classic).rank, ==, 2);
}

static void
test_challenge_leads (Fixture *fixture)
{
  PwOutcome miss = play_cross_challenge (fixture, CROSS_MISS);
  PwOutcome hit = play_cross_challenge (fixture, CROSS_HIT);

  g_assert_true (miss.lead == PW_LEAD_REVIEW && !miss.is_success);
  g_assert_true (hit.lead == PW_LEAD_NEXT && hit.is_success);
}

static void
test_daily_and_race (Fixture *fixture)
{
  PwRun solution = pw_bank_get (TEST_DAY).solution;
  PwOutcome outcome = finish (fixture, PW_PLACE_DAILY, (PwRun){ solution.start });
  PwSavedGame race = pw_saved_game_new (&outcome.result.puzzle);

  g_assert_true (outcome.lead == PW_LEAD_TRY_AGAIN && !outcome.is_success && outcome.rank == 0);
  pw_play_restart (fixture_play (fixture, PW_PLACE_DAILY));
  g_assert_cmpint (finish (fixture, PW_PLACE_DAILY, solution).lead, ==, PW_LEAD_SHARE);

  race.has_rival = TRUE;
  race.rival.run = solution;
  pw_app_model_race (fixture->model, &race);
  g_assert_cmpint (finish (fixture, PW_PLACE_GUEST, (PwRun){ solution.start }).lead, ==,
                   PW_LEAD_REPLY);
}

static void
test_progress (Fixture *fixture)
{
  const PwLevel *first = pw_pack_challenges.levels;
  const PwLevel *central = test_challenge ("english-d4-d4");
  PwPuzzle before_central = pw_level_get_puzzle (central - 1);
  PwPuzzle last = pw_level_get_puzzle (&first[pw_pack_challenges.n_levels - 1]);
  PwRun first_run = pw_level_get_solution (first);
  PwRun central_run = pw_level_get_solution (central);
  PwChallengeProgress progress;

  g_assert_true (pw_challenge_find_next (results_of (fixture), NULL) == first);
  g_assert_true (pw_challenge_find_next (results_of (fixture), &before_central) == central);

  fixture_add_result (fixture, &first_run, 0, TRUE);
  fixture_add_result (fixture, &central_run, 0, FALSE);
  g_assert_true (pw_challenge_find_next (results_of (fixture), &before_central) == central + 1);
  g_assert_true (pw_challenge_find_next (results_of (fixture), &last) == first + 1);
  before_central.is_challenge = FALSE;
  g_assert_true (pw_challenge_find_next (results_of (fixture), &before_central) == first + 1);

  progress = pw_challenge_count_progress (results_of (fixture), NULL);
  g_assert_cmpint (progress.n_passed, ==, 2);
  g_assert_cmpint (progress.n_crowned, ==, 1);
  g_assert_cmpint (progress.n_all, ==, pw_pack_challenges.n_levels);
  g_assert_true (progress.first_due == first + 1);

  progress = pw_challenge_count_progress (results_of (fixture), central->chapter);
  g_assert_cmpint (progress.n_passed, ==, 1);
  g_assert_cmpint (progress.n_all, ==, 21);
}

/* A result holds no crown, so one from before the par was known earns it too. */
static void
test_a_stored_result_earns_its_crown (Fixture *fixture)
{
  const PwLevel *proven = test_challenge ("think-and-jump-a2-e5");
  const PwLevel *open = test_challenge ("wiegleb-d1-d1");
  PwRun solution = pw_level_get_solution (proven);
  PwRun mirrored = pw_run_transform (&solution, 1);
  PwRun best_known = pw_level_get_solution (open);
  PwChallengeProgress progress;

  fixture_add_result (fixture, &mirrored, 0, FALSE);
  fixture_add_result (fixture, &best_known, 0, FALSE);
  g_assert_cmpint (pw_challenge_count_progress (results_of (fixture), proven->chapter).n_crowned,
                   ==, 1);

  progress = pw_challenge_count_progress (results_of (fixture), open->chapter);
  g_assert_cmpint (progress.n_passed, ==, 1);
  g_assert_cmpint (progress.n_crowned, ==, 0);
}

static void
test_all_passed (Fixture *fixture)
{
  PwPlay *classic = fixture_play (fixture, PW_PLACE_CLASSIC);

  for (int i = 0; i < pw_pack_challenges.n_levels; i++)
    {
      const PwLevel *challenge = &pw_pack_challenges.levels[i];
      PwPuzzle puzzle = pw_level_get_puzzle (challenge);
      PwSavedGame saved = pw_saved_game_new (&puzzle);
      PwRun solution = pw_level_get_solution (challenge);

      pw_play_start (classic, &saved);
      test_play (pw_play_get_game (classic), &solution);
      g_assert_cmpint (pw_outcome_of (classic).lead, ==,
                       i + 1 < pw_pack_challenges.n_levels ? PW_LEAD_NEXT : PW_LEAD_REMIX);
    }
  g_assert_null (pw_challenge_find_next (results_of (fixture), NULL));
  g_assert_cmpint (play (fixture, "english", TEST_BERGHOLT).lead, ==, PW_LEAD_REMIX);
  g_assert_cmpint (play (fixture, "english", TEST_DEAD_END).lead, ==, PW_LEAD_REVIEW);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/outcome/classic", test_classic);
  fixture_add ("/outcome/best-possible", test_best_possible);
  fixture_add ("/outcome/a-stored-result-earns-its-crown", test_a_stored_result_earns_its_crown);
  fixture_add ("/outcome/challenge", test_challenge_leads);
  fixture_add ("/outcome/daily-and-race", test_daily_and_race);
  fixture_add ("/outcome/progress", test_progress);
  fixture_add_in_memory ("/outcome/all-passed", test_all_passed);
  return g_test_run ();
}
