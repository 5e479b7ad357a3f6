/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-guide-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/board/pw-outline.h"

#define BLOCK_RADIUS 0.47
#define RING_RADIUS 0.485
#define GAP_RADIUS 0.31
#define TINT 0.16

static double
get_line_width (const PwPalette *palette)
{
  return palette->is_high_contrast ? 0.075 : 0.06;
}

static void
paint_block (cairo_t *cr, const PwBoard *board, PwHoles block, const PwPalette *palette)
{
  pw_outline_add_block (cr, board, block, BLOCK_RADIUS);
  pw_brush_set_colour (cr, pw_colour_fade (palette->guide, TINT));
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, palette->guide);
  cairo_set_line_width (cr, get_line_width (palette));
  cairo_stroke (cr);
}

static void
paint_dashes (cairo_t *cr, PwPoint centre, double radius, double width, GdkRGBA colour)
{
  pw_brush_add_broken_ring (cr, centre, radius, 12, 0.42);
  pw_brush_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_helper (cairo_t *cr, PwPoint centre, const PwPalette *palette)
{
  pw_brush_disc (cr, centre, RING_RADIUS, pw_colour_fade (palette->guide, TINT));
  paint_dashes (cr, centre, RING_RADIUS, get_line_width (palette), palette->guide);
}

static void
paint_ring (cairo_t *cr, PwPoint centre, const PwPalette *palette)
{
  pw_brush_disc (cr, centre, RING_RADIUS, pw_colour_fade (palette->guide, TINT));
  pw_brush_ring (cr, centre, RING_RADIUS, get_line_width (palette) + 0.01, palette->guide);
}

/* With a glow and a bright lining, so that it differs from a plain ring by more than colour. */
static void
paint_blame (cairo_t *cr, PwPoint centre, const PwPalette *palette)
{
  pw_brush_disc (cr, centre, RING_RADIUS + 0.14, pw_colour_fade (palette->blame, 0.25));
  pw_brush_ring (cr, centre, RING_RADIUS - 0.06, 0.06, (GdkRGBA){ 1, 1, 1, 1 });
  pw_brush_ring (cr, centre, RING_RADIUS, get_line_width (palette) + 0.01, palette->blame);
}

void
pw_paint_guides (cairo_t *cr, const PwBoard *board, const PwMarks *marks, const PwPalette *palette)
{
  /* An arrow has a ring of its own. */
  PwHoles unringed = ~(marks->hint.is_shown ? pw_holes_of (marks->hint.jump.from) : 0);

  if (marks->block != 0)
    paint_block (cr, board, marks->block, palette);

  PW_FOREACH_HOLE (hole, marks->gaps)
    paint_dashes (cr, pw_point_of_hole (board, hole), GAP_RADIUS, 0.6 * get_line_width (palette),
                  palette->guide);
  PW_FOREACH_HOLE (hole, marks->helper & unringed)
    paint_helper (cr, pw_point_of_hole (board, hole), palette);
  PW_FOREACH_HOLE (hole, marks->ringed & unringed)
    paint_ring (cr, pw_point_of_hole (board, hole), palette);
  PW_FOREACH_HOLE (hole, marks->blamed)
    paint_blame (cr, pw_point_of_hole (board, hole), palette);
}
