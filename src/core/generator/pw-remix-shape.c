/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shape is grown in a kaleidoscope, from small blocks of holes so that it has no thin parts. It
 * is kept if it is shapely and a short search wins it from one of its most central holes. */

#include "core/generator/pw-remix-shape.h"

#include "core/generator/pw-random.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-beam.h"

#define SPAN PW_REMIX_SHAPE_SPAN
#define MIDDLE (SPAN / 2)
#define SIXTHS 6
#define MAX_FILL 76 /* per cent of the box around a shape */
#define BEAM_WIDTH 128
#define MAX_STARTS 3
#define TRIES_PER_PLAN 200
#define TRIES_PER_HOLE 8
#define MOST_PLANNED (PW_REMIX_SHAPE_MAX_HOLES - 2) /* growth overshoots a little */

/* Each one mirrors left and right, so a shape stands upright and is never a pinwheel. */
typedef struct
{
  int n_turns;
  PwCell centre; /* from the middle cell, in sixths of a step */
  int share;     /* in per cent */
  int least_holes;
} Kaleidoscope;

/* The more mirrors and the fewer holes, the fewer shapes there are, and the sooner they repeat. */
static const Kaleidoscope square_kaleidoscopes[] = {
  { 4, { 0, 0 }, 2, 33 }, { 4, { 3, 3 }, 1, 32 }, { 2, { 0, 0 }, 15, 30 }, { 2, { 0, 3 }, 6, 30 },
  { 2, { 3, 0 }, 6, 30 }, { 2, { 3, 3 }, 2, 32 }, { 1, { 0, 0 }, 58, 24 }, { 1, { 3, 0 }, 10, 26 },
};

static const Kaleidoscope hex_kaleidoscopes[] = {
  { 6, { 0, 0 }, 1, 24 },   { 3, { 0, 0 }, 5, 28 },  { 3, { 2, 4 }, 3, 28 },
  { 3, { -2, -4 }, 3, 28 }, { 2, { 0, 0 }, 20, 26 }, { 2, { 3, 0 }, 18, 26 },
  { 1, { 0, 0 }, 50, 16 },
};

typedef struct
{
  PwGrid grid; /* square for the diagonal grid too: holes that touch by a corner look apart */
  const Kaleidoscope *kaleidoscope;
  gboolean has[SPAN][SPAN];
  PwCell cells[SPAN * SPAN];
  int n_cells;
} Canvas;

static const Kaleidoscope *
pick_kaleidoscope (PwGrid grid, PwRandom *random)
{
  const Kaleidoscope *each = grid == PW_GRID_HEX ? hex_kaleidoscopes : square_kaleidoscopes;

  for (int rest = pw_random_below (random, 100); rest >= each->share; each++)
    rest -= each->share;
  return each;
}

static gboolean
is_inside (PwCell cell)
{
  return cell.column >= 0 && cell.column < SPAN && cell.row >= 0 && cell.row < SPAN;
}

static gboolean
has (const Canvas *self, PwCell cell)
{
  return is_inside (cell) && self->has[cell.row][cell.column];
}

/* The mirror of left and right is a reflection and one turn, on every grid. */
static PwCell
image_of (const Canvas *self, PwCell cell, int image)
{
  PwCell centre = { SIXTHS * MIDDLE + self->kaleidoscope->centre.column,
                    SIXTHS * MIDDLE + self->kaleidoscope->centre.row };
  int full_turn = pw_grid_count_symmetries (self->grid) / 2;
  PwCell arm = { SIXTHS * cell.column - centre.column, SIXTHS * cell.row - centre.row };

  if (image % 2 == 1)
    arm = pw_grid_transform (self->grid, full_turn + 1, arm);
  arm = pw_grid_transform (self->grid, image / 2 * full_turn / self->kaleidoscope->n_turns, arm);
  return (PwCell){ (centre.column + arm.column) / SIXTHS, (centre.row + arm.row) / SIXTHS };
}

/* Adds the cells with all their images, unless one would fall off the canvas. */
static void
paint (Canvas *self, const PwCell *cells, int n_cells)
{
  int n_images = 2 * self->kaleidoscope->n_turns;

  for (int i = 0; i < n_cells * n_images; i++)
    if (!is_inside (image_of (self, cells[i / n_images], i % n_images)))
      return;

  for (int i = 0; i < n_cells * n_images; i++)
    {
      PwCell cell = image_of (self, cells[i / n_images], i % n_images);

      if (!has (self, cell))
        self->cells[self->n_cells++] = cell;
      self->has[cell.row][cell.column] = TRUE;
    }
}

/* A block is a cell and two neighbours that are a turn apart. Mostly a fourth fills their corner.
 */
static void
paint_block (Canvas *self, PwCell cell, PwRandom *random)
{
  int n_directions = pw_grid_count_directions (self->grid);
  int one = pw_random_below (random, n_directions);
  int other = (one + 1) % n_directions;
  PwCell block[4] = { cell, pw_grid_step (self->grid, cell, one, 1),
                      pw_grid_step (self->grid, cell, other, 1) };

  block[3] = pw_grid_step (self->grid, block[1], other, 1);
  paint (self, block, pw_random_below (random, 4) == 0 ? 3 : 4);
}

static void
grow (Canvas *self, int n_holes, PwRandom *random)
{
  PwCell first = { MIDDLE, MIDDLE - pw_random_below (random, MIDDLE) };

  paint_block (self, first, random);
  for (int i = 0; i < TRIES_PER_HOLE * n_holes && self->n_cells > 0 && self->n_cells < n_holes; i++)
    {
      /* Growing from the newer of two cells makes arms, where an even choice makes lumps. */
      int one = pw_random_below (random, self->n_cells);
      int other = pw_random_below (random, self->n_cells);

      paint_block (self, self->cells[MAX (one, other)], random);
    }
}

/* How often the way round a cell passes between a hole and none. More than two make a neck. */
static int
count_changes_around (const Canvas *self, PwCell cell)
{
  PwGrid ring = self->grid == PW_GRID_HEX ? PW_GRID_HEX : PW_GRID_DIAGONAL;
  int n_directions = pw_grid_count_directions (ring);
  int n_changes = 0;

  for (int direction = 0; direction < n_directions; direction++)
    n_changes += has (self, pw_grid_step (ring, cell, direction, 1))
                 != has (self, pw_grid_step (ring, cell, (direction + 1) % n_directions, 1));
  return n_changes;
}

/* Nearly as wide as it is tall, no mere slab, and with few necks. */
static gboolean
is_shapely (const Canvas *self)
{
  PwCell least = { G_MAXINT, G_MAXINT };
  PwCell most = { G_MININT, G_MININT };
  int n_necks = 0;
  int width, height;

  for (const PwCell *cell = self->cells; cell < self->cells + self->n_cells; cell++)
    {
      PwCell halves = { pw_cell_get_x (*cell, self->grid), 2 * cell->row };

      least = (PwCell){ MIN (least.column, halves.column), MIN (least.row, halves.row) };
      most = (PwCell){ MAX (most.column, halves.column), MAX (most.row, halves.row) };
      n_necks += count_changes_around (self, *cell) > 2;
    }
  width = most.column - least.column + 2;
  height = most.row - least.row + 2;
  return 5 * MIN (width, height) >= 3 * MAX (width, height)
         && 100 * 4 * self->n_cells <= MAX_FILL * width * height && 4 * n_necks <= self->n_cells;
}

/* Wipes out the piece that holds @cell, and returns its size. */
static int
wipe_piece (Canvas *self, PwCell cell)
{
  int size = 1;

  if (!has (self, cell))
    return 0;

  self->has[cell.row][cell.column] = FALSE;
  for (int direction = 0; direction < pw_grid_count_directions (self->grid); direction++)
    size += wipe_piece (self, pw_grid_step (self->grid, cell, direction, 1));
  return size;
}

static gboolean
is_in_one_piece (const Canvas *self)
{
  Canvas copy = *self;

  return wipe_piece (&copy, self->cells[0]) == self->n_cells;
}

static gboolean
uses_every_hole (const PwBoard *board)
{
  PwHoles used = 0;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    used |= pw_holes_of (jump->from) | pw_holes_of (jump->over);
  return used == board->holes;
}

/* The hole of @holes that most symmetries keep, and of those the one with most neighbours. */
static PwHole
find_most_central (const PwBoard *board, PwHoles holes)
{
  PwHole best = PW_NO_HOLE;
  int best_merit = -1;

  PW_FOREACH_HOLE (hole, holes)
    {
      int merit = pw_holes_count (board->neighbours[hole]);

      for (int symmetry = 1; symmetry < board->n_symmetries; symmetry++)
        merit += board->symmetry[symmetry][hole] == hole ? PW_MAX_DIRECTIONS : 0;
      if (merit > best_merit)
        {
          best = hole;
          best_merit = merit;
        }
    }
  return best;
}

static gboolean
find_solution (const PwBoard *board, PwRun *solution)
{
  PwHoles untried = board->holes;

  for (int n_starts = 0; n_starts < MAX_STARTS && untried != 0;)
    {
      PwHole vacancy = find_most_central (board, untried);
      PwRun run = { pw_position_full (board, vacancy) };
      PwSpaceGoal goal = { board, pw_analysis_finishes_by_class (&run.start, PW_NO_HOLE), 1 };
      g_autofree PwSpace *space = NULL;

      for (int symmetry = 0; symmetry < board->n_symmetries; symmetry++)
        untried &= ~pw_holes_of (board->symmetry[symmetry][vacancy]);
      if (goal.finishes == 0)
        continue;

      n_starts++;
      space = pw_space_new (goal, 0);
      if (pw_beam_search (space, NULL, BEAM_WIDTH, NULL, &run))
        {
          *solution = run;
          return TRUE;
        }
    }
  return FALSE;
}

static PwBoard *
make_board (const Canvas *canvas, PwGrid grid, int symmetry)
{
  PwCell cells[PW_MAX_HOLES];
  PwShape shape;

  for (int i = 0; i < canvas->n_cells; i++)
    cells[i] = pw_grid_transform (grid, symmetry, canvas->cells[i]);
  if (!pw_shape_init (&shape, grid, cells, canvas->n_cells, NULL, NULL))
    g_assert_not_reached ();
  return pw_board_new (&shape);
}

/* Also if it has to be turned for that. */
static gboolean
is_in_catalogue (const Canvas *canvas, PwGrid grid)
{
  for (int turn = 0; turn < pw_grid_count_symmetries (grid) / 2; turn++)
    {
      g_autoptr (PwBoard) board = make_board (canvas, grid, turn);

      if (pw_board_is_listed (board))
        return TRUE;
    }
  return FALSE;
}

static gboolean
try_canvas (const Canvas *canvas, PwGrid grid, PwRun *solution)
{
  g_autoptr (PwBoard) board = NULL;

  if (canvas->n_cells < PW_REMIX_SHAPE_MIN_HOLES || canvas->n_cells > PW_REMIX_SHAPE_MAX_HOLES
      || !is_shapely (canvas) || !is_in_one_piece (canvas) || is_in_catalogue (canvas, grid))
    return FALSE;

  board = make_board (canvas, grid, 0);
  if (!uses_every_hole (board) || !find_solution (board, solution))
    return FALSE;

  pw_board_ref (board);
  return TRUE;
}

gboolean
pw_remix_shape (PwGrid grid, guint32 seed, const PwBudget *budget, PwRun *solution)
{
  PwRandom random = { (guint64) grid << 32 | seed };

  /* A plan is held to for a while, or the kinds of shape that are easiest to win would prevail. */
  for (;;)
    {
      const Kaleidoscope *kaleidoscope = pick_kaleidoscope (grid, &random);
      int n_holes =
          MOST_PLANNED - pw_random_below (&random, MOST_PLANNED - kaleidoscope->least_holes + 1);

      for (int i = 0; i < TRIES_PER_PLAN; i++)
        {
          Canvas canvas = { grid == PW_GRID_HEX ? PW_GRID_HEX : PW_GRID_SQUARE, kaleidoscope };

          if (pw_budget_is_spent (budget))
            return FALSE;
          grow (&canvas, n_holes, &random);
          if (try_canvas (&canvas, grid, solution))
            return TRUE;
        }
    }
}
