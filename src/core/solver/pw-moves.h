/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"
#include "core/solver/pw-space.h"

/* Whole moves: all the jumps that one peg makes in a row. */

/* Only a wide and nearly empty board, played backwards, has more from one position. */
#define PW_MAX_MOVES (1 << 18)

typedef struct
{
  PwHoles pegs; /* afterwards */
  PwJumpIndex last_jump;
  guint8 n_jumps;
} PwMove;

/* The rules for making moves, or for taking them back. A game played backwards, with pegs and gaps
 * exchanged, has the same jumps. */
typedef struct
{
  const PwSpace *space;
  PwHoles inversion; /* all holes if it goes backwards, else none */
  int n_sequels[PW_MAX_BOARD_JUMPS];
  struct
  {
    PwHoles flip;
    PwHoles wanted; /* the pegs that those three holes must hold */
    PwJumpIndex jump;
  } sequels[PW_MAX_BOARD_JUMPS][PW_MAX_DIRECTIONS];
} PwMoves;

PwMoves *pw_moves_new (const PwSpace *space, gboolean is_backward);

/* Lists the moves of up to @most_jumps and returns their number, or -1 if they do not fit. */
int pw_moves_list (const PwMoves *self, PwHoles pegs, int most_jumps, PwMove moves[PW_MAX_MOVES]);

/* Adds the jumps of one move that leads from the end of @run to @pegs, if there is such a move.
 * Unless @mover is PW_NO_HOLE, the peg there has to make it. */
gboolean pw_moves_link (PwRun *run, PwHole mover, PwHoles pegs);

/* Whether there is such a move. */
gboolean pw_moves_are_linked (const PwBoard *board, PwHoles before, PwHoles after);
