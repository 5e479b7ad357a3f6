/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-shape.h"

#include <string.h>

G_DEFINE_QUARK (pw_puzzle_error, pw_puzzle_error)

static gboolean
check_span (int span, PwPuzzleError code, const char *lines, GError **error)
{
  if (span > PW_MAX_SPAN)
    g_set_error (error, PW_PUZZLE_ERROR, code, "the shape spans %d %s, but a board has at most %d",
                 span, lines, PW_MAX_SPAN);
  return span <= PW_MAX_SPAN;
}

gboolean
pw_shape_init (PwShape *self,
               PwGrid grid,
               const PwCell *cells,
               gsize n_cells,
               PwCell *corner,
               GError **error)
{
  PwCell first = { G_MAXINT, G_MAXINT };
  PwCell last = { G_MININT, G_MININT };

  if (n_cells < PW_MIN_HOLES || n_cells > PW_MAX_HOLES)
    {
      g_set_error (error, PW_PUZZLE_ERROR,
                   n_cells < PW_MIN_HOLES ? PW_PUZZLE_ERROR_TOO_FEW_HOLES
                                          : PW_PUZZLE_ERROR_TOO_MANY_HOLES,
                   "the shape has %" G_GSIZE_FORMAT " %s, but a board has %d to %d holes", n_cells,
                   n_cells == 1 ? "hole" : "holes", PW_MIN_HOLES, PW_MAX_HOLES);
      return FALSE;
    }

  for (const PwCell *cell = cells; cell < cells + n_cells; cell++)
    {
      first = (PwCell){ MIN (first.column, cell->column), MIN (first.row, cell->row) };
      last = (PwCell){ MAX (last.column, cell->column), MAX (last.row, cell->row) };
    }
  if (!check_span (last.column - first.column + 1, PW_PUZZLE_ERROR_TOO_WIDE, "columns", error)
      || !check_span (last.row - first.row + 1, PW_PUZZLE_ERROR_TOO_TALL, "rows", error))
    return FALSE;

  *self = (PwShape){ grid };
  for (const PwCell *cell = cells; cell < cells + n_cells; cell++)
    self->rows[cell->row - first.row] |= 1 << (cell->column - first.column);
  if (corner != NULL)
    *corner = first;
  return TRUE;
}

int
pw_shape_compare (const PwShape *self, const PwShape *other)
{
  if (self->grid != other->grid)
    return (int) self->grid - (int) other->grid;
  return memcmp (self->rows, other->rows, sizeof self->rows);
}
