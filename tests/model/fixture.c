/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include "config.h"
#include "core/hop/pw-bank.h"
#include "core/pw-calendar.h"
#include "model/store/pw-store-format.h"

#include <errno.h>
#include <glib/gstdio.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define SECONDS_TO_NOON ((gint64) 7 * 60 * 60)

static void
run (Fixture *self, gconstpointer test)
{
  fixture_set_day (self, TEST_DAY);
  fixture_open (self);
  ((FixtureTest) test) (self);
  fixture_close (self);
}

static void
run_in_memory (gconstpointer test)
{
  g_autoptr (TestDisk) disk = test_disk_new ();

  run (&(Fixture){ .disk = disk }, test);
}

static void
run_with_fixture (gconstpointer test)
{
  Fixture self = { .home = g_dir_make_tmp ("pegwise-XXXXXX", NULL) };

  g_assert_nonnull (self.home);
  self.folder = g_build_filename (self.home, "data", NULL);
  self.settings_file = g_build_filename (self.home, "config", "keyfile", NULL);
  run (&self, test);
  test_remove_tree (self.home);
  g_free (self.settings_file);
  g_free (self.folder);
  g_free (self.home);
}

void
fixture_add (const char *path, FixtureTest test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_with_fixture);
}

void
fixture_add_in_memory (const char *path, FixtureTest test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_memory);
}

Fixture
fixture_open_another (Fixture *self)
{
  Fixture other = { self->home, self->folder, self->settings_file, self->disk };

  fixture_open (&other);
  return other;
}

void
fixture_close (Fixture *self)
{
  g_clear_object (&self->model);
  g_clear_object (&self->profile);
  g_clear_object (&self->access);
  g_clear_object (&self->settings);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

void
fixture_open (Fixture *self)
{
  g_autoptr (GSettingsBackend) backend =
      self->settings_file != NULL ? g_keyfile_settings_backend_new (self->settings_file, "/", NULL)
                                  : g_memory_settings_backend_new ();

  self->settings = g_settings_new_with_backend (PW_APP_ID, backend);
  self->access =
      self->disk != NULL ? test_folder_new (self->disk) : pw_folder_new_on_disk (self->folder);
  self->profile = pw_profile_new (self->access, self->settings,
                                  self->disk != NULL ? &test_manual_timer : &test_running_timer);
  self->model = pw_app_model_new (self->profile);
}

void
fixture_reopen (Fixture *self)
{
  fixture_close (self);
  fixture_open (self);
}

static GBytes *
read_file (const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
write_file (const char *path, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_remove (path);
  if (bytes != NULL)
    g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                             (gssize) g_bytes_get_size (bytes),
                                             G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void
fixture_install (Fixture *self, const char *profile)
{
  g_autofree char *home = g_test_build_filename (G_TEST_DIST, "data", profile, NULL);
  g_autofree char *folder = g_build_filename (home, "data", NULL);
  g_autoptr (GBytes) settings = read_file (home, "config/keyfile");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  fixture_close (self);
  if (self->disk != NULL)
    g_hash_table_remove_all (self->disk->files);
  else
    {
      test_remove_tree (self->folder);
      write_file (self->settings_file, settings);
    }

  g_assert_nonnull (dir);
  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GBytes) bytes = read_file (folder, name);
      g_autofree char *backup = g_strconcat (name, ".backup", NULL);

      fixture_write (self, name, bytes);
      fixture_write (self, backup, bytes);
    }
}

void
fixture_load_everything (Fixture *self)
{
  pw_run_store_settle (pw_profile_get_run_store (self->profile), NULL, NULL);
  pw_run_store_flush (pw_profile_get_run_store (self->profile));
}

static void
wait_for_coach (Fixture *self, PwPlace place)
{
  PwPlay *play = fixture_play (self, place);

  test_wait_until (play == NULL || !pw_coach_is_busy (pw_play_get_coach (play)));
}

PwTroubles
fixture_settle (Fixture *self)
{
  for (PwPlace place = 0; place <= PW_PLACE_GUEST; place++)
    wait_for_coach (self, place);
  pw_profile_flush (self->profile);
  return pw_storage_take_troubles (pw_profile_get_storage (self->profile));
}

GBytes *
fixture_read (Fixture *self, const char *name)
{
  return self->disk != NULL ? test_disk_read (self->disk, name) : read_file (self->folder, name);
}

void
fixture_write (Fixture *self, const char *name, GBytes *bytes)
{
  g_autofree char *path = self->disk == NULL ? g_build_filename (self->folder, name, NULL) : NULL;

  if (self->disk != NULL)
    test_disk_write (self->disk, name, bytes);
  else
    write_file (path, bytes);
}

PwPlay *
fixture_play (Fixture *self, PwPlace place)
{
  return pw_navigation_get_play_at (pw_app_model_get_navigation (self->model), place, NULL);
}

PwGame *
fixture_game (Fixture *self, PwPlace place)
{
  return pw_play_get_game (fixture_play (self, place));
}

PwGame *
fixture_set_up (Fixture *self, PwPlace place, const char *text)
{
  PwPuzzle puzzle = test_puzzle (text);
  PwSavedGame saved = pw_saved_game_new (&puzzle);

  fixture_start (self, place, &saved);
  wait_for_coach (self, place);
  return fixture_game (self, place);
}

void
fixture_start (Fixture *self, PwPlace place, const PwSavedGame *saved)
{
  pw_play_start (
      pw_navigation_get_play_at (pw_app_model_get_navigation (self->model), place, saved), saved);
}

const PwResult *
fixture_get_best_of_day (Fixture *self, int day)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (day);

  return pw_results_get_best (pw_profile_get_results (self->profile), &puzzle);
}

gboolean
fixture_has_crown_of_day (Fixture *self, int day)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (day);

  return pw_results_has_crown (pw_profile_get_results (self->profile), &puzzle,
                               pw_bank_get (day).par);
}

void
fixture_add_result (Fixture *self, const PwRun *run, int daily, gboolean assisted)
{
  PwResult result = pw_result_new (&(PwPuzzle){ run->start, .daily = daily }, run, assisted);

  pw_results_add (pw_profile_get_results (self->profile), &result);
}

void
fixture_set_time (Fixture *self, gint64 unix_time)
{
  test_set_clock (unix_time);
  if (self->profile != NULL)
    pw_today_refresh (pw_profile_get_today (self->profile));
}

void
fixture_set_day (Fixture *self, int day)
{
  fixture_set_time (self, pw_calendar_day_start (day) + SECONDS_TO_NOON);
}

void
test_play (PwGame *game, const PwRun *run)
{
  for (int i = pw_game_get_state (game)->n_played; i < run->n_jumps; i++)
    g_assert_true (pw_game_jump (game, run->jumps[i].from, run->jumps[i].to));
}

void
test_play_one (PwGame *game)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  g_assert_cmpint (pw_rules_list (pw_game_get_position (game), jumps), >, 0);
  g_assert_true (pw_game_jump (game, jumps[0].from, jumps[0].to));
}

void
test_play_out (PwGame *game)
{
  while (!pw_game_is_over (game))
    test_play_one (game);
}

PwReview *
test_review_new (PwReviewKind kind, const PwPuzzle *puzzle, const PwRun *run)
{
  PwGameState state = pw_game_state_new_for_run (puzzle, run);

  return pw_review_new (kind, &state);
}

PwAdvice
test_follow_hint (PwGame *game, PwCoach *coach)
{
  PwAdvice advice;

  pw_coach_request_hint (coach);
  test_wait_until (pw_coach_has_answered (coach));
  advice = *pw_coach_get_advice (coach);
  g_assert_true (pw_position_equal (&advice.line.start, pw_game_get_position (game)));
  g_assert_nonnull (pw_coach_get_hint (coach));
  g_assert_true (
      pw_game_jump (game, pw_coach_get_hint (coach)->from, pw_coach_get_hint (coach)->to));
  return advice;
}

static void
count_up (int *count)
{
  (*count)++;
}

void
test_count_signal (gpointer instance, const char *signal, int *count)
{
  g_signal_connect_swapped (instance, signal, G_CALLBACK (count_up), count);
}

GBytes *
test_make_file (const char *name, int version, const char *lines)
{
  g_auto (GStrv) each = g_strsplit (lines, "\n", -1);
  GString *text = g_string_new (NULL);

  pw_store_text_add_header (text, name, version);
  for (char **line = each; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "|", -1);

      pw_store_text_add_line (text, (const char *const *) fields);
    }
  pw_store_text_add_end (text, g_strv_length (each));
  return g_string_free_to_bytes (text);
}

void
test_remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      test_remove_tree (child);
    }
  g_assert_true (g_remove (path) == 0 || errno == ENOENT);
}

void
test_wait_for_boards_to_go (void)
{
  while (pw_board_count_unlisted () > 0)
    if (!g_main_context_iteration (NULL, FALSE))
      g_usleep (1000);
}
