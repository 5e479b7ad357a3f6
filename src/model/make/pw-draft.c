/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-draft.h"

#include "core/generator/pw-random.h"

#include <string.h>

#define FILL_COLOURS 3

PwBoard *
pw_draft_new_seed (PwGrid grid)
{
  static const guint16 rows[PW_N_GRIDS][3] = {
    [PW_GRID_SQUARE] = { 07, 07, 07 },
    [PW_GRID_HEX] = { 03, 07, 06 },
    [PW_GRID_DIAGONAL] = { 07, 07, 07 },
  };

  return pw_board_new (&(PwShape){ grid, { rows[grid][0], rows[grid][1], rows[grid][2] } });
}

PwHole
pw_draft_hole_at (const PwCustomPuzzle *self, PwCell cell)
{
  return pw_board_hole_at (self->puzzle.start.board, cell.column - self->origin.column,
                           cell.row - self->origin.row);
}

PwCell
pw_draft_cell_of (const PwCustomPuzzle *self, PwHole hole)
{
  PwCell cell = pw_board_cell_of (self->puzzle.start.board, hole);

  return (PwCell){ cell.column + self->origin.column, cell.row + self->origin.row };
}

/* Where a hole of @old is now, if anywhere. */
static PwHole
follow_hole (const PwCustomPuzzle *self, const PwCustomPuzzle *old, PwHole hole)
{
  return pw_draft_hole_at (self, pw_draft_cell_of (old, hole));
}

static PwHoles
follow_holes (const PwCustomPuzzle *self, const PwCustomPuzzle *old, PwHoles holes)
{
  PwHoles followed = 0;

  PW_FOREACH_HOLE (hole, holes)
    followed |= pw_holes_of (follow_hole (self, old, hole));
  return followed;
}

static void
follow_line (PwCustomPuzzle *self, const PwCustomPuzzle *old)
{
  PwRun line = { self->puzzle.start };

  for (const PwJump *jump = old->jumps; jump < old->jumps + old->n_jumps; jump++)
    if (pw_run_append (&line, follow_hole (self, old, jump->from),
                       follow_hole (self, old, jump->to))
        != PW_JUMP_LEGAL)
      break;
  pw_custom_puzzle_set_line (self, &line);
}

static void
reshape (PwCustomPuzzle *self, const PwShape *shape, PwCell origin)
{
  PwCustomPuzzle old = *self;

  self->origin = origin;
  self->puzzle.start = (PwPosition){ pw_board_new (shape) };
  self->puzzle.start.pegs = follow_holes (self, &old, old.puzzle.start.pegs);
  pw_draft_set_goal (self, follow_holes (self, &old, old.puzzle.goal.holes));
  follow_line (self, &old);
  pw_puzzle_clear (&old.puzzle);
}

gboolean
pw_draft_set_holes (PwCustomPuzzle *self,
                    const PwCell *cells,
                    int n_cells,
                    gboolean are_there,
                    GError **error)
{
  const PwBoard *board = self->puzzle.start.board;
  g_autofree PwCell *all = g_new (PwCell, board->n_holes + n_cells);
  PwHoles staying = board->holes;
  int n_all = 0;
  PwShape shape;
  PwCell origin;

  for (int i = 0; i < n_cells; i++)
    if (!are_there)
      staying &= ~pw_holes_of (pw_draft_hole_at (self, cells[i]));
    else if (pw_draft_hole_at (self, cells[i]) == PW_NO_HOLE)
      all[n_all++] = cells[i];
  PW_FOREACH_HOLE (hole, staying)
    all[n_all++] = pw_draft_cell_of (self, hole);

  /* The same holes keep their board, which may have missing lines. */
  if (n_all == board->n_holes)
    return TRUE;
  if (!pw_shape_init (&shape, board->grid, all, n_all, &origin, error))
    return FALSE;

  reshape (self, &shape, origin);
  return TRUE;
}

static void
set_start (PwCustomPuzzle *self, PwPosition start)
{
  PwCustomPuzzle old = *self;

  self->puzzle.start = start;
  follow_line (self, &old);
}

void
pw_draft_set_pegs (PwCustomPuzzle *self, PwHoles holes, PwPeg peg)
{
  PwPosition start = self->puzzle.start;

  PW_FOREACH_HOLE (hole, holes)
    pw_position_set (&start, hole, peg);
  set_start (self, start);
}

/* The usual goal, and not "any": so a puzzle without one keeps its games and its code. */
void
pw_draft_set_goal (PwCustomPuzzle *self, PwHoles holes)
{
  self->puzzle.goal = (PwGoal){ holes != 0 ? PW_GOAL_HOLES : PW_GOAL_USUAL, holes };
}

/* The hole nearest to the middle that a jump can land in, or the first if there is no jump. */
static PwHole
find_middle (const PwBoard *board)
{
  PwMirror axes = pw_mirror_new (board, (PwCell){ 0 });
  int row_weight = board->grid == PW_GRID_HEX ? 3 : 4;
  int least = G_MAXINT;
  PwHole middle = 0;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    {
      PwCell cell = pw_board_cell_of (board, jump->to);
      int across = 2 * pw_cell_get_x (cell, board->grid) - axes.x_sum;
      int down = 2 * cell.row - axes.row_sum;
      int distance = across * across + row_weight * down * down;

      if (distance < least)
        {
          least = distance;
          middle = jump->to;
        }
    }
  return middle;
}

static PwPosition
scatter_colours (const PwBoard *board, guint32 seed)
{
  PwRandom random = { seed };
  PwPosition start = { .board = board };
  PwHole vacancy = pw_random_below (&random, board->n_holes);

  PW_FOREACH_HOLE (hole, board->holes & ~pw_holes_of (vacancy))
    {
      int first = pw_random_below (&random, FILL_COLOURS);
      int tried = 0;

      /* A hole ends at most three lines, one in each direction, so a fourth colour always fits. */
      do
        pw_position_set (&start, hole,
                         tried < FILL_COLOURS ? 1 + (first + tried) % FILL_COLOURS : PW_N_COLOURS);
      while (tried++ < FILL_COLOURS && pw_rules_standing_lines (&start) != 0);
    }
  return start;
}

void
pw_draft_fill (PwCustomPuzzle *self, guint32 seed)
{
  const PwBoard *board = self->puzzle.start.board;

  if (board->rules == PW_RULES_HOP)
    set_start (self, scatter_colours (board, seed));
  else
    set_start (self, pw_position_full (board, pw_board_is_listed (board) ? board->default_start
                                                                         : find_middle (board)));
}

void
pw_draft_put_pegs_on_goal (PwCustomPuzzle *self)
{
  PwPosition *start = &self->puzzle.start;
  PwHoles goal = self->puzzle.goal.holes;

  start->pegs = goal != 0 ? goal : pw_holes_of (find_middle (start->board));
  self->n_jumps = 0;
}

void
pw_draft_unplay (PwCustomPuzzle *self, PwJump jump)
{
  self->puzzle.start.pegs ^=
      pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
  memmove (self->jumps + 1, self->jumps, self->n_jumps++ * sizeof jump);
  self->jumps[0] = jump;
}
