/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game.h"
#include "ui/board/pw-scene.h"

/* What a screen reader says about a board. */

/* "Pegs can also jump diagonally. The pattern to make is b2, d4." Empty if neither holds. */
char *pw_board_wording_rules (PwGame *game);

/* "d2, peg, can jump to d4". Jumps are left out unless the board @is_played. */
char *pw_board_wording_cell (PwGame *game, PwHole hole, const PwMarks *marks, gboolean is_played);

/* The game's last step. */
char *pw_board_wording_step (PwGame *game, gboolean is_undone);

/* "red ring peg" */
const char *pw_board_wording_peg (PwPeg peg);
