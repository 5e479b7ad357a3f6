/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-journal.h"

#include "model/pw-signals.h"

struct _PwJournal
{
  GObject parent_instance;

  const PwJournalFormat *format;
  const PwTimer *timer;
  PwJournalFile *file;
  GTree *records;
  GPtrArray *edits; /* that the file has not been given yet */
  gint64 last_stamp;
  gboolean is_loaded;
};

G_DEFINE_FINAL_TYPE (PwJournal, pw_journal, G_TYPE_OBJECT)

static guint merged_signal;
static guint edited_signal;

static const PwRecord *
edit (PwJournal *self, PwRecord *taken)
{
  g_autoptr (PwRecord) record = taken;

  if (!pw_journal_format_merge (self->format, self->records, record))
    return NULL;

  g_ptr_array_add (self->edits, pw_record_ref (record));
  g_signal_emit (self, edited_signal, 0);
  return taken;
}

static void
pw_journal_finalize (GObject *object)
{
  PwJournal *self = PW_JOURNAL (object);

  g_ptr_array_unref (self->edits);
  g_tree_unref (self->records);
  pw_journal_file_free (self->file);

  G_OBJECT_CLASS (pw_journal_parent_class)->finalize (object);
}

static void
pw_journal_class_init (PwJournalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_journal_finalize;

  merged_signal = pw_signal_new (klass, "merged");
  edited_signal = pw_signal_new (klass, "edited");
}

static void
pw_journal_init (PwJournal *self)
{
  self->records = pw_record_tree_new ();
  self->edits = pw_record_array_new ();
}

PwJournal *
pw_journal_new (const PwJournalFormat *format, PwFolder *folder, const PwTimer *timer)
{
  PwJournal *self = g_object_new (PW_TYPE_JOURNAL, NULL);

  self->format = format;
  self->timer = timer;
  self->file = pw_journal_file_new (format, folder);
  return self;
}

const PwRecord *
pw_journal_get (PwJournal *self, const char *kind, const char *id)
{
  g_autofree char *key = g_strconcat (kind, " ", id, NULL);
  const PwRecord *record = g_tree_lookup (self->records, key);

  return record != NULL && !record->is_removed ? record : NULL;
}

GPtrArray *
pw_journal_list (PwJournal *self, const char *kind, const char *prefix)
{
  return pw_record_tree_list (self->records, kind, prefix);
}

GPtrArray *
pw_journal_list_values (PwJournal *self, const char *kind)
{
  g_autoptr (GPtrArray) records = pw_journal_list (self, kind, "");
  GPtrArray *values = g_ptr_array_sized_new (records->len);

  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (values, ((PwRecord *) records->pdata[i])->value);
  return values;
}

const PwRecord *
pw_journal_put (PwJournal *self, PwRecord *record)
{
  record->stamp = pw_journal_take_stamp (self);
  if (record->value == NULL && !self->format->read (record))
    {
      g_critical ("The record %s could not be read back", record->key);
      pw_record_unref (record);
      return NULL;
    }
  return edit (self, record);
}

void
pw_journal_remove (PwJournal *self, const PwRecord *record)
{
  PwRecord *removal = pw_record_new_removal (record);

  removal->stamp = pw_journal_take_stamp (self);
  edit (self, removal);
}

void
pw_journal_retire (PwJournal *self, const PwRecord *record)
{
  edit (self, pw_record_new_removal (record));
}

gint64
pw_journal_take_stamp (PwJournal *self)
{
  gint64 now = self->timer->now ();

  self->last_stamp = MIN (MAX (now, self->last_stamp + 1), PW_HIGHEST_STAMP);
  return self->last_stamp;
}

PwJournalFile *
pw_journal_lend_file (PwJournal *self, GPtrArray **edits)
{
  *edits = self->edits;
  self->edits = pw_record_array_new ();
  return self->file;
}

void
pw_journal_return_file (PwJournal *self, GTree *records)
{
  gboolean was_loaded = self->is_loaded;

  self->is_loaded = TRUE;
  if (records != NULL)
    {
      g_tree_unref (self->records);
      self->records = g_tree_ref (records);
      for (guint i = 0; i < self->edits->len; i++)
        pw_journal_format_merge (self->format, records, self->edits->pdata[i]);
      PW_FOREACH_NODE (node, records)
        self->last_stamp = MAX (self->last_stamp, ((PwRecord *) g_tree_node_value (node))->stamp);
    }
  if (records != NULL || !was_loaded)
    g_signal_emit (self, merged_signal, 0);
}
