/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-lattice-painter.h"

#include "ui/board/pw-brush.h"

#define CROSS_ARM 0.085
#define CURSOR_RADIUS 0.44
#define AXIS_INSET 0.1

static const PwPoint centre = { 0, 0 };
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

/* On a disc of its own, since it may lie on the window or on a plate of any colour. */
static void
paint_cross (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  const PwPalette *palette = &easel->palette;
  gboolean is_dark = (palette->style & PW_STYLE_DARK) != 0;
  GdkRGBA ink = is_dark ? white : black;

  pw_brush_disc (cr, centre, PW_HOLE_RADIUS + 0.02,
                 pw_colour_fade (pw_colour_shade (ink, is_dark ? -0.8F : 0.91F), 0.65));
  cairo_move_to (cr, -CROSS_ARM, 0);
  cairo_line_to (cr, CROSS_ARM, 0);
  cairo_move_to (cr, 0, -CROSS_ARM);
  cairo_line_to (cr, 0, CROSS_ARM);
  cairo_set_line_width (cr, MAX (0.035, pw_brush_get_pixel (cr)));
  pw_brush_set_colour (cr, pw_colour_fade (ink, palette->is_high_contrast ? 0.9 : 0.42));
  cairo_stroke (cr);
}

/* Its kind is its length, in tenths of a unit. */
static void
paint_level_axis (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  static const double dashes[] = { 0.13, 0.12 };

  cairo_move_to (cr, AXIS_INSET, 0);
  cairo_line_to (cr, look->kind / 10.0 - AXIS_INSET, 0);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, MAX (0.03, pw_brush_get_pixel (cr)));
  pw_brush_set_colour (cr, pw_colour_fade (easel->palette.accent, 0.8));
  cairo_stroke (cr);
}

static void
paint_upright_axis (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  cairo_rotate (cr, G_PI / 2);
  paint_level_axis (cr, look, easel);
}

static void
paint_cursor (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_add_circle (cr, centre, CURSOR_RADIUS);
  pw_brush_stroke_with_halo (cr, 0.05, easel->palette.accent, easel->palette.halo);
}

/* The canvas counts from the draft's corner, and the lattice from its own cell (0, 0). */
static PwPoint
on_canvas (const PwLattice *lattice, const PwCustomPuzzle *draft, PwPoint point)
{
  PwPoint corner = pw_lattice_locate (lattice, draft->origin);

  return (PwPoint){ point.x - corner.x, point.y - corner.y };
}

void
pw_stamp_lattice (PwCanvas *canvas,
                  const PwLattice *lattice,
                  const PwCustomPuzzle *draft,
                  const PwMirror *mirror)
{
  PwPoint middle = { mirror->x_sum / 4.0,
                     pw_lattice_locate (lattice, (PwCell){ 0, mirror->row_sum }).y / 2 };
  int n_cells = pw_lattice_count (lattice);
  PwPoint low, high;

  for (int i = 0; i < n_cells; i++)
    {
      PwCell cell = pw_lattice_get_cell (lattice, i);

      if (has_room_for (draft, cell))
        pw_canvas_stamp (canvas, (PwLook){ paint_cross },
                         on_canvas (lattice, draft, pw_lattice_locate (lattice, cell)));
    }

  pw_lattice_get_bounds (lattice, &low, &high);
  if (mirror->flips_sideways)
    pw_canvas_stamp (canvas, (PwLook){ paint_upright_axis, (int) (10 * (high.y - low.y)) },
                     on_canvas (lattice, draft, (PwPoint){ middle.x, low.y }));
  if (mirror->flips_upside_down)
    pw_canvas_stamp (canvas, (PwLook){ paint_level_axis, (int) (10 * (high.x - low.x)) },
                     on_canvas (lattice, draft, (PwPoint){ low.x, middle.y }));
}

void
pw_stamp_lattice_cursor (PwCanvas *canvas,
                         const PwLattice *lattice,
                         const PwCustomPuzzle *draft,
                         const PwMirror *mirror,
                         PwCell cell)
{
  PwCell images[PW_MAX_IMAGES];
  int n_images = pw_mirror_reflect (mirror, cell, images);

  for (int i = 0; i < n_images; i++)
    {
      PwPoint at = on_canvas (lattice, draft, pw_lattice_locate (lattice, images[i]));

      pw_canvas_stamp_posed (canvas, (PwLook){ paint_cursor },
                             (PwPose){ at, 1, i == 0 ? 1 : 0.45 });
    }
}
