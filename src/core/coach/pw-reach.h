/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

/* What no line of play from a puzzle's start ever does. These searches are exact, and claim nothing
 * that they have not proven when the budget ends. */

/* Those of @holes that keep their peg, or stay empty, to the end of every game. */
PwHoles pw_reach_find_unchanging (const PwPuzzle *puzzle, PwHoles holes, const PwBudget *budget);

/* Whether nothing pops in any game from a Peg Hop position. */
gboolean pw_reach_never_pops (const PwPosition *position, const PwBudget *budget);
