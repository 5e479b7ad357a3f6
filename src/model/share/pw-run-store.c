/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-run-store.h"

#include "model/pw-signals.h"

#include <string.h>

struct _PwRunStore
{
  GObject parent_instance;

  PwStorage *storage;
  PwJournal *journal; /* NULL until it is needed */
  gboolean is_loaded;
  PwRunEdit *last; /* the last that was made, which has the rankings and the friends */
  GQueue edits;    /* once it is loaded, the first is being worked out */
  GQueue waiting;  /* GTask, from pw_run_store_settle() */
};

static void pw_run_store_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PwRunStore,
                               pw_run_store,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      pw_run_store_list_model_init))

static guint changed_signal;
static guint overflowed_signal;

static void go_on (PwRunStore *self);

static void
work_out_in_thread (GTask *task, gpointer source, gpointer edit, GCancellable *cancellable)
{
  pw_run_edit_work_out (edit);
  g_task_return_boolean (task, TRUE);
}

static void
on_worked_out (GObject *source, GAsyncResult *result, gpointer data)
{
  PwRunStore *self = PW_RUN_STORE (source);
  PwRunEdit *edit = data;
  PwRunEdit *before = self->last;

  for (guint i = 0; i < edit->after->changes->len; i++)
    {
      PwRecord *record = edit->after->changes->pdata[i];

      if (record->is_removed)
        pw_journal_remove (self->journal, record);
      else
        pw_journal_put (self->journal, pw_record_ref (record));
    }

  self->last = edit;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before->rankings->puzzles->len,
                              edit->rankings->puzzles->len);
  if (edit->n_dropped > 0)
    g_signal_emit (self, overflowed_signal, 0, (int) edit->n_dropped);

  g_queue_pop_head (&self->edits);
  g_signal_emit (self, changed_signal, 0);
  pw_run_edit_free (before);
  go_on (self);
}

static void
go_on (PwRunStore *self)
{
  PwRunEdit *edit = g_queue_peek_head (&self->edits);

  if (edit != NULL && self->is_loaded && edit->before == NULL)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, on_worked_out, edit);

      edit->before = pw_run_records_copy_journal (self->journal);
      edit->now = pw_journal_take_stamp (self->journal);
      g_task_set_task_data (task, edit, NULL);
      g_task_run_in_thread (task, work_out_in_thread);
    }

  while (!pw_run_store_is_busy (self) && !g_queue_is_empty (&self->waiting))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->waiting);

      g_task_return_boolean (task, TRUE);
    }
}

/* An edit that changes nothing ranks what has come. */
static void
on_merged (PwRunStore *self)
{
  self->is_loaded = TRUE;
  pw_run_store_change (self, PW_CHANGE_ADD, NULL);
}

static void
begin (PwRunStore *self)
{
  if (self->journal != NULL)
    return;

  self->journal = pw_storage_open_later (self->storage, &pw_runs_format);
  pw_signal_watch (self->journal, "merged", on_merged, self);
}

static GType
pw_run_store_get_item_type (GListModel *model)
{
  return PW_TYPE_NAMED_RUN;
}

static guint
pw_run_store_get_n_items (GListModel *model)
{
  return PW_RUN_STORE (model)->last->rankings->puzzles->len;
}

static gpointer
pw_run_store_get_item (GListModel *model, guint position)
{
  GPtrArray *rankings = PW_RUN_STORE (model)->last->rankings->puzzles;

  if (position >= rankings->len)
    return NULL;
  return g_object_ref (((GPtrArray *) rankings->pdata[position])->pdata[0]);
}

static void
pw_run_store_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = pw_run_store_get_item_type;
  iface->get_n_items = pw_run_store_get_n_items;
  iface->get_item = pw_run_store_get_item;
}

static void
pw_run_store_finalize (GObject *object)
{
  PwRunStore *self = PW_RUN_STORE (object);

  pw_run_edit_free (self->last);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (pw_run_store_parent_class)->finalize (object);
}

static void
pw_run_store_class_init (PwRunStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_run_store_finalize;

  changed_signal = pw_signal_new (klass, "changed");
  overflowed_signal = pw_signal_new_with_int (klass, "overflowed");
}

static void
pw_run_store_init (PwRunStore *self)
{
  self->last = pw_run_edit_new (PW_CHANGE_ADD, NULL);
  self->last->before = pw_record_array_new ();
  pw_run_edit_work_out (self->last);
}

PwRunStore *
pw_run_store_new (PwStorage *storage)
{
  PwRunStore *self = g_object_new (PW_TYPE_RUN_STORE, NULL);

  self->storage = g_object_ref (storage);
  return self;
}

static void
enqueue (PwRunStore *self, PwRunEdit *edit)
{
  begin (self);
  g_queue_push_tail (&self->edits, edit);
  go_on (self);
}

static PwRunEdit *
new_edit_of_one (PwChangeKind kind, PwNamedRun *run)
{
  PwRunEdit *edit = pw_run_edit_new (kind, NULL);

  g_ptr_array_add (edit->runs, g_object_ref (run));
  return edit;
}

void
pw_run_store_change (PwRunStore *self, PwChangeKind kind, GPtrArray *runs)
{
  g_return_if_fail (PW_IS_RUN_STORE (self));
  g_return_if_fail (kind < PW_CHANGE_PASTE);

  enqueue (self, pw_run_edit_new (kind, runs));
}

void
pw_run_store_change_one (PwRunStore *self, PwChangeKind kind, PwNamedRun *run)
{
  g_return_if_fail (kind < PW_CHANGE_PASTE);

  enqueue (self, new_edit_of_one (kind, run));
}

void
pw_run_store_paste (PwRunStore *self, GPtrArray *runs, const char *nickname)
{
  PwRunEdit *edit = pw_run_edit_new (PW_CHANGE_PASTE, runs);

  edit->name = g_strdup (nickname);
  enqueue (self, edit);
}

void
pw_run_store_rename (PwRunStore *self, PwNamedRun *run, const char *name)
{
  PwRunEdit *edit = new_edit_of_one (PW_CHANGE_RENAME, run);

  edit->name = pw_thread_clean_name (name);
  enqueue (self, edit);
}

void
pw_run_store_rename_friend (PwRunStore *self, const char *friend, const char *name)
{
  PwRunEdit *edit;

  g_return_if_fail (*friend != '\0');

  edit = pw_run_edit_new (PW_CHANGE_RENAME_FRIEND, NULL);
  edit->friend = g_strdup (friend);
  edit->name = pw_thread_clean_name (name);
  enqueue (self, edit);
}

void
pw_run_store_settle (PwRunStore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (PW_IS_RUN_STORE (self));

  begin (self);
  g_queue_push_tail (&self->waiting, g_task_new (self, NULL, callback, data));
  go_on (self);
}

void
pw_run_store_flush (PwRunStore *self)
{
  if (self->journal != NULL && !self->is_loaded)
    pw_storage_flush (self->storage);
  while (pw_run_store_is_busy (self))
    g_main_context_iteration (NULL, TRUE);
}

gboolean
pw_run_store_is_busy (PwRunStore *self)
{
  return self->journal != NULL && (!self->is_loaded || !g_queue_is_empty (&self->edits));
}

GPtrArray *
pw_run_store_get_ranking (PwRunStore *self, const PwPuzzle *puzzle)
{
  return pw_rankings_get (self->last->rankings, puzzle);
}

guint
pw_run_store_count_runs (PwRunStore *self, const PwPuzzle *puzzle)
{
  GPtrArray *ranking = pw_run_store_get_ranking (self, puzzle);
  guint n_runs = ranking != NULL ? ranking->len : 0;

  while (n_runs > 0 && !pw_named_run_has_jumps (ranking->pdata[n_runs - 1]))
    n_runs--;
  return n_runs;
}

gboolean
pw_run_store_has (PwRunStore *self, PwNamedRun *run)
{
  GPtrArray *ranking = pw_run_store_get_ranking (self, pw_named_run_get_puzzle (run));

  for (guint i = 0; ranking != NULL && i < ranking->len; i++)
    if (strcmp (pw_named_run_get_code (ranking->pdata[i]), pw_named_run_get_code (run)) == 0
        && strcmp (pw_named_run_get_name (ranking->pdata[i]), pw_named_run_get_name (run)) == 0)
      return TRUE;
  return FALSE;
}

const PwFriends *
pw_run_store_get_friends (PwRunStore *self)
{
  return self->last->friends;
}

const char *
pw_run_store_resolve (PwRunStore *self, const char *name)
{
  return pw_run_records_resolve (self->last->after, name);
}

const PwFriend *
pw_run_store_find_friend (PwRunStore *self, const char *name)
{
  return pw_friends_find (self->last->friends, pw_run_store_resolve (self, name));
}
