/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"
#include "core/solver/pw-side.h"

#define PW_MOVE_BEAM_BYTES_PER_POSITION 11

/* Looks for a solution of @most_moves or fewer from the start's @side, and proves nothing. For each
 * number of pegs it follows only @width positions, by their scores.
 *
 * Returns the moves of the best that it finds, or -1. Sets @stops[i] to the position after i. */
int pw_move_beam_search (PwSide *side,
                         gsize width,
                         int most_moves,
                         const PwBudget *budget,
                         PwHoles stops[PW_MAX_RUN_JUMPS + 1]);
