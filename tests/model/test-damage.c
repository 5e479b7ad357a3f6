/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every file of a complete player, as each release wrote it, spoilt in every way. */

#include "fixture.h"
#include "model/journey/pw-journey.h"
#include "model/store/pw-store-format.h"

#include <string.h>

/* A whole launch is tried at this stride, unless the test is run with "-m thorough". */
#define STRIDE 67

typedef struct
{
  Fixture *fixture;
  TestDisk *sound; /* all the files, before any was spoilt */
  char *whole;     /* the player, as those describe them */
  const char *name;
  GBytes *bytes;
  const char *player;
} Trial;

static gboolean
is_journal (const char *name)
{
  return g_str_has_suffix (name, ".journal");
}

static int
try_each_file (Fixture *fixture, const char *player, void (*try) (const Trial *trial))
{
  g_autofree char *whole = NULL;
  g_autoptr (TestDisk) sound = NULL;
  g_autoptr (GList) names = NULL;
  int n_files = 0;

  fixture_install (fixture, player);
  sound = test_disk_copy (fixture->disk);
  names = g_hash_table_get_keys (sound->files);
  fixture_open (fixture);
  whole = fixture_describe_like (fixture, player);

  for (GList *name = names; name != NULL; name = name->next)
    if (!g_str_has_suffix (name->data, ".backup"))
      {
        g_autoptr (GBytes) bytes = test_disk_read (sound, name->data);

        g_test_message ("%s", (char *) name->data);
        try (&(Trial){ fixture, sound, whole, name->data, bytes, player });
        n_files++;
      }
  fixture_close (fixture);
  return n_files;
}

static void
for_each_file (Fixture *fixture, void (*try) (const Trial *trial))
{
  g_assert_cmpint (try_each_file (fixture, "player-1.0", try), ==, 9);
  g_assert_cmpint (try_each_file (fixture, "player-2.0", try), ==, 10);
}

static void
assert_holds (Fixture *fixture, const char *name, const char *suffix, GBytes *expected)
{
  g_autofree char *whole = g_strconcat (name, suffix, NULL);
  g_autoptr (GBytes) bytes = fixture_read (fixture, whole);

  g_assert_nonnull (bytes);
  g_assert_true (g_bytes_equal (bytes, expected));
}

/* A journal is kept aside, and a file of 1.0 where it is. */
static void
assert_kept (Fixture *fixture, const char *name, GBytes *damaged)
{
  assert_holds (fixture, name, is_journal (name) ? ".damaged-1" : "", damaged);
}

static PwTroubles
launch_with (const Trial *trial, GBytes *main, GBytes *backup)
{
  g_autofree char *backup_name = g_strconcat (trial->name, ".backup", NULL);

  fixture_close (trial->fixture);
  test_disk_restore (trial->fixture->disk, trial->sound, "");
  fixture_write (trial->fixture, trial->name, main);
  fixture_write (trial->fixture, backup_name, backup);
  fixture_open (trial->fixture);
  fixture_load_everything (trial->fixture);
  return fixture_settle (trial->fixture);
}

static void
assert_whole (const Trial *trial)
{
  g_autofree char *text = fixture_describe_like (trial->fixture, trial->player);

  g_assert_cmpstr (text, ==, trial->whole);
}

/* Every record that is whole in @left is in the journal again. */
static void
assert_recovered (const Trial *trial, GBytes *left)
{
  g_autoptr (GBytes) bytes = fixture_read (trial->fixture, trial->name);
  g_auto (PwStoreText) before = pw_store_text_read (left);
  g_auto (PwStoreText) after = pw_store_text_read (bytes);

  for (guint i = 0; i < before.lines->len; i++)
    {
      GStrv line = before.lines->pdata[i];
      gboolean is_there = FALSE;

      for (guint j = 0; j < after.lines->len; j++)
        is_there |= g_str_equal (((GStrv) after.lines->pdata[j])[1], line[1]);
      g_assert_true (is_there);
    }
}

static void
try_damaged (const Trial *trial, GBytes *damaged)
{
  g_assert_cmpint (launch_with (trial, trial->bytes, damaged), ==, PW_TROUBLE_DAMAGED);
  assert_whole (trial);

  g_assert_cmpint (launch_with (trial, damaged, trial->bytes), ==, PW_TROUBLE_DAMAGED);
  assert_kept (trial->fixture, trial->name, damaged);
  assert_whole (trial);

  g_assert_cmpint (launch_with (trial, damaged, damaged), ==, PW_TROUBLE_DAMAGED);
  assert_kept (trial->fixture, trial->name, damaged);
  if (is_journal (trial->name))
    assert_recovered (trial, damaged);

  /* It is told once. */
  fixture_reopen (trial->fixture);
  fixture_load_everything (trial->fixture);
  g_assert_cmpint (fixture_settle (trial->fixture), ==, 0);
  g_assert_cmpint (pw_profile_count_streak (trial->fixture->profile), ==, 2);
}

/* A journal that ends with a batch is no damaged one, but an older. */
static gboolean
ends_a_batch (const char *text, gsize size)
{
  const char *end = g_strrstr_len (text, (gssize) size, "\tend\t");

  return end != NULL && strchr (end, '\n') == text + size - 1;
}

static void
cut_file (const Trial *trial)
{
  for (gsize size = 0; size < g_bytes_get_size (trial->bytes);
       size += g_test_thorough () ? 1 : STRIDE)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (trial->bytes, 0, size);

      if (!ends_a_batch (g_bytes_get_data (trial->bytes, NULL), size))
        try_damaged (trial, cut);
    }
}

static void
test_emptied_or_cut (Fixture *fixture)
{
  for_each_file (fixture, cut_file);
}

static void
fill_file (const Trial *trial)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  guint8 bytes[4096] = { 0 };

  for (int round = 0; round < 3; round++)
    {
      g_autoptr (GBytes) noise = g_bytes_new (bytes, sizeof bytes);

      try_damaged (trial, noise);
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
count_lines (const char *data, gsize size, gboolean is_damaged)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_auto (PwStoreText) text = pw_store_text_read (bytes);

  g_assert_cmpint (text.is_damaged, ==, is_damaged);
  return text.lines->len;
}

static void
spoil_each_byte (const Trial *trial)
{
  gsize size = g_bytes_get_size (trial->bytes);
  g_autofree char *text = g_strndup (g_bytes_get_data (trial->bytes, NULL), size);
  guint n_lines = count_lines (text, size, FALSE);
  const char *line = text;
  guint n_whole_lines = 0;

  for (gsize i = 0; i < size; i++)
    {
      if (text[i] == '\n')
        {
          n_whole_lines += line != text && !g_str_has_prefix (strchr (line, '\t'), "\tend\t");
          line = text + i + 1;
        }
      g_assert_cmpuint (count_lines (text, i, !ends_a_batch (text, i)), ==, n_whole_lines);

      text[i] ^= 1;
      g_assert_cmpuint (n_lines - count_lines (text, size, TRUE), <=,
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
make_file_newer (const Trial *trial)
{
  g_autoptr (GBytes) newer = test_make_file (trial->name, 1000, "");
  Fixture *fixture = trial->fixture;

  g_assert_cmpint (launch_with (trial, newer, newer), ==, PW_TROUBLE_NEWER);
  test_play_out (fixture_game (fixture, PW_PLACE_CLASSIC));
  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 3);

  fixture_close (fixture);
  assert_holds (fixture, trial->name, "", newer);
  assert_holds (fixture, trial->name, ".backup", newer);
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
  fixture_install (fixture, "player-1.0");
  g_assert_true (g_file_set_contents (fixture->settings_file, text, size, NULL));
  fixture_open (fixture);
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 2);
  g_assert_cmpint (g_settings_get_int (fixture->settings, "version"), ==, 1);
  g_assert_true (pw_journey_knows_basics (fixture->profile, PW_RULES_HOP));
}

static void
test_key_file (Fixture *fixture)
{
  g_autofree char *text = NULL;
  gsize size;

  fixture_install (fixture, "player-1.0");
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
    { "settings", "key|style" },
    { "puzzles", "puzzle|1|triangle-15|xx............." },
    { "puzzles", "riddle|1|triangle-15|xx.............|" },
    { "puzzles", "puzzle|-1|triangle-15|xx.............|" },
    { "puzzles", "puzzle|2147483648|triangle-15|xx.............|" },
    { "puzzles", "puzzle|1|triangle-16|xx.............|" },
    { "puzzles", "puzzle|1|triangle-15|xx............|" },
    { "puzzles", "puzzle|1|triangle-15|x1.............|" },
    { "puzzles", "puzzle|1|hop-triangle|x1.............|" },
    { "puzzles", "puzzle|1|hop-triangle|15.............|" },
    { "games.journal", "game|id=english@d4#1|stamp=1|puzzle=english|jumps=d2-d4|played=2" },
    { "games.journal", "game|id=french@d3#1|stamp=1|puzzle=english" },
    { "games.journal", "game|id=day 100#1|stamp=1|puzzle=english|daily=100" },
    { "games.journal", "game|id=english@d4#1|puzzle=english" },
    { "results.journal", "result|id=english@d4 0 any 0|stamp=1|puzzle=english|jumps=d2-d4" },
    { "results.journal",
      "result|id=english@d4 0 d4 0|stamp=1|puzzle=english|jumps=" TEST_DEAD_END },
    { "journey.journal",
      "pass|id=jump english@d4 0|stamp=1|level=jump|puzzle=english|jumps=" TEST_DEAD_END },
    { "runs.journal", "run|id=PEG1-CgEICwIGdvqEpg|stamp=1" },
    { "streak.journal", "days|id=5|stamp=1|first=5|last=4" },
    { "endless.journal", "round|id=english@d4=d4|stamp=1|puzzle=english=d4|endless=1|at=31" },
    { "endless.journal", "round|id=english@d4=d1|stamp=1|puzzle=english=d4|endless=1|at=3" },
    { "studies.journal", "study|id=english@d4 |stamp=1|puzzle=english" },
    { "studies.journal", "study|id=english@d4 d6-d4|stamp=1|puzzle=english|jumps=d2-d4" },
    { "studies.journal", "study|id=english@d4 d2-d4|stamp=1|puzzle=english|jumps=d2-d4|known=2" },
    { "studies.journal", "study|id=english@d4 d2-d4|stamp=1|puzzle=english|jumps=d2-d4|cue=3" },
    { "tries.journal", "tries|id=day 1|stamp=1|count=-1" },
    { "puzzles.journal", "puzzle|id=a|stamp=1|board=triangle-15|pegs=x.............." },
  };
  g_autoptr (TestDisk) nothing = test_disk_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (records); i++)
    {
      const char *name = records[i][0];
      g_autoptr (GBytes) bytes = test_make_file (name, is_journal (name) ? 2 : 1, records[i][1]);

      g_test_message ("%s", records[i][1]);
      g_assert_cmpint (launch_with (&(Trial){ fixture, nothing, NULL, name }, bytes, NULL), ==,
                       PW_TROUBLE_DAMAGED);
      assert_kept (fixture, name, bytes);
    }
}

static void
test_settings_out_of_range (Fixture *fixture)
{
  g_autoptr (TestDisk) nothing = test_disk_new ();
  g_autoptr (GBytes) bytes =
      test_make_file ("settings", 1, "key|style|'sepia'\nkey|window-width|-5\nkey|sound|false");

  launch_with (&(Trial){ fixture, nothing, NULL, "settings" }, bytes, NULL);
  g_assert_cmpint (g_settings_get_enum (fixture->settings, "style"), ==, 0);
  g_assert_cmpint (g_settings_get_int (fixture->settings, "window-width"), ==, 960);
  g_assert_false (g_settings_get_boolean (fixture->settings, "sound"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_in_memory ("/damage/emptied-or-cut", test_emptied_or_cut);
  fixture_add_in_memory ("/damage/zeros-or-noise", test_zeros_or_noise);
  fixture_add_in_memory ("/damage/every-byte", test_every_byte);
  fixture_add_in_memory ("/damage/newer", test_newer);
  fixture_add ("/damage/newer-settings", test_newer_settings);
  fixture_add ("/damage/key-file", test_key_file);
  fixture_add_in_memory ("/damage/senseless-records", test_senseless_records);
  fixture_add_in_memory ("/damage/settings-out-of-range", test_settings_out_of_range);
  return g_test_run ();
}
