/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One journal and its two copies, in every state that they can be found in. */

#include "fixture.h"

#include <glib/gstdio.h>
#include <string.h>

#define MAIN "notes.journal"
#define BACKUP "notes.journal.backup"
#define RETRY_MS 5000

static gboolean
read_note (PwRecord *record)
{
  return !g_str_equal (record->key, "note nonsense");
}

static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *id = g_strdup_printf ("%s-from-%d", ((GStrv) lines->pdata[i])[1], version);

      g_ptr_array_add (records, pw_record_new ("note", id, NULL));
    }
  return TRUE;
}

static const PwJournalFormat format = { "notes", 3, read_note, NULL, { "notes" }, upgrade, 10 };

typedef struct
{
  PwFolder *folder;
  PwStorage *storage;
  PwJournal *journal;
} Notes;

static Notes
open_notes (Fixture *fixture)
{
  Notes self = { fixture->disk != NULL ? test_folder_new (fixture->disk)
                                       : pw_folder_new_on_disk (fixture->folder) };

  fixture_close (fixture);
  self.storage = pw_storage_new (self.folder, &test_manual_timer);
  self.journal = pw_storage_open (self.storage, &format);
  return self;
}

static void
notes_clear (Notes *self)
{
  g_object_unref (self->storage);
  g_object_unref (self->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Notes, notes_clear)

static void
add (Notes *self, const char *id)
{
  pw_journal_put (self->journal,
                  pw_record_new ("note", id, pw_journal_get (self->journal, "note", id)));
}

/* Saves, and checks what it holds and has told. */
static void
assert_notes (Notes *self, const char *expected, PwTroubles troubles)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autoptr (GPtrArray) records = NULL;

  pw_storage_flush (self->storage);
  records = pw_journal_list (self->journal, "note", "");
  for (guint i = 0; i < records->len; i++)
    g_string_append_printf (ids, i > 0 ? " %s" : "%s", pw_record_get_id (records->pdata[i]));
  g_assert_cmpstr (ids->str, ==, expected);
  g_assert_cmpint (pw_storage_take_troubles (self->storage), ==, troubles);
}

static void
launch (Fixture *fixture, const char *added, const char *expected, PwTroubles troubles)
{
  g_auto (Notes) notes = open_notes (fixture);

  if (added != NULL)
    add (&notes, added);
  assert_notes (&notes, expected, troubles);
}

/* A file with a note for each word. The line of a word that starts with "!" is damaged. */
static GBytes *
make_file (int version, const char *words)
{
  g_auto (GStrv) ids = g_strsplit (words, " ", -1);
  g_autofree char *middle = g_strjoinv ("|stamp=1\nnote|id=", ids);
  g_autofree char *lines = g_strconcat ("note|id=", middle, "|stamp=1", NULL);
  gsize size;
  char *text = g_bytes_unref_to_data (test_make_file (format.name, version, lines), &size);

  for (gsize i = 0; i < size; i++)
    if (text[i] == '!')
      text[i] = '?';
  return g_bytes_new_take (text, size);
}

static void
put_bytes (Fixture *fixture, const char *name, GBytes *taken)
{
  fixture_write (fixture, name, taken);
  g_bytes_unref (taken);
}

static void
put (Fixture *fixture, const char *name, const char *words)
{
  put_bytes (fixture, name, make_file (format.version, words));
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
has_text (Fixture *fixture, const char *name, const char *text)
{
  g_autoptr (GBytes) bytes = fixture_read (fixture, name);

  return g_strstr_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), text)
         != NULL;
}

static void
test_round_trip (Fixture *fixture)
{
  static const char id[] = "a\tb c\nd\r back\\slash\\ \\012 ğ = end pegwise";

  launch (fixture, id, id, 0);
  launch (fixture, NULL, id, 0);
}

static void
test_draft_left_by_a_kill (Fixture *fixture)
{
  put (fixture, MAIN ".new", "much longer than the next");
  put (fixture, BACKUP ".new", "much longer than the next");
  launch (fixture, "a", "a", 0);
  launch (fixture, NULL, "a", 0);
}

static void
test_copies_are_merged (Fixture *fixture)
{
  put (fixture, BACKUP, "a");
  launch (fixture, NULL, "a", 0);
  assert_holds (fixture, MAIN, 3, "a");

  put (fixture, MAIN, "a b");
  put (fixture, BACKUP, "a c");
  launch (fixture, NULL, "a b c", 0);
  assert_holds (fixture, MAIN, 3, "a b c");
  assert_holds (fixture, BACKUP, 3, "a b c");
}

static void
test_removed_stays_removed (Fixture *fixture)
{
  put (fixture, MAIN, "a b");
  {
    g_auto (Notes) notes = open_notes (fixture);

    pw_journal_remove (notes.journal, pw_journal_get (notes.journal, "note", "a"));
    assert_notes (&notes, "b", 0);
  }
  put (fixture, MAIN, "a b");
  launch (fixture, NULL, "b", 0);
  launch (fixture, "a", "a b", 0);
}

static void
test_damage_is_pieced_together (Fixture *fixture)
{
  put (fixture, MAIN, "!a b c");
  put (fixture, BACKUP, "a !b");
  launch (fixture, NULL, "a b c", PW_TROUBLE_DAMAGED);
  launch (fixture, NULL, "a b c", 0);

  put (fixture, MAIN, "a !b c");
  launch (fixture, NULL, "a b c", PW_TROUBLE_DAMAGED);
  assert_holds (fixture, MAIN ".damaged-1", 3, "!a b c");
  assert_holds (fixture, MAIN ".damaged-2", 3, "a !b c");
  assert_holds (fixture, BACKUP ".damaged-1", 3, "a !b");
}

static void
test_refused_record_is_kept_aside (Fixture *fixture)
{
  put (fixture, MAIN, "a nonsense b");
  launch (fixture, NULL, "a b", PW_TROUBLE_DAMAGED);
  assert_holds (fixture, MAIN ".damaged-1", 3, "a nonsense b");
}

static void
test_unknown_things_survive (Fixture *fixture)
{
  put_bytes (fixture, MAIN,
             test_make_file ("notes", 3, "note|id=a|stamp=1|mood=calm\nsong|id=b|stamp=1|key=G"));
  launch (fixture, "a", "a", 0);
  g_assert_true (has_text (fixture, BACKUP, "\tmood=calm\n")
                 && has_text (fixture, BACKUP, "\tkey=G\n"));
  g_assert_false (has_text (fixture, BACKUP, "id=a\tstamp=1\t"));
}

static void
test_reader_is_told_the_version (Fixture *fixture)
{
  put_bytes (fixture, "notes", test_make_file ("notes", 1, "note|a"));
  put_bytes (fixture, MAIN, test_make_file ("notes", 2, "note|b"));
  launch (fixture, NULL, "a-from-1 b-from-2", 0);
  g_assert_true (has_text (fixture, MAIN, "\tnotes\t3\n"));
  launch (fixture, NULL, "a-from-1 b-from-2", 0);
}

static void
test_newer_format_is_left_alone (Fixture *fixture)
{
  put_bytes (fixture, MAIN, make_file (4, "a !b"));
  launch (fixture, "c", "c", PW_TROUBLE_NEWER);
  assert_holds (fixture, MAIN, 4, "a !b");
  g_assert_null (fixture_read (fixture, BACKUP));

  put (fixture, MAIN, "!a");
  put_bytes (fixture, BACKUP, make_file (4, "b"));
  launch (fixture, "c", "c", PW_TROUBLE_NEWER | PW_TROUBLE_DAMAGED);
  assert_holds (fixture, MAIN, 3, "!a");
  assert_holds (fixture, BACKUP, 4, "b");
}

/* A folder in a file's place is unreadable even for root. */
static void
test_unreadable_copy_is_left_alone (Fixture *fixture)
{
  static const char *const names[] = { MAIN, BACKUP };

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *inside = g_build_filename (names[i], "inside", NULL);

      fixture_close (fixture);
      test_remove_tree (fixture->folder);
      put (fixture, inside, "a");
      put (fixture, names[!i], "b");
      launch (fixture, "c", "b c", PW_TROUBLE_UNREADABLE);
      launch (fixture, NULL, "b c", PW_TROUBLE_UNREADABLE);
      assert_holds (fixture, inside, 3, "a");
    }
}

static void
restore_behind_the_lock (gpointer fixture)
{
  ((Fixture *) fixture)->disk->on_write = NULL;
  put (fixture, BACKUP, "restored");
}

static void
test_change_in_mid_write_is_not_replaced (Fixture *fixture)
{
  g_auto (Notes) notes = open_notes (fixture);

  fixture->disk->on_write = restore_behind_the_lock;
  fixture->disk->data = fixture;
  add (&notes, "a");
  pw_storage_flush (notes.storage);
  assert_holds (fixture, BACKUP, 3, "restored");
  pw_storage_take_troubles (notes.storage);
  assert_notes (&notes, "a restored", 0);
}

static void
test_failure_is_told_once_and_retried (Fixture *fixture)
{
  g_auto (Notes) notes = open_notes (fixture);
  int n_saves = 0;

  fixture->disk->room = 0;
  add (&notes, "a");
  g_assert_true (test_timer_fire (0));
  assert_notes (&notes, "a", PW_TROUBLE_DISK_FULL);
  add (&notes, "b");
  assert_notes (&notes, "a b", 0);

  fixture->disk->room = -1;
  test_count_signal (notes.storage, "saved", &n_saves);
  g_assert_true (test_timer_fire (RETRY_MS));
  test_wait_until (n_saves > 0);
  g_assert_false (test_timer_fire (RETRY_MS) || test_timer_fire (0));
  launch (fixture, NULL, "a b", 0);
}

static void
test_outdated_lines_are_dropped (Fixture *fixture)
{
  g_auto (Notes) notes = open_notes (fixture);
  gsize largest = 0;

  for (int i = 0; i < 3000; i++)
    {
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *id = g_strdup_printf ("%d", i);

      add (&notes, id);
      pw_journal_remove (notes.journal, pw_journal_get (notes.journal, "note", id));
      add (&notes, "kept");
      add (&notes, "too");
      pw_storage_flush (notes.storage);
      bytes = fixture_read (fixture, MAIN);
      largest = MAX (largest, g_bytes_get_size (bytes));
    }
  g_assert_cmpuint (largest, <, fixture->disk->n_written / 2 / 4);
  launch (fixture, NULL, "kept too", 0);
}

/* Each has a folder of its own, as two processes do, and so takes the real lock. */
static void
test_two_writers_at_once (Fixture *fixture)
{
  g_auto (Notes) first = open_notes (fixture);
  g_auto (Notes) second = open_notes (fixture);
  g_autoptr (GString) expected = g_string_new (NULL);

  for (int i = 100; i < 300; i++)
    {
      g_autofree char *id = g_strdup_printf ("%d", i);

      g_string_append_printf (expected, expected->len > 0 ? " %s" : "%s", id);
      add (i % 2 == 0 ? &first : &second, id);
      while (i % 2 == 1 && test_timer_fire (0))
        ;
      if (i % 2 == 1)
        pw_storage_flush (first.storage);
    }
  assert_notes (&second, expected->str, 0);
  launch (fixture, NULL, expected->str, 0);
}

static void
test_folder_cannot_be_made (Fixture *fixture)
{
  fixture_close (fixture);
  test_remove_tree (fixture->folder);
  g_assert_true (g_file_set_contents (fixture->folder, "", 0, NULL));
  fixture_open (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_CANNOT_WRITE);
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  g_assert_cmpint (fixture_settle (fixture), ==, 0);

  g_assert_no_errno (g_remove (fixture->folder));
  fixture_reopen (fixture);
  g_assert_cmpint (pw_game_get_state (fixture_game (fixture, PW_PLACE_CLASSIC))->n_played, ==, 1);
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
  fixture_add ("/storage/draft-left-by-a-kill", test_draft_left_by_a_kill);
  fixture_add ("/storage/copies-are-merged", test_copies_are_merged);
  fixture_add ("/storage/removed-stays-removed", test_removed_stays_removed);
  fixture_add ("/storage/damage-is-pieced-together", test_damage_is_pieced_together);
  fixture_add ("/storage/refused-record-is-kept-aside", test_refused_record_is_kept_aside);
  fixture_add ("/storage/unknown-things-survive", test_unknown_things_survive);
  fixture_add ("/storage/reader-is-told-the-version", test_reader_is_told_the_version);
  fixture_add ("/storage/newer-format-is-left-alone", test_newer_format_is_left_alone);
  fixture_add ("/storage/unreadable-copy-is-left-alone", test_unreadable_copy_is_left_alone);
  fixture_add_in_memory ("/storage/change-in-mid-write", test_change_in_mid_write_is_not_replaced);
  fixture_add_in_memory ("/storage/failure-is-retried", test_failure_is_told_once_and_retried);
  fixture_add_in_memory ("/storage/outdated-lines-are-dropped", test_outdated_lines_are_dropped);
  fixture_add ("/storage/two-writers-at-once", test_two_writers_at_once);
  fixture_add ("/storage/folder-cannot-be-made", test_folder_cannot_be_made);
  fixture_add ("/storage/settings-changed-from-outside", test_settings_changed_from_outside);
  return g_test_run ();
}
