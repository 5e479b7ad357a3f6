/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "model/endless/pw-ladder.h"
#include "model/pw-outcome.h"

#define LEVEL 5

static int
level_of (Fixture *fixture)
{
  return pw_ladder_get_level (fixture->profile);
}

static PwGame *
game_of (Fixture *fixture)
{
  return fixture_game (fixture, PW_PLACE_GUEST);
}

static PwPuzzle
puzzle_of (Fixture *fixture)
{
  return pw_game_get_state (game_of (fixture))->puzzle;
}

static PwLead
lead_of (Fixture *fixture)
{
  return pw_outcome_of (fixture_play (fixture, PW_PLACE_GUEST)).lead;
}

/* A challenge stands in for a fresh puzzle, since its solution is known. */
static void
deal (Fixture *fixture, const char *challenge, int level)
{
  PwPuzzle known = pw_level_get_puzzle (test_challenge (challenge));

  pw_rounds_deal (pw_profile_get_rounds (fixture->profile),
                  &(PwPuzzle){ known.start, known.goal, .is_endless = TRUE }, level);
  pw_app_model_play_endless (fixture->model);
}

static void
win (Fixture *fixture, const char *challenge)
{
  PwRun solution = pw_level_get_solution (test_challenge (challenge));

  test_play (game_of (fixture), &solution);
}

static void
play_cross (Fixture *fixture, const char *jumps)
{
  PwRun run = test_run ("english:.../.x./..xxx../...x.../...x.../.../...", jumps);

  test_play (game_of (fixture), &run);
}

/* With one peg, off the target. */
static void
lose_cross (Fixture *fixture)
{
  play_cross (fixture, "d3-b3 d5-d3 e3-c3 b3-d3-d1");
}

static PwPuzzle
play_fresh (Fixture *fixture)
{
  int n_made = 0;

  test_count_signal (fixture->model, "remixed", &n_made);
  pw_app_model_play_endless (fixture->model);
  test_wait_until (n_made > 0);
  g_signal_handlers_disconnect_by_data (fixture->model, &n_made);
  return puzzle_of (fixture);
}

static void
test_dealing (Fixture *fixture)
{
  PwPuzzle first = play_fresh (fixture);
  PwPuzzle second;

  g_assert_true (first.is_endless);
  g_assert_cmpint (level_of (fixture), ==, 1);
  test_play_one (game_of (fixture));

  fixture_reopen (fixture);
  pw_app_model_play_endless (fixture->model);
  g_assert_cmphex (puzzle_of (fixture).start.pegs, ==, first.start.pegs);
  g_assert_cmpint (pw_game_get_state (game_of (fixture))->n_played, ==, 1);

  pw_ladder_skip (fixture->profile, &first);
  second = play_fresh (fixture);
  g_assert_cmphex (second.start.pegs, !=, first.start.pegs);
  g_assert_cmpint (level_of (fixture), ==, 1);
}

static void
test_first_level_follows_the_journey (Fixture *fixture)
{
  for (int i = 0; i < pw_pack_journey.n_levels; i++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (&pw_pack_journey.levels[i]);
      PwRun solution = pw_level_get_solution (&pw_pack_journey.levels[i]);
      PwResult result = pw_result_new (&puzzle, &solution, FALSE);

      pw_level_results_add (pw_profile_get_level_results (fixture->profile), &result);
    }
  g_assert_cmpint (level_of (fixture), ==, 15);
}

static void
test_passes (Fixture *fixture)
{
  deal (fixture, "cross", LEVEL);
  win (fixture, "cross");
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 2);
  g_assert_cmpint (lead_of (fixture), ==, PW_LEAD_NEXT_ENDLESS);
  g_assert_null (pw_ladder_find_unfinished (fixture->profile));

  deal (fixture, "plus", LEVEL + 2);
  test_play_one (game_of (fixture));
  pw_game_undo (game_of (fixture));
  win (fixture, "plus");
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 3);

  deal (fixture, "pyramid", LEVEL + 3);
  test_play_one (game_of (fixture));
  pw_app_model_restart (fixture->model);
  win (fixture, "pyramid");
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 3);

  deal (fixture, "arrow", LEVEL + 3);
  pw_game_mark_assisted (game_of (fixture));
  win (fixture, "arrow");
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 3);
}

static void
test_help_before_the_first_jump_is_not_forgotten (Fixture *fixture)
{
  deal (fixture, "cross", LEVEL);
  pw_app_model_review_game (fixture->model, PW_REVIEW_SOLUTION);
  pw_app_model_restart (fixture->model);
  fixture_reopen (fixture);
  win (fixture, "cross");
  g_assert_cmpint (level_of (fixture), ==, LEVEL);

  deal (fixture, "plus", LEVEL);
  pw_app_model_restart (fixture->model);
  win (fixture, "plus");
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 2);
}

static void
test_a_pass_counts_once (Fixture *fixture)
{
  deal (fixture, "cross", LEVEL);
  win (fixture, "cross");
  pw_game_undo (game_of (fixture));
  lose_cross (fixture);
  pw_app_model_restart (fixture->model);
  win (fixture, "cross");
  fixture_reopen (fixture);
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 2);
}

static void
test_a_loss_can_be_mended (Fixture *fixture)
{
  deal (fixture, "cross", LEVEL);
  lose_cross (fixture);
  g_assert_cmpint (level_of (fixture), ==, LEVEL - 1);
  g_assert_cmpint (lead_of (fixture), ==, PW_LEAD_REVIEW);
  g_assert_null (pw_ladder_find_unfinished (fixture->profile));

  pw_game_undo (game_of (fixture));
  fixture_reopen (fixture);
  g_assert_cmpint (level_of (fixture), ==, LEVEL - 1);
  g_assert_nonnull (pw_ladder_find_unfinished (fixture->profile));

  lose_cross (fixture);
  pw_app_model_restart (fixture->model);
  pw_game_mark_assisted (game_of (fixture));
  win (fixture, "cross");
  g_assert_cmpint (level_of (fixture), ==, LEVEL - 1);

  pw_app_model_restart (fixture->model);
  win (fixture, "cross");
  fixture_reopen (fixture);
  g_assert_cmpint (level_of (fixture), ==, LEVEL);
}

static void
test_skipping (Fixture *fixture)
{
  static const char *const challenges[] = { "cross", "plus" };

  for (int n_jumps = 0; n_jumps <= 1; n_jumps++)
    {
      PwPuzzle puzzle;

      deal (fixture, challenges[n_jumps], LEVEL);
      puzzle = puzzle_of (fixture);
      if (n_jumps > 0)
        test_play_one (game_of (fixture));
      g_assert_cmpint (pw_ladder_skip_costs_level (fixture->profile, &puzzle), ==, n_jumps);

      pw_ladder_skip (fixture->profile, &puzzle);
      pw_ladder_skip (fixture->profile, &puzzle);
      g_assert_cmpint (level_of (fixture), ==, LEVEL - n_jumps);
      g_assert_null (pw_ladder_find_unfinished (fixture->profile));
    }
}

static void
test_top (Fixture *fixture)
{
  deal (fixture, "plus", PW_ENDLESS_TOP_LEVEL - 1);
  win (fixture, "plus");
  g_assert_cmpint (level_of (fixture), ==, PW_ENDLESS_TOP_LEVEL);
  deal (fixture, "cross", PW_ENDLESS_TOP_LEVEL);
  lose_cross (fixture);
  g_assert_cmpint (level_of (fixture), ==, PW_ENDLESS_TOP_LEVEL - 1);
}

/* Both win the one puzzle, and each then a puzzle that the other has not seen. */
static void
test_two_instances (Fixture *fixture)
{
  Fixture other;

  deal (fixture, "cross", LEVEL);
  fixture_settle (fixture);
  other = fixture_open_another (fixture);
  pw_app_model_play_endless (other.model);

  win (fixture, "cross");
  win (&other, "cross");
  deal (fixture, "plus", LEVEL + 2);
  deal (&other, "pyramid", LEVEL + 2);
  win (fixture, "plus");
  win (&other, "pyramid");

  fixture_close (&other);
  fixture_reopen (fixture);
  g_assert_cmpint (level_of (fixture), ==, LEVEL + 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/ladder/dealing", test_dealing);
  fixture_add_in_memory ("/ladder/first-level-follows-the-journey",
                         test_first_level_follows_the_journey);
  fixture_add ("/ladder/passes", test_passes);
  fixture_add ("/ladder/help-before-the-first-jump",
               test_help_before_the_first_jump_is_not_forgotten);
  fixture_add ("/ladder/a-pass-counts-once", test_a_pass_counts_once);
  fixture_add ("/ladder/a-loss-can-be-mended", test_a_loss_can_be_mended);
  fixture_add ("/ladder/skipping", test_skipping);
  fixture_add ("/ladder/top", test_top);
  fixture_add_in_memory ("/ladder/two-instances", test_two_instances);
  return g_test_run ();
}
