/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A breadth-first search by moves, so a position is first seen by its fewest. The threads take runs
 * of the queue, and claim new keys in one set without a lock. Lookups wait in batches, so that
 * their memory can be fetched ahead. */

#include "core/solver/pw-front.h"

#include "core/solver/pw-fast-path.h"
#include "core/solver/pw-key-slots.h"
#include "core/solver/pw-memory.h"

#include <string.h>

#define RUN_LENGTH 128
#define MIN_RUNS_TO_SHARE 4
#define BATCH 512
#define LOOKAHEAD 16
#define WORK_PER_POLL 16384

typedef struct
{
  PwSide *side;
  const PwFrontOrder *order;
  PwMoveTable seen; /* without moves */
  PwHoles *queue;
  int n_moves; /* of the keys that are being taken */
  gsize end;   /* of those */

  /* Atomic. */
  gsize n_taken;
  gsize n_queued;
  int ending; /* a PwFrontEnding */

  GMutex lock; /* guards the rest */
  PwFront *front;
  PwMeeting *meeting;
} Builder;

typedef struct
{
  PwHoles keys[BATCH + LOOKAHEAD];
  int length;
} Batch;

typedef struct
{
  Builder *builder;
  int number;
  PwFront tally; /* without a table */
  Batch entries;
  Batch probes;
} Worker;

static gsize
home_of (const PwMoveTable *table, PwHoles key)
{
  return pw_key_slots_home (table->n_slots, key);
}

static gsize
find (const PwMoveTable *table, PwHoles key)
{
  return pw_key_slots_find (table->keys, table->n_slots, home_of (table, key), key);
}

/* Whether @key is new, and this thread was the first to enter it. */
static gboolean
claim (const PwMoveTable *table, PwHoles key)
{
  int n_new = 0;

  pw_key_slots_claim (table->keys, table->n_slots, home_of (table, key), key, &n_new);
  return n_new > 0;
}

static PwFront
empty_front (void)
{
  PwFront front = { .next_score = PW_NO_SCORE };

  for (int i = 0; i <= PW_MAX_HOLES; i++)
    front.least_score[i] = PW_NO_SCORE;
  return front;
}

static void
lower (int *least, int value)
{
  *least = MIN (*least, value);
}

static void
stop (Builder *self, PwFrontEnding ending)
{
  g_atomic_int_set (&self->ending, ending);
}

static gboolean
goes_on (const Builder *self)
{
  return __atomic_load_n (&self->ending, __ATOMIC_RELAXED) == PW_FRONT_WHOLE;
}

static void
enter_batch (Builder *self, Batch *batch)
{
  gsize n_new = 0;
  gsize place;

  for (int i = 0; i < batch->length; i++)
    {
      __builtin_prefetch (&self->seen.keys[home_of (&self->seen, batch->keys[i + LOOKAHEAD])]);
      if (claim (&self->seen, batch->keys[i]))
        batch->keys[n_new++] = batch->keys[i];
    }

  batch->length = 0;
  place = __atomic_fetch_add (&self->n_queued, n_new, __ATOMIC_RELAXED);
  memcpy (&self->queue[place], batch->keys, n_new * sizeof (PwHoles));
  if (place + n_new > self->order->most_keys)
    stop (self, PW_FRONT_FULL);
}

static void
meet (Builder *self, PwHoles key, int opposite_moves)
{
  PwMeeting *meeting = self->meeting;
  int n_moves = self->n_moves + 1 + opposite_moves;

  g_mutex_lock (&self->lock);
  if (meeting->pegs == 0 || n_moves < meeting->own_moves + meeting->opposite_moves)
    *meeting = (PwMeeting){ key, self->n_moves + 1, opposite_moves };
  g_mutex_unlock (&self->lock);
  if (n_moves <= self->order->enough_moves)
    stop (self, PW_FRONT_STOPPED);
}

static void
probe_batch (Builder *self, Batch *batch)
{
  const PwMoveTable *table = &self->order->opposite->table;

  for (int i = 0; i < batch->length; i++)
    {
      gsize slot;

      __builtin_prefetch (&table->keys[home_of (table, batch->keys[i + LOOKAHEAD])]);
      slot = find (table, batch->keys[i]);
      if (table->keys[slot] != 0)
        meet (self, batch->keys[i], table->moves[slot]);
    }
  batch->length = 0;
}

/* Passes on what the worker has learnt, and asks whether to go on. */
static void
report (Worker *worker)
{
  Builder *self = worker->builder;
  PwFront *front = self->front;

  g_mutex_lock (&self->lock);
  front->work += worker->tally.work;
  worker->tally.work = 0;
  lower (&front->next_score, worker->tally.next_score);
  for (int i = 0; i <= PW_MAX_HOLES; i++)
    lower (&front->least_score[i], worker->tally.least_score[i]);
  if (front->work > self->order->most_work || pw_budget_is_spent (self->order->budget))
    stop (self, PW_FRONT_STOPPED);
  g_mutex_unlock (&self->lock);
}

PW_FAST_PATH static void
expand (Worker *worker, PwHoles pegs)
{
  Builder *self = worker->builder;
  PwSide *side = self->side;
  const PwFrontOrder *order = self->order;
  const PwMove *moves = side->workers[worker->number].moves;
  PwSieve *sieve = side->workers[worker->number].sieve;
  PwHoles inversion = side->rules->inversion;
  int most_score = order->most_moves * side->potential->per_move;
  int n_moves = pw_side_list (side, worker->number, pegs);
  int n_before = pw_holes_count (pegs);

  if (n_moves < 0)
    stop (self, PW_FRONT_TOO_MANY_MOVES);
  for (int i = 0; i < n_moves && goes_on (self); i++)
    {
      int score = pw_side_score (side, moves[i].pegs, self->n_moves + 1);
      int n_pegs = n_before + (inversion != 0 ? moves[i].n_jumps : -moves[i].n_jumps);
      gboolean may_meet = score + order->opposite->least_score[n_pegs] <= most_score;
      gboolean is_inside = score <= order->horizon;
      PwHoles key;

      if (!is_inside)
        lower (&worker->tally.next_score, score);
      if ((!is_inside && !may_meet) || pw_sieve_rejects (sieve, moves[i].pegs ^ inversion))
        continue;

      key = pw_space_key (side->rules->space, moves[i].pegs);
      if (may_meet)
        worker->probes.keys[worker->probes.length++] = key;
      if (is_inside)
        {
          worker->entries.keys[worker->entries.length++] = key;
          lower (&worker->tally.least_score[n_pegs], score);
        }
      if (worker->probes.length == BATCH)
        probe_batch (self, &worker->probes);
      if (worker->entries.length == BATCH)
        enter_batch (self, &worker->entries);
    }

  worker->tally.work += 1 + n_moves;
  if (worker->tally.work > WORK_PER_POLL)
    report (worker);
}

static void
work (gpointer data, int number)
{
  Builder *self = data;
  Worker worker = { self, number, empty_front () };
  PwSide *side = self->side;
  gsize first;

  pw_side_equip (side, number);
  while (goes_on (self)
         && (first = __atomic_fetch_add (&self->n_taken, RUN_LENGTH, __ATOMIC_RELAXED)) < self->end)
    {
      pw_sieve_learn (side->workers[number].sieve, self->queue[first] ^ side->rules->inversion);
      for (gsize i = first; i < MIN (first + RUN_LENGTH, self->end); i++)
        if (goes_on (self))
          expand (&worker, self->queue[i]);
    }
  probe_batch (self, &worker.probes);
  enter_batch (self, &worker.entries);
  report (&worker);
}

/* @ends[i] is the end of the keys of i moves. */
static gboolean
fill_table (PwFront *self, const PwHoles *keys, const gsize *ends, const PwBudget *budget)
{
  PwMoveTable *table = &self->table;
  guint8 n_moves = 0;

  *table = pw_move_table_new (self->n_keys + self->n_keys / 2 + 1);
  for (gsize i = 0; i < self->n_keys; i++)
    {
      gsize ahead = home_of (table, keys[MIN (i + LOOKAHEAD, self->n_keys - 1)]);
      gsize slot = find (table, keys[i]);

      if (i % WORK_PER_POLL == WORK_PER_POLL - 1 && pw_budget_is_spent (budget))
        return FALSE;
      __builtin_prefetch (&table->keys[ahead]);
      __builtin_prefetch (&table->moves[ahead]);
      while (i >= ends[n_moves])
        n_moves++;
      table->keys[slot] = keys[i];
      table->moves[slot] = n_moves;
    }
  return TRUE;
}

/* Returns the lowest score of a root. */
static int
add_roots (PwFront *self, const PwSide *side, PwHoles *keys)
{
  int least = PW_NO_SCORE;

  for (guint i = 0; i < side->roots->len; i++)
    {
      PwHoles root = g_array_index (side->roots, PwHoles, i);

      keys[self->n_keys++] = pw_space_key (side->rules->space, root);
      lower (&self->least_score[pw_holes_count (root)], pw_side_score (side, root, 0));
      lower (&least, pw_side_score (side, root, 0));
    }
  return least;
}

PwFront
pw_front_new (const PwSide *side)
{
  g_autofree PwHoles *keys = g_new (PwHoles, side->roots->len);
  PwFront self = empty_front ();

  self.next_score = add_roots (&self, side, keys);
  fill_table (&self, keys, &self.n_keys, NULL);
  return self;
}

PwFrontEnding
pw_front_build (PwFront *self, PwSide *side, const PwFrontOrder *order, PwMeeting *meeting)
{
  /* Each worker may enter a batch or two before it learns that there are too many. */
  gsize room = order->most_keys + side->roots->len + (gsize) 2 * BATCH * PW_MAX_WORKERS;
  g_autofree PwHoles *queue = pw_memory_new_table (room, sizeof (PwHoles));
  Builder builder = { side, order, { .n_slots = room + room / 3 }, queue };
  gsize ends[PW_MAX_RUN_JUMPS + 2];

  *self = empty_front ();
  *meeting = (PwMeeting){ 0 };
  builder.front = self;
  builder.meeting = meeting;
  builder.seen.keys = pw_memory_new_table (builder.seen.n_slots, sizeof (PwHoles));
  g_mutex_init (&builder.lock);

  add_roots (self, side, queue);
  for (gsize i = 0; i < self->n_keys; i++)
    if (claim (&builder.seen, queue[i]))
      queue[builder.n_queued++] = queue[i];

  for (; builder.end < builder.n_queued && goes_on (&builder); builder.n_moves++)
    {
      gboolean is_worth_sharing =
          builder.n_queued - builder.end >= (gsize) MIN_RUNS_TO_SHARE * RUN_LENGTH;

      builder.n_taken = builder.end;
      builder.end = ends[builder.n_moves] = builder.n_queued;
      pw_team_run (is_worth_sharing ? pw_team_count () : 1, work, &builder);
    }
  g_mutex_clear (&builder.lock);
  pw_move_table_clear (&builder.seen);

  self->n_keys = builder.n_queued;
  ends[builder.n_moves] = builder.n_queued;
  if ((!goes_on (&builder) && meeting->pegs == 0) || fill_table (self, queue, ends, order->budget))
    return builder.ending;

  meeting->pegs = 0;
  return PW_FRONT_STOPPED;
}

void
pw_front_clear (PwFront *self)
{
  pw_move_table_clear (&self->table);
}
