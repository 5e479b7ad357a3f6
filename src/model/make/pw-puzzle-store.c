/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-puzzle-store.h"

#include "model/pw-signals.h"

struct _PwPuzzleStore
{
  GObject parent_instance;

  PwJournal *journal;
  GPtrArray *records; /* of the kept puzzles, the newest first */
};

G_DEFINE_FINAL_TYPE (PwPuzzleStore, pw_puzzle_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint merged_signal;

static gboolean
read_record (PwRecord *record)
{
  gboolean is_draft = pw_record_is (record, "draft");
  const char *id = is_draft ? pw_record_get (record, "of") : pw_record_get_id (record);
  PwCustomPuzzle puzzle;

  if (!is_draft && !pw_record_is (record, "puzzle"))
    return pw_edit_history_read_record (record);
  if (!pw_custom_puzzle_read (&puzzle, record)
      || g_strlcpy (puzzle.id, id, sizeof puzzle.id) >= sizeof puzzle.id)
    return FALSE;

  pw_record_set_value (record, &puzzle, sizeof puzzle);
  return is_draft || (*id != '\0' && pw_puzzle_is_playable (&puzzle.puzzle));
}

/* Release 1.0 numbered its puzzles, and may give a number again. So the id is the number, a dot and
 * a hash of the pegs; a draft knows only the part up to the dot. */
static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  gboolean is_draft = g_str_equal (file, "draft");

  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (PwRecord) old =
          pw_record_new_from_places (lines->pdata[i], "puzzle", "made board pegs name");
      g_autofree char *start = NULL;
      g_autofree char *id = NULL;
      PwRecord *record;
      int number;

      if (old == NULL || !pw_record_read_int (old, "made", is_draft ? 0 : 1, G_MAXINT, &number))
        continue;

      start = g_strconcat (pw_record_get (old, "board"), pw_record_get (old, "pegs"), NULL);
      id = is_draft ? g_strdup_printf ("%d.", number)
                    : g_strdup_printf ("%d.%x", number, g_str_hash (start));
      record =
          is_draft ? pw_record_new ("draft", "editor", old) : pw_record_new ("puzzle", id, old);
      if (is_draft)
        pw_record_set (record, "of", id);
      g_ptr_array_add (records, record);
    }
  return records->len == lines->len;
}

static const PwJournalFormat format = {
  .name = "puzzles",
  .version = 2,
  .read = read_record,
  .earlier_files = { "puzzles", "draft" },
  .upgrade = upgrade,
  .max_removals = G_MAXUINT,
};

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const PwCustomPuzzle *one = (*(PwRecord *const *) a)->value;
  const PwCustomPuzzle *other = (*(PwRecord *const *) b)->value;

  return (one->made < other->made) - (one->made > other->made);
}

static void
list_puzzles (PwPuzzleStore *self)
{
  g_clear_pointer (&self->records, g_ptr_array_unref);
  self->records = pw_journal_list (self->journal, "puzzle", "");
  g_ptr_array_sort (self->records, compare_ages);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_merged (PwPuzzleStore *self)
{
  list_puzzles (self);
  g_signal_emit (self, merged_signal, 0);
}

static void
pw_puzzle_store_finalize (GObject *object)
{
  PwPuzzleStore *self = PW_PUZZLE_STORE (object);

  g_ptr_array_unref (self->records);
  g_object_unref (self->journal);

  G_OBJECT_CLASS (pw_puzzle_store_parent_class)->finalize (object);
}

static void
pw_puzzle_store_class_init (PwPuzzleStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_puzzle_store_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  merged_signal = pw_signal_new (klass, "merged");
}

static void
pw_puzzle_store_init (PwPuzzleStore *self)
{
}

PwPuzzleStore *
pw_puzzle_store_new (PwStorage *storage)
{
  PwPuzzleStore *self = g_object_new (PW_TYPE_PUZZLE_STORE, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", on_merged, self);
  list_puzzles (self);
  return self;
}

guint
pw_puzzle_store_count (PwPuzzleStore *self)
{
  return self->records->len;
}

const PwCustomPuzzle *
pw_puzzle_store_get (PwPuzzleStore *self, guint index)
{
  return ((PwRecord *) self->records->pdata[index])->value;
}

const PwCustomPuzzle *
pw_puzzle_store_find (PwPuzzleStore *self, const char *id)
{
  const PwRecord *record = pw_journal_get (self->journal, "puzzle", id);

  return record != NULL ? record->value : NULL;
}

void
pw_puzzle_store_put (PwPuzzleStore *self, PwCustomPuzzle *puzzle)
{
  PwRecord *record;

  g_return_if_fail (PW_IS_PUZZLE_STORE (self));
  g_return_if_fail (pw_puzzle_is_playable (&puzzle->puzzle));

  if (*puzzle->id == '\0')
    {
      g_snprintf (puzzle->id, sizeof puzzle->id, "%08x%08x", g_random_int (), g_random_int ());
      puzzle->made = pw_journal_take_stamp (self->journal);
    }

  record =
      pw_record_new ("puzzle", puzzle->id, pw_journal_get (self->journal, "puzzle", puzzle->id));
  pw_custom_puzzle_write (puzzle, record);
  pw_journal_put (self->journal, record);
  list_puzzles (self);
}

void
pw_puzzle_store_remove (PwPuzzleStore *self, const char *id)
{
  const PwRecord *record;

  g_return_if_fail (PW_IS_PUZZLE_STORE (self));

  record = pw_journal_get (self->journal, "puzzle", id);
  if (record == NULL)
    return;

  pw_journal_remove (self->journal, record);
  list_puzzles (self);
}

gboolean
pw_puzzle_store_get_draft (PwPuzzleStore *self, PwCustomPuzzle *draft)
{
  const PwRecord *record = pw_journal_get (self->journal, "draft", "editor");
  g_autoptr (GPtrArray) originals = NULL;

  if (record == NULL)
    return FALSE;

  *draft = *(PwCustomPuzzle *) record->value;
  if (!g_str_has_suffix (draft->id, "."))
    return TRUE;

  /* Where it is not plain which puzzle a draft of 1.0 changes, it changes none. */
  originals = pw_journal_list (self->journal, "puzzle", draft->id);
  g_strlcpy (draft->id, originals->len == 1 ? pw_record_get_id (originals->pdata[0]) : "",
             sizeof draft->id);
  return TRUE;
}

PwEditHistory *
pw_puzzle_store_load_history (PwPuzzleStore *self)
{
  return pw_edit_history_load (self->journal);
}

void
pw_puzzle_store_save_history (PwPuzzleStore *self, PwEditHistory *history)
{
  const PwCustomPuzzle *draft = pw_edit_history_get_draft (history);
  PwRecord *record =
      pw_record_new ("draft", "editor", pw_journal_get (self->journal, "draft", "editor"));

  pw_custom_puzzle_write (draft, record);
  pw_record_set (record, "of", draft->id);
  pw_journal_put (self->journal, record);
  pw_edit_history_save (history, self->journal);
}
