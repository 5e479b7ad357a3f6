/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"

/* The commands for a player at a real board: to have it solved, to follow a line, and to learn one.
 */

/* Opens Solve My Board, with the pegs that were last tapped in on @board. */
void pw_companion_open_board (PwAppModel *model, const PwBoard *board);

/* Opens a line that is known, to be followed jump by jump. */
void pw_companion_follow (PwAppModel *model, const PwPuzzle *puzzle, const PwRun *line);

/* The game whose jumps Learn This would take, or NULL: the solution or the won game in view. */
const PwGameState *pw_companion_find_line (PwAppModel *model);

/* Keeps the line in My Puzzles, and opens its drill where that was left. */
void pw_companion_learn (PwAppModel *model, const PwPuzzle *puzzle, const PwRun *line);
