/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-pattern-painter.h"

#include "ui/board/pw-brush.h"

#include <math.h>

#define TILE_REACH 0.458 /* from the hole to the middle of a side */
#define TILE_ROUNDING 0.13
#define EDGE 0.04
#define BOLD_EDGE 0.06
#define GEM_RADIUS 0.17
#define SOCKET_RADIUS 0.125

/* The grid's own cell, so that the tiles of a pattern join into a picture. */
static void
add_tile (cairo_t *cr, PwGrid grid, PwPoint centre)
{
  int n_sides = grid == PW_GRID_HEX ? 6 : 4;
  double turn = 2 * G_PI / n_sides;
  double reach = (TILE_REACH - TILE_ROUNDING) / cos (turn / 2);

  cairo_new_sub_path (cr);
  for (int i = 0; i < n_sides; i++)
    cairo_arc (cr, centre.x + reach * cos (turn * (i + 0.5)),
               centre.y + reach * sin (turn * (i + 0.5)), TILE_ROUNDING, turn * i, turn * (i + 1));
  cairo_close_path (cr);
}

static void
fill_tile (cairo_t *cr, PwGrid grid, PwPoint centre, GdkRGBA colour)
{
  add_tile (cr, grid, centre);
  pw_brush_add_circle (cr, centre, PW_HOLE_RADIUS);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  pw_brush_set_colour (cr, colour);
  cairo_fill (cr);
}

void
pw_paint_pattern_tile (cairo_t *cr,
                       const PwBoard *board,
                       PwHole hole,
                       const PwPalette *palette,
                       gboolean detail)
{
  PwPoint centre = pw_point_of_hole (board, hole);

  fill_tile (cr, board->grid, centre, detail ? palette->pattern_bed : palette->gold);
  add_tile (cr, board->grid, centre);
  pw_brush_set_colour (cr, palette->pattern);
  cairo_set_line_width (
      cr, palette->is_high_contrast || !detail ? BOLD_EDGE : MAX (EDGE, pw_brush_get_pixel (cr)));
  cairo_stroke (cr);
  if (!detail)
    return;

  pw_brush_add_polygon (cr, centre, 4, SOCKET_RADIUS, 0);
  cairo_set_line_width (cr, EDGE);
  cairo_stroke (cr);
}

void
pw_paint_pattern_gem (cairo_t *cr, double opacity, const PwPalette *palette)
{
  pw_brush_add_polygon (cr, (PwPoint){ 0, 0 }, 4, GEM_RADIUS, 0);
  pw_brush_set_colour (cr, pw_colour_fade (palette->gold, opacity));
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, pw_colour_fade (palette->gold_edge, opacity));
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
}
