/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"
#include "ui/board/pw-scene.h"

/* The golden things that reward a player, in board units. */

/* On the last peg or the top of a pattern, or large in the middle of a board that is cleared. */
void pw_paint_crown (cairo_t *cr, const PwScene *scene, const PwPalette *palette);
void pw_paint_pop_count (cairo_t *cr, const PwPopCount *count, const PwPalette *palette);
