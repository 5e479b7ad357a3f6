/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One stored file and its backup, in every state that they can be found in. */

#include "fixture.h"
#include "model/store/pw-store-fields.h"

#include <glib/gstdio.h>

static const PwStoreFormat format = { "notes", 2 };

static GPtrArray *
make_notes (const char *words)
{
  g_auto (GStrv) notes = g_strsplit (words, " ", -1);
  GPtrArray *records = pw_store_records_new ();

  for (char **note = notes; *note != NULL; note++)
    g_ptr_array_add (records, g_strdupv ((GStrv) (const char *[]){ "note", *note, NULL }));
  return records;
}

/* A file with a note for each word. The line of a word that starts with "!" is damaged. */
static GBytes *
make_file (int version, const char *words)
{
  g_autoptr (GPtrArray) records = make_notes (words);
  gsize size;
  char *text = g_bytes_unref_to_data (
      pw_store_format_write (&(PwStoreFormat){ format.name, version }, records), &size);

  for (gsize i = 0; i < size; i++)
    if (text[i] == '!')
      text[i] = '?';
  return g_bytes_new_take (text, size);
}

static void
put (Fixture *fixture, const char *name, int version, const char *words)
{
  g_autoptr (GBytes) bytes = make_file (version, words);

  fixture_write (fixture, name, bytes);
}

static void
assert_holds (Fixture *fixture, const char *name, int version, const char *words)
{
  g_autoptr (GBytes) expected = make_file (version, words);
  g_autoptr (GBytes) bytes = fixture_read (fixture, name);

  g_assert_nonnull (bytes);
  g_assert_true (g_bytes_equal (bytes, expected));
}

static gboolean
read_note (gpointer data, GStrv fields)
{
  GString *words = data;

  if (!pw_fields_are (fields, "note", 2) || g_str_equal (fields[1], "nonsense"))
    return FALSE;

  g_string_append_printf (words, words->len > 0 ? " %s" : "%s", fields[1]);
  return TRUE;
}

/* Loads, checks what was read and told, and saves @next unless it is NULL. */
static void
launch (Fixture *fixture, const char *expected, PwTroubles troubles, const char *next)
{
  g_autoptr (PwStorage) storage = pw_storage_new (fixture->folder);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GPtrArray) records = next != NULL ? make_notes (next) : NULL;

  pw_storage_load (storage, &format, read_note, words);
  if (records != NULL)
    pw_storage_save (storage, &format, records);
  pw_storage_flush (storage);

  g_assert_cmpstr (words->str, ==, expected);
  g_assert_cmpint (pw_storage_take_troubles (storage), ==, troubles);
}

static void
test_round_trip (Fixture *fixture)
{
  static const char words[] = "a\tb c\nd\r back\\slash\\ \\012 ğ end pegwise";

  launch (fixture, "", 0, words);
  launch (fixture, words, 0, NULL);
  assert_holds (fixture, "notes.backup", 2, words);
}

static void
test_last_of_many_saves_wins (Fixture *fixture)
{
  PwStorage *storage = pw_profile_get_storage (fixture->profile);

  pw_storage_load (storage, &format, read_note, NULL);
  for (int i = 1; i <= 100; i++)
    {
      g_autofree char *word = g_strdup_printf ("%d", i);
      g_autoptr (GPtrArray) records = make_notes (word);

      pw_storage_save (storage, &format, records);
      g_main_context_iteration (NULL, FALSE);
    }
  fixture_close (fixture);
  assert_holds (fixture, "notes", 2, "100");
  assert_holds (fixture, "notes.backup", 2, "100");
}

static void
test_draft_left_by_a_kill (Fixture *fixture)
{
  put (fixture, "notes.new", 2, "much longer than the next");
  put (fixture, "notes.backup.new", 2, "much longer than the next");
  launch (fixture, "", 0, "a");
  launch (fixture, "a", 0, NULL);
}

static void
test_copies_are_healed (Fixture *fixture)
{
  put (fixture, "notes.backup", 2, "a");
  launch (fixture, "a", 0, NULL);
  assert_holds (fixture, "notes", 2, "a");

  put (fixture, "notes", 2, "a b");
  launch (fixture, "a b", 0, NULL);
  assert_holds (fixture, "notes.backup", 2, "a b");
}

static void
test_damage_is_pieced_together (Fixture *fixture)
{
  put (fixture, "notes", 2, "!a b c");
  put (fixture, "notes.backup", 2, "a !b");
  launch (fixture, "a b c", PW_TROUBLE_DAMAGED, NULL);
  launch (fixture, "a b c", 0, NULL);

  put (fixture, "notes", 2, "a !b c");
  launch (fixture, "a b c", PW_TROUBLE_DAMAGED, NULL);
  assert_holds (fixture, "notes.damaged-1", 2, "!a b c");
  assert_holds (fixture, "notes.damaged-2", 2, "a !b c");
  assert_holds (fixture, "notes.backup.damaged-1", 2, "a !b");
}

static void
test_refused_record_is_kept_aside (Fixture *fixture)
{
  put (fixture, "notes", 2, "a nonsense b");
  launch (fixture, "a b", PW_TROUBLE_DAMAGED, NULL);
  assert_holds (fixture, "notes.damaged-1", 2, "a nonsense b");

  fixture_write (fixture, "notes", NULL);
  put (fixture, "notes.backup", 2, "nonsense c");
  launch (fixture, "c", PW_TROUBLE_DAMAGED, NULL);
  assert_holds (fixture, "notes.backup.damaged-1", 2, "nonsense c");
}

static void
test_older_format_is_read (Fixture *fixture)
{
  put (fixture, "notes", 1, "a");
  launch (fixture, "a", 0, "b");
  assert_holds (fixture, "notes", 2, "b");
}

static void
test_newer_format_is_left_alone (Fixture *fixture)
{
  put (fixture, "notes", 3, "a !b");
  launch (fixture, "", PW_TROUBLE_NEWER, "c");
  assert_holds (fixture, "notes", 3, "a !b");
  g_assert_null (fixture_read (fixture, "notes.backup"));

  put (fixture, "notes", 2, "!a");
  put (fixture, "notes.backup", 3, "b");
  launch (fixture, "", PW_TROUBLE_NEWER, "c");
  assert_holds (fixture, "notes", 2, "!a");
  assert_holds (fixture, "notes.backup", 3, "b");
}

/* A folder in a file's place is unreadable even for root. */
static void
test_unreadable (Fixture *fixture)
{
  put (fixture, "notes/inside", 2, "a");
  put (fixture, "notes.backup", 2, "b");
  launch (fixture, "b", PW_TROUBLE_UNREADABLE, "c");
  assert_holds (fixture, "notes.backup", 2, "b");
}

static void
test_unreadable_backup (Fixture *fixture)
{
  put (fixture, "notes", 2, "a");
  put (fixture, "notes.backup/inside", 2, "b");
  launch (fixture, "a", PW_TROUBLE_DAMAGED, "c");
  assert_holds (fixture, "notes.backup", 2, "c");
  assert_holds (fixture, "notes.backup.damaged-1/inside", 2, "b");
}

static void
test_folder_cannot_be_made (Fixture *fixture)
{
  fixture_close (fixture);
  test_remove_tree (fixture->folder);
  g_assert_true (g_file_set_contents (fixture->folder, "", 0, NULL));
  fixture_open (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_CANNOT_WRITE);
  test_play_one (fixture_game (fixture, PW_TABLE_CLASSIC));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);

  g_assert_no_errno (g_remove (fixture->folder));
  fixture_reopen (fixture);
  g_assert_cmpint (pw_game_get_state (fixture_game (fixture, PW_TABLE_CLASSIC))->n_played, ==, 1);
}

static void
test_settings_changed_from_outside (Fixture *fixture)
{
  static const char edited[] = "[io/github/pegwise/Pegwise]\nwindow-width=500\n";

  g_settings_set_int (fixture->settings, "window-width", 700);
  fixture_close (fixture);
  g_assert_true (g_file_set_contents (fixture->settings_file, edited, -1, NULL));
  fixture_open (fixture);
  g_assert_cmpint (g_settings_get_int (fixture->settings, "window-width"), ==, 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/storage/round-trip", test_round_trip);
  fixture_add ("/storage/last-of-many-saves-wins", test_last_of_many_saves_wins);
  fixture_add ("/storage/draft-left-by-a-kill", test_draft_left_by_a_kill);
  fixture_add ("/storage/copies-are-healed", test_copies_are_healed);
  fixture_add ("/storage/damage-is-pieced-together", test_damage_is_pieced_together);
  fixture_add ("/storage/refused-record-is-kept-aside", test_refused_record_is_kept_aside);
  fixture_add ("/storage/older-format-is-read", test_older_format_is_read);
  fixture_add ("/storage/newer-format-is-left-alone", test_newer_format_is_left_alone);
  fixture_add ("/storage/unreadable", test_unreadable);
  fixture_add ("/storage/unreadable-backup", test_unreadable_backup);
  fixture_add ("/storage/folder-cannot-be-made", test_folder_cannot_be_made);
  fixture_add ("/storage/settings-changed-from-outside", test_settings_changed_from_outside);
  return g_test_run ();
}
