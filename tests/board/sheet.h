/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-painter.h"

/* One square picture of a contact sheet. */
static inline void
sheet_draw (cairo_t *cr, const PwScene *scene, const PwPalette *palette, int x, int y, int size)
{
  PwPainter *painter = pw_painter_new ();
  PwGeometry geometry = pw_geometry_fit (scene->board, size, size);

  geometry.origin.x += x;
  geometry.origin.y += y;
  pw_painter_draw (painter, cr, scene, &geometry, palette, 1);
  pw_painter_free (painter);
}
