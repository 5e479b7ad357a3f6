/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-run-store.h"

#include "model/pw-signals.h"
#include "model/store/pw-store-fields.h"

#include <string.h>

typedef struct
{
  PwChangeKind kind;
  GPtrArray *runs;
  gboolean is_from_storage;

  /* What the worker makes of it. */
  PwCollection *collection;
  GPtrArray *records;
} Change;

struct _PwRunStore
{
  GObject parent_instance;

  PwStorage *storage;
  PwCollection *collection;
  gboolean has_begun;
  GQueue changes; /* the first is being made */
  GQueue waiting; /* GTask, from pw_run_store_settle() */
};

static void pw_run_store_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PwRunStore,
                               pw_run_store,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      pw_run_store_list_model_init))

static const PwStoreFormat format = { "runs", 1 };

static guint overflowed_signal;

static void go_on (PwRunStore *self);

static gboolean
read_record (gpointer runs, GStrv fields)
{
  PwSharedRun shared;

  if (!pw_fields_are (fields, "run", 3) || pw_code_decode (fields[1], &shared) != PW_CODE_VALID)
    return FALSE;

  g_ptr_array_add (runs, pw_named_run_new (&shared, fields[2]));
  return TRUE;
}

static GPtrArray *
write_records (GPtrArray *runs)
{
  GPtrArray *records = pw_store_records_new ();

  for (guint i = 0; i < runs->len; i++)
    {
      const char *fields[] = { "run", pw_named_run_get_code (runs->pdata[i]),
                               pw_named_run_get_name (runs->pdata[i]), NULL };

      g_ptr_array_add (records, g_strdupv ((GStrv) fields));
    }
  return records;
}

static Change *
queue_change (PwRunStore *self, PwChangeKind kind, GPtrArray *runs)
{
  Change *change = g_new (Change, 1);

  *change = (Change){ kind, g_ptr_array_ref (runs) };
  g_queue_push_tail (&self->changes, change);
  return change;
}

static void
change_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Change *change = data;

  change->collection =
      pw_collection_change (PW_RUN_STORE (source)->collection, change->kind, change->runs);
  if (!change->is_from_storage)
    change->records = write_records (change->collection->runs);
  g_task_return_boolean (task, TRUE);
}

static void
on_changed (GObject *source, GAsyncResult *result, gpointer data)
{
  PwRunStore *self = PW_RUN_STORE (source);
  Change *change = data;
  g_autoptr (GPtrArray) records = change->records;
  guint n_before = self->collection->rankings->len;

  pw_collection_free (self->collection);
  self->collection = change->collection;
  if (records != NULL)
    pw_storage_save (self->storage, &format, records);

  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_before, self->collection->rankings->len);
  if (self->collection->n_dropped > 0)
    g_signal_emit (self, overflowed_signal, 0, (int) self->collection->n_dropped);

  g_ptr_array_unref (change->runs);
  g_free (g_queue_pop_head (&self->changes));
  go_on (self);
}

static void
go_on (PwRunStore *self)
{
  Change *change = g_queue_peek_head (&self->changes);

  if (change != NULL)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, on_changed, change);

      g_task_set_task_data (task, change, NULL);
      g_task_run_in_thread (task, change_in_thread);
    }

  while (g_queue_is_empty (&self->changes) && !g_queue_is_empty (&self->waiting))
    {
      g_autoptr (GTask) task = g_queue_pop_head (&self->waiting);

      g_task_return_boolean (task, TRUE);
    }
}

static void
on_read (GObject *storage, GAsyncResult *result, gpointer data)
{
  g_autoptr (PwRunStore) self = data;

  pw_storage_load_finish (PW_STORAGE (storage), result);
  go_on (self);
}

/* Adding what is stored is the first change, and all others wait behind it. */
static void
begin (PwRunStore *self)
{
  g_autoptr (GPtrArray) runs = NULL;

  if (self->has_begun)
    return;

  self->has_begun = TRUE;
  runs = pw_named_runs_new ();
  queue_change (self, PW_CHANGE_ADD, runs)->is_from_storage = TRUE;
  pw_storage_load_async (self->storage, &format, read_record, runs, on_read, g_object_ref (self));
}

static GType
pw_run_store_get_item_type (GListModel *model)
{
  return PW_TYPE_NAMED_RUN;
}

static guint
pw_run_store_get_n_items (GListModel *model)
{
  return PW_RUN_STORE (model)->collection->rankings->len;
}

static gpointer
pw_run_store_get_item (GListModel *model, guint position)
{
  GPtrArray *rankings = PW_RUN_STORE (model)->collection->rankings;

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

  pw_collection_free (self->collection);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (pw_run_store_parent_class)->finalize (object);
}

static void
pw_run_store_class_init (PwRunStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_run_store_finalize;

  overflowed_signal = pw_signal_new_with_int (klass, "overflowed");
}

static void
pw_run_store_init (PwRunStore *self)
{
  self->collection = pw_collection_new ();
}

PwRunStore *
pw_run_store_new (PwStorage *storage)
{
  PwRunStore *self = g_object_new (PW_TYPE_RUN_STORE, NULL);

  self->storage = g_object_ref (storage);
  return self;
}

void
pw_run_store_change (PwRunStore *self, PwChangeKind kind, GPtrArray *runs)
{
  g_return_if_fail (PW_IS_RUN_STORE (self));

  begin (self);
  queue_change (self, kind, runs);
  if (self->changes.length == 1)
    go_on (self);
}

void
pw_run_store_change_one (PwRunStore *self, PwChangeKind kind, PwNamedRun *run)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();

  g_ptr_array_add (runs, g_object_ref (run));
  pw_run_store_change (self, kind, runs);
}

void
pw_run_store_settle (PwRunStore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_return_if_fail (PW_IS_RUN_STORE (self));

  begin (self);
  g_queue_push_tail (&self->waiting, g_task_new (self, NULL, callback, data));
  if (g_queue_is_empty (&self->changes))
    go_on (self);
}

void
pw_run_store_flush (PwRunStore *self)
{
  while (!g_queue_is_empty (&self->changes))
    g_main_context_iteration (NULL, TRUE);
}

GPtrArray *
pw_run_store_get_ranking (PwRunStore *self, const PwSharedRun *puzzle)
{
  return pw_collection_get_ranking (self->collection, puzzle);
}

guint
pw_run_store_count_runs (PwRunStore *self, const PwSharedRun *puzzle)
{
  GPtrArray *ranking = pw_run_store_get_ranking (self, puzzle);
  guint n_runs = ranking != NULL ? ranking->len : 0;

  while (n_runs > 0 && !pw_named_run_has_jumps (ranking->pdata[n_runs - 1]))
    n_runs--;
  return n_runs;
}

PwNamedRun *
pw_run_store_find (PwRunStore *self, PwNamedRun *run)
{
  GPtrArray *ranking = pw_run_store_get_ranking (self, pw_named_run_get_shared (run));

  for (guint i = 0; ranking != NULL && i < ranking->len; i++)
    if (strcmp (pw_named_run_get_code (ranking->pdata[i]), pw_named_run_get_code (run)) == 0)
      return ranking->pdata[i];
  return NULL;
}
