/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-sieve.h"

#define N_COUNTS (PW_SIEVE_VECTORS * PW_SIEVE_LANES)
#define HITS_PER_HALVING 4096
#define LANE(tally, count) ((tally).of[(count) / PW_SIEVE_LANES][(count) % PW_SIEVE_LANES])

PwSieve *
pw_sieve_new (PwSpaceGoal goal)
{
  PwSieve *self = g_aligned_alloc0 (1, sizeof (PwSieve), sizeof (PwLanes));

  self->board = goal.board;
  self->n_nibbles = (goal.board->n_holes + 3) / 4;
  self->simplex = pw_simplex_new (goal);
  self->min_pegs = pw_simplex_min_pegs (self->simplex);
  return self;
}

void
pw_sieve_free (PwSieve *self)
{
  pw_simplex_free (self->simplex);
  g_aligned_free (self);
}

/* Halves the hits now and then, so that recent ones count for more, and none overflows. */
void
pw_sieve_age (PwSieve *self, int n_hits)
{
  self->n_hits += n_hits;
  if (self->n_hits < HITS_PER_HALVING)
    return;

  for (int i = 0; i < PW_SIEVE_VECTORS; i++)
    self->hits.of[i] >>= 1;
  self->n_hits = 0;
}

/* Replaces the count with the fewest hits. The new one starts above the mean, to get its chance. */
static void
add (PwSieve *self, const PwResource *resource)
{
  const PwBoard *board = self->board;
  const int *weight = resource->weight;
  int total = 0;
  int count = 0;

  for (int i = 0; i < N_COUNTS; i++)
    {
      total += LANE (self->hits, i);
      if (LANE (self->hits, i) < LANE (self->hits, count))
        count = i;
    }

  LANE (self->hits, count) = (gint16) (total / N_COUNTS + 1);
  LANE (self->weight[0][0], count) = (gint16) -resource->floor;
  for (PwHole hole = 0; hole < board->n_holes; hole++)
    {
      PwTally *sums = self->weight[hole / 4];
      int bit = 1 << hole % 4;

      for (int low = 0; low < bit; low++)
        LANE (sums[low | bit], count) = (gint16) (LANE (sums[low], count) + weight[hole]);
    }
  for (int i = 0; i < board->n_jumps; i++)
    {
      PwJump jump = board->jumps[i];

      LANE (self->cost[i], count) =
          (gint16) (weight[jump.from] + weight[jump.over] - weight[jump.to]);
    }
  pw_sieve_age (self, N_COUNTS);
}

gboolean
pw_sieve_learn (PwSieve *self, PwHoles pegs)
{
  PwTally slack = pw_sieve_slack (self, pegs);
  PwResource resource;

  if (pw_holes_count (pegs) < self->min_pegs)
    return FALSE;

  if (pw_tally_any_negative (&slack))
    return TRUE;

  if (!pw_simplex_refute (self->simplex, pegs, &resource))
    return FALSE;
  add (self, &resource);
  return TRUE;
}
