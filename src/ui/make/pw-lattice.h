/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-draft.h"
#include "ui/board/pw-geometry.h"

/* The part of a grid that is on view around a draft: a rectangle of cells, the edges included. */
typedef struct
{
  PwGrid grid;
  int left; /* by pw_cell_get_x() */
  int right;
  int top;
  int bottom;
} PwLattice;

/* With room for the shape to grow on every side. */
PwLattice pw_lattice_new_around (const PwCustomPuzzle *draft);

/* Whether it has that room still, and is not much too large. */
gboolean pw_lattice_suits (const PwLattice *self, const PwCustomPuzzle *draft);

/* Its cells are numbered in reading order. -1 stands for a cell that it does not have. */
int pw_lattice_count (const PwLattice *self);
PwCell pw_lattice_get_cell (const PwLattice *self, int index);
int pw_lattice_find_cell (const PwLattice *self, PwCell cell);

/* The row of a cell, and its place in that row, both from 0. */
PwCell pw_lattice_get_place (const PwLattice *self, PwCell cell);

/* The cell that an arrow key leads to, which is @cell at the edge. */
PwCell pw_lattice_step (const PwLattice *self, PwCell cell, int across, int down);

/* In board units, from cell (0, 0). */
PwPoint pw_lattice_locate (const PwLattice *self, PwCell cell);
int pw_lattice_find_near (const PwLattice *self, PwPoint point, double reach);
void pw_lattice_get_bounds (const PwLattice *self, PwPoint *low, PwPoint *high);

/* A geometry without a board, for those units. */
PwGeometry pw_lattice_fit (const PwLattice *self, int width, int height);
