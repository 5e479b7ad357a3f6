/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-team.h"

typedef struct
{
  void (*work) (gpointer data, int number);
  gpointer data;
  int number;
  GThread *thread;
} Worker;

int
pw_team_count (void)
{
  return (int) MIN (g_get_num_processors (), PW_MAX_WORKERS);
}

static gpointer
run_worker (gpointer data)
{
  const Worker *worker = data;

  worker->work (worker->data, worker->number);
  return NULL;
}

void
pw_team_run (int n_workers, void (*work) (gpointer data, int number), gpointer data)
{
  Worker workers[PW_MAX_WORKERS];

  for (int i = 1; i < n_workers; i++)
    {
      workers[i] = (Worker){ work, data, i };
      workers[i].thread = g_thread_try_new ("pegwise-search", run_worker, &workers[i], NULL);
    }
  work (data, 0);
  for (int i = 1; i < n_workers; i++)
    if (workers[i].thread != NULL)
      g_thread_join (workers[i].thread);
}
