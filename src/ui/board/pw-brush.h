/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-geometry.h"

#include <gdk/gdk.h>

/* Strokes that all the painters share. They draw in board units. */

#define PW_PEG_RADIUS 0.385
#define PW_HOLE_RADIUS 0.21

/* The size of one of the image's pixels. */
double pw_brush_get_pixel (cairo_t *cr);

void pw_brush_set_colour (cairo_t *cr, GdkRGBA colour);
void pw_brush_add_stop (cairo_pattern_t *gradient, double offset, GdkRGBA colour);

/* Takes over @gradient. */
void pw_brush_set_gradient (cairo_t *cr, cairo_pattern_t *gradient);

void pw_brush_add_circle (cairo_t *cr, PwPoint centre, double radius);
void
pw_brush_add_broken_ring (cairo_t *cr, PwPoint centre, double radius, int n_pieces, double filled);
void pw_brush_add_polygon (cairo_t *cr, PwPoint centre, int n_corners, double radius, double dent);
void pw_brush_add_text (cairo_t *cr, PwPoint centre, double size, const char *text);
void pw_brush_disc (cairo_t *cr, PwPoint centre, double radius, GdkRGBA colour);
void pw_brush_ring (cairo_t *cr, PwPoint centre, double radius, double width, GdkRGBA colour);

/* Strokes the path in @colour over a wider stroke in @halo. */
void pw_brush_stroke_with_halo (cairo_t *cr, double width, GdkRGBA colour, GdkRGBA halo);
void pw_brush_text (cairo_t *cr, PwPoint centre, double size, const char *text, GdkRGBA colour);
