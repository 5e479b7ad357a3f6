/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/make/pw-lattice-view.h"
#include "ui/make/pw-lattice.h"

#include <adwaita.h>

/* Shared by the parts of the lattice widget: the view, its pointer and its cells. */

struct _PwLatticeView
{
  GtkDrawingArea parent_instance;

  PwEditor *editor;
  PwLattice lattice;
  PwGeometry geometry;
  PwCanvas *canvas;

  AdwAnimation *zoom; /* from the geometry of the lattice before */
  PwGeometry zoomed_from;

  GPtrArray *cells; /* the widgets, in the lattice's order; none while it is out of view */
  PwCell cursor;
  gboolean shows_cursor;
  gboolean is_drawing; /* a key has painted the cursor's cell, so Shift and an arrow draw on */

  int pointed; /* a cell's number, or -1 */
  gboolean is_dragged;
  gboolean has_tapped; /* in this drag */
  PwPoint tip;
};

void pw_lattice_pointer_init (PwLatticeView *self);

void pw_lattice_cells_init (PwLatticeView *self);
void pw_lattice_cells_rebuild (PwLatticeView *self);
void pw_lattice_cells_describe (PwLatticeView *self);
void pw_lattice_cells_allocate (PwLatticeView *self);
void pw_lattice_cells_clear (PwLatticeView *self);
gboolean pw_lattice_cells_focus (PwLatticeView *self, PwCell cell);
