/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-mirror.h"

static int
round_up_to_even (int number)
{
  return number + (number & 1);
}

PwMirror
pw_mirror_new (const PwBoard *board, PwCell origin)
{
  int row_sum = 2 * origin.row + board->n_rows - 1;
  int left = G_MAXINT;
  int right = G_MININT;

  PW_FOREACH_HOLE (hole, board->holes)
    {
      int x = pw_cell_get_x (pw_board_cell_of (board, hole), board->grid);

      left = MIN (left, x);
      right = MAX (right, x);
    }

  return (PwMirror){
    .grid = board->grid,
    .x_sum = round_up_to_even (left + right + 2 * pw_cell_get_x (origin, board->grid)),
    .row_sum = board->grid == PW_GRID_HEX ? round_up_to_even (row_sum) : row_sum,
  };
}

static PwCell
cell_at (PwGrid grid, int x, int row)
{
  return (PwCell){ (x + (grid == PW_GRID_HEX ? row : 0)) / 2, row };
}

int
pw_mirror_reflect (const PwMirror *self, PwCell cell, PwCell images[PW_MAX_IMAGES])
{
  int x = pw_cell_get_x (cell, self->grid);
  gboolean has_other_x = self->flips_sideways && 2 * x != self->x_sum;
  gboolean has_other_row = self->flips_upside_down && 2 * cell.row != self->row_sum;
  int n_images = 0;

  images[n_images++] = cell;
  if (has_other_x)
    images[n_images++] = cell_at (self->grid, self->x_sum - x, cell.row);
  if (has_other_row)
    images[n_images++] = cell_at (self->grid, x, self->row_sum - cell.row);
  if (has_other_x && has_other_row)
    images[n_images++] = cell_at (self->grid, self->x_sum - x, self->row_sum - cell.row);
  return n_images;
}
