/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-geometry.h"

#include "ui/board/pw-outline.h"

/* Room around the plate, in board units, for its thickness and shadow. */
#define MARGIN 0.07
#define MARGIN_BELOW 0.21

/* A board of fewer holes does not fill a large room: it gets the pegs of a middling one. */
#define FEW_HOLES 13
#define MIDDLING_SPAN 6.0
#define MODEST_PITCH 72.0 /* pixels */

static double
get_largest_pitch (const PwBoard *board, int width, int height)
{
  if (board->n_holes >= FEW_HOLES)
    return G_MAXDOUBLE;
  return MAX (MIN (width, height) / MIDDLING_SPAN, MODEST_PITCH);
}

PwGeometry
pw_geometry_fit (const PwBoard *board, int width, int height)
{
  PwOutline outline = pw_outline_trace (board);
  double span_x = outline.high.x - outline.low.x + 2 * MARGIN;
  double span_y = outline.high.y - outline.low.y + MARGIN + MARGIN_BELOW;
  double pitch = MIN (width / span_x, height / span_y);

  pitch = CLAMP (pitch, 0.01, get_largest_pitch (board, width, height));

  return (PwGeometry){
    .board = board,
    .pitch = pitch,
    .origin = { (width - span_x * pitch) / 2 + (MARGIN - outline.low.x) * pitch,
                (height - span_y * pitch) / 2 + (MARGIN - outline.low.y) * pitch },
  };
}

PwPoint
pw_geometry_to_pixels (const PwGeometry *self, PwPoint point)
{
  return (PwPoint){ self->origin.x + point.x * self->pitch,
                    self->origin.y + point.y * self->pitch };
}

PwPoint
pw_geometry_from_pixels (const PwGeometry *self, double x, double y)
{
  return (PwPoint){ (x - self->origin.x) / self->pitch, (y - self->origin.y) / self->pitch };
}

void
pw_geometry_apply (const PwGeometry *self, cairo_t *cr)
{
  cairo_translate (cr, self->origin.x, self->origin.y);
  cairo_scale (cr, self->pitch, self->pitch);
}
