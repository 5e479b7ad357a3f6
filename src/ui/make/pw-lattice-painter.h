/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/make/pw-lattice.h"

/* These draw over the board, in the lattice's units. */

/* A cross wherever a hole could be drilled, and the axes of @mirror that reflect. */
void pw_paint_lattice (cairo_t *cr,
                       const PwLattice *lattice,
                       const PwCustomPuzzle *draft,
                       const PwMirror *mirror,
                       const PwPalette *palette);

/* Rings the @cell that is pointed at, and more faintly its images. */
void pw_paint_lattice_cursor (cairo_t *cr,
                              const PwLattice *lattice,
                              PwCell cell,
                              const PwMirror *mirror,
                              const PwPalette *palette);
