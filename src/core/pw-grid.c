/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-grid.h"

static const struct
{
  const char *id;
  int n_turns;
  int n_directions;
  PwCell steps[PW_MAX_DIRECTIONS];
} grids[PW_N_GRIDS] = {
  [PW_GRID_SQUARE] = { "square", 4, 4, { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } } },
  [PW_GRID_HEX] = { "hex",
                    6,
                    6,
                    { { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 0 }, { -1, -1 }, { 0, -1 } } },
  [PW_GRID_DIAGONAL] = { "diagonal",
                         4,
                         8,
                         { { 1, 0 },
                           { 1, 1 },
                           { 0, 1 },
                           { -1, 1 },
                           { -1, 0 },
                           { -1, -1 },
                           { 0, -1 },
                           { 1, -1 } } },
};

const char *
pw_grid_get_id (PwGrid self)
{
  return grids[self].id;
}

gboolean
pw_grid_lookup (const char *id, PwGrid *grid)
{
  for (PwGrid each = 0; each < PW_N_GRIDS; each++)
    if (g_ascii_strcasecmp (grids[each].id, id) == 0)
      {
        *grid = each;
        return TRUE;
      }
  return FALSE;
}

int
pw_grid_count_directions (PwGrid self)
{
  return grids[self].n_directions;
}

PwCell
pw_grid_step (PwGrid self, PwCell from, int direction, int distance)
{
  PwCell step = grids[self].steps[direction];

  return (PwCell){ from.column + step.column * distance, from.row + step.row * distance };
}

int
pw_grid_count_symmetries (PwGrid self)
{
  return 2 * grids[self].n_turns;
}

PwCell
pw_grid_transform (PwGrid self, int symmetry, PwCell cell)
{
  if (symmetry >= grids[self].n_turns)
    cell = (PwCell){ cell.row, cell.column };
  for (int i = 0; i < symmetry % grids[self].n_turns; i++)
    cell = (PwCell){ (self == PW_GRID_HEX ? cell.column : 0) - cell.row, cell.column };
  return cell;
}
