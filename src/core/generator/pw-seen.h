/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

#define PW_SEEN_HASH_BITS 17

/* Any number of classic starts on the catalogue's boards, in a plain value that a worker can be
 * handed. It begins as zeros. */
typedef struct
{
  guint8 bits[(1 << PW_SEEN_HASH_BITS) / 8];
} PwSeen;

void pw_seen_add (PwSeen *self, const PwPosition *start);

/* TRUE for all that were added, turned or mirrored too, and by chance for a few others. */
gboolean pw_seen_may_have (const PwSeen *self, const PwPosition *start);
