/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-run-records.h"

#include "model/share/pw-run-limits.h"

#include <string.h>

typedef struct
{
  PwRecord *record;
  gint64 added;
} Dated;

static gboolean
read_run (PwRecord *record)
{
  const char *id = pw_record_get_id (record);
  g_autofree char *code = g_strndup (id, strcspn (id, " "));
  g_auto (PwSharedRun) shared = { 0 };

  if (pw_code_decode (code, &shared) != PW_CODE_VALID)
    return FALSE;

  record->value = pw_named_run_new (&shared, pw_record_get (record, "name"));
  record->free_value = g_object_unref;
  return g_str_equal (pw_named_run_get_code (record->value), code);
}

static gboolean
read_record (PwRecord *record)
{
  gint64 added;

  if (pw_record_is (record, "alias"))
    {
      record->value = pw_thread_clean_name (pw_record_get (record, "name"));
      record->free_value = g_free;
      return *pw_record_get_id (record) != '\0';
    }
  return !pw_record_is (record, "run")
         || (pw_record_read_number (record, "added", &added) && read_run (record));
}

static gboolean
upgrade (const char *file, int version, GPtrArray *lines, GPtrArray *records)
{
  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (PwRecord) old = pw_record_new_from_places (lines->pdata[i], "run", "code name");
      g_autofree char *code = NULL;
      g_auto (PwSharedRun) shared = { 0 };
      PwRecord *record;

      if (old == NULL || pw_code_decode (pw_record_get (old, "code"), &shared) != PW_CODE_VALID)
        continue;

      code = pw_code_encode (&shared);
      record = pw_record_new ("run", code, NULL);
      pw_record_set (record, "name", pw_record_get (old, "name"));
      pw_record_set_number (record, "added", i + 1);
      g_ptr_array_add (records, record);
    }
  return records->len == lines->len;
}

const PwJournalFormat pw_runs_format = {
  .name = "runs",
  .version = 2,
  .read = read_record,
  .earlier_files = { "runs" },
  .upgrade = upgrade,
  .max_removals = 2 * PW_MAX_KEPT_RUNS,
};

GPtrArray *
pw_run_records_copy_journal (PwJournal *journal)
{
  GPtrArray *records = pw_journal_list (journal, "run", "");

  g_ptr_array_extend_and_steal (records, pw_journal_list (journal, "alias", ""));
  g_ptr_array_extend_and_steal (records, pw_journal_list (journal, "sent", ""));
  return records;
}

PwRunRecords *
pw_run_records_new (GPtrArray *records, gint64 now)
{
  PwRunRecords *self = g_new (PwRunRecords, 1);

  *self = (PwRunRecords){ pw_record_tree_new (), 0, now, pw_record_array_new () };
  for (guint i = 0; i < records->len; i++)
    {
      pw_record_tree_insert (self->tree, records->pdata[i]);
      self->n_aliases += pw_record_is (records->pdata[i], "alias");
    }
  return self;
}

void
pw_run_records_free (PwRunRecords *self)
{
  g_ptr_array_unref (self->changes);
  g_tree_unref (self->tree);
  g_free (self);
}

PwRecord *
pw_run_records_get (const PwRunRecords *self, const char *kind, const char *id)
{
  g_autofree char *key = g_strconcat (kind, " ", id, NULL);

  return g_tree_lookup (self->tree, key);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const Dated *one = a;
  const Dated *other = b;

  return (one->added > other->added) - (one->added < other->added);
}

GPtrArray *
pw_run_records_list (PwRunRecords *self, const char *kind)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (Dated));
  GPtrArray *records = pw_record_tree_list (self->tree, kind, "");

  for (guint i = 0; i < records->len; i++)
    {
      Dated dated = { records->pdata[i] };

      pw_record_read_number (dated.record, "added", &dated.added);
      g_array_append_val (list, dated);
    }
  g_array_sort (list, compare_ages);
  for (guint i = 0; i < records->len; i++)
    records->pdata[i] = g_array_index (list, Dated, i).record;
  return records;
}

/* A code tells its own length, so none begins with another. */
GPtrArray *
pw_run_records_list_code (PwRunRecords *self, const char *code)
{
  return pw_record_tree_list (self->tree, "run", code);
}

void
pw_run_records_put (PwRunRecords *self, PwRecord *record)
{
  if (record->value == NULL)
    read_record (record);
  self->n_aliases += pw_record_is (record, "alias");
  pw_record_tree_insert (self->tree, record);
  g_ptr_array_add (self->changes, record);
}

void
pw_run_records_add (PwRunRecords *self, PwRecord *record)
{
  self->now = MIN (self->now + 1, PW_HIGHEST_STAMP);
  pw_record_set_number (record, "added", self->now);
  pw_run_records_put (self, record);
}

void
pw_run_records_remove (PwRunRecords *self, PwRecord *record)
{
  g_ptr_array_add (self->changes, pw_record_new_removal (record));
  g_tree_remove (self->tree, record->key);
}

/* By its first name, so that two instances that each add a person's run keep both. */
static char *
make_id (PwRunRecords *self, PwNamedRun *run)
{
  GString *id = g_string_new (pw_named_run_get_code (run));

  if (*pw_named_run_get_name (run) != '\0')
    g_string_append_printf (id, " %s", pw_named_run_get_name (run));
  while (pw_run_records_get (self, "run", id->str) != NULL)
    g_string_append_c (id, ' ');
  return g_string_free (id, FALSE);
}

PwRecord *
pw_run_records_write_run (PwRunRecords *self, PwNamedRun *run, const PwRecord *old)
{
  g_autofree char *id = old != NULL ? g_strdup (pw_record_get_id (old)) : make_id (self, run);
  PwRecord *record = pw_record_new ("run", id, old);

  pw_record_set (record, "name", pw_named_run_get_name (run));
  record->value = g_object_ref (run);
  record->free_value = g_object_unref;
  return record;
}

const char *
pw_run_records_resolve (const PwRunRecords *self, const char *name)
{
  const char *friend = name;

  for (guint i = 0; i <= self->n_aliases; i++)
    {
      const PwRecord *alias = pw_run_records_get (self, "alias", friend);

      if (alias == NULL)
        return friend;
      friend = alias->value;
    }

  /* Two instances have renamed in a circle. */
  return name;
}

const char *
pw_run_records_get_friend (const PwRunRecords *self, const PwRecord *run)
{
  return pw_run_records_resolve (self, pw_named_run_get_name (run->value));
}
