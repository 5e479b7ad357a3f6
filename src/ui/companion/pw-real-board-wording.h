/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/companion/pw-real-board.h"
#include "ui/board/pw-scene.h"
#include "ui/play/pw-comment.h"

/* What Solve My Board says, in words and on the board. */

PwComment pw_real_board_wording_comment (PwRealBoard *real_board);
PwMarks pw_real_board_wording_marks (PwRealBoard *real_board);
