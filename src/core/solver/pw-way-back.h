/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-solver.h"

#define PW_MAX_WAYS_BACK 128

typedef struct
{
  PwRun back;     /* from an earlier position to the one asked */
  PwRun solution; /* from that earlier position; it has at least one jump */
} PwWayBack;

/* Takes the fewest jumps back from a lost @puzzle that make it winnable, and fills the empty array
 * @ways with a PwWayBack for each position so reached. It leaves out mirror images, and wins that
 * are much harder to find than the others. Winnable if there is a way, and lost if none exists. */
PwVerdict
pw_way_back_list (PwSolver *solver, const PwPuzzle *puzzle, const PwBudget *budget, GArray *ways);
