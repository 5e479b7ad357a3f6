/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/board/pw-scene.h"

/* The marks that teach, in board units and under the pegs: a package, and the rings. */
void
pw_paint_guides (cairo_t *cr, const PwBoard *board, const PwMarks *marks, const PwPalette *palette);
