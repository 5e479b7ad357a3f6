/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/pw-storage.h"

#include "model/pw-signals.h"

#include <gio/gio.h>

#define RETRY_MS 5000

/* One journal's share of a round. */
typedef struct
{
  PwJournal *journal;
  PwJournalFile *file;
  GPtrArray *edits;
  PwJournalNews news;
} Share;

/* One visit to the folder, in which each journal is read if it has changed, and then written. */
typedef struct
{
  PwFolder *folder;
  GArray *shares;
  gboolean may_write;
  gboolean is_saved;
  GError *error;
} Round;

struct _PwStorage
{
  GObject parent_instance;

  PwFolder *folder;
  const PwTimer *timer;
  GPtrArray *journals;

  gboolean is_in_round;
  gboolean wants_round;
  guint round_timeout;
  gboolean is_failing;
  PwTroubles troubles;

  /* Flushing can take long, so it has a task of its own, for which no jump waits. */
  GPtrArray *unflushed; /* names of files */
  gboolean is_flushing;
};

G_DEFINE_FINAL_TYPE (PwStorage, pw_storage, G_TYPE_OBJECT)

static guint troubled_signal;
static guint saved_signal;

static void start_flush (PwStorage *self);
static void start_round (gpointer data);

static void
share_clear (gpointer data)
{
  Share *share = data;

  g_ptr_array_unref (share->edits);
  g_clear_pointer (&share->news.records, g_tree_unref);
}

static Round *
round_new (PwStorage *self, guint first_journal, gboolean may_write)
{
  Round *round = g_new (Round, 1);

  *round = (Round){ self->folder, g_array_new (FALSE, FALSE, sizeof (Share)), may_write };
  g_array_set_clear_func (round->shares, share_clear);
  for (guint i = first_journal; i < self->journals->len; i++)
    {
      Share share = { self->journals->pdata[i] };

      share.file = pw_journal_lend_file (share.journal, &share.edits);
      g_array_append_val (round->shares, share);
    }
  return round;
}

static void
round_free (Round *round)
{
  g_array_unref (round->shares);
  g_clear_error (&round->error);
  g_free (round);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Round, round_free)

/* The slow part, which touches nothing but the round. */
static void
round_run (Round *round)
{
  PwFolderInterface *access = PW_FOLDER_GET_IFACE (round->folder);
  gboolean is_locked = access->lock (round->folder, &round->error);

  round->is_saved = is_locked;
  for (guint i = 0; i < round->shares->len; i++)
    {
      Share *share = &g_array_index (round->shares, Share, i);

      for (guint edit = 0; edit < share->edits->len; edit++)
        pw_journal_file_add (share->file, share->edits->pdata[edit]);
      if (is_locked)
        pw_journal_file_read (share->file);
      if (is_locked && round->may_write)
        pw_journal_file_write (share->file, round->error == NULL ? &round->error : NULL);
      round->is_saved &= pw_journal_file_is_saved (share->file);
      share->news = pw_journal_file_take_news (share->file);
    }
  if (is_locked)
    access->unlock (round->folder);
}

static void
report (PwStorage *self, PwTroubles troubles)
{
  self->troubles |= troubles;
  if (troubles != 0)
    g_signal_emit (self, troubled_signal, 0);
}

static void
take_news (PwStorage *self, const Round *round)
{
  for (guint i = 0; i < round->shares->len; i++)
    {
      const Share *share = &g_array_index (round->shares, Share, i);
      gpointer unflushed = (gpointer) share->news.unflushed;

      if (unflushed != NULL && !g_ptr_array_find (self->unflushed, unflushed, NULL))
        g_ptr_array_add (self->unflushed, unflushed);
      pw_journal_return_file (share->journal, share->news.records);
      report (self, share->news.troubles);
    }
}

static void
cancel_timeout (PwStorage *self)
{
  g_clear_handle_id (&self->round_timeout, self->timer->cancel);
}

static void
on_timeout (gpointer data)
{
  PW_STORAGE (data)->round_timeout = 0;
  start_round (data);
}

static void
schedule_round (PwStorage *self, guint milliseconds)
{
  cancel_timeout (self);
  self->round_timeout = self->timer->schedule (milliseconds, on_timeout, self);
}

static void
flush_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  GPtrArray *names = data;

  for (guint i = 0; i < names->len; i++)
    PW_FOLDER_GET_IFACE (folder)->flush (folder, names->pdata[i]);
  g_task_return_boolean (task, TRUE);
}

static void
on_flushed (GObject *folder, GAsyncResult *result, gpointer data)
{
  PW_STORAGE (data)->is_flushing = FALSE;
  start_flush (data);
}

static void
start_flush (PwStorage *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->is_flushing || self->unflushed->len == 0)
    return;

  self->is_flushing = TRUE;
  task = g_task_new (self->folder, NULL, on_flushed, self);
  g_task_set_task_data (task, self->unflushed, (GDestroyNotify) g_ptr_array_unref);
  self->unflushed = g_ptr_array_new ();
  g_task_run_in_thread (task, flush_in_thread);
}

static void
run_in_thread (GTask *task, gpointer folder, gpointer round, GCancellable *cancellable)
{
  round_run (round);
  g_task_return_boolean (task, TRUE);
}

static void
on_round_ended (GObject *folder, GAsyncResult *result, gpointer data)
{
  PwStorage *self = data;
  g_autoptr (Round) round = g_task_get_task_data (G_TASK (result));

  take_news (self, round);
  start_flush (self);

  if (round->error != NULL && !self->is_failing)
    report (self, round->error->code == G_FILE_ERROR_NOSPC ? PW_TROUBLE_DISK_FULL
                                                           : PW_TROUBLE_CANNOT_WRITE);
  self->is_failing = round->error != NULL;
  if (!self->is_failing && !self->wants_round)
    g_signal_emit (self, saved_signal, 0);

  self->is_in_round = FALSE;
  if (self->wants_round)
    start_round (self);
  else if (self->is_failing)
    schedule_round (self, RETRY_MS);
}

static void
start_round (gpointer data)
{
  PwStorage *self = data;
  g_autoptr (GTask) task = g_task_new (self->folder, NULL, on_round_ended, self);

  cancel_timeout (self);
  self->wants_round = FALSE;
  self->is_in_round = TRUE;
  g_task_set_task_data (task, round_new (self, 0, TRUE), NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
wait_for_tasks (PwStorage *self)
{
  while (self->is_in_round || self->is_flushing)
    g_main_context_iteration (NULL, TRUE);
}

static void
pw_storage_dispose (GObject *object)
{
  wait_for_tasks (PW_STORAGE (object));
  cancel_timeout (PW_STORAGE (object));

  G_OBJECT_CLASS (pw_storage_parent_class)->dispose (object);
}

static void
pw_storage_finalize (GObject *object)
{
  PwStorage *self = PW_STORAGE (object);

  g_ptr_array_unref (self->unflushed);
  g_ptr_array_unref (self->journals);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (pw_storage_parent_class)->finalize (object);
}

static void
pw_storage_class_init (PwStorageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pw_storage_dispose;
  G_OBJECT_CLASS (klass)->finalize = pw_storage_finalize;

  troubled_signal = pw_signal_new (klass, "troubled");
  saved_signal = pw_signal_new (klass, "saved");
}

static void
pw_storage_init (PwStorage *self)
{
  self->journals = g_ptr_array_new_with_free_func (g_object_unref);
  self->unflushed = g_ptr_array_new ();
}

PwStorage *
pw_storage_new (PwFolder *folder, const PwTimer *timer)
{
  PwStorage *self = g_object_new (PW_TYPE_STORAGE, NULL);

  self->folder = g_object_ref (folder);
  self->timer = timer;
  return self;
}

static PwJournal *
add_journal (PwStorage *self, const PwJournalFormat *format)
{
  PwJournal *journal = pw_journal_new (format, self->folder, self->timer);

  g_ptr_array_add (self->journals, journal);
  pw_signal_watch (journal, "edited", pw_storage_refresh, self);
  return journal;
}

PwJournal *
pw_storage_open (PwStorage *self, const PwJournalFormat *format)
{
  g_autoptr (Round) round = NULL;
  PwJournal *journal;

  g_return_val_if_fail (!self->is_in_round, NULL);

  journal = add_journal (self, format);
  round = round_new (self, self->journals->len - 1, FALSE);
  round_run (round);
  take_news (self, round);
  if (!round->is_saved)
    pw_storage_refresh (self);
  return journal;
}

PwJournal *
pw_storage_open_later (PwStorage *self, const PwJournalFormat *format)
{
  pw_storage_refresh (self);
  return add_journal (self, format);
}

/* Not at once, so that all that one jump changes goes in one round. */
void
pw_storage_refresh (PwStorage *self)
{
  if (!self->wants_round && !self->is_in_round)
    schedule_round (self, 0);
  self->wants_round = TRUE;
}

void
pw_storage_flush (PwStorage *self)
{
  if (self->is_in_round)
    self->wants_round = TRUE;
  else
    start_round (self);
  wait_for_tasks (self);
}

PwTroubles
pw_storage_take_troubles (PwStorage *self)
{
  PwTroubles troubles = self->troubles;

  self->troubles = 0;
  return troubles;
}
