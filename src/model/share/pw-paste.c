/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-paste.h"

#include "core/pw-text.h"
#include "core/read/pw-reader.h"
#include "model/share/pw-run-limits.h"

#define CHUNK_SIZE ((gsize) 256 * 1024)

typedef struct
{
  GByteArray *bytes;
  PwPuzzle in_view;
  int today;
} Intake;

/* A run for each of its posters. A puzzle alone needs only one. */
static void
add_runs (PwPaste *self, const PwPostedRun *posted)
{
  g_auto (PwSharedRun) shared = pw_posted_run_decode (posted);

  for (const PwPoster *poster = &posted->poster; poster != NULL;
       poster = shared.run.n_jumps > 0 ? poster->next : NULL)
    g_ptr_array_add (self->runs, pw_named_run_new_posted (&shared, poster));
}

static void
drop_earliest_runs (PwPaste *self)
{
  guint excess = self->runs->len - MIN (self->runs->len, PW_MAX_KEPT_RUNS);

  g_ptr_array_remove_range (self->runs, 0, excess);
  self->n_dropped += excess;
}

static gboolean
read_codes (PwPaste *self, const char *text)
{
  g_autoptr (PwThread) thread = pw_thread_read (text, PW_MAX_KEPT_RUNS);

  self->n_dropped = thread->n_dropped;
  for (guint i = 0; i < thread->runs->len; i++)
    {
      add_runs (self, thread->runs->pdata[i]);
      drop_earliest_runs (self);
    }

  for (guint i = 0; i < thread->bad->len; i++)
    {
      const PwBadCode *bad = &g_array_index (thread->bad, PwBadCode, i);

      if (self->bad_codes[bad->status].count++ == 0)
        self->bad_codes[bad->status].first_line = bad->line;
    }
  return thread->runs->len > 0 || thread->bad->len > 0;
}

PwPaste *
pw_paste_read (GBytes *bytes, const PwPuzzle *in_view, int today)
{
  PwPuzzle daily = { pw_puzzle_new_daily (today).start };
  PwPaste *self = g_new (PwPaste, 1);
  g_autofree char *text = NULL;

  *self = (PwPaste){ PW_PASTE_TOO_LONG, pw_named_runs_new () };
  if (g_bytes_get_size (bytes) > PW_MAX_INPUT_SIZE)
    return self;

  text = pw_text_decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  self->kind = read_codes (self, text) ? PW_PASTE_CODES : PW_PASTE_OTHER;
  if (self->kind == PW_PASTE_OTHER)
    self->readings = pw_read (text, in_view, &daily);
  return self;
}

void
pw_paste_free (PwPaste *self)
{
  g_ptr_array_unref (self->runs);
  g_clear_pointer (&self->readings, pw_readings_unref);
  g_free (self);
}

static void
intake_free (Intake *self)
{
  g_clear_pointer (&self->bytes, g_byte_array_unref);
  pw_puzzle_clear (&self->in_view);
  g_free (self);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Intake *intake = data;
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (g_steal_pointer (&intake->bytes));

  g_task_return_pointer (task, pw_paste_read (bytes, &intake->in_view, intake->today),
                         (GDestroyNotify) pw_paste_free);
}

static void
on_chunk (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Intake *intake = g_task_get_task_data (task);
  GError *error = NULL;
  g_autoptr (GBytes) chunk =
      g_input_stream_read_bytes_finish (G_INPUT_STREAM (stream), result, &error);

  if (chunk == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  g_byte_array_append (intake->bytes, g_bytes_get_data (chunk, NULL),
                       (guint) g_bytes_get_size (chunk));
  if (g_bytes_get_size (chunk) == 0 || intake->bytes->len > PW_MAX_INPUT_SIZE)
    g_task_run_in_thread (task, read_in_thread);
  else
    g_input_stream_read_bytes_async (G_INPUT_STREAM (stream), CHUNK_SIZE, G_PRIORITY_DEFAULT_IDLE,
                                     NULL, on_chunk, g_steal_pointer (&task));
}

void
pw_paste_read_async (GInputStream *stream,
                     const PwPuzzle *in_view,
                     int today,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);
  Intake *intake = g_new (Intake, 1);

  *intake = (Intake){ g_byte_array_new (), .today = today };
  pw_puzzle_hold (&intake->in_view, in_view);
  g_task_set_task_data (task, intake, (GDestroyNotify) intake_free);
  g_input_stream_read_bytes_async (stream, CHUNK_SIZE, G_PRIORITY_DEFAULT_IDLE, NULL, on_chunk,
                                   task);
}

PwPaste *
pw_paste_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
