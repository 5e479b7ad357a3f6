/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-search-layer.h"

/* A Bloom filter of the keys of a layer. It passes all of them and few others, and unlike the layer
 * it fits in the processor's cache. */
typedef struct
{
  guint64 *words;
  int shift;
} PwKeyFilter;

/* The caller frees its words. */
PwKeyFilter pw_key_filter_new (const PwSearchLayer *layer);

static inline guint64
pw_key_filter_bits (guint64 hash)
{
  return (guint64) 1 << (hash >> 28 & 63) | (guint64) 1 << (hash >> 34 & 63);
}

static inline gboolean
pw_key_filter_passes (PwKeyFilter self, PwHoles key)
{
  guint64 hash = pw_space_hash (key);

  return (~self.words[hash >> self.shift] & pw_key_filter_bits (hash)) == 0;
}
