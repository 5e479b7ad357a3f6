/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-board-builder.h"

#include <string.h>

static void
add_hole (PwBoard *self, int column, int row)
{
  PwHole hole = self->n_holes++;
  char *name = self->hole_name[hole];

  self->column[hole] = column;
  self->row[hole] = row;
  self->holes |= pw_holes_of (hole);
  self->n_columns = MAX (self->n_columns, column + 1);
  self->n_rows = row + 1;

  /* A thread can hold a million shapes, and printf() would be most of the cost of each. */
  *name++ = (char) ('a' + column);
  if (row + 1 >= 10)
    *name++ = '1';
  *name = (char) ('0' + (row + 1) % 10);
}

static void
add_holes (PwBoard *self)
{
  for (int row = 0; row < PW_MAX_SPAN; row++)
    {
      self->first_in_row[row] = self->n_holes;
      PW_FOREACH_HOLE (column, self->shape.rows[row])
        add_hole (self, column, row);
    }
}

static gboolean
line_is_missing (const PwBoard *self, const char *missing_lines, PwHole a, PwHole b)
{
  g_auto (GStrv) lines = g_strsplit (missing_lines, " ", -1);
  g_autofree char *line =
      g_strconcat (self->hole_name[MIN (a, b)], "-", self->hole_name[MAX (a, b)], NULL);

  return g_strv_contains ((const char *const *) lines, line);
}

static void
add_neighbours (PwBoard *self, const char *missing_lines)
{
  PW_FOREACH_HOLE (hole, self->holes)
    for (int direction = 0; direction < self->n_directions; direction++)
      {
        PwHole next = pw_board_hole_towards (self, hole, direction, 1);

        if (next != PW_NO_HOLE && missing_lines != NULL
            && line_is_missing (self, missing_lines, hole, next))
          next = PW_NO_HOLE;
        self->neighbour[hole][direction] = (gint16) next;
        self->neighbours[hole] |= pw_holes_of (next);
      }
}

static void
add_jumps (PwBoard *self)
{
  PW_FOREACH_HOLE (from, self->holes)
    for (int direction = 0; direction < self->n_directions; direction++)
      {
        PwHole over = self->neighbour[from][direction];
        PwHole to = over == PW_NO_HOLE ? PW_NO_HOLE : self->neighbour[over][direction];

        if (to == PW_NO_HOLE)
          continue;
        g_assert (self->n_jumps < PW_MAX_BOARD_JUMPS);
        self->jumps[self->n_jumps++] = (PwJump){ from, over, to, direction };
      }
}

/* Turns the board, slides it back into its corner and keeps the mapping if everything fits. */
static void
try_symmetry (PwBoard *self, int symmetry)
{
  guint8 *image = self->symmetry[self->n_symmetries];
  PwCell corner = { G_MAXINT, G_MAXINT };
  PwCell cells[PW_MAX_HOLES];

  for (PwHole hole = 0; hole < self->n_holes; hole++)
    {
      cells[hole] = pw_grid_transform (self->grid, symmetry, pw_board_cell_of (self, hole));
      corner =
          (PwCell){ MIN (corner.column, cells[hole].column), MIN (corner.row, cells[hole].row) };
    }

  for (PwHole hole = 0; hole < self->n_holes; hole++)
    {
      PwHole found =
          pw_board_hole_at (self, cells[hole].column - corner.column, cells[hole].row - corner.row);

      if (found == PW_NO_HOLE)
        return;
      image[hole] = found;
    }

  PW_FOREACH_HOLE (hole, self->holes)
    if (pw_board_transform (self, self->n_symmetries, self->neighbours[hole])
        != self->neighbours[image[hole]])
      return;

  /* Holes in one line stay where they are when reflected in it. */
  for (int i = 0; i < self->n_symmetries; i++)
    if (memcmp (self->symmetry[i], image, self->n_holes) == 0)
      return;

  self->n_symmetries++;
}

/* A jump flips three holes. Gaussian elimination over those flips leaves a basis whose nth
 * vector, if there is one, has hole n as its first hole. */
static void
add_class_basis (PwBoard *self)
{
  for (int i = 0; i < self->n_jumps; i++)
    {
      PwJump jump = self->jumps[i];
      PwHoles flip = pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
      PwHoles rest = pw_board_class_of (self, flip);

      if (rest != 0)
        self->class_basis[pw_holes_first (rest)] = rest;
    }
}

void
pw_board_build (PwBoard *self, const PwShape *shape, const char *missing_lines)
{
  *self = (PwBoard){
    .id = pw_grid_get_id (shape->grid),
    .index = -1,
    .rules = PW_RULES_CLASSIC,
    .shape = *shape,
    .grid = shape->grid,
    .default_start = PW_NO_HOLE,
    .has_missing_lines = missing_lines != NULL,
    .n_directions = pw_grid_count_directions (shape->grid),
  };

  add_holes (self);
  add_neighbours (self, missing_lines);
  add_jumps (self);
  for (int symmetry = 0; symmetry < pw_grid_count_symmetries (self->grid); symmetry++)
    try_symmetry (self, symmetry);
  add_class_basis (self);
}
