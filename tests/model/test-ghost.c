/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

/* Its fifth move is two jumps. */
#define CHAINED_JUMPS "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3 e6-e4"

static PwGhost *
race (Fixture *fixture, const PwSharedRun *shared)
{
  g_autoptr (PwNamedRun) named = pw_named_run_new (shared, "Ada");
  PwSavedGame saved = pw_named_run_new_race (named);

  fixture_start (fixture, PW_PLACE_GUEST, &saved);
  return pw_play_get_ghost (fixture_play (fixture, PW_PLACE_GUEST));
}

static PwGhost *
race_run (Fixture *fixture, const char *puzzle, const char *jumps)
{
  PwSharedRun shared = test_shared_run (test_run (puzzle, jumps));

  return race (fixture, &shared);
}

static PwGhost *
race_daily (Fixture *fixture, int daily)
{
  return race (fixture,
               &(PwSharedRun){ pw_puzzle_new_daily (daily), pw_bank_get (daily).solution });
}

static int
count_jumps (PwGhost *ghost)
{
  return pw_game_get_state (pw_ghost_get_game (ghost))->n_played;
}

static int
count_jumps_at_rest (PwGhost *ghost)
{
  test_wait_until (!pw_ghost_is_moving (ghost));
  return count_jumps (ghost);
}

static void
test_moves_just_after_the_player (Fixture *fixture)
{
  PwGhost *ghost = race_run (fixture, "english", CHAINED_JUMPS);

  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 0);
  test_play_one (fixture_game (fixture, PW_PLACE_GUEST));
  g_assert_cmpint (count_jumps (ghost), ==, 0);
  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 1);
}

static void
test_answers_a_move_with_a_move (Fixture *fixture)
{
  PwGhost *ghost = race_run (fixture, "english", CHAINED_JUMPS);
  PwRun own = test_run ("english", "d6-d4 b5-d5 c7-c5 c4-c6 e7-c7");

  test_play (fixture_game (fixture, PW_PLACE_GUEST), &own);
  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 6);
  g_assert_cmpint (pw_game_get_score (pw_ghost_get_game (ghost)).moves, ==, 5);

  pw_game_undo (fixture_game (fixture, PW_PLACE_GUEST));
  g_assert_cmpint (count_jumps (ghost), ==, 4);
}

static void
test_follows_undo_and_restart (Fixture *fixture)
{
  PwGhost *ghost = race_run (fixture, "english", CHAINED_JUMPS);
  PwGame *game = fixture_game (fixture, PW_PLACE_GUEST);

  test_play_one (game);
  pw_game_undo (game);
  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 0);

  pw_game_redo (game);
  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 1);
  pw_game_restart (game);
  g_assert_cmpint (count_jumps (ghost), ==, 0);
}

static void
test_plays_on_after_the_player (Fixture *fixture)
{
  PwGhost *ghost = race_run (fixture, CROSS, "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4");
  PwGame *game = fixture_game (fixture, PW_PLACE_GUEST);
  PwRun own = test_run (CROSS, "d4-d6 d3-d1");

  test_play (game, &own);
  g_assert_true (pw_game_is_over (game));
  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 5);

  pw_game_undo (game);
  g_assert_cmpint (count_jumps (ghost), ==, 1);
}

static void
test_waits_when_its_run_is_out (Fixture *fixture)
{
  PwGhost *ghost = race_run (fixture, "english", "d2-d4");
  PwRun own = test_run ("english", "d6-d4 b5-d5 c7-c5");

  test_play (fixture_game (fixture, PW_PLACE_GUEST), &own);
  g_assert_cmpint (count_jumps_at_rest (ghost), ==, 1);
}

static void
test_resumes_after_a_restart (Fixture *fixture)
{
  PwRun own = test_run ("english", "d6-d4 b5-d5");
  PwGhost *ghost;

  race_run (fixture, "english", CHAINED_JUMPS);
  test_play (fixture_game (fixture, PW_PLACE_GUEST), &own);
  fixture_reopen (fixture);

  ghost = pw_play_get_ghost (fixture_play (fixture, PW_PLACE_GUEST));
  g_assert_cmpstr (pw_ghost_get_rival (ghost)->name, ==, "Ada");
  g_assert_cmpint (count_jumps (ghost), ==, 2);
}

static void
test_only_a_race_in_time_joins_the_streak (Fixture *fixture)
{
  for (int daily = TEST_DAY + 1; daily >= TEST_DAY - 2; daily--)
    {
      PwDaily board = pw_bank_get (daily);

      race_daily (fixture, daily);
      test_play (fixture_game (fixture, PW_PLACE_GUEST), &board.solution);
      g_assert_true (fixture_has_crown_of_day (fixture, daily));
      g_assert_cmpint (pw_streak_has_day (pw_profile_get_streak (fixture->profile), daily), ==,
                       daily == TEST_DAY || daily == TEST_DAY - 1);
    }
  g_assert_cmpint (pw_game_get_state (fixture_game (fixture, PW_PLACE_DAILY))->n_played, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/ghost/moves-just-after-the-player", test_moves_just_after_the_player);
  fixture_add ("/ghost/answers-a-move-with-a-move", test_answers_a_move_with_a_move);
  fixture_add ("/ghost/follows-undo-and-restart", test_follows_undo_and_restart);
  fixture_add ("/ghost/plays-on-after-the-player", test_plays_on_after_the_player);
  fixture_add ("/ghost/waits-when-its-run-is-out", test_waits_when_its_run_is_out);
  fixture_add ("/ghost/resumes-after-a-restart", test_resumes_after_a_restart);
  fixture_add ("/ghost/streak", test_only_a_race_in_time_joins_the_streak);
  return g_test_run ();
}
