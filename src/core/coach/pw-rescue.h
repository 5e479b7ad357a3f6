/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-solver.h"

/* The way back from a classic position to one that can be won. It needs no history: any jump that
 * could have led to a position may be taken back. */
typedef struct
{
  PwVerdict verdict; /* winnable: the runs are set; lost: it is proven that there is no rescue */
  PwRun back;        /* from the rescued position to the one asked; no jumps if that can be won */
  PwRun solution;    /* from the rescued position */
} PwRescue;

/* Takes back the fewest jumps, and of several ways the one that is easiest to win from. The
 * verdict is unknown if the budget ends before the fewest is proven; if it ends later, the rescue
 * may not be the easiest. As for the solver, pegs that already stand on the goal are winnable, with
 * no jump in either run. Every other solution has a jump. */
PwRescue pw_rescue_find (PwSolver *solver, const PwPuzzle *puzzle, const PwBudget *budget);
