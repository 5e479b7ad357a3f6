/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include "config.h"
#include "core/pw-calendar.h"

#include <errno.h>
#include <glib/gstdio.h>

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define SECONDS_TO_NOON ((gint64) 7 * 60 * 60)

static gint64 unix_now;

static gint64
read_clock (void)
{
  return unix_now * G_USEC_PER_SEC;
}

static void
run_with_fixture (gconstpointer test)
{
  Fixture self = { .home = g_dir_make_tmp ("pegwise-XXXXXX", NULL) };

  g_assert_nonnull (self.home);
  self.folder = g_build_filename (self.home, "data", NULL);
  self.settings_file = g_build_filename (self.home, "config", "keyfile", NULL);
  fixture_set_day (&self, TEST_DAY);
  fixture_open (&self);

  ((FixtureTest) test) (&self);

  fixture_close (&self);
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
fixture_close (Fixture *self)
{
  g_clear_object (&self->profile);
  g_clear_object (&self->settings);
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

void
fixture_open (Fixture *self)
{
  g_autoptr (GSettingsBackend) backend =
      g_keyfile_settings_backend_new (self->settings_file, "/", NULL);

  self->settings = g_settings_new_with_backend (PW_APP_ID, backend);
  self->profile = pw_profile_new (self->folder, self->settings, read_clock);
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
  test_remove_tree (self->folder);
  write_file (self->settings_file, settings);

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
  pw_profile_get_editor (self->profile);
  pw_run_store_settle (pw_profile_get_run_store (self->profile), NULL, NULL);
  pw_run_store_flush (pw_profile_get_run_store (self->profile));
}

static void
wait_for_coach (Fixture *self, PwTableKind kind)
{
  test_wait_until (!pw_coach_is_busy (pw_play_get_coach (fixture_table (self, kind))));
}

PwTroubles
fixture_settle (Fixture *self)
{
  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    wait_for_coach (self, kind);
  pw_storage_flush (pw_profile_get_storage (self->profile));
  return pw_storage_take_troubles (pw_profile_get_storage (self->profile));
}

GBytes *
fixture_read (Fixture *self, const char *name)
{
  return read_file (self->folder, name);
}

void
fixture_write (Fixture *self, const char *name, GBytes *bytes)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  write_file (path, bytes);
}

PwPlay *
fixture_table (Fixture *self, PwTableKind kind)
{
  return pw_profile_get_table (self->profile, kind);
}

PwGame *
fixture_game (Fixture *self, PwTableKind kind)
{
  return pw_play_get_game (fixture_table (self, kind));
}

PwGame *
fixture_set_up (Fixture *self, PwTableKind kind, const char *puzzle)
{
  PwPosition start = test_puzzle (puzzle);
  PwSavedGame saved = pw_saved_game_new (&start);

  pw_play_set_up (fixture_table (self, kind), &saved);
  wait_for_coach (self, kind);
  return fixture_game (self, kind);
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
test_set_clock (gint64 unix_time)
{
  unix_now = unix_time;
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

PwAdvice
test_follow_hint (PwGame *game, PwCoach *coach)
{
  PwAdvice advice;

  pw_coach_request_hint (coach);
  test_wait_until (pw_coach_get_advice (coach) != NULL);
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
