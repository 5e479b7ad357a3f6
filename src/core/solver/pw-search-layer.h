/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"
#include "core/solver/pw-count.h"
#include "core/solver/pw-key-slots.h"

/* How many keys ahead to prefetch. */
#define PW_SEARCH_LAYER_LOOKAHEAD 64

/* Most keys are in one of so many slots from their home. */
#define PW_SEARCH_LAYER_NEAR 4

/* The time and the memory that the layers of one search share. Once either has run out, whatever
 * the layers hold is incomplete. */
typedef struct
{
  const PwBudget *budget;
  gsize bytes_left;
  gboolean has_run_out;
  guint n_steps;
} PwAllowance;

/* The keys of positions with one number of pegs: a hash table, or once packed a plain array. */
typedef struct
{
  PwAllowance *allowance;
  PwHoles *keys;   /* 0 where empty */
  PwCount *values; /* the ways to each key; NULL in a layer without values */
  gsize n_slots;
  gsize n_keys;
} PwSearchLayer;

/* Whether work may go on. */
static inline gboolean
pw_allowance_check (PwAllowance *self)
{
  if (!self->has_run_out && pw_budget_is_spent (self->budget))
    self->has_run_out = TRUE;
  return !self->has_run_out;
}

/* The same for a step that is too small to ask the budget each time. */
static inline gboolean
pw_allowance_step (PwAllowance *self)
{
  return self->n_steps++ % 4096 == 0 ? pw_allowance_check (self) : !self->has_run_out;
}

/* A table with room for @n_keys, if the allowance has it. */
PwSearchLayer pw_search_layer_new (PwAllowance *allowance, gsize n_keys, gboolean has_values);
void pw_search_layer_clear (PwSearchLayer *self);
void pw_search_layer_drop_values (PwSearchLayer *self);

gboolean pw_search_layer_has_room (const PwSearchLayer *self, gsize n_more);

/* Makes room for @n_more keys, and returns FALSE if the allowance has run out. */
gboolean pw_search_layer_reserve (PwSearchLayer *self, gsize n_more);

/* Moves the keys, with their values, to the front and frees the rest. */
void pw_search_layer_pack (PwSearchLayer *self);

static inline gsize
pw_search_layer_home (const PwSearchLayer *self, PwHoles key)
{
  return pw_key_slots_home (self->n_slots - PW_SEARCH_LAYER_NEAR + 1, key);
}

/* GCC drops calls to a function that only prefetches, unless it is inlined first. */
G_ALWAYS_INLINE static inline void
pw_search_layer_prefetch (const PwSearchLayer *self, PwHoles key)
{
  const PwHoles *home = &self->keys[pw_search_layer_home (self, key)];

  __builtin_prefetch (home);
  __builtin_prefetch (home + PW_SEARCH_LAYER_NEAR - 1);
}

/* The slot that holds @key, or else the empty one that would. */
static inline gsize
pw_search_layer_find (const PwSearchLayer *self, PwHoles key)
{
  return pw_key_slots_find (self->keys, self->n_slots, pw_search_layer_home (self, key), key);
}

/* Returns the key's slot. A new key's value is zero. */
static inline gsize
pw_search_layer_add (PwSearchLayer *self, PwHoles key)
{
  gsize slot = pw_search_layer_find (self, key);

  self->n_keys += self->keys[slot] == 0;
  self->keys[slot] = key;
  return slot;
}

/* The same for threads side by side. Counts a new key in @n_new, and not in the layer. */
static inline gsize
pw_search_layer_claim (const PwSearchLayer *self, PwHoles key, int *n_new)
{
  gsize home = pw_search_layer_home (self, key);
  gsize near = 0;

  /* Most keys are there already. This finds them without a branch to guess. */
#pragma GCC unroll 4
  for (gsize i = 1; i < PW_SEARCH_LAYER_NEAR; i++)
    near += i * (__atomic_load_n (&self->keys[home + i], __ATOMIC_RELAXED) == key);

  return pw_key_slots_claim (self->keys, self->n_slots, home + near, key, n_new);
}
