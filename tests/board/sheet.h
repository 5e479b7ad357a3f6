/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-painter.h"

/* One square picture of a contact sheet. */
static inline void
sheet_draw (cairo_t *cr, const PwScene *scene, const PwPalette *palette, int x, int y, int size)
{
  PwCanvas *canvas = pw_canvas_new ();
  PwGeometry geometry = pw_geometry_fit (scene->board, size, size);

  geometry.origin.x += x;
  geometry.origin.y += y;
  pw_draw_scene (canvas, cr, scene, &geometry, palette, 1);
  pw_canvas_free (canvas);
}
