/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support.h"

/* Cells stay this near to the first, so that any of them fit on a board. */
#define REACH (PW_MAX_SPAN / 2)

typedef enum
{
  FIGURE_LUMP,
  FIGURE_SYMMETRIC,
  FIGURE_ISLANDS,
  FIGURE_LINE,
} Figure;

static gboolean
can_add (const PwCell *cells, int n_cells, PwCell cell)
{
  for (int i = 0; i < n_cells; i++)
    if (cells[i].column == cell.column && cells[i].row == cell.row)
      return FALSE;
  return ABS (cell.column) <= REACH && ABS (cell.row) <= REACH;
}

int
test_random_cells (PwGrid grid, int max_holes, GRand *rand, PwCell cells[PW_MAX_HOLES])
{
  static const Figure figures[] = {
    FIGURE_LUMP,      FIGURE_LUMP,      FIGURE_LUMP,    FIGURE_LUMP,    FIGURE_SYMMETRIC,
    FIGURE_SYMMETRIC, FIGURE_SYMMETRIC, FIGURE_ISLANDS, FIGURE_ISLANDS, FIGURE_LINE,
  };
  Figure figure = figures[g_rand_int_range (rand, 0, G_N_ELEMENTS (figures))];
  int symmetry =
      figure == FIGURE_SYMMETRIC ? g_rand_int_range (rand, 1, pw_grid_count_symmetries (grid)) : 0;
  int one_size = g_rand_int_range (rand, PW_MIN_HOLES, max_holes + 1);
  int other_size = g_rand_int_range (rand, PW_MIN_HOLES, max_holes + 1);
  int n_wanted = MIN (MAX (one_size, other_size), figure == FIGURE_LINE ? PW_MAX_SPAN : max_holes);
  int n_directions = pw_grid_count_directions (grid);
  int along = g_rand_int_range (rand, 0, n_directions);
  PwCell shift = { g_rand_int_range (rand, -20, 20), g_rand_int_range (rand, -20, 20) };
  int n_cells = 1;

  cells[0] = (PwCell){ 0, 0 };
  while (n_cells < n_wanted)
    {
      int direction = g_rand_int_range (rand, 0, n_directions);
      gboolean leaps = figure == FIGURE_ISLANDS && g_rand_int_range (rand, 0, 5) == 0;
      PwCell cell;

      if (figure == FIGURE_LINE)
        direction = (along + direction % 2 * n_directions / 2) % n_directions;
      cell = pw_grid_step (grid, cells[g_rand_int_range (rand, 0, n_cells)], direction,
                           leaps ? g_rand_int_range (rand, 2, 5) : 1);
      for (; n_cells < max_holes && can_add (cells, n_cells, cell);
           cell = pw_grid_transform (grid, symmetry, cell))
        cells[n_cells++] = cell;
    }

  for (int i = 0; i < n_cells; i++)
    cells[i] = (PwCell){ cells[i].column + shift.column, cells[i].row + shift.row };
  return n_cells;
}

PwBoard *
test_random_shape (int max_holes, GRand *rand)
{
  PwGrid grid = g_rand_int_range (rand, 0, PW_N_GRIDS);
  PwCell cells[PW_MAX_HOLES];
  int n_cells = test_random_cells (grid, max_holes, rand, cells);
  PwShape shape;

  g_assert_true (pw_shape_init (&shape, grid, cells, n_cells, NULL, NULL));
  return pw_board_new (&shape);
}

static PwHoles
pick_holes (const PwBoard *board, int n_holes, GRand *rand)
{
  PwHoles holes = 0;

  while (pw_holes_count (holes) < n_holes)
    holes |= pw_holes_of (g_rand_int_range (rand, 0, board->n_holes));
  return holes;
}

/* Taking jumps back is playing with pegs and gaps exchanged. Gives the longest of a few games. */
static PwHoles
unplay (const PwBoard *board, PwHoles end, GRand *rand)
{
  PwPosition inverse = { board, board->holes ^ end };
  PwRun longest = { inverse };

  for (int i = 0; i < 8; i++)
    {
      PwRun run = test_random_run (&inverse, rand);

      if (run.n_jumps > longest.n_jumps)
        longest = run;
    }
  return board->holes ^ pw_run_end (&longest).pegs;
}

/* The holes with their images under one of the board's symmetries. */
static PwHoles
with_images (const PwBoard *board, PwHoles holes, GRand *rand)
{
  int symmetry = g_rand_int_range (rand, 0, board->n_symmetries);

  for (int i = 0; i < PW_MAX_SYMMETRIES; i++)
    holes |= pw_board_transform (board, symmetry, holes);
  return holes;
}

PwPuzzle
test_random_puzzle (const PwBoard *board, GRand *rand)
{
  for (;;)
    {
      gboolean has_pattern = g_rand_int_range (rand, 0, 3) == 0;
      PwHoles end = pick_holes (board, has_pattern ? g_rand_int_range (rand, 2, 4) : 1, rand);
      PwHole vacancy = g_rand_int_range (rand, 0, board->n_holes);
      int origin = g_rand_int_range (rand, 0, 10);
      PwPuzzle puzzle = { { board } };

      if (has_pattern)
        end = with_images (board, end, rand);
      puzzle.start.pegs = unplay (board, end, rand);
      if (origin == 0)
        puzzle.start = pw_position_full (board, has_pattern ? vacancy : pw_holes_first (end));
      else if (origin == 1)
        puzzle.start.pegs = board->holes ^ with_images (board, pick_holes (board, 2, rand), rand);
      else if (origin == 2)
        {
          /* This keeps the class, so that only a search can tell whether it is lost. */
          PwJump jump = board->jumps[g_rand_int_range (rand, 0, MAX (board->n_jumps, 1))];

          puzzle.start.pegs ^=
              pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
        }

      if (has_pattern || g_rand_boolean (rand))
        puzzle.goal = pw_goal_new (end);
      else if (g_rand_boolean (rand))
        puzzle.goal = pw_goal_new (0);
      if (pw_position_count (&puzzle.start) > pw_goal_count_pegs (puzzle.goal))
        return puzzle;
    }
}

PwRun
test_random_game (const PwPuzzle *puzzle, GRand *rand)
{
  PwRun run = test_random_run (&puzzle->start, rand);

  run.n_jumps =
      MIN (run.n_jumps, pw_position_count (&puzzle->start) - pw_goal_count_pegs (puzzle->goal));
  return run;
}
