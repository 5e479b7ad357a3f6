/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/board/pw-scene.h"

/* The marks of a scene, in board units: those that lie on the plate, and those that float on top.
 */
void pw_paint_marks_below (cairo_t *cr, const PwScene *scene, const PwPalette *palette);
void pw_paint_marks_above (cairo_t *cr, const PwScene *scene, const PwPalette *palette);

void pw_paint_lost_rim (cairo_t *cr, const PwBoard *board, const PwPalette *palette);
