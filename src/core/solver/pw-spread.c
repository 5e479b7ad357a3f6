/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each thread takes a run of positions, works out the keys that they lead to by itself, and then
 * takes the lock to enter them. Entering is the smaller part, so the threads seldom wait, and the
 * table needs no atomic operations. */

#include "core/solver/pw-spread.h"

#include "core/solver/pw-sieve.h"

#define N_WORKERS 2
#define RUN_LENGTH 1024
#define MIN_RUNS_TO_SHARE 8
#define FILTER_BITS_PER_KEY 8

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
  int n_children;
} Worker;

struct PwSpreader
{
  const PwSpace *space;
  Worker workers[N_WORKERS];
  double growth; /* from the last layer to the one made from it */

  const PwSearchLayer *from;
  guint8 *filter; /* a bit for the hash of each wanted key; NULL when going forwards */
  int filter_shift;

  GMutex lock; /* guards the rest, and the allowance */
  PwSearchLayer into;
  gsize n_taken;
};

PwSpreader *
pw_spreader_new (const PwSpace *space)
{
  PwSpreader *self = g_new0 (PwSpreader, 1);

  self->space = space;
  g_mutex_init (&self->lock);
  for (int i = 0; i < N_WORKERS; i++)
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
  for (int i = 0; i < N_WORKERS; i++)
    {
      pw_sieve_free (self->workers[i].sieve);
      g_free (self->workers[i].children);
    }
  g_mutex_clear (&self->lock);
  g_free (self);
}

static void
list_children (Worker *worker, gsize first, gsize end)
{
  const PwSpreader *self = worker->spreader;
  const PwSpace *space = self->space;
  PwHoles inversion = self->filter != NULL ? space->goal.board->holes : 0;
  int n_pegs = pw_holes_count (self->from->keys[first]);
  Child *child = worker->children;

  if (self->filter == NULL)
    pw_sieve_learn (worker->sieve, self->from->keys[first]);

  for (gsize i = first; i < end; i++)
    {
      PwHoles pegs = self->from->keys[i];
      PwImages images = pw_space_images (space, pegs);
      PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
      int n_jumps = pw_space_list (space, pegs ^ inversion, jumps);

      if (self->filter == NULL)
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
  const guint8 *filter = worker->spreader->filter;
  int shift = worker->spreader->filter_shift;
  Child *children = worker->children;
  int n_kept = 0;

  for (int i = 0; i < worker->n_children; i++)
    {
      guint64 bit = pw_space_hash (children[i].key) >> shift;

      children[n_kept] = children[i];
      n_kept += filter[bit / 8] >> bit % 8 & 1;
    }
  worker->n_children = n_kept;
}

static void
enter_children (PwSpreader *self, Child *children, int n_children)
{
  const PwSearchLayerValue *sources = self->from->values;
  PwSearchLayer into;

  if (!pw_search_layer_reserve (&self->into, n_children))
    return;

  /* A copy stays in registers. */
  into = self->into;
  for (int i = 0; i < n_children; i++)
    {
      pw_search_layer_prefetch (&into,
                                children[MIN (i + PW_SEARCH_LAYER_LOOKAHEAD, n_children - 1)].key);
      children[i].slot = pw_search_layer_add (&into, children[i].key);
    }
  for (int i = 0; i < n_children && sources != NULL; i++)
    {
      __builtin_prefetch (
          &into.values[children[MIN (i + PW_SEARCH_LAYER_LOOKAHEAD, n_children - 1)].slot]);
      pw_count_add (&into.values[children[i].slot].ways, sources[children[i].source].ways);
    }
  self->into = into;
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  PwSpreader *self = worker->spreader;

  g_mutex_lock (&self->lock);
  while (self->n_taken < self->from->n_keys && pw_allowance_check (self->from->allowance))
    {
      gsize first = self->n_taken;

      self->n_taken += RUN_LENGTH;
      g_mutex_unlock (&self->lock);

      list_children (worker, first, MIN (first + RUN_LENGTH, self->from->n_keys));
      if (self->filter != NULL)
        filter_children (worker);

      g_mutex_lock (&self->lock);
      enter_children (self, worker->children, worker->n_children);
    }
  g_mutex_unlock (&self->lock);
  return NULL;
}

static PwSearchLayer
spread (PwSpreader *self, const PwSearchLayer *from, gsize expected_keys)
{
  GThread *second = NULL;

  self->from = from;
  self->n_taken = 0;
  self->into = pw_search_layer_new (from->allowance, expected_keys, from->values != NULL);

  /* If no thread is to be had, this one does it all. */
  if (from->n_keys >= (gsize) MIN_RUNS_TO_SHARE * RUN_LENGTH)
    second = g_thread_try_new ("pegwise-spread", work, &self->workers[1], NULL);
  work (&self->workers[0]);
  if (second != NULL)
    g_thread_join (second);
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
  int bits = (int) g_bit_storage ((wanted->n_keys + 1) * FILTER_BITS_PER_KEY);
  PwSearchLayer into;

  self->filter = g_malloc0 (((gsize) 1 << bits) / 8);
  self->filter_shift = 64 - bits;
  for (gsize i = 0; i < wanted->n_keys && pw_allowance_step (from->allowance); i++)
    {
      guint64 bit = pw_space_hash (wanted->keys[i]) >> self->filter_shift;

      self->filter[bit / 8] |= 1 << bit % 8;
    }

  into = spread (self, from, MIN (2 * from->n_keys, wanted->n_keys / 2));
  g_clear_pointer (&self->filter, g_free);
  return into;
}
