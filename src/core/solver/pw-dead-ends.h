/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"
#include "core/solver/pw-space.h"

/* A key is looked for in one line of the cache. */
#define PW_DEAD_ENDS_WINDOW 8

/* The keys of positions that are proven lost. It grows to 64 MiB and then forgets those with the
 * fewest pegs, which are the cheapest to prove again. */
typedef struct
{
  PwHoles *memory;
  PwHoles *slots; /* 0 where empty */
  int bits;
  gsize n_keys;
} PwDeadEnds;

void pw_dead_ends_init (PwDeadEnds *self);
void pw_dead_ends_clear (PwDeadEnds *self);
void pw_dead_ends_add (PwDeadEnds *self, PwHoles key);

/* Grows the table if it is filling up, and a search that has visited @n_nodes positions is long
 * enough to pay for that. So a short search never stalls on what others have left. */
void pw_dead_ends_make_room (PwDeadEnds *self, gint64 n_nodes, const PwBudget *budget);

static inline PwHoles *
pw_dead_ends_window (const PwDeadEnds *self, PwHoles key)
{
  return &self->slots[pw_space_hash (key) >> (64 - self->bits) & -PW_DEAD_ENDS_WINDOW];
}

static inline gboolean
pw_dead_ends_has (const PwDeadEnds *self, PwHoles key)
{
  const PwHoles *window = pw_dead_ends_window (self, key);
  gboolean has = FALSE;

#pragma GCC unroll 8
  for (int i = 0; i < PW_DEAD_ENDS_WINDOW; i++)
    has |= window[i] == key;
  return has;
}
