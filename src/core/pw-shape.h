/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-grid.h"
#include "core/pw-holes.h"
#include "core/pw-puzzle-error.h"

#define PW_MIN_HOLES 3
#define PW_MAX_SPAN 15 /* columns, and rows */

/* Where a board's holes are, pushed into the top left corner. */
typedef struct
{
  PwGrid grid;
  guint16 rows[PW_MAX_SPAN]; /* bit n stands for column n */
} PwShape;

/* Takes different cells in any order and anywhere on the grid. If there are too many, none is read.
 * Sets @corner, which may be NULL, to the cell that becomes a1. */
gboolean pw_shape_init (PwShape *self,
                        PwGrid grid,
                        const PwCell *cells,
                        gsize n_cells,
                        PwCell *corner,
                        GError **error);

/* An order of no meaning, in which only equal shapes tie. */
int pw_shape_compare (const PwShape *self, const PwShape *other);

static inline gboolean
pw_shape_has (const PwShape *self, int column, int row)
{
  return column >= 0 && column < PW_MAX_SPAN && row >= 0 && row < PW_MAX_SPAN
         && (self->rows[row] >> column & 1) != 0;
}
