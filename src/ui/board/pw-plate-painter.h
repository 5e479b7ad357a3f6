/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"

/* The plate with its holes and lines, in board units. Small pictures need no @detail. */
void pw_paint_plate (cairo_t *cr, const PwBoard *board, const PwPalette *palette, gboolean detail);
