/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-space.h"

/* A value of positions that no move, however long, lowers by more than per_move. So the fall from
 * one position to another, divided by that, is a lower bound on the moves between them.
 * Images under the symmetries of its space have the same value. */
typedef struct
{
  int per_move;
  int n_bytes;
  int n_region_bytes;
  struct
  {
    guint64 regions; /* those in which this byte leaves no gap */
    int weight;
  } by_pegs[sizeof (PwHoles)][256];
  int by_regions[sizeof (guint64)][256];
} PwPotential;

typedef enum
{
  PW_POTENTIAL_REGIONS, /* often the higher at the start, but it soon runs out */
  PW_POTENTIAL_BLEND,   /* tells good positions from bad all through a game */
} PwPotentialKind;

/* Holds on the whole board, and is made to be high at @start. */
PwPotential *pw_potential_new (const PwSpace *space, PwHoles start, PwPotentialKind kind);

static inline int
pw_potential_of (const PwPotential *self, PwHoles pegs)
{
  guint64 full = G_MAXUINT64;
  int value = 0;

  for (int i = 0; i < self->n_bytes; i++, pegs >>= 8)
    {
      full &= self->by_pegs[i][pegs & 0xff].regions;
      value += self->by_pegs[i][pegs & 0xff].weight;
    }
  for (int i = 0; i < self->n_region_bytes; i++, full >>= 8)
    value += self->by_regions[i][full & 0xff];
  return value;
}
