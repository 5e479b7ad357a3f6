/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-board.h"

PwHole
pw_board_hole_at (const PwBoard *self, int column, int row)
{
  if (!pw_shape_has (&self->shape, column, row))
    return PW_NO_HOLE;
  return self->first_in_row[row] + pw_holes_count (self->shape.rows[row] & ((1 << column) - 1));
}

PwHole
pw_board_hole_towards (const PwBoard *self, PwHole hole, int direction, int distance)
{
  PwCell cell = pw_grid_step (self->grid, pw_board_cell_of (self, hole), direction, distance);

  return pw_board_hole_at (self, cell.column, cell.row);
}

PwHole
pw_board_hole_named (const PwBoard *self, const char *name)
{
  char letter = g_ascii_tolower (name[0]);

  for (PwHole hole = 0; hole < self->n_holes; hole++)
    if (self->hole_name[hole][0] == letter && g_str_equal (self->hole_name[hole] + 1, name + 1))
      return hole;
  return PW_NO_HOLE;
}

PwHole
pw_board_centre (const PwBoard *self)
{
  PwHoles fixed = self->holes;

  for (int symmetry = 0; symmetry < self->n_symmetries; symmetry++)
    PW_FOREACH_HOLE (hole, self->holes)
      if (self->symmetry[symmetry][hole] != hole)
        fixed &= ~pw_holes_of (hole);
  return pw_holes_count (fixed) == 1 ? pw_holes_first (fixed) : PW_NO_HOLE;
}

const PwJump *
pw_board_find_jump (const PwBoard *self, PwHole from, PwHole to)
{
  for (int i = 0; i < self->n_jumps; i++)
    if (self->jumps[i].from == from && self->jumps[i].to == to)
      return &self->jumps[i];
  return NULL;
}

gboolean
pw_board_in_jumping_distance (const PwBoard *self, PwHole from, PwHole to)
{
  for (int direction = 0; direction < self->n_directions; direction++)
    if (pw_board_hole_towards (self, from, direction, 2) == to)
      return TRUE;
  return FALSE;
}

PwHoles
pw_board_transform (const PwBoard *self, int symmetry, PwHoles holes)
{
  PwHoles image = 0;

  PW_FOREACH_HOLE (hole, holes)
    image |= pw_holes_of (self->symmetry[symmetry][hole]);
  return image;
}

PwHoles
pw_board_class_of (const PwBoard *self, PwHoles pegs)
{
  for (PwHole hole = 0; hole < self->n_holes; hole++)
    if (pw_holes_has (pegs, hole))
      pegs ^= self->class_basis[hole];
  return pegs;
}
