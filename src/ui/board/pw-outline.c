/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-outline.h"

#include <math.h>

#define RIM 0.62
#define INNER_HEX_RIM 0.5
#define FILLET 0.45
#define EPSILON 1e-6

/* A hull that fills this much of its circle is drawn as the circle. */
#define ROUND_ENOUGH 0.85

/* The area between the holes around it: two missing on the hex grid, or three on a square one. */
#define LEAST_OPENING 4.2

/* Holes to go round, and the grid by which they hang together. */
typedef struct
{
  const PwBoard *board;
  PwHoles holes;
  PwGrid grid;
} Region;

/* Positive for a turn to the right. */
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

static PwPoint
corner_of (const PwOutline *self, const PwLoop *loop, int index)
{
  return self->corners[loop->first + (index + loop->n_corners) % loop->n_corners];
}

/* Negative for an opening. */
static double
area_of (const PwOutline *self, const PwLoop *loop)
{
  double area = 0;

  for (int i = 0; i < loop->n_corners; i++)
    area += turn_at (corner_of (self, loop, 0), corner_of (self, loop, i),
                     corner_of (self, loop, i + 1))
            / 2;
  return area;
}

static PwLoop *
begin_loop (PwOutline *self)
{
  self->loops[self->n_loops] = (PwLoop){ .first = self->n_corners, .radius = RIM };
  return &self->loops[self->n_loops++];
}

static void
append_corner (PwOutline *self, PwPoint corner)
{
  self->corners[self->n_corners++] = corner;
  self->loops[self->n_loops - 1].n_corners++;
}

static void
drop_loop (PwOutline *self)
{
  self->n_corners = self->loops[--self->n_loops].first;
}

/* Gift wrapping, from the first hole, which is always a corner. */
static void
wrap_hull (PwOutline *self, const PwBoard *board)
{
  PwHole corner = 0;

  do
    {
      PwPoint from = pw_point_of_hole (board, corner);
      PwPoint to = from;

      append_corner (self, from);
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
}

/* The square grid's well-known boards are made as a disc or a plain slab. */
static void
trace_slab (PwOutline *self, const PwBoard *board)
{
  PwPoint centre = { (board->n_columns - 1) / 2.0, (board->n_rows - 1) / 2.0 };
  const PwLoop *hull = begin_loop (self);
  double radius = 0;

  wrap_hull (self, board);
  for (int i = 0; i < hull->n_corners; i++)
    radius = MAX (radius, pw_point_distance (centre, corner_of (self, hull, i)));

  if (area_of (self, hull) >= ROUND_ENOUGH * G_PI * radius * radius)
    {
      drop_loop (self);
      begin_loop (self)->radius += radius;
      append_corner (self, centre);
    }
}

/* By place, since a missing line takes none of the plate away. */
static PwHole
hole_beside (const Region *region, PwHole hole, int direction)
{
  int n = pw_grid_count_directions (region->grid);
  PwCell cell =
      pw_grid_step (region->grid, pw_board_cell_of (region->board, hole), (direction + n) % n, 1);
  PwHole other = pw_board_hole_at (region->board, cell.column, cell.row);

  return pw_holes_has (region->holes, other) ? other : PW_NO_HOLE;
}

/* Whether a step that way leads to a hole, and has no hole on its left that touches both ends. */
static gboolean
runs_along_edge (const Region *region, PwHole hole, int direction)
{
  gboolean is_side_of_square = region->grid == PW_GRID_DIAGONAL && direction % 2 == 0;

  return hole_beside (region, hole, direction) != PW_NO_HOLE
         && hole_beside (region, hole, direction - 1) == PW_NO_HOLE
         && (!is_side_of_square || hole_beside (region, hole, direction - 2) == PW_NO_HOLE);
}

/* Walks along the edge with a hand on the wall, until it is back on a stretch already walked. */
static void
walk_edge (PwOutline *self,
           const Region *region,
           PwHole hole,
           int direction,
           PwHoles walked[PW_MAX_DIRECTIONS])
{
  int n = pw_grid_count_directions (region->grid);
  PwLoop *loop = begin_loop (self);
  double area;

  while (!pw_holes_has (walked[direction], hole))
    {
      int arrival = direction;

      walked[direction] |= pw_holes_of (hole);
      hole = hole_beside (region, hole, direction);
      direction = (direction + n / 2 + 1) % n;
      while (hole_beside (region, hole, direction) == PW_NO_HOLE)
        direction = (direction + 1) % n;
      if (direction != arrival)
        append_corner (self, pw_point_of_hole (region->board, hole));
    }

  area = area_of (self, loop);
  if (area > -EPSILON)
    return;

  /* An opening the size of a peg could be taken for one. Peg Hop's pegs wear symbols. */
  if (-area < LEAST_OPENING && region->board->rules != PW_RULES_HOP)
    drop_loop (self);
  else if (region->grid == PW_GRID_HEX)
    loop->radius = INNER_HEX_RIM;
}

static void
trace_contour (PwOutline *self, const Region *region)
{
  PwHoles walked[PW_MAX_DIRECTIONS] = { 0 };

  PW_FOREACH_HOLE (hole, region->holes)
    {
      gboolean is_alone = TRUE;

      for (int direction = 0; direction < pw_grid_count_directions (region->grid); direction++)
        {
          is_alone &= hole_beside (region, hole, direction) == PW_NO_HOLE;
          if (!pw_holes_has (walked[direction], hole) && runs_along_edge (region, hole, direction))
            walk_edge (self, region, hole, direction, walked);
        }
      if (is_alone)
        {
          begin_loop (self);
          append_corner (self, pw_point_of_hole (region->board, hole));
        }
    }
}

PwOutline
pw_outline_trace (const PwBoard *board)
{
  PwOutline self = { .low = { INFINITY, INFINITY }, .high = { -INFINITY, -INFINITY } };
  /* Holes that touch at a corner share a plate, whether or not a peg can jump that way. */
  Region plate = { board, board->holes,
                   board->grid == PW_GRID_HEX ? PW_GRID_HEX : PW_GRID_DIAGONAL };

  if (board->grid == PW_GRID_SQUARE && pw_board_is_listed (board))
    trace_slab (&self, board);
  else
    trace_contour (&self, &plate);

  for (const PwLoop *loop = self.loops; loop < self.loops + self.n_loops; loop++)
    for (int i = 0; i < loop->n_corners; i++)
      {
        PwPoint corner = corner_of (&self, loop, i);

        self.low.x = MIN (self.low.x, corner.x - loop->radius);
        self.low.y = MIN (self.low.y, corner.y - loop->radius);
        self.high.x = MAX (self.high.x, corner.x + loop->radius);
        self.high.y = MAX (self.high.y, corner.y + loop->radius);
      }
  return self;
}

void
pw_outline_add_block (cairo_t *cr, const PwBoard *board, PwHoles block, double radius)
{
  PwOutline self = { 0 };

  trace_contour (
      &self, &(Region){ board, block, board->grid == PW_GRID_HEX ? PW_GRID_HEX : PW_GRID_SQUARE });
  for (int i = 0; i < self.n_loops; i++)
    self.loops[i].radius = radius;
  pw_outline_add_path (&self, cr, 0);
}

/* Outwards, on the way from the corner @index to the next. */
static double
normal_after (const PwOutline *self, const PwLoop *loop, int index)
{
  PwPoint from = corner_of (self, loop, index);
  PwPoint to = corner_of (self, loop, index + 1);

  return atan2 (to.y - from.y, to.x - from.x) - G_PI_2;
}

/* Negative for a hollow corner. At a dead end it goes round the outside. */
static double
bend_at (const PwOutline *self, const PwLoop *loop, int index)
{
  double bend =
      remainder (normal_after (self, loop, index) - normal_after (self, loop, index - 1), 2 * G_PI);

  return bend < EPSILON - G_PI ? G_PI : bend;
}

/* How much of the side towards the corner @other a fillet may take: half, if that has one too. */
static double
room_towards (const PwOutline *self, const PwLoop *loop, int index, int other)
{
  double length = pw_point_distance (corner_of (self, loop, index), corner_of (self, loop, other));

  return bend_at (self, loop, other) < 0 ? length / 2 : length;
}

static void
add_corner (const PwOutline *self, const PwLoop *loop, int index, cairo_t *cr, double growth)
{
  PwPoint corner = corner_of (self, loop, index);
  double normal = normal_after (self, loop, index - 1);
  double bend = bend_at (self, loop, index);

  if (bend > 0)
    cairo_arc (cr, corner.x, corner.y, loop->radius + growth, normal, normal + bend);
  else
    {
      double room = MIN (room_towards (self, loop, index, index - 1),
                         room_towards (self, loop, index, index + 1));
      double reach = MIN (loop->radius + FILLET, room / tan (-bend / 2));
      PwPoint centre = step_from (corner, normal + bend / 2, reach / cos (bend / 2));

      cairo_arc_negative (cr, centre.x, centre.y, reach - loop->radius - growth, normal + G_PI,
                          normal + G_PI + bend);
    }
}

void
pw_outline_add_path (const PwOutline *self, cairo_t *cr, double growth)
{
  for (const PwLoop *loop = self->loops; loop < self->loops + self->n_loops; loop++)
    {
      PwPoint first = corner_of (self, loop, 0);

      cairo_new_sub_path (cr);
      if (loop->n_corners == 1)
        cairo_arc (cr, first.x, first.y, loop->radius + growth, 0, 2 * G_PI);
      else
        for (int i = 0; i < loop->n_corners; i++)
          add_corner (self, loop, i, cr, growth);
      cairo_close_path (cr);
    }
}
