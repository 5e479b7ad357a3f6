/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

/* Where the arrow keys lead. They pass over gaps and empty rows, and so reach every hole. */
typedef struct
{
  PwHole hole;
  double x; /* that moving up and down keeps to */
} PwCursor;

PwCursor pw_cursor_at (const PwBoard *board, PwHole hole);

/* One of @across and @down is 1 or -1, and the other 0. At the board's edge it stays. */
PwCursor pw_cursor_step (PwCursor self, const PwBoard *board, int across, int down);
