/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The data that released versions wrote. It must open for ever, as the text beside each folder says
 * that its release read it. */

#include "fixture.h"

#include <glib/gstdio.h>
#include <string.h>

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

static const char *const players[] = { "player-1.0", "player-1.0-twins" };

static void
assert_reads_as_released (Fixture *fixture, const char *player)
{
  g_autofree char *name = g_strconcat (player, ".txt", NULL);
  g_autofree char *text = fixture_describe_like (fixture, player);
  g_autofree char *expected = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "data", name, NULL),
                                      &expected, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
open_and_check (Fixture *fixture, const char *player)
{
  fixture_reopen (fixture);
  assert_reads_as_released (fixture, player);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
}

static void
assert_opens (Fixture *fixture, const char *player)
{
  fixture_install (fixture, player);
  open_and_check (fixture, player);
  open_and_check (fixture, player);

  fixture_install (fixture, player);
  g_assert_no_errno (g_remove (fixture->settings_file));
  open_and_check (fixture, player);
}

static void
test_opens (Fixture *fixture)
{
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    assert_opens (fixture, players[i]);
}

static void
test_2_0_opens (Fixture *fixture)
{
  assert_opens (fixture, "player-2.0");
}

/* The journals hold it all, and 1.0 finds its own files as it left them. */
static void
test_is_copied_and_left_alone (Fixture *fixture)
{
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autoptr (TestDisk) before = NULL;
      GHashTableIter iter;
      gpointer name;

      fixture_install (fixture, players[i]);
      before = test_disk_copy (fixture->disk);
      open_and_check (fixture, players[i]);

      g_hash_table_iter_init (&iter, before->files);
      while (g_hash_table_iter_next (&iter, &name, NULL))
        {
          g_autoptr (GBytes) old = test_disk_read (before, name);
          g_autoptr (GBytes) now = fixture_read (fixture, name);

          g_assert_true (g_bytes_equal (old, now));
          fixture_write (fixture, name, NULL);
        }
      open_and_check (fixture, players[i]);
    }
}

static void
test_killed_in_mid_migration (Fixture *fixture)
{
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      gboolean was_killed = TRUE;
      int n_writes = 0;

      for (; was_killed; n_writes++)
        {
          fixture_install (fixture, players[i]);
          fixture_open (fixture);
          test_folder_kill_after (fixture->access, n_writes);
          fixture_load_everything (fixture);
          fixture_settle (fixture);
          was_killed = test_folder_is_dead (fixture->access);

          /* A kill in the middle of an append is told as damage. */
          fixture_reopen (fixture);
          assert_reads_as_released (fixture, players[i]);
          g_assert_cmpint (fixture_settle (fixture) & ~PW_TROUBLE_DAMAGED, ==, 0);
        }
      g_assert_cmpint (n_writes, >, 16);
    }
}

static void
test_folder_comes_after_the_launch (Fixture *fixture)
{
  fixture_install (fixture, players[0]);
  fixture->disk->is_absent = TRUE;
  fixture_open (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_CANNOT_WRITE);

  fixture->disk->is_absent = FALSE;
  fixture_settle (fixture);
  g_assert_cmpint (pw_game_get_state (fixture_game (fixture, PW_PLACE_CLASSIC))->n_played, ==, 3);
  open_and_check (fixture, players[0]);
}

static void
test_twins_stay_two_games (Fixture *fixture)
{
  g_autoptr (GPtrArray) games = NULL;

  fixture_install (fixture, "player-1.0-twins");
  fixture_open (fixture);
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  test_play_one (fixture_game (fixture, PW_PLACE_GUEST));
  fixture_set_up (fixture, PW_PLACE_CLASSIC, "french");
  fixture_set_up (fixture, PW_PLACE_GUEST, "triangle-15");
  fixture_reopen (fixture);

  games = pw_saved_games_list_in_progress (pw_profile_get_games (fixture->profile));
  g_assert_cmpuint (games->len, ==, 2);
  g_assert_cmpint (((PwSavedGame *) games->pdata[0])->game.undos_used, ==, 1);
  g_assert_cmpint (((PwSavedGame *) games->pdata[1])->game.undos_used, ==, 0);
}

static void
test_reviewed_game_is_assisted_once_taken_up (Fixture *fixture)
{
  PwGame *game;

  fixture_install (fixture, "player-1.0-twins");
  fixture_open (fixture);
  game = fixture_game (fixture, PW_PLACE_DAILY);
  g_assert_false (pw_game_get_state (game)->assisted);
  pw_game_undo (game);
  g_assert_true (pw_game_get_state (game)->assisted);
}

static void
write_as_1_0 (Fixture *fixture, const char *name, const char *lines)
{
  g_autofree char *backup = g_strconcat (name, ".backup", NULL);
  g_autoptr (GBytes) bytes = test_make_file (name, 1, lines);

  fixture_write (fixture, name, bytes);
  fixture_write (fixture, backup, bytes);
}

/* tests/released/test_going_back.py does the like with the real release. */
static void
test_a_day_back_on_1_0 (Fixture *fixture)
{
  PwPuzzleStore *puzzles;
  g_autoptr (PwNamedRun) removed = NULL;
  g_autoptr (GPtrArray) games = NULL;
  g_autofree char *text = NULL;

  fixture_install (fixture, players[0]);
  fixture_open (fixture);
  fixture_load_everything (fixture);
  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  puzzles = pw_profile_get_puzzle_store (fixture->profile);
  pw_puzzle_store_remove (puzzles, pw_puzzle_store_get (puzzles, 1)->id);
  removed = g_list_model_get_item (G_LIST_MODEL (pw_profile_get_run_store (fixture->profile)), 0);
  pw_run_store_change_one (pw_profile_get_run_store (fixture->profile), PW_CHANGE_REMOVE, removed);
  fixture_close (fixture);

  write_as_1_0 (fixture, "classic-game",
                "game|english@d4|d2-d4 f3-d3 e1-e3 e4-e2 c1-e1|5|1|d4|1|0|0|0|100|");
  write_as_1_0 (fixture, "results", "result|" CROSS "|d4-d6 d3-d1|0|0");
  write_as_1_0 (fixture, "streak", "days|90|93\ndays|98|99\ndays|101|101");
  write_as_1_0 (fixture, "runs", "run|PEG1-CAEIC0TOObo|A puzzle alone\nrun|PEG1-CAAIEJ9tnjE|New");
  write_as_1_0 (fixture, "puzzles",
                "puzzle|3|triangle-15|xx.............|Again 3\n"
                "puzzle|1|triangle-15|xx....x........|");
  fixture_set_day (fixture, TEST_DAY + 2);
  fixture_open (fixture);

  text = fixture_describe_like (fixture, players[0]);
  g_assert_nonnull (strstr (text, "streak: current=4"));
  g_assert_nonnull (fixture_get_best_of_day (fixture, TEST_DAY));
  g_assert_true (strstr (text, "[d4-d6 d3-d1]") != NULL && strstr (text, "moves=18") != NULL);
  g_assert_true (strstr (text, "'Yıldız'") != NULL && strstr (text, "'Again 3'") != NULL);
  g_assert_cmpuint (pw_puzzle_store_count (pw_profile_get_puzzle_store (fixture->profile)), ==, 2);
  g_assert_true (strstr (text, "'New'") != NULL && strstr (text, "'A puzzle alone'") == NULL);

  /* The race, and the classic game as each release went on with it. */
  games = pw_saved_games_list_in_progress (pw_profile_get_games (fixture->profile));
  g_assert_cmpuint (games->len, ==, 3);
}

static void
test_older_file_beside_a_newer_backup (Fixture *fixture)
{
  g_autoptr (GBytes) older = test_make_file ("results", 1, "");

  fixture_install (fixture, players[0]);
  fixture_write (fixture, "results", older);
  open_and_check (fixture, players[0]);
}

static void
test_what_1_0_did_not_name (Fixture *fixture)
{
  const PwPuzzle *puzzle;

  fixture_close (fixture);
  write_as_1_0 (fixture, "classic-game", "game|" CROSS "|d3-b3|1|0|d4|1|0|0|0|100|");
  write_as_1_0 (fixture, "guest-game", "game|hop-star:./..../.../..../.||0|0|-|1|0|0|0|100|");
  write_as_1_0 (fixture, "daily-game",
                "game|hop-hexagon:311/3313/.22.1/1131/2.2|b3-d3|1|0|-|0|0|0|100|100|");
  fixture_set_day (fixture, TEST_DAY + 5);
  fixture_open (fixture);

  puzzle = &pw_play_get_saved (fixture_play (fixture, PW_PLACE_CLASSIC))->game.puzzle;
  g_assert_true (puzzle->is_challenge);
  g_assert_null (fixture_play (fixture, PW_PLACE_GUEST));
  pw_play_restart (fixture_play (fixture, PW_PLACE_DAILY));
  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_true (pw_streak_has_day (pw_profile_get_streak (fixture->profile), TEST_DAY));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
}

static void
test_own_best_by_its_name (Fixture *fixture)
{
  static const char *const names[] = { "Your Best", "Rekorunuz", "Ada" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *lines = g_strconcat (
          "game|english@d4|d2-d4|1|0|d4|1|0|0|0|100|\nrival|english@d4|d2-d4|0|", names[i], NULL);
      gboolean is_friend = g_str_equal (names[i], "Ada");
      const PwRival *rival;

      fixture_install (fixture, players[0]);
      write_as_1_0 (fixture, "guest-game", lines);
      fixture_open (fixture);
      test_play_one (fixture_game (fixture, PW_PLACE_GUEST));
      fixture_reopen (fixture);

      rival = &pw_play_get_saved (fixture_play (fixture, PW_PLACE_GUEST))->rival;
      g_assert_cmpint (rival->is_own_best, ==, !is_friend);
      g_assert_cmpstr (rival->name, ==, is_friend ? "Ada" : "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/released/1.0/opens", test_opens);
  fixture_add_in_memory ("/released/1.0/is-copied-and-left-alone", test_is_copied_and_left_alone);
  fixture_add_in_memory ("/released/1.0/killed-in-mid-migration", test_killed_in_mid_migration);
  fixture_add_in_memory ("/released/1.0/folder-comes-late", test_folder_comes_after_the_launch);
  fixture_add_in_memory ("/released/1.0/twins", test_twins_stay_two_games);
  fixture_add_in_memory ("/released/1.0/reviewed-game",
                         test_reviewed_game_is_assisted_once_taken_up);
  fixture_add_in_memory ("/released/1.0/a-day-back", test_a_day_back_on_1_0);
  fixture_add_in_memory ("/released/1.0/newer-backup", test_older_file_beside_a_newer_backup);
  fixture_add_in_memory ("/released/1.0/what-it-did-not-name", test_what_1_0_did_not_name);
  fixture_add_in_memory ("/released/1.0/own-best", test_own_best_by_its_name);
  fixture_add ("/released/2.0/opens", test_2_0_opens);
  return g_test_run ();
}
