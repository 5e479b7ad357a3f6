/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "brute-force.h"
#include "core/pw-puzzle.h"

#include <string.h>

/* Brute force with the board's own jumps and symmetries, which test-shapes.c checks. */
static inline BruteAnswer
brute_solve_puzzle (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  BruteBoard brute = { board->n_holes, board->n_jumps, .n_symmetries = board->n_symmetries };

  memcpy (brute.symmetries, board->symmetry, sizeof brute.symmetries);
  for (int i = 0; i < board->n_jumps; i++)
    {
      PwJump jump = board->jumps[i];

      memcpy (brute.jumps[i], (int[]){ jump.from, jump.over, jump.to }, sizeof *brute.jumps);
    }
  return brute_solve (&brute, puzzle->start.pegs, puzzle->goal.holes);
}
