/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each thread takes a run of positions, works out the keys that they lead to, and enters them in
 * one table without a lock. Only adding up values takes one. When the table is nearly full the
 * threads end, and begin again with a larger one. */

#include "core/solver/pw-spread.h"

#include "core/solver/pw-fast-path.h"
#include "core/solver/pw-key-filter.h"
#include "core/solver/pw-sieve.h"
#include "core/solver/pw-team.h"

#define RUN_LENGTH 512
#define MIN_RUNS_TO_SHARE 8

typedef struct
{
  PwHoles key;
  guint32 source; /* its parent's place in the layer */
  guint32 slot;
} Child;

typedef struct
{
  PwSpreader *spreader;
  PwSieve *sieve;
  Child *children;
  int n_children; /* that are yet to be entered */
} Worker;

struct PwSpreader
{
  const PwSpace *space;
  int n_workers;
  Worker workers[PW_MAX_WORKERS];
  double growth; /* from the last layer to the one made from it */

  const PwSearchLayer *from;
  PwKeyFilter filter; /* of the wanted keys; without words when going forwards */

  GMutex values_lock;
  GMutex lock; /* guards the allowance, and the rest but for what the table holds */
  PwSearchLayer into;
  gsize n_taken;
  gsize n_entering;
};

PwSpreader *
pw_spreader_new (const PwSpace *space)
{
  PwSpreader *self = g_new0 (PwSpreader, 1);

  self->space = space;
  self->n_workers = pw_team_count ();
  g_mutex_init (&self->lock);
  g_mutex_init (&self->values_lock);
  for (int i = 0; i < self->n_workers; i++)
    self->workers[i] = (Worker){
      .spreader = self,
      .sieve = pw_sieve_new (space->goal),
      .children = g_new (Child, (gsize) RUN_LENGTH * space->goal.board->n_jumps),
    };
  return self;
}

void
pw_spreader_free (PwSpreader *self)
{
  for (int i = 0; i < self->n_workers; i++)
    {
      pw_sieve_free (self->workers[i].sieve);
      g_free (self->workers[i].children);
    }
  g_mutex_clear (&self->lock);
  g_mutex_clear (&self->values_lock);
  g_free (self);
}

PW_FAST_PATH static void
list_children (Worker *worker, gsize first, gsize end)
{
  const PwSpreader *self = worker->spreader;
  const PwSpace *space = self->space;
  PwHoles inversion = self->filter.words != NULL ? space->goal.board->holes : 0;
  int n_pegs = pw_holes_count (self->from->keys[first]);
  Child *child = worker->children;

  if (self->filter.words == NULL)
    pw_sieve_learn (worker->sieve, self->from->keys[first]);

  for (gsize i = first; i < end; i++)
    {
      PwHoles pegs = self->from->keys[i];
      PwImages images = pw_space_images (space, pegs);
      PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
      int n_jumps = pw_space_list (space, pegs ^ inversion, jumps);

      if (self->filter.words == NULL)
        {
          PwTally slack = pw_sieve_slack (worker->sieve, pegs);

          n_jumps = pw_sieve_sift (worker->sieve, &slack, n_pegs, jumps, n_jumps);
        }
      for (int k = 0; k < n_jumps; k++)
        *child++ = (Child){ pw_space_key_after (space, &images, jumps[k]), i };
    }
  worker->n_children = (int) (child - worker->children);
}

static void
filter_children (Worker *worker)
{
  PwKeyFilter filter = worker->spreader->filter;
  Child *children = worker->children;
  int n_kept = 0;

  for (int i = 0; i < worker->n_children; i++)
    {
      children[n_kept] = children[i];
      n_kept += pw_key_filter_passes (filter, children[i].key);
    }
  worker->n_children = n_kept;
}

/* Returns how many are new. The copy of the table stays in registers. */
static int
enter_keys (PwSearchLayer into, Child *children, int n_children)
{
  int n_new = 0;

  for (int i = 0; i < n_children; i++)
    {
      pw_search_layer_prefetch (&into,
                                children[MIN (i + PW_SEARCH_LAYER_LOOKAHEAD, n_children - 1)].key);
      children[i].slot = pw_search_layer_claim (&into, children[i].key, &n_new);
      if (into.values != NULL)
        __builtin_prefetch (&into.values[children[i].slot], 1, 2);
    }
  return n_new;
}

static void
add_ways (PwCount *sums, const PwCount *sources, const Child *children, int n_children)
{
  for (int i = 0; i < n_children; i++)
    {
      __builtin_prefetch (
          &sums[children[MIN (i + PW_SEARCH_LAYER_LOOKAHEAD, n_children - 1)].slot]);
      pw_count_add (&sums[children[i].slot], sources[children[i].source]);
    }
}

/* Is called with the lock, and lets go of it meanwhile. Returns FALSE if the table has no room. */
static gboolean
enter_children (Worker *worker)
{
  PwSpreader *self = worker->spreader;
  PwSearchLayer into = self->into;
  int n_new;

  if (!pw_search_layer_has_room (&into, self->n_entering + worker->n_children))
    return FALSE;

  self->n_entering += worker->n_children;
  g_mutex_unlock (&self->lock);
  n_new = enter_keys (into, worker->children, worker->n_children);
  if (into.values != NULL)
    {
      g_mutex_lock (&self->values_lock);
      add_ways (into.values, self->from->values, worker->children, worker->n_children);
      g_mutex_unlock (&self->values_lock);
    }
  g_mutex_lock (&self->lock);
  self->n_entering -= worker->n_children;
  self->into.n_keys += n_new;
  worker->n_children = 0;
  return TRUE;
}

static void
work (gpointer data, int number)
{
  PwSpreader *self = data;
  Worker *worker = &self->workers[number];

  g_mutex_lock (&self->lock);
  while (enter_children (worker) && self->n_taken < self->from->n_keys
         && pw_allowance_check (self->from->allowance))
    {
      gsize first = self->n_taken;

      self->n_taken += RUN_LENGTH;
      g_mutex_unlock (&self->lock);

      list_children (worker, first, MIN (first + RUN_LENGTH, self->from->n_keys));
      if (self->filter.words != NULL)
        filter_children (worker);
      g_mutex_lock (&self->lock);
    }
  g_mutex_unlock (&self->lock);
}

static gsize
count_waiting (const PwSpreader *self)
{
  gsize n_waiting = 0;

  for (int i = 0; i < self->n_workers; i++)
    n_waiting += self->workers[i].n_children;
  return n_waiting;
}

static PwSearchLayer
spread (PwSpreader *self, const PwSearchLayer *from, gsize expected_keys)
{
  gboolean is_worth_sharing = from->n_keys >= (gsize) MIN_RUNS_TO_SHARE * RUN_LENGTH;

  self->from = from;
  self->n_taken = 0;
  self->into = pw_search_layer_new (from->allowance, expected_keys, from->values != NULL);

  while (self->n_taken < from->n_keys && !from->allowance->has_run_out)
    {
      pw_team_run (is_worth_sharing ? self->n_workers : 1, work, self);
      if (!pw_search_layer_reserve (&self->into, count_waiting (self)))
        break;

      g_mutex_lock (&self->lock);
      for (int i = 0; i < self->n_workers; i++)
        enter_children (&self->workers[i]);
      g_mutex_unlock (&self->lock);
    }
  return self->into;
}

PwSearchLayer
pw_spreader_forwards (PwSpreader *self, const PwSearchLayer *from)
{
  PwSearchLayer into = spread (self, from, (gsize) ((double) from->n_keys * self->growth));

  self->growth = (double) into.n_keys / (double) MAX (from->n_keys, 1);
  return into;
}

PwSearchLayer
pw_spreader_backwards (PwSpreader *self, const PwSearchLayer *from, const PwSearchLayer *wanted)
{
  PwSearchLayer into;

  self->filter = pw_key_filter_new (wanted);
  into = spread (self, from, MIN (2 * from->n_keys, wanted->n_keys * 3 / 4));
  g_clear_pointer (&self->filter.words, g_free);
  return into;
}
