/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-package.h"

/* A jump as it is written, such as "c2-c4", and a space. */
#define JUMP_LENGTH 6

typedef struct
{
  PwPackageKind kind;
  gboolean is_usual;
  const char *jumps;
} Way;

/* Up to symmetry, every way with one helper and at most two gaps, and none to spare. The blocks
 * are c3 to e3; c3 to e4; and c3 to c5 to f5. */
static const Way ways[] = {
  { PW_PACKAGE_THREE, TRUE, "c2-c4 e3-c3 c4-c2" },
  { PW_PACKAGE_SIX, TRUE, "c3-c5 b5-d5 e4-c4 e3-c3 c3-c5 d5-b5" },
  { PW_PACKAGE_SIX, TRUE, "c3-c5 d5-b5 e4-c4 e3-c3 c3-c5 b5-d5" },
  { PW_PACKAGE_L, TRUE, "e4-e6 c5-e5 c3-c5 f5-d5 c5-e5 e6-e4" },
  { PW_PACKAGE_L, TRUE, "e6-e4 c5-e5 c3-c5 f5-d5 c5-e5 e4-e6" },
  { PW_PACKAGE_SIX, FALSE, "c3-c5 e4-c4 c5-c3 c2-c4 e3-c3 c4-c2" },
  { PW_PACKAGE_SIX, FALSE, "c3-c5 e4-c4 c5-c3 e2-e4 c3-e3 e4-e2" },
  { PW_PACKAGE_SIX, FALSE, "c3-c5 e4-c4 e3-c3 b3-d3 c5-c3 d3-b3" },
  { PW_PACKAGE_SIX, FALSE, "c3-c5 c6-c4 e3-c3 c3-c5 e4-c4 c4-c6" },
  { PW_PACKAGE_SIX, FALSE, "c3-c1 e3-c3 c4-c2 c1-c3 e4-c4 c4-c2" },
  { PW_PACKAGE_SIX, FALSE, "d3-b3 c5-c3 b3-d3 e4-c4 e3-c3 c3-c5" },
  { PW_PACKAGE_L, FALSE, "c5-a5 c3-c5 d5-b5 a5-c5 f5-d5 d5-b5" },
  { PW_PACKAGE_L, FALSE, "d5-b5 a5-c5 f5-d5 d5-b5 c3-c5 c5-a5" },
  { PW_PACKAGE_L, FALSE, "f4-f6 d5-b5 c3-c5 b5-d5 d5-f5 f6-f4" },
  { PW_PACKAGE_L, FALSE, "f6-f4 d5-b5 c3-c5 b5-d5 d5-f5 f4-f6" },
  { PW_PACKAGE_L, FALSE, "d6-d4 f5-d5 d5-b5 c3-c5 b5-d5 d4-d6" },
  { PW_PACKAGE_L, FALSE, "d5-b5 c3-c5 b5-d5 d4-d6 f5-d5 d6-d4" },
  { PW_PACKAGE_L, FALSE, "d5-b5 c3-c5 f5-d5 b4-b6 d5-b5 b6-b4" },
  { PW_PACKAGE_L, FALSE, "d5-b5 c3-c5 f5-d5 b6-b4 d5-b5 b4-b6" },
};

/* Where a hole of a way falls, when the way is turned and its c3 is laid on @origin. */
static PwHole
place_hole (const PwBoard *board, const char *name, int symmetry, PwHole origin)
{
  PwCell cell = pw_grid_transform (board->grid, symmetry, (PwCell){ name[0] - 'c', name[1] - '3' });

  return pw_board_hole_at (board, board->column[origin] + cell.column,
                           board->row[origin] + cell.row);
}

/* FALSE if it does not fit on the board there. */
static gboolean
place_way (const PwBoard *board, const Way *way, int symmetry, PwHole origin, PwPackage *package)
{
  PwHoles needed = 0;

  *package = (PwPackage){ way->kind, .is_usual = way->is_usual };
  for (gsize i = 0; i < (way->kind == PW_PACKAGE_THREE ? 3 : PW_MAX_PACKAGE_JUMPS); i++)
    {
      const char *text = way->jumps + JUMP_LENGTH * i;
      PwHole from = place_hole (board, text, symmetry, origin);
      PwHole to = place_hole (board, text + JUMP_LENGTH / 2, symmetry, origin);
      const PwJump *jump =
          from != PW_NO_HOLE && to != PW_NO_HOLE ? pw_board_find_jump (board, from, to) : NULL;
      PwHoles untouched = ~(needed | package->gaps);
      PwHoles lifted;

      if (jump == NULL)
        return FALSE;

      lifted = pw_holes_of (from) | pw_holes_of (jump->over);
      needed |= lifted & untouched;
      package->gaps |= pw_holes_of (to) & untouched;
      package->block ^= lifted | pw_holes_of (to);
      package->jumps[i] = *jump;
    }
  package->helper = pw_holes_first (needed & ~package->block);
  return TRUE;
}

GArray *
pw_package_list (const PwBoard *board)
{
  GArray *packages = g_array_new (FALSE, FALSE, sizeof (PwPackage));
  PwPackage package;

  for (gsize i = 0; i < G_N_ELEMENTS (ways) && board->grid == PW_GRID_SQUARE; i++)
    for (int symmetry = 0; symmetry < pw_grid_count_symmetries (board->grid); symmetry++)
      PW_FOREACH_HOLE (origin, board->holes)
        if (place_way (board, &ways[i], symmetry, origin, &package))
          g_array_append_val (packages, package);
  return packages;
}

static PwHoles
holes_of_jump (PwJump jump)
{
  return pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);
}

static PwHoles
find_touched (const PwRun *run, int first, int end)
{
  PwHoles touched = 0;

  for (int i = first; i < end; i++)
    touched |= holes_of_jump (run->jumps[i]);
  return touched;
}

gboolean
pw_package_is_cleared_by (const PwPackage *self, const PwRun *run, int first)
{
  int end = first + pw_holes_count (self->block);

  return end <= run->n_jumps && find_touched (run, first, end) == pw_package_get_holes (self)
         && (pw_run_position_after (run, first).pegs ^ pw_run_position_after (run, end).pegs)
                == self->block;
}

static gboolean
find_way (const PwPosition *position, PwHoles end, PwHoles allowed, PwRun *way)
{
  int n_to_go = pw_position_count (position) - pw_holes_count (end);
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps;

  if (n_to_go <= 0 || pw_holes_count (position->pegs ^ end) > 3 * n_to_go)
    return position->pegs == end;

  n_jumps = pw_rules_list (position, jumps);
  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition next = *position;

      if ((holes_of_jump (jumps[i]) & ~allowed) != 0)
        continue;

      pw_rules_apply (&next, jumps[i], NULL);
      way->jumps[way->n_jumps++] = jumps[i];
      if (find_way (&next, end, allowed, way))
        return TRUE;
      way->n_jumps--;
    }
  return FALSE;
}

gboolean
pw_package_find_way (PwHoles end, PwHoles allowed, PwRun *run)
{
  PwPosition position = pw_run_end (run);

  return find_way (&position, end, allowed, run);
}

gboolean
pw_package_finish (const PwPackage *self, PwRun *run)
{
  PwHoles holes = pw_package_get_holes (self);

  return pw_package_is_ready (self, run->start.pegs) && run->n_jumps < pw_holes_count (self->block)
         && (find_touched (run, 0, run->n_jumps) & ~holes) == 0
         && pw_package_find_way (run->start.pegs ^ self->block, holes, run);
}
