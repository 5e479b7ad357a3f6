/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A home that is really full, or really read-only: a tiny tmpfs that only this process sees. */

#define _GNU_SOURCE /* for unshare() */

#include "fixture.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

typedef struct
{
  void (*set) (Fixture *fixture, gboolean is_faulty);
  PwTroubles trouble;
} Fault;

static gboolean has_namespace;

static gboolean
write_to_kernel (const char *path, const char *text)
{
  FILE *file = g_fopen (path, "we");
  gboolean is_written = file != NULL && fputs (text, file) >= 0;

  return file != NULL && fclose (file) == 0 && is_written;
}

/* Must come before the first thread. */
static gboolean
enter_namespace (void)
{
  g_autofree char *user = g_strdup_printf ("%1$u %1$u 1", getuid ());
  g_autofree char *group = g_strdup_printf ("%1$u %1$u 1", getgid ());

  return (unshare (CLONE_NEWNS) == 0
          || (unshare (CLONE_NEWUSER | CLONE_NEWNS) == 0
              && write_to_kernel ("/proc/self/setgroups", "deny")
              && write_to_kernel ("/proc/self/uid_map", user)
              && write_to_kernel ("/proc/self/gid_map", group)))
         && mount ("none", "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;
}

/* Closes the fixture, and leaves a complete player on a disk of their own. */
static gboolean
mount_home (Fixture *fixture)
{
  fixture_close (fixture);
  if (!has_namespace || mount ("tmpfs", fixture->home, "tmpfs", 0, "size=2m") != 0)
    {
      g_test_skip ("this system allows no private mounts");
      return FALSE;
    }

  fixture_install (fixture, "player-1.0");
  return TRUE;
}

static void
unmount_home (Fixture *fixture)
{
  fixture_close (fixture);
  g_assert_no_errno (umount2 (fixture->home, MNT_DETACH));
}

static void
set_full (Fixture *fixture, gboolean is_full)
{
  static const char block[4096];
  g_autofree char *path = g_build_filename (fixture->home, "ballast", NULL);
  int fd;

  g_remove (path);
  if (!is_full)
    return;

  fd = g_open (path, O_WRONLY | O_CREAT, 0600);
  while (write (fd, block, sizeof block) > 0)
    ;
  g_assert_cmpint (errno, ==, ENOSPC);
  g_close (fd, NULL);
}

static void
set_read_only (Fixture *fixture, gboolean is_read_only)
{
  g_assert_no_errno (
      mount ("none", fixture->home, NULL, MS_REMOUNT | (is_read_only ? MS_RDONLY : 0), NULL));
}

static const Fault full = { set_full, PW_TROUBLE_DISK_FULL };
static const Fault read_only = { set_read_only, PW_TROUBLE_CANNOT_WRITE };

static gboolean
settings_file_has (Fixture *fixture, const char *line)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (fixture->settings_file, &text, NULL, NULL));
  return g_strrstr (text, line) != NULL;
}

static void
assert_language (Fixture *fixture, const char *expected)
{
  g_autofree char *language = g_settings_get_string (fixture->settings, "language");

  g_assert_cmpstr (language, ==, expected);
}

static void
play_on (Fixture *fixture, const Fault *fault)
{
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  g_assert_cmpint (fixture_settle (fixture), ==, fault->trouble);

  g_settings_set_string (fixture->settings, "language", "en");
  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 3);
  assert_language (fixture, "en");
  g_assert_true (settings_file_has (fixture, "language='tr'"));
}

/* A few lines may still fit on a full disk, so some play that could not be saved may be there. */
static void
assert_kept (Fixture *fixture, gboolean with_new_play)
{
  fixture_reopen (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_cmpint (pw_game_get_state (fixture_game (fixture, PW_PLACE_CLASSIC))->n_played, >=,
                   3 + with_new_play);
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), >=, 2 + with_new_play);
  assert_language (fixture, with_new_play ? "en" : "tr");
}

static void
outlast (Fixture *fixture, const Fault *fault)
{
  int n_saves = 0;

  if (!mount_home (fixture))
    return;

  /* Quitting while it lasts loses at most the new play. */
  fixture_open (fixture);
  fixture_settle (fixture);
  fault->set (fixture, TRUE);
  play_on (fixture, fault);
  fixture_close (fixture);
  fault->set (fixture, FALSE);
  assert_kept (fixture, FALSE);

  /* Launched while it lasts. When it ends, all is saved without the player doing anything. */
  fixture_install (fixture, "player-1.0");
  fault->set (fixture, TRUE);
  fixture_open (fixture);
  play_on (fixture, fault);
  fault->set (fixture, FALSE);
  test_count_signal (pw_profile_get_storage (fixture->profile), "saved", &n_saves);
  test_wait_until (n_saves > 0);
  assert_kept (fixture, TRUE);
  g_assert_true (settings_file_has (fixture, "language='en'"));

  /* Its return is news again. */
  fault->set (fixture, TRUE);
  g_settings_set_string (fixture->settings, "language", "tr");
  g_assert_cmpint (fixture_settle (fixture), ==, fault->trouble);
  unmount_home (fixture);
}

static void
test_full (Fixture *fixture)
{
  outlast (fixture, &full);
}

static void
test_read_only (Fixture *fixture)
{
  outlast (fixture, &read_only);
}

static void
test_damaged_on_a_full_disk (Fixture *fixture)
{
  g_autoptr (GBytes) noise = g_bytes_new_static ("noise", 5);

  if (!mount_home (fixture))
    return;

  fixture_write (fixture, "classic-game", noise);
  set_full (fixture, TRUE);
  fixture_open (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_DAMAGED | PW_TROUBLE_DISK_FULL);
  set_full (fixture, FALSE);
  assert_kept (fixture, FALSE);
  unmount_home (fixture);
}

static void
test_only_settings_are_read_only (Fixture *fixture)
{
  g_autofree char *config = g_path_get_dirname (fixture->settings_file);

  if (!mount_home (fixture))
    return;

  g_assert_no_errno (mount (config, config, NULL, MS_BIND, NULL));
  g_assert_no_errno (mount ("none", config, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY, NULL));
  fixture_open (fixture);
  g_settings_set_string (fixture->settings, "language", "en");
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  assert_language (fixture, "en");
  fixture_reopen (fixture);
  assert_language (fixture, "en");
  unmount_home (fixture);
}

int
main (int argc, char **argv)
{
  has_namespace = enter_namespace ();
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/disk/full", test_full);
  fixture_add ("/disk/read-only", test_read_only);
  fixture_add ("/disk/damaged-on-a-full-disk", test_damaged_on_a_full_disk);
  fixture_add ("/disk/only-settings-are-read-only", test_only_settings_are_read_only);
  return g_test_run ();
}
