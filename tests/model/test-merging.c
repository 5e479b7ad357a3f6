/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A folder that something else changes too: a second instance, a disk that comes late, a restore.
 */

#include "fixture.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define THREE_PEGS "triangle-15:x/x./.../x.../....."

static void
finish (Fixture *fixture, const char *puzzle)
{
  test_play_out (fixture_set_up (fixture, PW_PLACE_CLASSIC, puzzle));
  fixture_settle (fixture);
}

static gboolean
has_result (Fixture *fixture, const char *text)
{
  PwPuzzle puzzle = test_puzzle (text);

  return pw_results_get_best (pw_profile_get_results (fixture->profile), &puzzle) != NULL;
}

static void
play (Fixture *fixture, const char *jumps)
{
  PwRun run = test_run ("english", jumps);

  test_play (fixture_game (fixture, PW_PLACE_CLASSIC), &run);
  fixture_settle (fixture);
}

static int
count_played (Fixture *fixture)
{
  return pw_game_get_state (fixture_game (fixture, PW_PLACE_CLASSIC))->n_played;
}

static guint
count_in_progress (Fixture *fixture)
{
  g_autoptr (GPtrArray) games =
      pw_saved_games_list_in_progress (pw_profile_get_games (fixture->profile));

  return games->len;
}

static void
test_two_instances_keep_both_results (Fixture *fixture)
{
  Fixture second = fixture_open_another (fixture);

  finish (fixture, "triangle-15");
  finish (&second, "triangle-21");
  fixture_close (&second);
  fixture_reopen (fixture);
  g_assert_true (has_result (fixture, "triangle-15") && has_result (fixture, "triangle-21"));
}

static void
test_an_instance_follows_the_other (Fixture *fixture)
{
  Fixture second = fixture_open_another (fixture);

  play (fixture, "d2-d4");
  fixture_settle (&second);
  play (&second, "d2-d4 f3-d3");
  fixture_settle (fixture);
  g_assert_cmpint (count_played (fixture), ==, 2);
  g_assert_cmpuint (count_in_progress (fixture), ==, 1);
  fixture_close (&second);
}

static void
test_a_game_that_forks_keeps_both_lines (Fixture *fixture)
{
  Fixture second;

  play (fixture, "d2-d4");
  second = fixture_open_another (fixture);
  play (fixture, "d2-d4 f3-d3 e1-e3");
  play (&second, "d2-d4 b3-d3");
  fixture_close (&second);
  fixture_reopen (fixture);

  g_assert_cmpuint (count_in_progress (fixture), ==, 2);
  g_assert_cmpint (count_played (fixture), ==, 2);
  pw_app_model_restore (fixture->model);
  g_assert_cmpint (count_played (fixture), ==, 3);
}

static void
test_a_link_to_a_disk_that_comes_late (Fixture *fixture)
{
  g_autofree char *mounted = g_build_filename (fixture->home, "mounted", NULL);
  g_autofree char *away = g_build_filename (fixture->home, "away", NULL);

  finish (fixture, "triangle-15");
  fixture_set_up (fixture, PW_PLACE_CLASSIC, "english");
  play (fixture, "d2-d4");
  fixture_close (fixture);
  g_assert_no_errno (g_rename (fixture->folder, away));
  g_assert_no_errno (symlink (mounted, fixture->folder));

  fixture_open (fixture);
  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_CANNOT_WRITE);
  g_assert_no_errno (g_rename (away, mounted));
  fixture_settle (fixture);
  g_assert_cmpint (count_played (fixture), ==, 1);

  fixture_reopen (fixture);
  g_assert_true (has_result (fixture, "triangle-15"));
  g_assert_nonnull (fixture_get_best_of_day (fixture, TEST_DAY));
}

static void
test_older_files_beside_newer_backups (Fixture *fixture)
{
  g_autoptr (TestDisk) older = NULL;
  PwRun run = test_run ("english", TEST_DEAD_END);

  finish (fixture, "triangle-15");
  older = test_disk_copy (fixture->disk);
  fixture_add_result (fixture, &run, 0, FALSE);
  fixture_close (fixture);
  test_disk_restore (fixture->disk, older, ".journal");

  fixture_open (fixture);
  finish (fixture, "triangle-21");
  fixture_reopen (fixture);
  g_assert_true (has_result (fixture, "english") && has_result (fixture, "triangle-15"));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
}

static void
test_the_better_result_wins_whenever_it_came (Fixture *fixture)
{
  Fixture second = fixture_open_another (fixture);
  PwRun better =
      test_run ("triangle-15", "a3-a1 c3-a3 a1-c3 a4-a2 c4-a4 d4-b2 a5-a3 a2-a4 c5-a5-a3 e5-c5");
  PwRun worse =
      test_run ("triangle-15", "a3-a1 c3-a3 a1-c3 a4-a2 c4-a4 d4-b2 a5-a3 a2-a4 c5-a5 e5-c5 a5-a3");
  PwPuzzle puzzle = { better.start };

  fixture_add_result (fixture, &better, 0, FALSE);
  fixture_add_result (&second, &worse, 0, FALSE);
  fixture_close (&second);
  fixture_reopen (fixture);
  g_assert_cmpint (
      pw_results_get_best (pw_profile_get_results (fixture->profile), &puzzle)->score.moves, ==,
      10);
}

static void
keep (Fixture *fixture, const char *name)
{
  PwEditor *editor = pw_app_model_get_editor (fixture->model);
  PwPosition start = test_position (THREE_PEGS);

  pw_editor_clear (editor, start.board);
  PW_FOREACH_HOLE (hole, start.pegs)
    pw_editor_tap (editor, hole);
  pw_editor_set_name (editor, name);
  pw_editor_keep (editor);
}

static void
test_a_rename_reaches_its_own_puzzle (Fixture *fixture)
{
  Fixture second = fixture_open_another (fixture);
  PwPuzzleStore *store = pw_profile_get_puzzle_store (fixture->profile);
  PwEditor *editor = pw_app_model_get_editor (fixture->model);

  keep (&second, "Theirs");
  fixture_close (&second);
  keep (fixture, "Mine");
  fixture_settle (fixture);
  pw_editor_set_name (editor, "Renamed");
  pw_editor_keep (editor);

  g_assert_cmpuint (pw_puzzle_store_count (store), ==, 2);
  g_assert_cmpstr (pw_puzzle_store_get (store, 0)->name, ==, "Renamed");
  g_assert_cmpstr (pw_puzzle_store_get (store, 1)->name, ==, "Theirs");
}

static void
test_fields_of_a_later_release_outlive_a_jump (Fixture *fixture)
{
  g_autoptr (GBytes) games = test_make_file (
      "games", 2, "game|id=english@d4#7|stamp=1|puzzle=english|jumps=d2-d4|played=1|mood=calm");
  g_autoptr (GBytes) after = NULL;
  g_autofree char *text = NULL;

  fixture_close (fixture);
  fixture_write (fixture, "games.journal", games);
  fixture_open (fixture);
  play (fixture, "d2-d4 f3-d3");
  after = fixture_read (fixture, "games.journal");
  text = g_strndup (g_bytes_get_data (after, NULL), g_bytes_get_size (after));
  g_assert_true (g_regex_match_simple ("mood=calm.*jumps=d2-d4 f3-d3", text, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/merging/two-instances", test_two_instances_keep_both_results);
  fixture_add_in_memory ("/merging/following", test_an_instance_follows_the_other);
  fixture_add_in_memory ("/merging/forked-game", test_a_game_that_forks_keeps_both_lines);
  fixture_add ("/merging/late-disk", test_a_link_to_a_disk_that_comes_late);
  fixture_add_in_memory ("/merging/newer-backups", test_older_files_beside_newer_backups);
  fixture_add_in_memory ("/merging/better-result", test_the_better_result_wins_whenever_it_came);
  fixture_add_in_memory ("/merging/rename", test_a_rename_reaches_its_own_puzzle);
  fixture_add_in_memory ("/merging/later-fields", test_fields_of_a_later_release_outlive_a_jump);
  return g_test_run ();
}
