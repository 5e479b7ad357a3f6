/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-geometry.h"
#include "ui/board/pw-palette.h"

/* These draw in board units, around the origin. */
void pw_paint_peg_shadow (cairo_t *cr, double strength);
void pw_paint_peg (cairo_t *cr, PwPeg peg, const PwPalette *palette);

/* With no more detail than a few pixels can show, and its own shadow. */
void pw_paint_small_peg (cairo_t *cr, PwPeg peg, const PwPalette *palette);

/* Fades the peg under it into the plate. Its hole does not show through. */
void pw_paint_peg_veil (cairo_t *cr, const PwPalette *palette);
