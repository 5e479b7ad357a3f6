/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-seen.h"

#include "core/solver/pw-space.h"

static guint
find_bit (const PwPosition *start)
{
  PwHoles least = start->pegs;

  for (int symmetry = 1; symmetry < start->board->n_symmetries; symmetry++)
    {
      PwHoles image = pw_board_transform (start->board, symmetry, start->pegs);

      least = MIN (least, image);
    }
  return (guint) (pw_space_hash (pw_space_hash (least) + start->board->index)
                  >> (64 - PW_SEEN_HASH_BITS));
}

void
pw_seen_add (PwSeen *self, const PwPosition *start)
{
  guint bit = find_bit (start);

  self->bits[bit / 8] |= 1 << bit % 8;
}

gboolean
pw_seen_may_have (const PwSeen *self, const PwPosition *start)
{
  guint bit = find_bit (start);

  return (self->bits[bit / 8] & 1 << bit % 8) != 0;
}
