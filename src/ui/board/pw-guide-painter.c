/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-guide-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/board/pw-outline.h"

#define BLOCK_RADIUS 0.47
#define RING_RADIUS 0.485
#define GAP_RADIUS 0.31
#define TINT 0.16

static const PwPoint centre = { 0, 0 };

static double
get_line_width (const PwPalette *palette)
{
  return palette->is_high_contrast ? 0.075 : 0.06;
}

static void
paint_block (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  const PwPalette *palette = &easel->palette;

  pw_outline_add_block (cr, easel->board, look->holes, BLOCK_RADIUS);
  pw_brush_set_colour (cr, pw_colour_fade (palette->guide, TINT));
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, palette->guide);
  cairo_set_line_width (cr, get_line_width (palette));
  cairo_stroke (cr);
}

static void
paint_dashes (cairo_t *cr, double radius, double width, GdkRGBA colour)
{
  pw_brush_add_broken_ring (cr, centre, radius, 12, 0.42);
  pw_brush_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_gap (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  paint_dashes (cr, GAP_RADIUS, 0.6 * get_line_width (&easel->palette), easel->palette.guide);
}

static void
paint_helper (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  const PwPalette *palette = &easel->palette;

  pw_brush_disc (cr, centre, RING_RADIUS, pw_colour_fade (palette->guide, TINT));
  paint_dashes (cr, RING_RADIUS, get_line_width (palette), palette->guide);
}

static void
paint_ring (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  const PwPalette *palette = &easel->palette;

  pw_brush_disc (cr, centre, RING_RADIUS, pw_colour_fade (palette->guide, TINT));
  pw_brush_ring (cr, centre, RING_RADIUS, get_line_width (palette) + 0.01, palette->guide);
}

/* With a glow and a bright lining, so that it differs from a plain ring by more than colour. */
static void
paint_blame (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  const PwPalette *palette = &easel->palette;

  pw_brush_disc (cr, centre, RING_RADIUS + 0.14, pw_colour_fade (palette->blame, 0.25));
  pw_brush_ring (cr, centre, RING_RADIUS - 0.06, 0.06, (GdkRGBA){ 1, 1, 1, 1 });
  pw_brush_ring (cr, centre, RING_RADIUS, get_line_width (palette) + 0.01, palette->blame);
}

void
pw_stamp_guides (PwCanvas *canvas, const PwMarks *marks)
{
  /* An arrow has a ring of its own. */
  PwHoles unringed = ~(marks->hint.is_shown ? pw_holes_of (marks->hint.jump.from) : 0);

  if (marks->block != 0)
    pw_canvas_stamp (canvas, (PwLook){ paint_block, .holes = marks->block }, (PwPoint){ 0, 0 });
  pw_canvas_stamp_holes (canvas, (PwLook){ paint_gap }, marks->gaps);
  pw_canvas_stamp_holes (canvas, (PwLook){ paint_helper }, marks->helper & unringed);
  pw_canvas_stamp_holes (canvas, (PwLook){ paint_ring }, marks->ringed & unringed);
  pw_canvas_stamp_holes (canvas, (PwLook){ paint_blame }, marks->blamed);
}
