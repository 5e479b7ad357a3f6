/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-tries.h"

#include "model/pw-signals.h"

struct _PwTries
{
  GObject parent_instance;

  PwJournal *journal;
};

G_DEFINE_FINAL_TYPE (PwTries, pw_tries, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
read_record (PwRecord *record)
{
  int count;

  if (!pw_record_is (record, "tries"))
    return TRUE;
  if (!pw_record_read_int (record, "count", 1, G_MAXINT, &count))
    return FALSE;

  pw_record_set_value (record, &count, sizeof count);
  return TRUE;
}

static int
compare_counts (const PwRecord *one, const PwRecord *other)
{
  return *(int *) other->value - *(int *) one->value;
}

static const PwJournalFormat format = {
  .name = "tries",
  .version = 2,
  .read = read_record,
  .compare = compare_counts,
};

static void
emit_changed (PwTries *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
pw_tries_finalize (GObject *object)
{
  g_object_unref (PW_TRIES (object)->journal);

  G_OBJECT_CLASS (pw_tries_parent_class)->finalize (object);
}

static void
pw_tries_class_init (PwTriesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_tries_finalize;

  changed_signal = pw_signal_new (klass, "changed");
}

static void
pw_tries_init (PwTries *self)
{
}

PwTries *
pw_tries_new (PwStorage *storage)
{
  PwTries *self = g_object_new (PW_TYPE_TRIES, NULL);

  self->journal = g_object_ref (pw_storage_open (storage, &format));
  pw_signal_watch (self->journal, "merged", emit_changed, self);
  return self;
}

int
pw_tries_count (PwTries *self, const PwPuzzle *puzzle)
{
  g_autofree char *key = pw_puzzle_get_game_key (puzzle);
  const PwRecord *record = pw_journal_get (self->journal, "tries", key);

  return record != NULL ? *(int *) record->value : 0;
}

int
pw_tries_add (PwTries *self, const PwPuzzle *puzzle, int n_known)
{
  g_autofree char *key = pw_puzzle_get_game_key (puzzle);
  PwRecord *record = pw_record_new ("tries", key, pw_journal_get (self->journal, "tries", key));
  int count = pw_tries_count (self, puzzle);

  count = CLAMP (count, n_known, G_MAXINT - 1) + 1;
  pw_record_set_number (record, "count", count);
  pw_journal_put (self->journal, record);
  emit_changed (self);
  return count;
}

gboolean
pw_tries_was_helped (PwTries *self, int day)
{
  g_autofree char *id = g_strdup_printf ("%d", day);

  return pw_journal_get (self->journal, "helped", id) != NULL;
}

void
pw_tries_mark_helped (PwTries *self, int day)
{
  g_autofree char *id = g_strdup_printf ("%d", day);

  if (pw_tries_was_helped (self, day))
    return;

  pw_journal_put (self->journal, pw_record_new ("helped", id, NULL));
  emit_changed (self);
}
