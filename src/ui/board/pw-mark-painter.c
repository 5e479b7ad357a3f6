/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-mark-painter.h"

#include "core/solver/pw-analysis.h"
#include "ui/board/pw-brush.h"
#include "ui/board/pw-guide-painter.h"
#include "ui/board/pw-outline.h"
#include "ui/pw-wording.h"

#include <math.h>
#include <string.h>

#define MARK_RADIUS 0.37
#define AROUND_PEG 0.455
#define NAME_DROP 0.35
#define NAME_SIZE 0.23
#define LEAST_NAME_PIXELS 8.5
#define RIM_WIDTH 0.13
#define RIM_STRIPE 0.5

static const GdkRGBA white = { 1, 1, 1, 1 };

static void
paint_star (cairo_t *cr, PwPoint centre, double radius, GdkRGBA colour, const PwPalette *palette)
{
  pw_brush_add_polygon (cr, centre, 10, radius, 0.52);
  pw_brush_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, palette->gold_edge);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
}

static void
paint_target (cairo_t *cr, const PwScene *scene, const PwPalette *palette)
{
  PwPoint centre = pw_point_of_hole (scene->board, scene->target);

  pw_brush_ring (cr, centre, AROUND_PEG, 0.035, pw_colour_fade (palette->ink, 0.45));
  pw_brush_add_polygon (cr, centre, 10, 0.15, 0.55);
  pw_brush_set_colour (cr, palette->gold);
  cairo_fill (cr);
}

static void
add_tick (cairo_t *cr, PwPoint at)
{
  cairo_move_to (cr, at.x - 0.11, at.y);
  cairo_line_to (cr, at.x - 0.03, at.y + 0.09);
  cairo_line_to (cr, at.x + 0.11, at.y - 0.08);
}

static void
add_cross (cairo_t *cr, PwPoint at)
{
  cairo_move_to (cr, at.x - 0.09, at.y - 0.09);
  cairo_line_to (cr, at.x + 0.09, at.y + 0.09);
  cairo_move_to (cr, at.x + 0.09, at.y - 0.09);
  cairo_line_to (cr, at.x - 0.09, at.y + 0.09);
}

static GdkRGBA
get_landing_colour (const PwScene *scene, PwHole hole, const PwPalette *palette)
{
  if (pw_holes_has (scene->marks.off_target, hole))
    return palette->off_target;
  return pw_holes_has (scene->marks.losing, hole) ? palette->bad : palette->good;
}

static void
paint_landing (cairo_t *cr, const PwScene *scene, PwHole hole, const PwPalette *palette)
{
  gboolean loses = pw_holes_has (scene->marks.losing, hole);
  gboolean is_judged = loses || pw_holes_has (scene->marks.winning, hole);
  GdkRGBA colour =
      pw_colour_fade (get_landing_colour (scene, hole, palette), scene->landings_opacity);
  PwPoint centre = pw_point_of_hole (scene->board, hole);
  double radius = MARK_RADIUS * (hole == scene->aimed ? 1.14 : 0.7 + 0.3 * scene->landings_opacity);

  pw_brush_disc (cr, centre, radius + 0.06, pw_colour_fade (palette->bed, scene->landings_opacity));
  pw_brush_disc (cr, centre, radius, pw_colour_fade (colour, hole == scene->aimed ? 0.5 : 0.32));
  pw_brush_disc (cr, centre, PW_HOLE_RADIUS, pw_colour_fade (colour, is_judged ? 1 : 0.7));
  pw_brush_ring (cr, centre, radius, 0.06, colour);
  if (!is_judged)
    return;

  (loses ? add_cross : add_tick) (cr, centre);
  pw_brush_set_colour (cr, palette->halo);
  cairo_stroke (cr);
}

/* Striped like a barrier, so that it does not depend on its colour. */
void
pw_paint_lost_rim (cairo_t *cr, const PwBoard *board, const PwPalette *palette)
{
  static const double stripes[] = { 0.4 * RIM_STRIPE, 0.6 * RIM_STRIPE };
  PwOutline outline = pw_outline_trace (board);

  pw_outline_add_path (&outline, cr, 0.01 - RIM_WIDTH / 2);
  pw_brush_set_colour (cr, palette->lost);
  cairo_set_line_width (cr, RIM_WIDTH);
  cairo_stroke_preserve (cr);

  pw_brush_set_colour (cr, white);
  cairo_set_line_width (cr, RIM_WIDTH - 0.06);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, stripes, G_N_ELEMENTS (stripes), 0);
  cairo_stroke (cr);
}

static void
paint_movable (cairo_t *cr, PwPoint centre, const PwPalette *palette)
{
  pw_brush_disc (cr, centre, AROUND_PEG, pw_colour_fade (palette->halo, 0.6));
  pw_brush_ring (cr, centre, AROUND_PEG, 0.045, pw_colour_fade (palette->ink, 0.85));
}

void
pw_paint_marks_below (cairo_t *cr, const PwScene *scene, const PwPalette *palette)
{
  if (scene->target != PW_NO_HOLE)
    paint_target (cr, scene, palette);

  PW_FOREACH_HOLE (hole, pw_scene_get_movable (scene))
    paint_movable (cr, pw_point_of_hole (scene->board, hole), palette);
  pw_paint_guides (cr, scene->board, &scene->marks, palette);
  PW_FOREACH_HOLE (hole, scene->landings)
    paint_landing (cr, scene, hole, palette);
}

static void
paint_badge (cairo_t *cr, PwPoint centre, const char *text, GdkRGBA colour)
{
  pw_brush_disc (cr, centre, 0.245, white);
  pw_brush_disc (cr, centre, 0.22, colour);
  pw_brush_text (cr, centre, 0.27, text, white);
}

/* Only pegs wear a badge: they are what is counted, and empty holes must still look empty. */
static void
paint_value (cairo_t *cr,
             const PwScene *scene,
             PwHole hole,
             const char *text,
             int tint,
             const PwPalette *palette)
{
  PwPoint centre = pw_point_of_hole (scene->board, hole);

  if (scene->sprites[hole].peg != PW_PEG_NONE)
    paint_badge (cr, centre, text, palette->badges[tint]);
  else
    pw_brush_text (cr, centre, 0.24, text, palette->is_high_contrast ? white : palette->ink);
}

static void
paint_overlay (cairo_t *cr, const PwScene *scene, PwHole hole, const PwPalette *palette)
{
  static const char *const letters[] = { "A", "B", "C" };
  const int *weights = pw_analysis_resource (scene->board);
  int colour = pw_analysis_colour (scene->board, hole);

  if (scene->marks.overlay == PW_OVERLAY_COLOURS)
    paint_value (cr, scene, hole, letters[colour], colour, palette);
  else if (scene->marks.overlay == PW_OVERLAY_RESOURCE && weights != NULL && weights[hole] != 0)
    {
      g_autofree char *text =
          g_strdup_printf ("%s%d", weights[hole] > 0 ? "+" : "−", ABS (weights[hole]));

      paint_value (cr, scene, hole, text, weights[hole] > 0 ? 2 : 0, palette);
    }
}

static gboolean
points_up_at (const PwBoard *board, const PwArrow *arrow, PwHole hole)
{
  return arrow->is_shown && arrow->jump.to == hole
         && board->row[arrow->jump.from] > board->row[hole];
}

/* Below its hole, unless it would hide an arrow's head there. On a wide board it is enlarged. */
static void
paint_name (cairo_t *cr, const PwScene *scene, PwHole hole, const PwPalette *palette)
{
  PwPoint centre = pw_point_of_hole (scene->board, hole);
  gboolean gives_way = points_up_at (scene->board, &scene->marks.hint, hole)
                       || points_up_at (scene->board, &scene->marks.fatal, hole);
  const char *name = scene->marks.names_are_numbers ? pw_wording_hole_number (hole)
                                                    : scene->board->hole_name[hole];
  double size = CLAMP (LEAST_NAME_PIXELS * pw_brush_get_pixel (cr), NAME_SIZE, 1.7 * NAME_SIZE);
  double reach = size * (strlen (name) > 2 ? 0.62 : 0.39);

  centre.y += gives_way ? -NAME_DROP / 3 : NAME_DROP;
  cairo_move_to (cr, centre.x - reach, centre.y);
  cairo_line_to (cr, centre.x + reach, centre.y);
  cairo_set_line_width (cr, size + 0.04);
  pw_brush_set_colour (cr, palette->halo);
  cairo_stroke (cr);
  pw_brush_text (cr, centre, size, name, palette->ink);
}

/* A fatal jump is crossed out, so that it differs from a hint by more than colour. */
static void
paint_arrow (cairo_t *cr,
             const PwBoard *board,
             PwJump jump,
             gboolean is_fatal,
             const PwPalette *palette)
{
  PwPoint from = pw_point_of_hole (board, jump.from);
  PwPoint to = pw_point_of_hole (board, jump.to);
  GdkRGBA colour = is_fatal ? palette->fatal : palette->hint;
  GdkRGBA edge = is_fatal ? palette->fatal_edge : pw_colour_shade (colour, -0.68F);
  double length = pw_point_distance (from, to);

  pw_brush_add_circle (cr, from, AROUND_PEG - 0.02);
  pw_brush_stroke_with_halo (cr, 0.06, colour, edge);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_move_to (cr, AROUND_PEG, 0);
  cairo_line_to (cr, length - 0.18, 0);
  cairo_move_to (cr, length - 0.38, -0.2);
  cairo_line_to (cr, length - 0.16, 0);
  cairo_line_to (cr, length - 0.38, 0.2);
  pw_brush_stroke_with_halo (cr, 0.1, colour, edge);
  cairo_restore (cr);

  if (is_fatal)
    {
      PwPoint middle = pw_point_between (from, to, 0.5);

      paint_badge (cr, middle, "", pw_colour_shade (colour, -0.3F));
      add_cross (cr, middle);
      pw_brush_set_colour (cr, white);
      cairo_set_line_width (cr, 0.06);
      cairo_stroke (cr);
    }
}

void
pw_paint_marks_above (cairo_t *cr, const PwScene *scene, const PwPalette *palette)
{
  const PwMarks *marks = &scene->marks;

  PW_FOREACH_HOLE (hole, scene->board->holes)
    {
      PwPoint centre = pw_point_of_hole (scene->board, hole);

      if (pw_holes_has (marks->flagged, hole))
        {
          pw_brush_add_broken_ring (cr, centre, AROUND_PEG, 10, 0.4);
          pw_brush_stroke_with_halo (cr, 0.055, palette->ink, palette->halo);
        }
      if (pw_holes_has (marks->finishes, hole))
        paint_star (cr, centre, hole == scene->target ? 0.27 : 0.17,
                    hole == scene->target ? palette->gold : white, palette);
      else if (hole == scene->target && pw_sprite_is_at_rest (&scene->sprites[hole]))
        paint_star (cr, centre, 0.17, palette->gold, palette);
      if (!pw_holes_has (pw_scene_get_busy_holes (scene), hole))
        paint_overlay (cr, scene, hole, palette);
    }

  if (marks->fatal.is_shown)
    paint_arrow (cr, scene->board, marks->fatal.jump, TRUE, palette);
  if (marks->hint.is_shown)
    paint_arrow (cr, scene->board, marks->hint.jump, FALSE, palette);

  if (scene->cursor != PW_NO_HOLE)
    {
      pw_brush_add_broken_ring (cr, pw_point_of_hole (scene->board, scene->cursor), 0.52, 4, 0.55);
      pw_brush_stroke_with_halo (cr, 0.07, palette->ink, palette->halo);
    }

  PW_FOREACH_HOLE (hole, marks->shows_names ? scene->board->holes : 0)
    paint_name (cr, scene, hole, palette);
}
