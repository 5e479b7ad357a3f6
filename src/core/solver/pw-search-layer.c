/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-search-layer.h"

#include "core/solver/pw-memory.h"

#define SLOTS_PER_POLL 65536

/* A table is at most three quarters full. */
static gsize
slots_for (gsize n_keys)
{
  return n_keys + n_keys / 3 + PW_SEARCH_LAYER_NEAR;
}

static gsize
slot_size (gboolean has_values)
{
  return sizeof (PwHoles) + (has_values ? sizeof (PwCount) : 0);
}

PwSearchLayer
pw_search_layer_new (PwAllowance *allowance, gsize n_keys, gboolean has_values)
{
  gsize n_slots = MIN (slots_for (n_keys), allowance->bytes_left / slot_size (has_values));

  allowance->bytes_left -= n_slots * slot_size (has_values);
  allowance->has_run_out |= n_slots < PW_SEARCH_LAYER_NEAR;
  return (PwSearchLayer){
    .allowance = allowance,
    .keys = pw_memory_new_mapped_table (n_slots, sizeof (PwHoles)),
    .values = has_values ? pw_memory_new_mapped_table (n_slots, sizeof (PwCount)) : NULL,
    .n_slots = n_slots,
  };
}

void
pw_search_layer_drop_values (PwSearchLayer *self)
{
  if (self->values != NULL)
    self->allowance->bytes_left += self->n_slots * sizeof (PwCount);
  g_free (g_steal_pointer (&self->values));
}

void
pw_search_layer_clear (PwSearchLayer *self)
{
  pw_search_layer_drop_values (self);
  if (self->keys != NULL)
    self->allowance->bytes_left += self->n_slots * sizeof (PwHoles);
  g_free (self->keys);
  *self = (PwSearchLayer){ 0 };
}

gboolean
pw_search_layer_has_room (const PwSearchLayer *self, gsize n_more)
{
  return slots_for (self->n_keys + n_more) <= self->n_slots;
}

gboolean
pw_search_layer_reserve (PwSearchLayer *self, gsize n_more)
{
  PwAllowance *allowance = self->allowance;
  gsize n_keys = self->n_keys + n_more;
  PwSearchLayer larger;

  if (pw_search_layer_has_room (self, n_more))
    return !allowance->has_run_out;

  larger = pw_search_layer_new (allowance, 2 * n_keys, self->values != NULL);
  allowance->has_run_out |= larger.n_slots < slots_for (n_keys);
  for (gsize i = 0; i < self->n_slots && pw_allowance_step (allowance); i++)
    if (self->keys[i] != 0)
      {
        gsize slot = pw_search_layer_add (&larger, self->keys[i]);

        if (self->values != NULL && larger.values != NULL)
          larger.values[slot] = self->values[i];
      }
  pw_search_layer_clear (self);
  *self = larger;
  return !allowance->has_run_out;
}

void
pw_search_layer_pack (PwSearchLayer *self)
{
  PwHoles *keys = self->keys;
  PwCount *values = self->values;
  gsize n_keys = 0;

  for (gsize first = 0; first < self->n_slots && pw_allowance_check (self->allowance);
       first += SLOTS_PER_POLL)
    for (gsize i = first, end = MIN (first + SLOTS_PER_POLL, self->n_slots); i < end; i++)
      {
        PwHoles key = keys[i];

        keys[n_keys] = key;
        if (values != NULL)
          values[n_keys] = values[i];
        n_keys += key != 0;
      }

  self->allowance->bytes_left += (self->n_slots - n_keys) * slot_size (self->values != NULL);
  self->n_slots = self->n_keys = n_keys;
  self->keys = g_renew (PwHoles, self->keys, n_keys);
  if (self->values != NULL)
    self->values = g_renew (PwCount, self->values, n_keys);
}
