/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-plate-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/board/pw-outline.h"

#include <math.h>

#define THICKNESS 0.1
#define SHADOW_LAYERS 6
#define GRAIN_SPACING 0.13
#define SHEEN_PIXELS 48
#define FAINT_TOLERANCE 0.6 /* pixels by which a curve that is barely seen may be off */
#define FINE_LINE 0.036
#define GAP_BAR 0.5
#define HOLE_REACH (PW_HOLE_RADIUS + 0.05) /* past its lip */

static const GdkRGBA black = { 0, 0, 0, 1 };

static void
add_edge (cairo_t *cr, const PwOutline *outline, double growth, double drop)
{
  cairo_save (cr);
  cairo_translate (cr, 0, drop);
  pw_outline_add_path (outline, cr, growth);
  cairo_restore (cr);
}

static void
paint_shadow_and_side (cairo_t *cr, const PwOutline *outline, const PwPalette *palette)
{
  /* Each layer is too faint for its edge to need smoothing. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_tolerance (cr, FAINT_TOLERANCE);
  pw_brush_set_colour (cr, pw_colour_fade (black, 0.028));
  for (int i = 1; i <= SHADOW_LAYERS; i++)
    {
      add_edge (cr, outline, -0.06, THICKNESS + 0.04);
      cairo_set_line_width (cr, 0.04 * i);
      cairo_stroke (cr);
    }
  cairo_restore (cr);

  add_edge (cr, outline, 0, THICKNESS);
  pw_brush_set_colour (cr, palette->plate_side);
  cairo_fill (cr);
}

/* Long, faint, slightly wandering lines. Sines in place of chance keep it the same every time. */
static void
paint_grain (cairo_t *cr, const PwOutline *outline, const PwPalette *palette)
{
  double width = outline->high.x - outline->low.x;
  int n_lines = (int) ((outline->high.y - outline->low.y + 1) / GRAIN_SPACING);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, FAINT_TOLERANCE);
  for (int i = 0; i < n_lines; i++)
    {
      double y = outline->low.y - 0.5 + GRAIN_SPACING * (i + 0.45 * sin (i * 2.4));
      double sway = 0.5 * sin (i * 0.13) + 0.05 * sin (i * 1.7);

      cairo_move_to (cr, outline->low.x, y + 0.2);
      cairo_curve_to (cr, outline->low.x + width * 0.35, y + sway, outline->low.x + width * 0.6,
                      y - sway, outline->high.x, y - 0.2);
      cairo_set_line_width (cr, 0.028 + 0.018 * sin (i * 3.1));
      pw_brush_set_colour (cr, pw_colour_fade (palette->grain, 0.055 + 0.04 * sin (i * 5.3)));
      cairo_stroke (cr);
    }
}

/* A pool of light, drawn small and stretched: a round gradient is slow over a whole window. */
static void
paint_sheen (cairo_t *cr, const PwOutline *outline, GdkRGBA colour)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SHEEN_PIXELS, SHEEN_PIXELS);
  cairo_pattern_t *pool = cairo_pattern_create_radial (0.3, 0.24, 0, 0.3, 0.24, 0.62);
  cairo_t *small = cairo_create (image);

  pw_brush_add_stop (pool, 0, colour);
  pw_brush_add_stop (pool, 0.25, pw_colour_fade (colour, 0.75));
  pw_brush_add_stop (pool, 0.65, pw_colour_fade (colour, 0.2));
  pw_brush_add_stop (pool, 1, pw_colour_fade (colour, 0));
  cairo_scale (small, SHEEN_PIXELS, SHEEN_PIXELS);
  pw_brush_set_gradient (small, pool);
  cairo_paint (small);
  cairo_destroy (small);

  cairo_save (cr);
  cairo_translate (cr, outline->low.x, outline->low.y);
  cairo_scale (cr, (outline->high.x - outline->low.x) / SHEEN_PIXELS,
               (outline->high.y - outline->low.y) / SHEEN_PIXELS);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static void
paint_flat_face (cairo_t *cr, const PwOutline *outline, const PwPalette *palette)
{
  double width = MAX (0.04, pw_brush_get_pixel (cr));

  add_edge (cr, outline, -width / 2, 0);
  pw_brush_set_colour (cr, palette->plate_light);
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, palette->is_high_contrast ? palette->ink : palette->plate_side);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_face (cairo_t *cr, const PwOutline *outline, const PwPalette *palette, gboolean detail)
{
  cairo_pattern_t *face = cairo_pattern_create_linear (0, outline->low.y, 0, outline->high.y);
  cairo_pattern_t *bevel = cairo_pattern_create_linear (0, outline->low.y, 0, outline->high.y);

  pw_brush_add_stop (face, 0, palette->plate_light);
  pw_brush_add_stop (face, 1, palette->plate_dark);

  /* The face is cut from a whole plank: cairo is slow to clip lines and gradients to a curve. */
  cairo_push_group (cr);
  pw_brush_set_gradient (cr, face);
  cairo_paint (cr);
  if (palette->sheen.alpha > 0)
    paint_sheen (cr, outline, palette->sheen);
  if (detail && palette->grain.alpha > 0)
    paint_grain (cr, outline, palette);
  cairo_pop_group_to_source (cr);
  add_edge (cr, outline, 0, 0);
  cairo_fill (cr);

  pw_brush_add_stop (bevel, 0, pw_colour_shade (palette->plate_light, 0.16F));
  pw_brush_add_stop (bevel, 1, pw_colour_shade (palette->plate_dark, 0.07F));
  pw_brush_set_gradient (cr, bevel);
  if (palette->is_high_contrast)
    pw_brush_set_colour (cr, palette->ink);
  cairo_set_line_width (cr, 0.04);
  add_edge (cr, outline, -0.02, 0);
  cairo_stroke (cr);
}

/* A cut in the plate: its lower lip catches the light. */
static void
engrave (cairo_t *cr, double width, GdkRGBA colour, const PwPalette *palette)
{
  cairo_path_t *path = cairo_copy_path (cr);

  cairo_new_path (cr);
  cairo_set_line_width (cr, width);
  cairo_save (cr);
  cairo_translate (cr, 0, 0.018);
  cairo_append_path (cr, path);
  pw_brush_set_colour (cr, pw_colour_fade (palette->lip, 0.7));
  cairo_stroke (cr);
  cairo_restore (cr);

  cairo_append_path (cr, path);
  pw_brush_set_colour (cr, colour);
  cairo_stroke (cr);
  cairo_path_destroy (path);
}

static void
add_lines (cairo_t *cr, const PwBoard *board)
{
  PW_FOREACH_HOLE (hole, board->holes)
    PW_FOREACH_HOLE (other, board->neighbours[hole])
      if (other > hole)
        {
          PwPoint from = pw_point_of_hole (board, hole);
          PwPoint to = pw_point_of_hole (board, other);

          cairo_move_to (cr, from.x, from.y);
          cairo_line_to (cr, to.x, to.y);
        }
}

/* Finer than lines that may be missing, since there are so many, but never too fine to see. */
static void
paint_diagonal_grid (cairo_t *cr, const PwBoard *board, const PwPalette *palette)
{
  add_lines (cr, board);
  engrave (cr, CLAMP (0.8 * pw_brush_get_pixel (cr), FINE_LINE, 3 * FINE_LINE), palette->line,
           palette);
}

/* A bar across each missing line, so that the gaps show on a full board too. */
static void
paint_gaps (cairo_t *cr, const PwBoard *board, const PwPalette *palette)
{
  PW_FOREACH_HOLE (hole, board->holes)
    PW_FOREACH_HOLE (other, board->holes & ~board->neighbours[hole])
      {
        PwPoint from = pw_point_of_hole (board, hole);
        PwPoint to = pw_point_of_hole (board, other);
        PwPoint middle = pw_point_between (from, to, 0.5);
        PwPoint half = { (to.y - from.y) * GAP_BAR / 2, (from.x - to.x) * GAP_BAR / 2 };

        if (other <= hole || pw_point_distance (from, to) > 1.1)
          continue;
        cairo_move_to (cr, middle.x - half.x, middle.y - half.y);
        cairo_line_to (cr, middle.x + half.x, middle.y + half.y);
      }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  engrave (cr, 0.085, palette->gap, palette);
}

static void
drill_hole (cairo_t *cr, PwPoint centre, const PwPalette *palette)
{
  cairo_pattern_t *depth =
      cairo_pattern_create_linear (0, centre.y - PW_HOLE_RADIUS, 0, centre.y + PW_HOLE_RADIUS);

  pw_brush_disc (cr, (PwPoint){ centre.x, centre.y + 0.02 }, PW_HOLE_RADIUS + 0.008, palette->lip);
  pw_brush_add_stop (depth, 0, pw_colour_shade (palette->hole, -0.34F));
  pw_brush_add_stop (depth, 0.45, palette->hole);
  pw_brush_add_stop (depth, 1, pw_colour_shade (palette->hole, 0.06F));
  pw_brush_set_gradient (cr, depth);
  pw_brush_add_circle (cr, centre, PW_HOLE_RADIUS);
  cairo_fill (cr);
}

static void
paint_hole (cairo_t *cr, PwPoint centre, const PwPalette *palette, gboolean detail)
{
  if (detail && !palette->is_flat)
    drill_hole (cr, centre, palette);
  else
    pw_brush_disc (cr, centre, PW_HOLE_RADIUS, palette->hole);
  if (palette->is_high_contrast)
    pw_brush_ring (cr, centre, PW_HOLE_RADIUS, 0.03, palette->ink);
}

/* Copies of one, which is far quicker. Each lies on a whole pixel, as the peg in it will. */
static void
stamp_holes (cairo_t *cr, const PwBoard *board, const PwPalette *palette)
{
  double pitch = 1 / pw_brush_get_pixel (cr);
  int reach = (int) ceil (HOLE_REACH * pitch);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2 * reach, 2 * reach);
  cairo_t *small = cairo_create (image);

  cairo_translate (small, reach, reach);
  cairo_scale (small, pitch, pitch);
  paint_hole (small, (PwPoint){ 0, 0 }, palette, TRUE);
  cairo_destroy (small);

  PW_FOREACH_HOLE (hole, board->holes)
    {
      PwPoint centre = pw_point_of_hole (board, hole);

      cairo_save (cr);
      cairo_user_to_device (cr, &centre.x, &centre.y);
      cairo_identity_matrix (cr);
      cairo_set_source_surface (cr, image, round (centre.x) - reach, round (centre.y) - reach);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  cairo_surface_destroy (image);
}

void
pw_paint_plate (cairo_t *cr, const PwBoard *board, const PwPalette *palette, gboolean detail)
{
  PwOutline outline = pw_outline_trace (board);

  if (palette->is_flat)
    paint_flat_face (cr, &outline, palette);
  else
    {
      paint_shadow_and_side (cr, &outline, palette);
      paint_face (cr, &outline, palette, detail);
    }

  if (detail && board->grid == PW_GRID_SQUARE)
    {
      add_edge (cr, &outline, -0.13, 0);
      engrave (cr, 0.022, palette->groove, palette);
    }

  /* Lines are drawn only where they carry a rule: diagonals count, or some are missing. */
  if (board->grid == PW_GRID_DIAGONAL)
    paint_diagonal_grid (cr, board, palette);
  else if (board->has_missing_lines)
    {
      add_lines (cr, board);
      engrave (cr, 0.075, palette->line, palette);
      paint_gaps (cr, board, palette);
    }

  if (detail)
    stamp_holes (cr, board, palette);
  else
    PW_FOREACH_HOLE (hole, board->holes)
      paint_hole (cr, pw_point_of_hole (board, hole), palette, FALSE);
}
