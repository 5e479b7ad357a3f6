/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-move-table.h"

#include "core/solver/pw-memory.h"

#include <string.h>

PwMoveTable
pw_move_table_new (gsize n_slots)
{
  return (PwMoveTable){ pw_memory_new_table (n_slots, sizeof (PwHoles)),
                        pw_memory_new_table (n_slots, sizeof (guint8)), n_slots };
}

void
pw_move_table_clear (PwMoveTable *self)
{
  g_free (self->keys);
  g_free (self->moves);
  *self = (PwMoveTable){ 0 };
}

/* The table keeps no links, since one pass over it finds them again. */
static PwHoles
find_source (const PwMoveTable *self, const PwMoves *rules, PwHoles pegs, int n_moves)
{
  const PwSpace *space = rules->space;
  const guint8 *end = self->moves + self->n_slots;

  for (const guint8 *at = self->moves; (at = memchr (at, n_moves, end - at)) != NULL; at++)
    {
      PwImages images = pw_space_images (space, self->keys[at - self->moves]);

      for (int i = 0; i < space->n_symmetries && images.of[0] != 0; i++)
        if (rules->inversion == 0 ? pw_moves_are_linked (space->goal.board, images.of[i], pegs)
                                  : pw_moves_are_linked (space->goal.board, pegs, images.of[i]))
          return images.of[i];
    }
  g_assert_not_reached ();
}

void
pw_move_table_trace (const PwMoveTable *self,
                     const PwMoves *rules,
                     PwHoles pegs,
                     int n_moves,
                     PwHoles *stops)
{
  stops[n_moves] = pegs;
  for (int i = n_moves - 1; i >= 0; i--)
    stops[i] = find_source (self, rules, stops[i + 1], i);
}
