/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-lattice-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/pw-compat.h"

#define CROSS_ARM 0.085
#define CURSOR_RADIUS 0.44

static const GdkRGBA black = { 0, 0, 0, 1 };
static const GdkRGBA white = { 1, 1, 1, 1 };

static gboolean
has_room_for (const PwCustomPuzzle *draft, PwCell cell)
{
  const PwBoard *board = draft->puzzle.start.board;
  int column = cell.column - draft->origin.column;
  int row = cell.row - draft->origin.row;

  return pw_draft_hole_at (draft, cell) == PW_NO_HOLE && board->n_holes < PW_MAX_HOLES
         && column < PW_MAX_SPAN && board->n_columns - column <= PW_MAX_SPAN && row < PW_MAX_SPAN
         && board->n_rows - row <= PW_MAX_SPAN;
}

static void
paint_cross (cairo_t *cr, PwPoint centre, const PwPalette *palette)
{
  GdkRGBA ink = (palette->style & PW_STYLE_DARK) != 0 ? white : black;

  pw_brush_disc (cr, centre, PW_HOLE_RADIUS + 0.04, pw_colour_fade (ink, 0.06));
  cairo_move_to (cr, centre.x - CROSS_ARM, centre.y);
  cairo_line_to (cr, centre.x + CROSS_ARM, centre.y);
  cairo_move_to (cr, centre.x, centre.y - CROSS_ARM);
  cairo_line_to (cr, centre.x, centre.y + CROSS_ARM);
  cairo_set_line_width (cr, MAX (0.035, pw_brush_get_pixel (cr)));
  pw_brush_set_colour (cr, pw_colour_fade (ink, palette->is_high_contrast ? 0.9 : 0.42));
  cairo_stroke (cr);
}

static void
paint_axes (cairo_t *cr, const PwLattice *lattice, const PwMirror *mirror)
{
  static const double dashes[] = { 0.13, 0.12 };
  double x = mirror->x_sum / 4.0;
  double y = pw_lattice_locate (lattice, (PwCell){ 0, mirror->row_sum }).y / 2;
  PwPoint low, high;

  pw_lattice_get_bounds (lattice, &low, &high);
  if (mirror->flips_sideways)
    {
      cairo_move_to (cr, x, low.y + 0.1);
      cairo_line_to (cr, x, high.y - 0.1);
    }
  if (mirror->flips_upside_down)
    {
      cairo_move_to (cr, low.x + 0.1, y);
      cairo_line_to (cr, high.x - 0.1, y);
    }
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, MAX (0.03, pw_brush_get_pixel (cr)));
  pw_brush_set_colour (cr, pw_colour_fade (pw_compat_get_accent_colour (), 0.8));
  cairo_stroke (cr);
}

void
pw_paint_lattice (cairo_t *cr,
                  const PwLattice *lattice,
                  const PwCustomPuzzle *draft,
                  const PwMirror *mirror,
                  const PwPalette *palette)
{
  int n_cells = pw_lattice_count (lattice);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int i = 0; i < n_cells; i++)
    if (has_room_for (draft, pw_lattice_get_cell (lattice, i)))
      paint_cross (cr, pw_lattice_locate (lattice, pw_lattice_get_cell (lattice, i)), palette);
  paint_axes (cr, lattice, mirror);
  cairo_restore (cr);
}

void
pw_paint_lattice_cursor (cairo_t *cr,
                         const PwLattice *lattice,
                         PwCell cell,
                         const PwMirror *mirror,
                         const PwPalette *palette)
{
  PwCell images[PW_MAX_IMAGES];
  int n_images = pw_mirror_reflect (mirror, cell, images);

  for (int i = 0; i < n_images; i++)
    {
      double opacity = i == 0 ? 1 : 0.45;

      pw_brush_add_circle (cr, pw_lattice_locate (lattice, images[i]), CURSOR_RADIUS);
      pw_brush_stroke_with_halo (cr, 0.05, pw_colour_fade (pw_compat_get_accent_colour (), opacity),
                                 pw_colour_fade (palette->halo, opacity));
    }
}
