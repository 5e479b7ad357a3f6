/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-geometry.h"
#include "ui/board/pw-palette.h"

/* A peg and its shadow reach no further than this from the peg's centre. */
#define PW_PEG_EXTENT 0.56

/* These draw in board units, around the origin. */
void pw_paint_peg_shadow (cairo_t *cr, double strength);
void pw_paint_peg (cairo_t *cr, PwPeg peg, const PwPalette *palette);

/* With no more detail than a few pixels can show, and its own shadow. */
void pw_paint_small_peg (cairo_t *cr, PwPeg peg, const PwPalette *palette);

/* Fades the peg under it into the plate. Its hole does not show through. */
void pw_paint_peg_veil (cairo_t *cr, const PwPalette *palette);

/* A peg flying apart, with @progress from 0 to 1. */
void
pw_paint_burst (cairo_t *cr, PwPoint centre, PwPeg peg, double progress, const PwPalette *palette);

/* Thrown up from @centre to about @height above it. */
void pw_paint_confetti (cairo_t *cr,
                        PwPoint centre,
                        double height,
                        double progress,
                        const PwPalette *palette);
