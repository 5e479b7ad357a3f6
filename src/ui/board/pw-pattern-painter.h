/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/board/pw-point.h"

/* A pattern, in board units. It has corners, where pegs, landings and the cursor are round. */

/* The tile around one of its holes, with an outlined diamond in the hole. Without @detail it is
 * plain gold. */
void pw_paint_pattern_tile (cairo_t *cr,
                            const PwBoard *board,
                            PwHole hole,
                            const PwPalette *palette,
                            gboolean detail);

/* The solid diamond on a peg that stands in one, around the origin. */
void pw_paint_pattern_gem (cairo_t *cr, double opacity, const PwPalette *palette);
