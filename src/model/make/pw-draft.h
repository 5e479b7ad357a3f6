/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-custom-puzzle.h"
#include "model/make/pw-mirror.h"

/* The changes that can be made to a puzzle. Its line is kept as far as it stays legal.
 *
 * Cells are those of the editor's lattice, on which a hole stays put when others come and go. */

/* A reference to a few holes for a new shape to grow from. */
PwBoard *pw_draft_new_seed (PwGrid grid);

/* PW_NO_HOLE where there is none. */
PwHole pw_draft_hole_at (const PwCustomPuzzle *self, PwCell cell);
PwCell pw_draft_cell_of (const PwCustomPuzzle *self, PwHole hole);

/* Drills empty holes at @cells, or takes away those that are there. The draft must hold its board.
 * If that would leave no board, nothing changes and @error is a PW_PUZZLE_ERROR. */
gboolean pw_draft_set_holes (PwCustomPuzzle *self,
                             const PwCell *cells,
                             int n_cells,
                             gboolean are_there,
                             GError **error);

void pw_draft_set_pegs (PwCustomPuzzle *self, PwHoles holes, PwPeg peg);

/* Without holes, any one peg wins. */
void pw_draft_set_goal (PwCustomPuzzle *self, PwHoles holes);

/* Leaves a hole to jump into. On a Peg Hop board it scatters colours so that no three stand in a
 * line. */
void pw_draft_fill (PwCustomPuzzle *self, guint32 seed);

/* Without a goal, one peg is put in the middle. */
void pw_draft_put_pegs_on_goal (PwCustomPuzzle *self);

/* Goes back to before @jump, which becomes the first of the line. It must lead to the start. */
void pw_draft_unplay (PwCustomPuzzle *self, PwJump jump);
