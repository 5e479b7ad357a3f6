/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-lattice.h"

#include <math.h>

/* In cells. A small shape gets a margin of two, as long as the cells stay large enough to tap. */
#define LEAST_SIDE 7
#define ROOMY_SIDE 9
#define MOST_SPARE 4

static PwLattice
enclose (const PwCustomPuzzle *draft)
{
  const PwBoard *board = draft->puzzle.start.board;
  PwLattice box = { board->grid, G_MAXINT, G_MININT, draft->origin.row,
                    draft->origin.row + board->n_rows - 1 };

  PW_FOREACH_HOLE (hole, board->holes)
    {
      int x = pw_cell_get_x (pw_draft_cell_of (draft, hole), board->grid);

      box.left = MIN (box.left, x);
      box.right = MAX (box.right, x);
    }
  return box;
}

static int
count_across (const PwLattice *self)
{
  return (self->right - self->left) / 2 + 1;
}

static int
count_down (const PwLattice *self)
{
  return self->bottom - self->top + 1;
}

static int
get_side (const PwLattice *self)
{
  return MAX (count_across (self), count_down (self));
}

PwLattice
pw_lattice_new_around (const PwCustomPuzzle *draft)
{
  PwLattice box = enclose (draft);
  int side = MAX (get_side (&box) + 2, CLAMP (get_side (&box) + 4, LEAST_SIDE, ROOMY_SIDE));
  int across = 2 * ((side - count_across (&box)) / 2);
  int down = (side - count_down (&box)) / 2;

  return (PwLattice){ box.grid, box.left - across, box.right + across, box.top - down,
                      box.bottom + down };
}

gboolean
pw_lattice_suits (const PwLattice *self, const PwCustomPuzzle *draft)
{
  PwLattice box = enclose (draft);
  PwLattice fresh = pw_lattice_new_around (draft);

  return self->grid == box.grid && self->left <= box.left - 2 && self->right >= box.right + 2
         && self->top < box.top && self->bottom > box.bottom
         && get_side (self) < get_side (&fresh) + MOST_SPARE;
}

/* The x of a cell is even, except in the odd rows of the hex grid. */
static PwCell
get_first_in_row (const PwLattice *self, int row)
{
  int doubled = self->left + (self->grid == PW_GRID_HEX ? row : 0);

  return (PwCell){ (doubled + (doubled & 1)) / 2, row };
}

static int
count_in_row (const PwLattice *self, int row)
{
  return (self->right - pw_cell_get_x (get_first_in_row (self, row), self->grid)) / 2 + 1;
}

static int
count_above (const PwLattice *self, int row)
{
  int count = 0;

  while (row-- > self->top)
    count += count_in_row (self, row);
  return count;
}

int
pw_lattice_count (const PwLattice *self)
{
  return count_above (self, self->bottom + 1);
}

PwCell
pw_lattice_get_cell (const PwLattice *self, int index)
{
  int row = self->top;

  while (index >= count_in_row (self, row))
    index -= count_in_row (self, row++);
  return (PwCell){ get_first_in_row (self, row).column + index, row };
}

int
pw_lattice_find_cell (const PwLattice *self, PwCell cell)
{
  int x = pw_cell_get_x (cell, self->grid);

  if (x < self->left || x > self->right || cell.row < self->top || cell.row > self->bottom)
    return -1;
  return count_above (self, cell.row) + pw_lattice_get_place (self, cell).column;
}

PwCell
pw_lattice_get_place (const PwLattice *self, PwCell cell)
{
  return (PwCell){ cell.column - get_first_in_row (self, cell.row).column, cell.row - self->top };
}

/* Keeping its place in the row makes it zigzag straight up and down the hex grid. */
PwCell
pw_lattice_step (const PwLattice *self, PwCell cell, int across, int down)
{
  int row = CLAMP (cell.row + down, self->top, self->bottom);
  int place = pw_lattice_get_place (self, cell).column + across;

  place = CLAMP (place, 0, count_in_row (self, row) - 1);
  return (PwCell){ get_first_in_row (self, row).column + place, row };
}

static double
get_row_height (const PwLattice *self)
{
  return self->grid == PW_GRID_HEX ? sqrt (3) / 2 : 1;
}

PwPoint
pw_lattice_locate (const PwLattice *self, PwCell cell)
{
  return (PwPoint){ pw_cell_get_x (cell, self->grid) / 2.0, cell.row * get_row_height (self) };
}

int
pw_lattice_find_near (const PwLattice *self, PwPoint point, double reach)
{
  int n_cells = pw_lattice_count (self);
  int nearest = -1;

  for (int i = 0; i < n_cells; i++)
    {
      double distance =
          pw_point_distance (point, pw_lattice_locate (self, pw_lattice_get_cell (self, i)));

      if (distance < reach)
        {
          reach = distance;
          nearest = i;
        }
    }
  return nearest;
}

void
pw_lattice_get_bounds (const PwLattice *self, PwPoint *low, PwPoint *high)
{
  *low = (PwPoint){ self->left / 2.0 - 0.5, self->top * get_row_height (self) - 0.5 };
  *high = (PwPoint){ self->right / 2.0 + 0.5, self->bottom * get_row_height (self) + 0.5 };
}

PwGeometry
pw_lattice_fit (const PwLattice *self, int width, int height)
{
  PwPoint low, high, middle;
  double pitch;

  pw_lattice_get_bounds (self, &low, &high);
  middle = pw_point_between (low, high, 0.5);
  pitch = MAX (MIN (width / (high.x - low.x), height / (high.y - low.y)), 0.01);
  return (PwGeometry){
    .pitch = pitch, .origin = { width / 2.0 - middle.x * pitch, height / 2.0 - middle.y * pitch }
  };
}
