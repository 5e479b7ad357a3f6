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
#define LEAST_PITCH_FOR_GEMS 20

static const PwPoint centre = { 0, 0 };

/* The grid's own cell, so that the tiles of a pattern join into a picture. */
static void
add_tile (cairo_t *cr, PwGrid grid)
{
  int n_sides = grid == PW_GRID_HEX ? 6 : 4;
  double turn = 2 * G_PI / n_sides;
  double reach = (TILE_REACH - TILE_ROUNDING) / cos (turn / 2);

  cairo_new_sub_path (cr);
  for (int i = 0; i < n_sides; i++)
    cairo_arc (cr, reach * cos (turn * (i + 0.5)), reach * sin (turn * (i + 0.5)), TILE_ROUNDING,
               turn * i, turn * (i + 1));
  cairo_close_path (cr);
}

static void
fill_tile (cairo_t *cr, PwGrid grid, GdkRGBA colour)
{
  add_tile (cr, grid);
  pw_brush_add_circle (cr, centre, PW_HOLE_RADIUS);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  pw_brush_set_colour (cr, colour);
  cairo_fill (cr);
}

gboolean
pw_pattern_shows_gems (const PwEasel *easel)
{
  return easel->pitch >= LEAST_PITCH_FOR_GEMS;
}

static void
paint_tile (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  const PwPalette *palette = &easel->palette;
  gboolean detail = pw_pattern_shows_gems (easel);

  fill_tile (cr, easel->board->grid, detail ? palette->pattern_bed : palette->gold);
  add_tile (cr, easel->board->grid);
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

static void
paint_gem (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_add_polygon (cr, centre, 4, GEM_RADIUS, 0);
  pw_brush_set_colour (cr, easel->palette.gold);
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, easel->palette.gold_edge);
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
}

void
pw_stamp_pattern_tiles (PwCanvas *canvas, PwHoles pattern)
{
  pw_canvas_stamp_holes (canvas, (PwLook){ paint_tile }, pattern);
}

void
pw_stamp_pattern_gem (PwCanvas *canvas, PwPose pose)
{
  pw_canvas_stamp_posed (canvas, (PwLook){ paint_gem }, pose);
}
