/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-run-edit.h"

typedef struct
{
  PwRecord *record;
  gint64 added;
} Kept;

static gboolean
read_record (PwRecord *record)
{
  g_auto (PwSharedRun) shared = { 0 };
  gint64 added;

  if (!pw_record_is (record, "run"))
    return TRUE;
  if (pw_code_decode (pw_record_get_id (record), &shared) != PW_CODE_VALID
      || !pw_record_read_number (record, "added", &added))
    return FALSE;

  record->value = pw_named_run_new (&shared, pw_record_get (record, "name"));
  record->free_value = g_object_unref;
  return g_str_equal (pw_named_run_get_code (record->value), pw_record_get_id (record));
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

PwRunEdit *
pw_run_edit_new (PwChangeKind kind, GPtrArray *runs)
{
  PwRunEdit *self = g_new (PwRunEdit, 1);

  *self = (PwRunEdit){ kind, g_ptr_array_ref (runs), .to_put = pw_record_array_new (),
                       .to_remove = pw_record_array_new () };
  return self;
}

void
pw_run_edit_free (PwRunEdit *self)
{
  g_clear_pointer (&self->rankings, pw_rankings_free);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_ptr_array_unref (self->to_remove);
  g_ptr_array_unref (self->to_put);
  g_ptr_array_unref (self->runs);
  g_free (self);
}

static void
change_one (PwRunEdit *self, GTree *records, PwNamedRun *run)
{
  g_autofree char *key = g_strconcat ("run ", pw_named_run_get_code (run), NULL);
  PwRecord *old = g_tree_lookup (records, key);
  PwRecord *record;

  if (old == NULL && self->kind != PW_CHANGE_ADD)
    return;
  if (self->kind == PW_CHANGE_REMOVE)
    {
      g_ptr_array_add (self->to_remove, pw_record_ref (old));
      g_tree_remove (records, key);
      return;
    }

  record = pw_record_new ("run", pw_named_run_get_code (run), old);
  if (self->kind == PW_CHANGE_ADD)
    {
      self->now = MIN (self->now + 1, PW_HIGHEST_STAMP);
      pw_record_set_number (record, "added", self->now);
    }
  if (self->kind == PW_CHANGE_ADD && old != NULL && *pw_named_run_get_name (old->value) != '\0')
    run = old->value;

  pw_record_set (record, "name", pw_named_run_get_name (run));
  record->value = g_object_ref (run);
  record->free_value = g_object_unref;
  pw_record_tree_insert (records, record);
  g_ptr_array_add (self->to_put, record);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  const Kept *one = a;
  const Kept *other = b;

  return (one->added > other->added) - (one->added < other->added);
}

static GArray *
list_oldest_first (GTree *records)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Kept));

  PW_FOREACH_NODE (node, records)
    {
      Kept kept = { g_tree_node_value (node) };

      pw_record_read_number (kept.record, "added", &kept.added);
      g_array_append_val (list, kept);
    }
  g_array_sort (list, compare_ages);
  return list;
}

void
pw_run_edit_work_out (PwRunEdit *self)
{
  g_autoptr (GTree) records = pw_record_tree_new ();
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();
  g_autoptr (GArray) list = NULL;

  for (guint i = 0; i < self->records->len; i++)
    pw_record_tree_insert (records, self->records->pdata[i]);
  for (guint i = 0; i < self->runs->len; i++)
    change_one (self, records, self->runs->pdata[i]);

  list = list_oldest_first (records);
  self->n_dropped = list->len - MIN (list->len, PW_MAX_KEPT_RUNS);
  for (guint i = 0; i < list->len; i++)
    {
      PwRecord *record = g_array_index (list, Kept, i).record;

      if (i < self->n_dropped)
        g_ptr_array_add (self->to_remove, pw_record_ref (record));
      else
        g_ptr_array_add (runs, g_object_ref (record->value));
    }
  self->rankings = pw_rankings_new (runs);
}
