/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-key-filter.h"

#define KEYS_PER_WORD 10

PwKeyFilter
pw_key_filter_new (const PwSearchLayer *layer)
{
  int bits = (int) g_bit_storage (layer->n_keys / KEYS_PER_WORD + 1);
  PwKeyFilter self = { g_new0 (guint64, (gsize) 1 << bits), 64 - bits };

  /* Empty slots let the key 0 pass, which does no harm. */
  for (gsize i = 0; i < layer->n_slots && pw_allowance_step (layer->allowance); i++)
    {
      guint64 hash = pw_space_hash (layer->keys[i]);

      self.words[hash >> self.shift] |= pw_key_filter_bits (hash);
    }
  return self;
}
