/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every file of a complete player, spoilt in every way. */

#include "fixture.h"

#define PLAYER "player-1.0"

/* Every byte of every file takes minutes on a slow disk, so a whole launch is tried at this stride
 * unless the test is run with "-m thorough". */
#define STRIDE 37

typedef void (*FileTest) (Fixture *fixture, const char *name, GBytes *sound);

static void
for_each_file (Fixture *fixture, FileTest test)
{
  g_autoptr (GDir) dir =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "data", PLAYER, "data", NULL), 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GBytes) sound = NULL;

      g_test_message ("%s", name);
      fixture_install (fixture, PLAYER);
      sound = fixture_read (fixture, name);
      test (fixture, name, sound);
    }
}

static GBytes *
read_beside (Fixture *fixture, const char *name, const char *suffix)
{
  g_autofree char *whole = g_strconcat (name, suffix, NULL);

  return fixture_read (fixture, whole);
}

static void
assert_holds (Fixture *fixture, const char *name, const char *suffix, GBytes *expected)
{
  g_autoptr (GBytes) bytes = read_beside (fixture, name, suffix);

  g_assert_nonnull (bytes);
  g_assert_true (g_bytes_equal (bytes, expected));
}

static void
launch_with (Fixture *fixture, const char *name, GBytes *main, GBytes *backup, PwTroubles troubles)
{
  g_autofree char *backup_name = g_strconcat (name, ".backup", NULL);

  fixture_install (fixture, PLAYER);
  fixture_write (fixture, name, main);
  fixture_write (fixture, backup_name, backup);
  fixture_open (fixture);
  fixture_load_everything (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, troubles);
}

static GStrv
split_lines (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return g_strsplit (text != NULL ? text : "", "\n", -1);
}

/* Every record that is whole in @left is in the file again. */
static void
assert_recovered (Fixture *fixture, const char *name, GBytes *left)
{
  g_autoptr (GBytes) bytes = fixture_read (fixture, name);
  g_auto (GStrv) lines = split_lines (bytes);
  g_auto (GStrv) expected = split_lines (left);

  for (guint i = 0; i + 1 < g_strv_length (expected); i++)
    g_assert_true (g_strv_contains ((const char *const *) lines, expected[i]));
}

static void
try_damaged (Fixture *fixture, const char *name, GBytes *sound, GBytes *damaged)
{
  launch_with (fixture, name, damaged, sound, PW_TROUBLE_DAMAGED);
  assert_holds (fixture, name, ".damaged-1", damaged);
  assert_recovered (fixture, name, sound);

  launch_with (fixture, name, damaged, damaged, PW_TROUBLE_DAMAGED);
  assert_holds (fixture, name, ".damaged-1", damaged);
  assert_holds (fixture, name, ".backup.damaged-1", damaged);
}

static void
cut_file (Fixture *fixture, const char *name, GBytes *sound)
{
  for (gsize size = 0; size < g_bytes_get_size (sound); size += g_test_thorough () ? 1 : STRIDE)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (sound, 0, size);

      try_damaged (fixture, name, sound, cut);
      assert_recovered (fixture, name, cut);
    }
}

static void
test_emptied_or_cut (Fixture *fixture)
{
  for_each_file (fixture, cut_file);
}

static void
fill_file (Fixture *fixture, const char *name, GBytes *sound)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  guint8 bytes[4096] = { 0 };

  for (int round = 0; round < 3; round++)
    {
      g_autoptr (GBytes) noise = g_bytes_new (bytes, sizeof bytes);

      try_damaged (fixture, name, sound, noise);
      fixture_reopen (fixture);
      fixture_load_everything (fixture);
      g_assert_cmpint (fixture_settle (fixture), ==, 0);
      g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 2);

      launch_with (fixture, name, sound, noise, PW_TROUBLE_DAMAGED);
      assert_holds (fixture, name, ".backup", sound);
      for (gsize i = 0; i < sizeof bytes; i++)
        bytes[i] = (guint8) g_rand_int (rand);
    }
}

static void
test_zeros_or_noise (Fixture *fixture)
{
  for_each_file (fixture, fill_file);
}

static guint
count_records (const PwStoreFormat *format, const char *text, gsize size, PwStoreHealth health)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, size);
  g_autoptr (GPtrArray) records = pw_store_records_new ();

  g_assert_cmpint (pw_store_format_read (format, bytes, records), ==, health);
  return records->len;
}

static void
spoil_each_byte (Fixture *fixture, const char *name, GBytes *sound)
{
  PwStoreFormat format = { name, 1 };
  gsize size = g_bytes_get_size (sound);
  g_autofree char *text = g_memdup2 (g_bytes_get_data (sound, NULL), size);
  guint n_records = count_records (&format, text, size, PW_STORE_INTACT);
  guint n_whole_lines = 0;

  for (gsize i = 0; i < size; i++)
    {
      n_whole_lines += text[i] == '\n';
      g_assert_cmpuint (count_records (&format, text, i, PW_STORE_DAMAGED), ==,
                        MIN (MAX (n_whole_lines, 1) - 1, n_records));

      text[i] ^= 1;
      g_assert_cmpuint (n_records - count_records (&format, text, size, PW_STORE_DAMAGED), <=,
                        text[i] == ('\n' ^ 1) ? 2 : 1);
      text[i] ^= 1;
    }
}

/* A cut or a flipped bit at any byte is noticed, and costs only the lines that it touches. */
static void
test_every_byte (Fixture *fixture)
{
  for_each_file (fixture, spoil_each_byte);
}

static void
make_file_newer (Fixture *fixture, const char *name, GBytes *sound)
{
  g_autoptr (GPtrArray) records = pw_store_records_new ();
  g_autoptr (GBytes) newer = pw_store_format_write (&(PwStoreFormat){ name, 1000 }, records);

  launch_with (fixture, name, newer, newer, PW_TROUBLE_NEWER);
  for (PwTableKind kind = 0; kind < PW_N_TABLES; kind++)
    test_play_out (fixture_game (fixture, kind));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 3);

  fixture_close (fixture);
  assert_holds (fixture, name, "", newer);
  assert_holds (fixture, name, ".backup", newer);
}

static void
test_newer (Fixture *fixture)
{
  for_each_file (fixture, make_file_newer);
}

static void
test_newer_settings (Fixture *fixture)
{
  g_settings_set_int (fixture->settings, "version", 1000);
  fixture_reopen (fixture);
  g_assert_cmpint (g_settings_get_int (fixture->settings, "version"), ==, 1000);
}

static void
launch_with_key_file (Fixture *fixture, const char *text, gssize size)
{
  fixture_install (fixture, PLAYER);
  g_assert_true (g_file_set_contents (fixture->settings_file, text, size, NULL));
  fixture_open (fixture);
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 2);
  g_assert_cmpint (g_settings_get_int (fixture->settings, "version"), ==, 1);
  g_assert_false (pw_profile_offers_lesson (fixture->profile, PW_RULES_HOP));
}

static void
test_key_file (Fixture *fixture)
{
  g_autofree char *text = NULL;
  gsize size;

  fixture_install (fixture, PLAYER);
  g_assert_true (g_file_get_contents (fixture->settings_file, &text, &size, NULL));
  for (gsize cut = 0; cut < size; cut += g_test_thorough () ? 1 : STRIDE)
    launch_with_key_file (fixture, text, (gssize) cut);
  launch_with_key_file (fixture, "\xff\0[\n=\x01", 6);
}

static void
test_senseless_records (Fixture *fixture)
{
  static const char *const records[][2] = {
    { "classic-game", "game|english|d2-d4|2|0|-|0|0|0|0|100|" },
    { "classic-game", "game|english|d2-d4|1|11|-|0|0|0|0|100|" },
    { "classic-game", "game|english|d1-d3|1|0|-|0|0|0|0|100|" },
    { "classic-game", "game|english||0|0|a1|1|0|0|0|100|" },
    { "classic-game", "rival|french||0|" },
    { "daily-game", "game|english||0|0|-|0|0|0|100|100|" },
    { "results", "result|english|d2-d4|0|0" },
    { "results", "result|english|" TEST_DEAD_END "|100|0" },
    { "results", "result|english|" TEST_DEAD_END "|-1|0" },
    { "runs", "run|PEG1-CgEICwIGdvqEpg|Ada" },
    { "streak", "days|5|4" },
    { "settings", "key|style|'sepia'" },
    { "settings", "key|window-width|-5" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      g_autoptr (GPtrArray) one = pw_store_records_new ();
      g_autoptr (GBytes) bytes = NULL;

      g_test_message ("%s", records[i][1]);
      g_ptr_array_add (one, g_strsplit (records[i][1], "|", -1));
      bytes = pw_store_format_write (&(PwStoreFormat){ records[i][0], 1 }, one);
      launch_with (fixture, records[i][0], bytes, NULL, PW_TROUBLE_DAMAGED);
      assert_holds (fixture, records[i][0], ".damaged-1", bytes);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/damage/emptied-or-cut", test_emptied_or_cut);
  fixture_add ("/damage/zeros-or-noise", test_zeros_or_noise);
  fixture_add ("/damage/every-byte", test_every_byte);
  fixture_add ("/damage/newer", test_newer);
  fixture_add ("/damage/newer-settings", test_newer_settings);
  fixture_add ("/damage/key-file", test_key_file);
  fixture_add ("/damage/senseless-records", test_senseless_records);
  return g_test_run ();
}
