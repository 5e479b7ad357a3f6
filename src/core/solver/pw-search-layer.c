/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-search-layer.h"

/* A table is at most three quarters full. */
static gsize
slots_for (gsize n_keys)
{
  return n_keys + n_keys / 3 + 1;
}

static gsize
slot_size (gboolean has_values)
{
  return sizeof (PwHoles) + (has_values ? sizeof (PwSearchLayerValue) : 0);
}

PwSearchLayer
pw_search_layer_new (PwAllowance *allowance, gsize n_keys, gboolean has_values)
{
  gsize n_slots = MIN (slots_for (n_keys), allowance->bytes_left / slot_size (has_values));

  allowance->bytes_left -= n_slots * slot_size (has_values);
  allowance->has_run_out |= n_slots == 0;
  return (PwSearchLayer){
    .allowance = allowance,
    .keys = g_new0 (PwHoles, n_slots),
    .values = has_values ? g_new0 (PwSearchLayerValue, n_slots) : NULL,
    .n_slots = n_slots,
  };
}

void
pw_search_layer_drop_values (PwSearchLayer *self)
{
  if (self->values != NULL)
    self->allowance->bytes_left += self->n_slots * sizeof (PwSearchLayerValue);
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
pw_search_layer_reserve (PwSearchLayer *self, gsize n_more)
{
  PwAllowance *allowance = self->allowance;
  gsize n_keys = self->n_keys + n_more;
  PwSearchLayer larger;

  if (slots_for (n_keys) <= self->n_slots)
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
  gsize n_keys = 0;

  for (gsize i = 0; i < self->n_slots && pw_allowance_step (self->allowance); i++)
    {
      self->keys[n_keys] = self->keys[i];
      if (self->values != NULL)
        self->values[n_keys] = self->values[i];
      n_keys += self->keys[i] != 0;
    }

  self->allowance->bytes_left += (self->n_slots - n_keys) * slot_size (self->values != NULL);
  self->n_slots = self->n_keys = n_keys;
  self->keys = g_renew (PwHoles, self->keys, n_keys);
  if (self->values != NULL)
    self->values = g_renew (PwSearchLayerValue, self->values, n_keys);
}
