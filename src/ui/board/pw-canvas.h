/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-geometry.h"
#include "ui/board/pw-look.h"

/* A frame, as looks stamped one over another. Each look is painted once and kept, so an animation
 * only moves, scales and fades pictures. */
typedef struct PwCanvas PwCanvas;

typedef struct
{
  PwPoint at;
  double scale;
  double opacity;
  double angle; /* in radians, clockwise */
  double tilt;  /* the same about its own horizontal axis, which flattens it */
} PwPose;

PwCanvas *pw_canvas_new (void);
void pw_canvas_free (PwCanvas *self);

/* Starts an empty frame. @scale is the device's pixels to one of @geometry's. */
void pw_canvas_begin (PwCanvas *self,
                      const PwGeometry *geometry,
                      const PwPalette *palette,
                      double scale);
const PwEasel *pw_canvas_get_easel (PwCanvas *self);

void pw_canvas_stamp (PwCanvas *self, PwLook look, PwPoint at);
void pw_canvas_stamp_holes (PwCanvas *self, PwLook look, PwHoles holes);
void pw_canvas_stamp_posed (PwCanvas *self, PwLook look, PwPose pose);

/* These show the frame. GTK compares it with the last, and repaints only around what has moved. */
void pw_canvas_draw (PwCanvas *self, cairo_t *cr);
void pw_canvas_snapshot (PwCanvas *self, GtkSnapshot *snapshot, GtkWidget *widget);
