/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-run-edit.h"

#include "core/pw-text.h"
#include "model/share/pw-echoes.h"

PwRunEdit *
pw_run_edit_new (PwChangeKind kind, GPtrArray *runs)
{
  PwRunEdit *self = g_new (PwRunEdit, 1);

  *self = (PwRunEdit){ kind, runs != NULL ? g_ptr_array_ref (runs) : pw_named_runs_new () };
  return self;
}

void
pw_run_edit_free (PwRunEdit *self)
{
  g_clear_pointer (&self->friends, pw_friends_free);
  g_clear_pointer (&self->rankings, pw_rankings_free);
  g_clear_pointer (&self->after, pw_run_records_free);
  g_clear_pointer (&self->before, g_ptr_array_unref);
  g_ptr_array_unref (self->runs);
  g_free (self->friend);
  g_free (self->name);
  g_free (self);
}

/* The records that stand for @run under @name: several, once two friends are merged. */
static GPtrArray *
list_records_of (PwRunRecords *records, PwNamedRun *run, const char *name)
{
  GPtrArray *found = pw_run_records_list_code (records, pw_named_run_get_code (run));
  const char *friend = pw_run_records_resolve (records, name);

  for (guint i = found->len; i-- > 0;)
    if (!g_str_equal (pw_run_records_get_friend (records, found->pdata[i]), friend))
      g_ptr_array_remove_index (found, i);
  return found;
}

static void
make_newest (PwRunRecords *records, const PwRecord *record)
{
  pw_run_records_add (records, pw_run_records_write_run (records, record->value, record));
}

static void
add_run (PwRunRecords *records, PwNamedRun *run)
{
  const char *name = pw_named_run_get_name (run);
  g_autoptr (GPtrArray) same =
      *name != '\0' ? list_records_of (records, run, name)
                    : pw_run_records_list_code (records, pw_named_run_get_code (run));
  g_autoptr (GPtrArray) nameless = same->len == 0 ? list_records_of (records, run, "") : NULL;

  if (same->len > 0)
    make_newest (records, same->pdata[0]);
  else
    pw_run_records_add (records, pw_run_records_write_run (
                                     records, run, nameless->len > 0 ? nameless->pdata[0] : NULL));
}

/* Returns the run under the name that it is kept by. One that the player has given to someone else
 * stays theirs when its thread is pasted again. */
static PwNamedRun *
paste_run (PwRunRecords *records, PwNamedRun *run)
{
  const char *name = pw_named_run_get_name (run);
  g_autofree char *id = g_strjoin (" ", pw_named_run_get_code (run), name, NULL);
  const PwRecord *earlier = *name != '\0' ? pw_run_records_get (records, "run", id) : NULL;
  PwNamedRun *kept =
      pw_named_run_with_name (run, earlier != NULL ? pw_run_records_get_friend (records, earlier)
                                                   : pw_run_records_resolve (records, name));

  if (earlier != NULL)
    make_newest (records, earlier);
  else
    add_run (records, run);
  return kept;
}

static void
remove_run (PwRunRecords *records, PwNamedRun *run)
{
  g_autoptr (GPtrArray) same = list_records_of (records, run, pw_named_run_get_name (run));

  for (guint i = 0; i < same->len; i++)
    pw_run_records_remove (records, same->pdata[i]);
}

static gboolean
has_runs (PwRunRecords *records, const char *friend)
{
  g_autoptr (GPtrArray) runs = pw_record_tree_list (records->tree, "run", "");

  for (guint i = 0; i < runs->len; i++)
    if (g_str_equal (pw_run_records_get_friend (records, runs->pdata[i]), friend))
      return TRUE;
  return FALSE;
}

/* Makes @name a friend's own again, if it now stands for @friend, for the player or for someone who
 * was removed. */
static void
reclaim_name (PwRunRecords *records, const char *name, const char *friend)
{
  PwRecord *alias = pw_run_records_get (records, "alias", name);
  const char *meant = pw_run_records_resolve (records, name);

  if (alias != NULL
      && (*meant == '\0' || g_str_equal (meant, friend) || !has_runs (records, meant)))
    pw_run_records_remove (records, alias);
}

static void
rename_run (PwRunRecords *records, PwNamedRun *run, const char *name)
{
  g_autoptr (GPtrArray) same = list_records_of (records, run, pw_named_run_get_name (run));
  g_autoptr (PwNamedRun) renamed = pw_named_run_with_name (run, name);

  reclaim_name (records, name, "");
  for (guint i = 0; i < same->len; i++)
    pw_run_records_put (records, pw_run_records_write_run (records, renamed, same->pdata[i]));
  if (same->len == 0 && *pw_named_run_get_name (run) == '\0')
    add_run (records, renamed);
}

/* The runs keep their names, so it is one record to save, and removing that undoes it. */
static void
rename_friend (PwRunRecords *records, const char *friend, const char *name)
{
  g_autofree char *present = g_strdup (pw_run_records_resolve (records, friend));
  PwRecord *alias;

  reclaim_name (records, name, present);
  if (g_str_equal (friend, name))
    return;

  alias = pw_record_new ("alias", friend, NULL);
  pw_record_set (alias, "name", name);
  pw_run_records_put (records, alias);
}

static void
change_run (PwRunEdit *self, guint index)
{
  g_autoptr (PwNamedRun) run = g_object_ref (self->runs->pdata[index]);

  if (self->kind == PW_CHANGE_ADD)
    add_run (self->after, run);
  else if (self->kind == PW_CHANGE_REMOVE)
    remove_run (self->after, run);
  else if (self->kind == PW_CHANGE_NOTE_SENT)
    pw_echoes_note_sent (self->after, run);
  else if (self->kind == PW_CHANGE_RENAME)
    rename_run (self->after, run, self->name);
  else
    {
      g_object_unref (self->runs->pdata[index]);
      self->runs->pdata[index] = paste_run (self->after, run);
    }
}

/* Under their friends' present names, the oldest first, and each once. */
static GPtrArray *
list_runs (PwRunRecords *records)
{
  g_autoptr (GPtrArray) list = pw_run_records_list (records, "run");
  g_autoptr (GTree) seen = pw_text_tree_new (g_free, NULL);
  GPtrArray *runs = pw_named_runs_new ();

  for (guint i = 0; i < list->len; i++)
    {
      PwNamedRun *run = ((PwRecord *) list->pdata[i])->value;
      const char *friend = pw_run_records_get_friend (records, list->pdata[i]);

      g_tree_insert (seen, g_strjoin (" ", pw_named_run_get_code (run), friend, NULL), NULL);
      if ((guint) g_tree_nnodes (seen) > runs->len)
        g_ptr_array_add (runs, pw_named_run_with_name (run, friend));
    }
  return runs;
}

/* Takes them out of @runs too, and returns their number. */
static guint
drop_excess (PwRunRecords *records, GPtrArray *runs, const PwFriends *friends)
{
  g_autoptr (GHashTable) excess = pw_run_limits_find_excess (runs, friends);

  for (guint i = runs->len; i-- > 0;)
    if (g_hash_table_contains (excess, runs->pdata[i]))
      {
        remove_run (records, runs->pdata[i]);
        g_ptr_array_remove_index (runs, i);
      }
  return g_hash_table_size (excess);
}

void
pw_run_edit_work_out (PwRunEdit *self)
{
  g_autoptr (GPtrArray) runs = NULL;

  self->after = pw_run_records_new (self->before, self->now);
  if (self->kind == PW_CHANGE_PASTE)
    pw_echoes_mark (self->after, self->runs, self->name);
  if (self->kind == PW_CHANGE_RENAME_FRIEND)
    rename_friend (self->after, self->friend, self->name);
  for (guint i = 0; i < self->runs->len; i++)
    change_run (self, i);

  runs = list_runs (self->after);
  self->friends = pw_friends_new (runs);
  self->n_dropped = drop_excess (self->after, runs, self->friends);
  if (self->n_dropped > 0)
    {
      pw_friends_free (self->friends);
      self->friends = pw_friends_new (runs);
    }
  self->rankings = pw_rankings_new (runs);
}
