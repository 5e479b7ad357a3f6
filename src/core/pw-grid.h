/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define PW_N_GRIDS 3
#define PW_MAX_DIRECTIONS 8

/* Run codes name a grid by its number. */
typedef enum
{
  PW_GRID_SQUARE,
  PW_GRID_HEX,
  PW_GRID_DIAGONAL, /* the square grid, with jumps in all eight directions */
} PwGrid;

/* A place on a grid, with or without a hole. */
typedef struct
{
  int column;
  int row;
} PwCell;

/* Where a cell stands from left to right, in halves of the distance between neighbours.
 * Hexagonal rows lean: each is half a hole further left than the one above. */
static inline int
pw_cell_get_x (PwCell self, PwGrid grid)
{
  return 2 * self.column - (grid == PW_GRID_HEX ? self.row : 0);
}

/* "square", "hex" or "diagonal". */
const char *pw_grid_get_id (PwGrid self);
gboolean pw_grid_lookup (const char *id, PwGrid *grid);

/* Directions turn clockwise from east, so that opposite ones are half their number apart. */
int pw_grid_count_directions (PwGrid self);
PwCell pw_grid_step (PwGrid self, PwCell from, int direction, int distance);

/* The turns about cell (0, 0), the identity first, and then each of them after a reflection. */
int pw_grid_count_symmetries (PwGrid self);
PwCell pw_grid_transform (PwGrid self, int symmetry, PwCell cell);
