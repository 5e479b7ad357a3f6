/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"
#include "core/solver/pw-space.h"

/* The arguments that a player can follow by eye. */

/* Three colours cannot serve both diagonals, so that grid has none. */
gboolean pw_analysis_has_colours (const PwBoard *board);

/* 0, 1 or 2. Every jump involves one hole of each colour. */
int pw_analysis_colour (const PwBoard *board, PwHole hole);

/* Whether the colours alone show that one peg cannot be left: the class can say so for other
 * reasons. */
gboolean pw_analysis_colours_forbid_win (const PwPosition *position);

/* A peg moves two holes at a time, so it keeps the parity of its column and row: its family. */
#define PW_N_FAMILIES 4

int pw_analysis_family_index (const PwBoard *board, PwHole hole);
PwHoles pw_analysis_family (const PwBoard *board, PwHole hole);

/* The weight of each hole in the board's published resource count, or NULL if it has none. No jump
 * raises the sum of the weights under the pegs. */
const int *pw_analysis_resource (const PwBoard *board);

/* That sum; 0 on a board with no published count. */
int pw_analysis_resource_total (const PwPosition *position);

/* The holes that the position's class allows the last peg: of all holes, or of @finish alone if
 * that is not PW_NO_HOLE. */
PwHoles pw_analysis_finishes_by_class (const PwPosition *position, PwHole finish);

/* The goal of a classic puzzle, with those finishes that the class allows: perhaps none. */
PwSpaceGoal pw_analysis_goal_by_class (const PwPuzzle *puzzle);

/* Those of @finishes that the published resource count does not rule out. */
PwHoles pw_analysis_finishes_by_resource (const PwPosition *position, PwHoles finishes);
