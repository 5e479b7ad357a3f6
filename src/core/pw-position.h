/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

#define PW_N_COLOURS 4

/* What a hole holds: nothing, a classic peg, or a Peg Hop colour from 1 to PW_N_COLOURS. */
typedef int PwPeg;

#define PW_PEG_NONE (-1)
#define PW_PEG_PLAIN 0

typedef struct
{
  const PwBoard *board;
  PwHoles pegs;
  PwHoles coloured[PW_N_COLOURS]; /* colour n at n - 1; all empty on a classic board */
} PwPosition;

/* A classic board, full but for one hole. */
PwPosition pw_position_full (const PwBoard *board, PwHole vacancy);

/* The one empty hole of a classic position, or PW_NO_HOLE if it is not of that kind. */
PwHole pw_position_vacancy (const PwPosition *self);

PwPeg pw_position_get (const PwPosition *self, PwHole hole);
void pw_position_set (PwPosition *self, PwHole hole, PwPeg peg);
gboolean pw_position_equal (const PwPosition *self, const PwPosition *other);
PwPosition pw_position_transform (const PwPosition *self, int symmetry);

/* For a position whose board is held: one that a reader has set, or that is still zeroed. */
static inline void
pw_position_clear (PwPosition *self)
{
  pw_board_unref (g_steal_pointer (&self->board));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwPosition, pw_position_clear)

static inline int
pw_position_count (const PwPosition *self)
{
  return pw_holes_count (self->pegs);
}

static inline gboolean
pw_position_is_hop (const PwPosition *self)
{
  return self->board->rules == PW_RULES_HOP;
}
