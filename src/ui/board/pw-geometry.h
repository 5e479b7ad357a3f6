/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-point.h"

#include <cairo.h>

/* A board fitted into a widget: a point's pixel is origin + point * pitch. */
typedef struct
{
  const PwBoard *board;
  double pitch;
  PwPoint origin;
} PwGeometry;

PwGeometry pw_geometry_fit (const PwBoard *board, int width, int height);
PwPoint pw_geometry_to_pixels (const PwGeometry *self, PwPoint point);
PwPoint pw_geometry_from_pixels (const PwGeometry *self, double x, double y);

/* Makes @cr draw in board units. */
void pw_geometry_apply (const PwGeometry *self, cairo_t *cr);
