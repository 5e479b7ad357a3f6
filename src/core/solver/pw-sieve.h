/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-simplex.h"

#define PW_SIEVE_VECTORS 4
#define PW_SIEVE_LANES 16

/* The compiler maps this to whatever vectors the processor has. It would compare wide ones lane by
 * lane, so signs are read by shifting. */
typedef gint16 PwLanes __attribute__ ((vector_size (PW_SIEVE_LANES * sizeof (gint16))));

/* A number for each count in a sieve. */
typedef struct
{
  PwLanes of[PW_SIEVE_VECTORS];
} PwTally;

/* The resource counts that have lately been of most use against one goal, tested side by side.
 * It starts empty and is taught by the positions that a search meets. */
typedef struct
{
  PwTally weight[PW_MAX_NIBBLES][16]; /* by each nibble of the pegs; the first is less the floor */
  PwTally cost[PW_MAX_BOARD_JUMPS];
  PwTally hits;
  const PwBoard *board;
  PwSimplex *simplex;
  int min_pegs; /* the counts say nothing of positions with fewer */
  int n_nibbles;
  int n_hits;
} PwSieve;

PwSieve *pw_sieve_new (PwSpaceGoal goal);
void pw_sieve_free (PwSieve *self);

/* Whether any resource count at all proves @pegs lost. If the sieve held no such count it does
 * now, and every earlier pw_sieve_slack() is void. Costs as much as searching some fifty positions.
 */
gboolean pw_sieve_learn (PwSieve *self, PwHoles pegs);

/* Notes that the tallies of hits have grown by at most @n_hits each. */
void pw_sieve_age (PwSieve *self, int n_hits);

/* How far the position is above each count's floor. */
static inline PwTally
pw_sieve_slack (const PwSieve *self, PwHoles pegs)
{
  PwTally slack = self->weight[0][pegs & 0xf];

  for (int nibble = 1; nibble < self->n_nibbles; nibble++)
#pragma GCC unroll 16
    for (int i = 0; i < PW_SIEVE_VECTORS; i++)
      slack.of[i] += self->weight[nibble][pegs >> 4 * nibble & 0xf].of[i];
  return slack;
}

static inline void
pw_sieve_spend (const PwSieve *self, PwTally *slack, int jump)
{
#pragma GCC unroll 16
  for (int i = 0; i < PW_SIEVE_VECTORS; i++)
    slack->of[i] -= self->cost[jump].of[i];
}

static inline gboolean
pw_lanes_any_negative (const PwLanes *lanes)
{
  union
  {
    PwLanes lanes;
    guint64 words[4];
  } bits = { *lanes };

  return ((bits.words[0] | bits.words[1] | bits.words[2] | bits.words[3])
          & G_GUINT64_CONSTANT (0x8000800080008000))
         != 0;
}

static inline gboolean
pw_tally_any_negative (const PwTally *self)
{
  PwLanes any = { 0 };

#pragma GCC unroll 16
  for (int i = 0; i < PW_SIEVE_VECTORS; i++)
    any |= self->of[i];
  return pw_lanes_any_negative (&any);
}

/* Whether a count of the sieve proves @pegs lost. */
static inline gboolean
pw_sieve_rejects (PwSieve *self, PwHoles pegs)
{
  PwTally slack = pw_sieve_slack (self, pegs);

  if (!pw_tally_any_negative (&slack) || pw_holes_count (pegs) < self->min_pegs)
    return FALSE;

  for (int i = 0; i < PW_SIEVE_VECTORS; i++)
    self->hits.of[i] -= slack.of[i] >> 15;
  pw_sieve_age (self, 1);
  return TRUE;
}

/* Drops from @jumps those that cost more than the @slack of a position of @n_pegs pegs, and returns
 * how many remain. */
static inline int
pw_sieve_sift (PwSieve *self, const PwTally *slack, int n_pegs, PwJumpIndex *jumps, int n_jumps)
{
  PwTally hits = self->hits;
  int n_kept = 0;

  if (n_pegs <= self->min_pegs)
    return n_jumps;

  for (int k = 0; k < n_jumps; k++)
    {
      const PwTally *cost = &self->cost[jumps[k]];
      PwLanes any = { 0 };

#pragma GCC unroll 16
      for (int i = 0; i < PW_SIEVE_VECTORS; i++)
        {
          PwLanes left = slack->of[i] - cost->of[i];

          hits.of[i] -= left >> 15;
          any |= left;
        }
      jumps[n_kept] = jumps[k];
      n_kept += !pw_lanes_any_negative (&any);
    }

  self->hits = hits;
  pw_sieve_age (self, n_jumps - n_kept);
  return n_kept;
}
