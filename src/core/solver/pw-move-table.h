/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-moves.h"

#define PW_MOVE_TABLE_SLOT_SIZE (sizeof (PwHoles) + sizeof (guint8))

/* Keys of positions, each with the number of moves in which a search has reached it. */
typedef struct
{
  PwHoles *keys; /* 0 where empty */
  guint8 *moves;
  gsize n_slots;
} PwMoveTable;

PwMoveTable pw_move_table_new (gsize n_slots);
void pw_move_table_clear (PwMoveTable *self);

/* Follows the way by which a search with @rules has reached @pegs, in @n_moves, back to where it
 * began. Sets @stops[i] to the position after i of those moves. */
void pw_move_table_trace (const PwMoveTable *self,
                          const PwMoves *rules,
                          PwHoles pegs,
                          int n_moves,
                          PwHoles *stops);
