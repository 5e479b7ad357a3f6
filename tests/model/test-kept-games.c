/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"
#include "model/pw-archive.h"
#include "model/pw-importer.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

static PwGame *
get_game (Fixture *fixture)
{
  return pw_play_get_game (pw_app_model_get_play (fixture->model));
}

static int
count_played (Fixture *fixture)
{
  return pw_game_get_state (get_game (fixture))->n_played;
}

static void
play (Fixture *fixture, int n_jumps)
{
  for (int i = 0; i < n_jumps; i++)
    test_play_one (get_game (fixture));
}

/* Returns the number of jumps played in the game that opens. */
static int
resume (Fixture *fixture, PwPuzzle puzzle)
{
  pw_app_model_resume (fixture->model, &puzzle);
  return count_played (fixture);
}

static void
start (Fixture *fixture, const char *text)
{
  PwPuzzle puzzle = test_puzzle (text);

  pw_app_model_start (fixture->model, &puzzle);
  g_assert_cmpint (count_played (fixture), ==, 0);
}

static int
restore (Fixture *fixture)
{
  g_assert_true (pw_play_can_restore (pw_app_model_get_play (fixture->model)));
  pw_app_model_restore (fixture->model);
  return count_played (fixture);
}

static int
race (Fixture *fixture, const char *jumps)
{
  PwSharedRun shared = test_shared_run (test_run (CROSS, jumps));
  g_autoptr (PwNamedRun) run = pw_named_run_new (&shared, "Ada");
  PwSavedGame game = pw_named_run_new_race (run);

  pw_app_model_visit (fixture->model, &game);
  return count_played (fixture);
}

static void
test_each_puzzle_keeps_its_game (Fixture *fixture)
{
  PwPuzzle puzzles[] = { test_puzzle ("english"),
                         test_puzzle ("english=d4"),
                         pw_level_get_puzzle (test_challenge ("english-d4-d4")),
                         test_puzzle ("english=any"),
                         test_puzzle ("english@c3"),
                         pw_puzzle_new_daily (TEST_DAY),
                         pw_puzzle_new_daily (7),
                         { pw_puzzle_new_daily (7).start } };

  for (int i = 0; i < (int) G_N_ELEMENTS (puzzles); i++)
    {
      g_assert_cmpint (resume (fixture, puzzles[i]), ==, 0);
      play (fixture, 2 + i % 3);
      pw_game_undo (get_game (fixture));

      /* What the solver settles on makes no other puzzle. */
      fixture_settle (fixture);
    }

  fixture_reopen (fixture);
  for (int i = 0; i < (int) G_N_ELEMENTS (puzzles); i++)
    {
      g_assert_cmpint (resume (fixture, puzzles[i]), ==, 1 + i % 3);
      g_assert_cmpint (pw_game_get_undos_left (get_game (fixture)), ==, PW_UNDO_LIMIT - 1);
      g_assert_true (pw_game_can_redo (get_game (fixture)));
    }
  g_assert_cmpint (pw_archive_get_day (fixture->profile, 7).in_progress->n_played, ==, 1);
  g_assert_null (pw_archive_get_day (fixture->profile, 8).in_progress);
}

static void
test_races_are_kept_apart (Fixture *fixture)
{
  resume (fixture, test_puzzle (CROSS));
  play (fixture, 1);
  g_assert_cmpint (race (fixture, "d3-b3"), ==, 0);
  play (fixture, 2);
  g_assert_cmpint (race (fixture, "d3-f3"), ==, 0);

  fixture_reopen (fixture);
  g_assert_cmpint (race (fixture, "d3-b3"), ==, 2);
  g_assert_cmpint (resume (fixture, test_puzzle (CROSS)), ==, 1);
}

static void
test_restore_outlives_a_restart_and_other_games (Fixture *fixture)
{
  play (fixture, 3);
  pw_app_model_restart (fixture->model);
  pw_app_model_restart (fixture->model);
  resume (fixture, test_puzzle ("french"));
  play (fixture, 1);
  fixture_reopen (fixture);

  g_assert_cmpint (resume (fixture, test_puzzle ("english")), ==, 0);
  play (fixture, 2);
  g_assert_cmpint (restore (fixture), ==, 3);
  g_assert_cmpint (restore (fixture), ==, 2);

  resume (fixture, test_puzzle ("french"));
  start (fixture, "english");
  fixture_reopen (fixture);
  g_assert_cmpint (restore (fixture), ==, 2);
}

/* As in release 1.0. */
static void
test_restore_leads_back_from_another_board (Fixture *fixture)
{
  int n_offers = 0;

  test_count_signal (fixture->model, "replaced", &n_offers);
  play (fixture, 3);
  start (fixture, "french");
  start (fixture, "triangle-15");
  g_assert_cmpint (n_offers, ==, 1);
  fixture_reopen (fixture);
  g_assert_cmpint (restore (fixture), ==, 3);
  g_assert_cmpstr (pw_game_get_board (get_game (fixture))->id, ==, "english");
  g_assert_false (pw_play_can_restore (pw_app_model_get_play (fixture->model)));
}

static void
test_one_game_in_two_places (Fixture *fixture)
{
  PwSavedGame same = *pw_play_get_saved (pw_app_model_get_play (fixture->model));
  const PwGameState *behind;

  play (fixture, 1);
  fixture_reopen (fixture);
  behind = pw_game_get_state (fixture_game (fixture, PW_PLACE_CLASSIC));
  pw_app_model_visit (fixture->model, &same);
  play (fixture, 1);
  g_assert_cmpint (behind->n_played, ==, 2);
  pw_app_model_restart (fixture->model);
  g_assert_cmpint (behind->n_played, ==, 0);
  restore (fixture);
  g_assert_cmpint (behind->n_played, ==, 2);
}

static void
test_a_start_with_no_jump_is_refused (Fixture *fixture)
{
  int n_refusals = 0;

  test_count_signal (fixture->model, "refused", &n_refusals);
  play (fixture, 1);
  g_assert_cmpint (resume (fixture, test_puzzle ("hop-star:./..../.../..../.")), ==, 1);
  g_assert_cmpint (resume (fixture, test_puzzle ("triangle-15:x/../.../..../.....")), ==, 1);
  g_assert_cmpint (n_refusals, ==, 2);
}

static void
test_tries (Fixture *fixture)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (TEST_DAY);
  PwRun solution = pw_bank_get (TEST_DAY).solution;

  resume (fixture, puzzle);
  pw_app_model_restart (fixture->model);
  g_assert_cmpint (pw_tries_count (pw_profile_get_tries (fixture->profile), &puzzle), ==, 0);
  play (fixture, 1);
  pw_game_undo (get_game (fixture));
  test_play_out (get_game (fixture));
  fixture_reopen (fixture);

  pw_app_model_race_best (fixture->model);
  test_play (get_game (fixture), &solution);
  resume (fixture, puzzle);
  pw_app_model_restart (fixture->model);
  play (fixture, 1);
  fixture_reopen (fixture);
  g_assert_cmpint (pw_tries_count (pw_profile_get_tries (fixture->profile), &puzzle), ==, 3);
  g_assert_cmpint (fixture_get_best_of_day (fixture, TEST_DAY)->try_number, ==, 2);
}

static void
begin_days (Fixture *fixture, int first, int last)
{
  for (int day = first; day <= last; day++)
    {
      resume (fixture, pw_puzzle_new_daily (day));
      play (fixture, 1);

      /* On a few boards that jump is the last. */
      if (pw_game_is_over (get_game (fixture)))
        pw_game_undo (get_game (fixture));
    }
}

static void
test_past_the_limit_the_oldest_goes (Fixture *fixture)
{
  resume (fixture, test_puzzle ("triangle-15"));
  test_play_out (get_game (fixture));
  resume (fixture, test_puzzle ("english"));
  begin_days (fixture, 1, PW_MAX_SAVED_GAMES);
  g_assert_nonnull (pw_archive_get_day (fixture->profile, 1).in_progress);

  begin_days (fixture, PW_MAX_SAVED_GAMES + 1, PW_MAX_SAVED_GAMES + 1);
  fixture_reopen (fixture);
  g_assert_null (pw_archive_get_day (fixture->profile, 1).in_progress);
  g_assert_nonnull (pw_archive_get_day (fixture->profile, 2).in_progress);
  g_assert_cmpint (resume (fixture, test_puzzle ("triangle-15")), >, 0);
}

/* The bytes that go to and from the disk for a jump in mid-game. */
static gsize
measure_a_jump (Fixture *fixture)
{
  start (fixture, "english");
  play (fixture, 1);
  fixture_settle (fixture);
  fixture->disk->n_written = fixture->disk->n_read = 0;
  play (fixture, 1);
  fixture_settle (fixture);
  return fixture->disk->n_written + fixture->disk->n_read;
}

static void
test_a_save_does_not_grow (Fixture *fixture)
{
  gsize alone = measure_a_jump (fixture);

  begin_days (fixture, 1, PW_MAX_SAVED_GAMES);
  g_assert_cmpuint (alone, >, 0);
  g_assert_cmpuint (measure_a_jump (fixture), <=, alone + 8);
}

static void
on_imported (GObject *model, GAsyncResult *result, gpointer n_done)
{
  pw_paste_free (pw_importer_import_finish (result));
  ++*(int *) n_done;
}

static void
import (Fixture *fixture, const char *text, int *n_done)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);

  pw_importer_import (fixture->model, stream, on_imported, n_done);
}

static gboolean
is_remixing (Fixture *fixture)
{
  gboolean remixing;

  g_object_get (fixture->model, "remixing", &remixing, NULL);
  return remixing;
}

static void
test_nothing_late_opens_after_the_player_moved_on (Fixture *fixture)
{
  PwPosition like = test_position ("triangle-21");
  int n_done = 0;

  pw_app_model_remix (fixture->model, &like);
  g_assert_true (is_remixing (fixture));
  play (fixture, 1);
  g_assert_false (is_remixing (fixture));

  pw_app_model_remix (fixture->model, &like);
  resume (fixture, test_puzzle ("french"));
  g_assert_false (is_remixing (fixture));

  import (fixture, "wiegleb", &n_done);
  play (fixture, 1);
  test_wait_until (n_done == 1);
  g_assert_cmpstr (pw_game_get_board (get_game (fixture))->id, ==, "french");

  import (fixture, "wiegleb", &n_done);
  import (fixture, "triangle-15", &n_done);
  test_wait_until (n_done == 3);
  g_assert_cmpstr (pw_game_get_board (get_game (fixture))->id, ==, "triangle-15");

  pw_app_model_remix (fixture->model, &like);
  test_wait_until (!is_remixing (fixture));
  g_assert_true (pw_game_get_board (get_game (fixture)) == like.board);
}

static void
test_a_pasted_puzzle_spares_the_race (Fixture *fixture)
{
  int n_done = 0;

  race (fixture, "d3-b3");
  play (fixture, 2);
  import (fixture, "triangle-15", &n_done);
  test_wait_until (n_done == 1);
  g_assert_cmpint (count_played (fixture), ==, 0);
  fixture_reopen (fixture);
  g_assert_cmpint (race (fixture, "d3-b3"), ==, 2);
}

static void
test_a_finished_race_starts_again (Fixture *fixture)
{
  test_play_out (fixture_game (fixture, PW_PLACE_CLASSIC));
  pw_app_model_race_best (fixture->model);
  play (fixture, 1);
  pw_app_model_race_best (fixture->model);
  g_assert_cmpint (count_played (fixture), ==, 1);

  test_play_out (fixture_game (fixture, PW_PLACE_GUEST));
  pw_app_model_race_best (fixture->model);
  g_assert_cmpint (count_played (fixture), ==, 0);
}

static void
test_a_named_puzzle_does_not_rename_the_page (Fixture *fixture)
{
  PwCustomPuzzle custom = { "id", .puzzle = test_puzzle ("english"), .name = "Mine" };

  play (fixture, 1);
  pw_app_model_play_custom (fixture->model, &custom);
  g_assert_cmpstr (pw_play_get_title (fixture_play (fixture, PW_PLACE_GUEST)), ==, "Mine");
  g_assert_cmpstr (pw_play_get_title (fixture_play (fixture, PW_PLACE_CLASSIC)), ==, "");
}

static const PwRival *
get_rival (Fixture *fixture)
{
  return pw_ghost_get_rival (pw_play_get_ghost (fixture_play (fixture, PW_PLACE_GUEST)));
}

static void
test_own_best_has_no_name (Fixture *fixture)
{
  PwSavedGame friends;

  test_play_out (fixture_game (fixture, PW_PLACE_CLASSIC));
  pw_app_model_race_best (fixture->model);
  play (fixture, 1);
  fixture_reopen (fixture);
  g_assert_true (get_rival (fixture)->is_own_best && *get_rival (fixture)->name == '\0');

  /* The very same run, as a friend's. */
  friends = pw_saved_game_restarted (pw_play_get_saved (fixture_play (fixture, PW_PLACE_GUEST)));
  friends.rival = (PwRival){ friends.rival.run, .name = "Ada" };
  pw_app_model_race (fixture->model, &friends);
  fixture_reopen (fixture);
  g_assert_false (get_rival (fixture)->is_own_best);
  g_assert_cmpstr (get_rival (fixture)->name, ==, "Ada");

  pw_app_model_race_best (fixture->model);
  g_assert_true (get_rival (fixture)->is_own_best && *get_rival (fixture)->name == '\0');
  g_assert_cmpint (count_played (fixture), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_in_memory ("/kept-games/each-puzzle", test_each_puzzle_keeps_its_game);
  fixture_add_in_memory ("/kept-games/races", test_races_are_kept_apart);
  fixture_add_in_memory ("/kept-games/restore", test_restore_outlives_a_restart_and_other_games);
  fixture_add_in_memory ("/kept-games/restore-another-board",
                         test_restore_leads_back_from_another_board);
  fixture_add_in_memory ("/kept-games/two-places", test_one_game_in_two_places);
  fixture_add_in_memory ("/kept-games/no-jump", test_a_start_with_no_jump_is_refused);
  fixture_add_in_memory ("/kept-games/tries", test_tries);
  fixture_add_in_memory ("/kept-games/limit", test_past_the_limit_the_oldest_goes);
  fixture_add_in_memory ("/kept-games/a-save-does-not-grow", test_a_save_does_not_grow);
  fixture_add_in_memory ("/kept-games/late-arrivals",
                         test_nothing_late_opens_after_the_player_moved_on);
  fixture_add_in_memory ("/kept-games/pasted-puzzle", test_a_pasted_puzzle_spares_the_race);
  fixture_add_in_memory ("/kept-games/race-again", test_a_finished_race_starts_again);
  fixture_add_in_memory ("/kept-games/named-puzzle", test_a_named_puzzle_does_not_rename_the_page);
  fixture_add ("/kept-games/own-best-has-no-name", test_own_best_has_no_name);
  return g_test_run ();
}
