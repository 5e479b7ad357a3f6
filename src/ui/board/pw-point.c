/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-point.h"

#include <math.h>

PwPoint
pw_point_of_hole (const PwBoard *board, PwHole hole)
{
  double column = board->column[hole];
  double row = board->row[hole];

  if (board->grid == PW_GRID_HEX)
    return (PwPoint){ column - row / 2, row * sqrt (3) / 2 };
  return (PwPoint){ column, row };
}

PwPoint
pw_point_amid (const PwBoard *board, PwHoles holes)
{
  PwPoint middle = { 0, 0 };

  PW_FOREACH_HOLE (hole, holes)
    {
      middle.x += pw_point_of_hole (board, hole).x / pw_holes_count (holes);
      middle.y += pw_point_of_hole (board, hole).y / pw_holes_count (holes);
    }
  return middle;
}

PwPoint
pw_point_between (PwPoint a, PwPoint b, double fraction)
{
  return (PwPoint){ a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction };
}

double
pw_point_distance (PwPoint a, PwPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

PwHole
pw_point_find_hole (const PwBoard *board, PwPoint point, PwHoles holes, double reach)
{
  PwHole nearest = PW_NO_HOLE;

  PW_FOREACH_HOLE (hole, holes)
    {
      double distance = pw_point_distance (point, pw_point_of_hole (board, hole));

      if (distance < reach)
        {
          reach = distance;
          nearest = hole;
        }
    }
  return nearest;
}
