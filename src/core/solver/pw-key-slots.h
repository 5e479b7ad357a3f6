/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-space.h"

/* Linear probing in an array of keys, which has 0 in each empty slot and is never full. */

/* The first slot to try for @key, out of @n_homes. */
static inline gsize
pw_key_slots_home (gsize n_homes, PwHoles key)
{
  return (pw_space_hash (key) >> 32) * n_homes >> 32;
}

/* From @slot on: the one that holds @key, or else the empty one that would. */
static inline gsize
pw_key_slots_find (const PwHoles *keys, gsize n_slots, gsize slot, PwHoles key)
{
  while (keys[slot] != key && keys[slot] != 0)
    slot = slot + 1 == n_slots ? 0 : slot + 1;
  return slot;
}

/* The same for threads side by side. It enters a new key, and the one thread that does counts it
 * in @n_new. */
static inline gsize
pw_key_slots_claim (PwHoles *keys, gsize n_slots, gsize slot, PwHoles key, int *n_new)
{
  for (;; slot = slot + 1 == n_slots ? 0 : slot + 1)
    {
      PwHoles held = __atomic_load_n (&keys[slot], __ATOMIC_RELAXED);

      if (held == 0
          && __atomic_compare_exchange_n (&keys[slot], &held, key, FALSE, __ATOMIC_RELAXED,
                                          __ATOMIC_RELAXED))
        {
          ++*n_new;
          return slot;
        }
      if (held == key)
        return slot;
    }
}
