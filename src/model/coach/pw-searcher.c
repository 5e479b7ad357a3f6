/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coach/pw-searcher.h"

#include <gio/gio.h>

/* Shared with the searches, since an abandoned one may outlive its searcher. */
typedef struct
{
  GMutex lock;
  PwSolver *solver;
} Desk;

struct PwSearcher
{
  gpointer owner;
  Desk *desk;
  GCancellable *current;
};

struct PwSearch
{
  PwSearcher *searcher; /* only while not abandoned */
  Desk *desk;
  GCancellable *cancellable;
  PwSearchFunc func;
  PwSearchDone done;
  PwBoard *board;
  gpointer job;
  PwBudget budget;
  gint64 deadline;
};

static Desk *
desk_new (void)
{
  Desk *desk = g_atomic_rc_box_new0 (Desk);

  desk->solver = pw_solver_new ();
  g_mutex_init (&desk->lock);
  return desk;
}

static void
desk_clear (gpointer data)
{
  Desk *desk = data;

  pw_solver_free (desk->solver);
  g_mutex_clear (&desk->lock);
}

static void
search_free (gpointer data)
{
  PwSearch *search = data;

  g_atomic_rc_box_release_full (search->desk, desk_clear);
  g_object_unref (search->cancellable);
  pw_board_unref (search->board);
  g_free (search->job);
  g_free (search);
}

static gboolean
is_spent (gpointer data)
{
  PwSearch *search = data;

  return pw_search_is_abandoned (search) || g_get_monotonic_time () > search->deadline;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  PwSearch *search = data;

  g_mutex_lock (&search->desk->lock);
  if (!pw_search_is_abandoned (search))
    search->func (search, search->job);
  g_mutex_unlock (&search->desk->lock);
  g_task_return_boolean (task, TRUE);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  PwSearch *search = data;

  if (pw_search_is_abandoned (search))
    return;

  g_clear_object (&search->searcher->current);
  search->done (search->searcher->owner, search->job);
}

PwSearcher *
pw_searcher_new (gpointer owner)
{
  PwSearcher *self = g_new0 (PwSearcher, 1);

  self->owner = owner;
  self->desk = desk_new ();
  return self;
}

void
pw_searcher_free (PwSearcher *self)
{
  pw_searcher_cancel (self);
  g_atomic_rc_box_release_full (self->desk, desk_clear);
  g_free (self);
}

void
pw_searcher_forget (PwSearcher *self)
{
  pw_searcher_cancel (self);
  g_atomic_rc_box_release_full (self->desk, desk_clear);
  self->desk = desk_new ();
}

void
pw_searcher_run (PwSearcher *self,
                 const PwBoard *board,
                 PwSearchFunc func,
                 PwSearchDone done,
                 gconstpointer job,
                 gsize job_size)
{
  PwSearch *search = g_new (PwSearch, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_searched, search);

  pw_searcher_cancel (self);
  self->current = g_cancellable_new ();

  *search = (PwSearch){
    .searcher = self,
    .desk = g_atomic_rc_box_acquire (self->desk),
    .cancellable = g_object_ref (self->current),
    .func = func,
    .done = done,
    .board = pw_board_ref (board),
    .job = g_memdup2 (job, job_size),
    .budget = { is_spent, search },
  };
  g_task_set_task_data (task, search, search_free);
  g_task_run_in_thread (task, search_in_thread);
}

void
pw_searcher_cancel (PwSearcher *self)
{
  g_cancellable_cancel (self->current);
  g_clear_object (&self->current);
}

gboolean
pw_searcher_is_busy (PwSearcher *self)
{
  return self->current != NULL;
}

PwSolver *
pw_search_get_solver (PwSearch *self)
{
  return self->desk->solver;
}

const PwBudget *
pw_search_allow (PwSearch *self, double seconds)
{
  self->deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  return &self->budget;
}

gboolean
pw_search_is_abandoned (PwSearch *self)
{
  return g_cancellable_is_cancelled (self->cancellable);
}
