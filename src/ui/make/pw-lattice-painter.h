/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-canvas.h"
#include "ui/make/pw-lattice.h"

/* These stamp over the board of @draft. */

/* A cross wherever a hole could be drilled, and the axes of @mirror that reflect. */
void pw_stamp_lattice (PwCanvas *canvas,
                       const PwLattice *lattice,
                       const PwCustomPuzzle *draft,
                       const PwMirror *mirror);

/* Rings the @cell that is pointed at, and more faintly its images. */
void pw_stamp_lattice_cursor (PwCanvas *canvas,
                              const PwLattice *lattice,
                              const PwCustomPuzzle *draft,
                              const PwMirror *mirror,
                              PwCell cell);
