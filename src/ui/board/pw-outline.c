/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-outline.h"

#include <math.h>

#define RIM 0.62
#define INNER_RIM_CUT 0.12
#define FILLET 0.35
#define EPSILON 1e-6

/* A hull that fills this much of its circle is drawn as the circle. */
#define ROUND_ENOUGH 0.85

static double
turn_at (PwPoint a, PwPoint b, PwPoint c)
{
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

static PwPoint
step_from (PwPoint point, double angle, double distance)
{
  return (PwPoint){ point.x + cos (angle) * distance, point.y + sin (angle) * distance };
}

/* Gift wrapping, from the first hole, which is always a corner. */
static PwLoop
wrap_hull (const PwBoard *board)
{
  PwLoop hull = { 0 };
  PwHole corner = 0;

  do
    {
      PwPoint from = pw_point_of_hole (board, corner);
      PwPoint to = from;

      hull.corners[hull.n_corners++] = from;
      PW_FOREACH_HOLE (hole, board->holes)
        {
          PwPoint other = pw_point_of_hole (board, hole);
          double turn = turn_at (from, to, other);

          if (turn < 0
              || (turn == 0 && pw_point_distance (from, other) > pw_point_distance (from, to)))
            {
              to = other;
              corner = hole;
            }
        }
    }
  while (corner != 0);
  return hull;
}

static void
trace_square_board (PwOutline *self, const PwBoard *board)
{
  PwPoint centre = { (board->n_columns - 1) / 2.0, (board->n_rows - 1) / 2.0 };
  PwLoop hull = wrap_hull (board);
  double radius = 0;
  double area = 0;

  for (int i = 0; i < hull.n_corners; i++)
    {
      radius = MAX (radius, pw_point_distance (centre, hull.corners[i]));
      area += turn_at (centre, hull.corners[i], hull.corners[(i + 1) % hull.n_corners]) / 2;
    }

  self->n_loops = 1;
  self->loops[0] = hull;
  self->radius = RIM;
  if (area >= ROUND_ENOUGH * G_PI * radius * radius)
    {
      self->loops[0] = (PwLoop){ 1, { centre } };
      self->radius += radius;
    }
}

/* By distance, since a missing line takes none of the plate away. */
static PwHole
hole_beside (const PwBoard *board, PwHole hole, int direction)
{
  PwPoint point = step_from (pw_point_of_hole (board, hole), direction * G_PI / 3, 1);

  return pw_point_find_hole (board, point, board->holes, 0.5);
}

/* Walks along the edge with a hand on the wall, until it is back on a stretch already walked. */
static PwLoop
walk_edge (const PwBoard *board, PwHole hole, int direction, PwHoles walked[PW_MAX_DIRECTIONS])
{
  PwLoop loop = { 0 };

  while (!pw_holes_has (walked[direction], hole) && loop.n_corners < PW_MAX_HOLES)
    {
      walked[direction] |= pw_holes_of (hole);
      loop.corners[loop.n_corners++] = pw_point_of_hole (board, hole);

      hole = hole_beside (board, hole, direction);
      direction = (direction + 5) % 6;
      while (hole_beside (board, hole, direction) == PW_NO_HOLE)
        direction = (direction + 1) % 6;
    }
  return loop;
}

static void
trace_hex_board (PwOutline *self, const PwBoard *board)
{
  PwHoles walked[PW_MAX_DIRECTIONS] = { 0 };

  self->radius = RIM;
  PW_FOREACH_HOLE (hole, board->holes)
    for (int direction = 0; direction < 6 && self->n_loops < PW_MAX_OUTLINE_LOOPS; direction++)
      if (!pw_holes_has (walked[direction], hole) && board->neighbour[hole][direction] != PW_NO_HOLE
          && board->neighbour[hole][(direction + 5) % 6] == PW_NO_HOLE
          && hole_beside (board, hole, direction - 1) == PW_NO_HOLE)
        self->loops[self->n_loops++] = walk_edge (board, hole, direction, walked);
}

PwOutline
pw_outline_trace (const PwBoard *board)
{
  PwOutline self = { .low = { INFINITY, INFINITY }, .high = { -INFINITY, -INFINITY } };

  if (board->grid == PW_GRID_HEX)
    trace_hex_board (&self, board);
  else
    trace_square_board (&self, board);

  for (int i = 0; i < self.loops[0].n_corners; i++)
    {
      PwPoint corner = self.loops[0].corners[i];

      self.low.x = MIN (self.low.x, corner.x - self.radius);
      self.low.y = MIN (self.low.y, corner.y - self.radius);
      self.high.x = MAX (self.high.x, corner.x + self.radius);
      self.high.y = MAX (self.high.y, corner.y + self.radius);
    }
  return self;
}

static void
add_corner (cairo_t *cr, PwPoint before, PwPoint corner, PwPoint after, double radius)
{
  double normal_in = atan2 (corner.y - before.y, corner.x - before.x) - G_PI_2;
  double normal_out = atan2 (after.y - corner.y, after.x - corner.x) - G_PI_2;
  double bend = remainder (normal_out - normal_in, 2 * G_PI);

  if (bend > EPSILON)
    cairo_arc (cr, corner.x, corner.y, radius, normal_in, normal_in + bend);
  else if (bend < -EPSILON)
    {
      double fillet = MIN (FILLET, 0.5 / tan (-bend / 2) - radius);
      PwPoint centre = step_from (corner, normal_in + bend / 2, (radius + fillet) / cos (bend / 2));

      cairo_arc_negative (cr, centre.x, centre.y, fillet, normal_in + G_PI,
                          normal_in + G_PI + bend);
    }
}

void
pw_outline_add_path (const PwOutline *self, cairo_t *cr, double growth)
{
  for (const PwLoop *loop = self->loops; loop < self->loops + self->n_loops; loop++)
    {
      double radius = self->radius + growth - (loop == self->loops ? 0 : INNER_RIM_CUT);
      int n = loop->n_corners;

      cairo_new_sub_path (cr);
      if (n == 1)
        cairo_arc (cr, loop->corners[0].x, loop->corners[0].y, radius, 0, 2 * G_PI);
      else
        for (int i = 0; i < n; i++)
          add_corner (cr, loop->corners[(i + n - 1) % n], loop->corners[i],
                      loop->corners[(i + 1) % n], radius);
      cairo_close_path (cr);
    }
}
