/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-cursor.h"

#include "ui/board/pw-point.h"

#include <math.h>

static PwHoles
holes_in_row (const PwBoard *board, int row)
{
  PwHoles holes = 0;

  PW_FOREACH_HOLE (hole, board->holes)
    if (board->row[hole] == row)
      holes |= pw_holes_of (hole);
  return holes;
}

static PwCursor
step_across (PwCursor self, const PwBoard *board, int step)
{
  if (!pw_holes_has (holes_in_row (board, board->row[self.hole]), self.hole + step))
    return self;
  return pw_cursor_at (board, self.hole + step);
}

static PwCursor
step_down (PwCursor self, const PwBoard *board, int step)
{
  PwPoint from = { self.x, pw_point_of_hole (board, self.hole).y };

  for (int row = board->row[self.hole] + step; row >= 0 && row < board->n_rows; row += step)
    {
      PwHole hole = pw_point_find_hole (board, from, holes_in_row (board, row), INFINITY);

      /* Hexagonal rows are staggered, and going straight up must not drift to one side. */
      if (hole != PW_NO_HOLE)
        return board->grid == PW_GRID_HEX ? (PwCursor){ hole, self.x } : pw_cursor_at (board, hole);
    }
  return self;
}

PwCursor
pw_cursor_at (const PwBoard *board, PwHole hole)
{
  return (PwCursor){ hole, pw_point_of_hole (board, hole).x };
}

PwCursor
pw_cursor_step (PwCursor self, const PwBoard *board, int across, int down)
{
  return down == 0 ? step_across (self, board, across) : step_down (self, board, down);
}
