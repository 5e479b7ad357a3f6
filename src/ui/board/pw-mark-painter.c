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

typedef enum
{
  LANDING_UNJUDGED,
  LANDING_WINS,
  LANDING_WINS_OFF_TARGET,
  LANDING_LOSES,
} Landing;

typedef enum
{
  STAR_ON_PEG, /* in the target hole */
  STAR_OF_FINISH,
  STAR_OF_TARGET_FINISH,
} Star;

static const PwPoint centre = { 0, 0 };
static const GdkRGBA white = { 1, 1, 1, 1 };

static void
paint_target (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_ring (cr, centre, AROUND_PEG, 0.035, pw_colour_fade (easel->palette.ink, 0.45));
  pw_brush_add_polygon (cr, centre, 10, 0.15, 0.55);
  pw_brush_set_colour (cr, easel->palette.gold);
  cairo_fill (cr);
}

static void
add_tick (cairo_t *cr)
{
  cairo_move_to (cr, -0.11, 0);
  cairo_line_to (cr, -0.03, 0.09);
  cairo_line_to (cr, 0.11, -0.08);
}

static void
add_cross (cairo_t *cr)
{
  cairo_move_to (cr, -0.09, -0.09);
  cairo_line_to (cr, 0.09, 0.09);
  cairo_move_to (cr, 0.09, -0.09);
  cairo_line_to (cr, -0.09, 0.09);
}

static void
light_landing (cairo_t *cr, Landing landing, double radius, double glow, const PwPalette *palette)
{
  GdkRGBA colour = landing == LANDING_WINS_OFF_TARGET ? palette->off_target
                   : landing == LANDING_LOSES         ? palette->bad
                                                      : palette->good;

  pw_brush_disc (cr, centre, radius + 0.06, palette->bed);
  pw_brush_disc (cr, centre, radius, pw_colour_fade (colour, glow));
  pw_brush_disc (cr, centre, PW_HOLE_RADIUS,
                 pw_colour_fade (colour, landing == LANDING_UNJUDGED ? 0.7 : 1));
  pw_brush_ring (cr, centre, radius, 0.06, colour);
  if (landing == LANDING_UNJUDGED)
    return;

  (landing == LANDING_LOSES ? add_cross : add_tick) (cr);
  pw_brush_set_colour (cr, palette->halo);
  cairo_stroke (cr);
}

static void
paint_landing (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  light_landing (cr, look->kind, MARK_RADIUS, 0.32, &easel->palette);
}

static void
paint_aimed_landing (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  light_landing (cr, look->kind, 1.14 * MARK_RADIUS, 0.5, &easel->palette);
}

static Landing
judge_landing (const PwMarks *marks, PwHole hole)
{
  if (pw_holes_has (marks->losing, hole))
    return LANDING_LOSES;
  if (pw_holes_has (marks->off_target, hole))
    return LANDING_WINS_OFF_TARGET;
  return pw_holes_has (marks->winning, hole) ? LANDING_WINS : LANDING_UNJUDGED;
}

static void
stamp_landing (PwCanvas *canvas, const PwScene *scene, PwHole hole)
{
  gboolean is_aimed = hole == scene->aimed;
  PwLook look = { is_aimed ? paint_aimed_landing : paint_landing,
                  judge_landing (&scene->marks, hole) };
  double scale = is_aimed ? 1 : 1 - 0.3 * (1 - scene->landings_opacity);

  pw_canvas_stamp_posed (
      canvas, look,
      (PwPose){ pw_point_of_hole (scene->board, hole), scale, scene->landings_opacity });
}

/* Striped like a barrier, so that it does not depend on its colour. */
static void
paint_lost_rim (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  static const double stripes[] = { 0.4 * RIM_STRIPE, 0.6 * RIM_STRIPE };
  PwOutline outline = pw_outline_trace (easel->board);

  pw_outline_add_path (&outline, cr, 0.01 - RIM_WIDTH / 2);
  pw_brush_set_colour (cr, easel->palette.lost);
  cairo_set_line_width (cr, RIM_WIDTH);
  cairo_stroke_preserve (cr);

  pw_brush_set_colour (cr, white);
  cairo_set_line_width (cr, RIM_WIDTH - 0.06);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, stripes, G_N_ELEMENTS (stripes), 0);
  cairo_stroke (cr);
}

void
pw_stamp_lost_rim (PwCanvas *canvas)
{
  pw_canvas_stamp (canvas, (PwLook){ paint_lost_rim, .spans_plate = TRUE }, (PwPoint){ 0, 0 });
}

static void
paint_movable (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_disc (cr, centre, AROUND_PEG, pw_colour_fade (easel->palette.halo, 0.6));
  pw_brush_ring (cr, centre, AROUND_PEG, 0.045, pw_colour_fade (easel->palette.ink, 0.85));
}

void
pw_stamp_marks_below (PwCanvas *canvas, const PwScene *scene)
{
  if (scene->target != PW_NO_HOLE)
    pw_canvas_stamp_holes (canvas, (PwLook){ paint_target }, pw_holes_of (scene->target));

  pw_canvas_stamp_holes (canvas, (PwLook){ paint_movable }, pw_scene_get_movable (scene));
  pw_stamp_guides (canvas, &scene->marks);
  PW_FOREACH_HOLE (hole, scene->landings)
    stamp_landing (canvas, scene, hole);
}

static void
paint_flag (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_add_broken_ring (cr, centre, AROUND_PEG, 10, 0.4);
  pw_brush_stroke_with_halo (cr, 0.055, easel->palette.ink, easel->palette.halo);
}

static void
paint_star (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_add_polygon (cr, centre, 10, look->kind == STAR_OF_TARGET_FINISH ? 0.27 : 0.17, 0.52);
  pw_brush_set_colour (cr, look->kind == STAR_OF_FINISH ? white : easel->palette.gold);
  cairo_fill_preserve (cr);
  pw_brush_set_colour (cr, easel->palette.gold_edge);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
}

static void
stamp_star (PwCanvas *canvas, const PwScene *scene, PwHole hole)
{
  gboolean is_target = hole == scene->target;
  PwPoint at = pw_point_of_hole (scene->board, hole);

  if (pw_holes_has (scene->marks.finishes, hole))
    pw_canvas_stamp (
        canvas, (PwLook){ paint_star, is_target ? STAR_OF_TARGET_FINISH : STAR_OF_FINISH }, at);
  else if (is_target && pw_sprite_is_at_rest (&scene->sprites[hole]))
    pw_canvas_stamp (canvas, (PwLook){ paint_star, STAR_ON_PEG }, at);
}

static void
paint_badge (cairo_t *cr, GdkRGBA colour)
{
  pw_brush_disc (cr, centre, 0.245, white);
  pw_brush_disc (cr, centre, 0.22, colour);
}

/* Only pegs wear a badge: they are what is counted, and empty holes must still look empty. */
static void
paint_value (cairo_t *cr, PwPeg peg, const char *text, int tint, const PwPalette *palette)
{
  if (peg != PW_PEG_NONE)
    {
      paint_badge (cr, palette->badges[tint]);
      pw_brush_text (cr, centre, 0.27, text, white);
    }
  else
    pw_brush_text (cr, centre, 0.24, text, palette->is_high_contrast ? white : palette->ink);
}

static void
paint_colour (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  static const char *const letters[] = { "A", "B", "C" };

  paint_value (cr, look->peg, letters[look->kind], look->kind, &easel->palette);
}

static void
paint_weight (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  int weight = look->kind;
  g_autofree char *text = g_strdup_printf ("%s%d", weight > 0 ? "+" : "−", ABS (weight));

  paint_value (cr, look->peg, text, weight > 0 ? 2 : 0, &easel->palette);
}

static void
stamp_overlay (PwCanvas *canvas, const PwScene *scene, PwHole hole)
{
  const int *weights = pw_analysis_resource (scene->board);
  PwPeg peg = scene->sprites[hole].peg;
  PwPoint at = pw_point_of_hole (scene->board, hole);

  if (scene->marks.overlay == PW_OVERLAY_COLOURS)
    pw_canvas_stamp (canvas, (PwLook){ paint_colour, pw_analysis_colour (scene->board, hole), peg },
                     at);
  else if (scene->marks.overlay == PW_OVERLAY_RESOURCE && weights != NULL && weights[hole] != 0)
    pw_canvas_stamp (canvas, (PwLook){ paint_weight, weights[hole], peg }, at);
}

/* On a wide board it is enlarged. */
static void
paint_name (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  gboolean is_number = look->kind;
  const char *name =
      is_number ? pw_wording_hole_number (look->hole) : easel->board->hole_name[look->hole];
  double size = CLAMP (LEAST_NAME_PIXELS * easel->scale / easel->pitch, NAME_SIZE, 1.7 * NAME_SIZE);
  double reach = size * (strlen (name) > 2 ? 0.62 : 0.39);

  cairo_move_to (cr, -reach, 0);
  cairo_line_to (cr, reach, 0);
  cairo_set_line_width (cr, size + 0.04);
  pw_brush_set_colour (cr, easel->palette.halo);
  cairo_stroke (cr);
  pw_brush_text (cr, centre, size, name, easel->palette.ink);
}

static gboolean
points_up_at (const PwBoard *board, const PwArrow *arrow, PwHole hole)
{
  return arrow->is_shown && arrow->jump.to == hole
         && board->row[arrow->jump.from] > board->row[hole];
}

/* Below its hole, unless it would hide an arrow's head there. */
static void
stamp_name (PwCanvas *canvas, const PwScene *scene, PwHole hole)
{
  PwPoint at = pw_point_of_hole (scene->board, hole);
  gboolean gives_way = points_up_at (scene->board, &scene->marks.hint, hole)
                       || points_up_at (scene->board, &scene->marks.fatal, hole);

  at.y += gives_way ? -NAME_DROP / 3 : NAME_DROP;
  pw_canvas_stamp (canvas, (PwLook){ paint_name, scene->marks.names_are_numbers, .hole = hole },
                   at);
}

/* From its hole to the one in its holes. A fatal jump is crossed out, so that it differs from a
 * hint by more than colour. */
static void
paint_arrow (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  gboolean is_fatal = look->kind;
  PwPoint from = pw_point_of_hole (easel->board, look->hole);
  PwPoint to = pw_point_of_hole (easel->board, pw_holes_first (look->holes));
  GdkRGBA colour = is_fatal ? easel->palette.fatal : easel->palette.hint;
  GdkRGBA edge = is_fatal ? easel->palette.fatal_edge : pw_colour_shade (colour, -0.68F);
  double length = pw_point_distance (from, to);

  pw_brush_add_circle (cr, centre, AROUND_PEG - 0.02);
  pw_brush_stroke_with_halo (cr, 0.06, colour, edge);

  cairo_save (cr);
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
      cairo_translate (cr, (to.x - from.x) / 2, (to.y - from.y) / 2);
      paint_badge (cr, pw_colour_shade (colour, -0.3F));
      add_cross (cr);
      pw_brush_set_colour (cr, white);
      cairo_set_line_width (cr, 0.06);
      cairo_stroke (cr);
    }
}

static void
stamp_arrow (PwCanvas *canvas, const PwArrow *arrow, gboolean is_fatal)
{
  PwLook look = { paint_arrow, is_fatal, .hole = arrow->jump.from,
                  .holes = pw_holes_of (arrow->jump.to) };

  if (arrow->is_shown)
    pw_canvas_stamp_holes (canvas, look, pw_holes_of (arrow->jump.from));
}

static void
paint_cursor (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  pw_brush_add_broken_ring (cr, centre, 0.52, 4, 0.55);
  pw_brush_stroke_with_halo (cr, 0.07, easel->palette.ink, easel->palette.halo);
}

void
pw_stamp_marks_above (PwCanvas *canvas, const PwScene *scene)
{
  const PwMarks *marks = &scene->marks;

  pw_canvas_stamp_holes (canvas, (PwLook){ paint_flag }, marks->flagged & scene->board->holes);
  PW_FOREACH_HOLE (hole, scene->board->holes)
    {
      stamp_star (canvas, scene, hole);
      if (!pw_holes_has (pw_scene_get_busy_holes (scene), hole))
        stamp_overlay (canvas, scene, hole);
    }

  stamp_arrow (canvas, &marks->fatal, TRUE);
  stamp_arrow (canvas, &marks->hint, FALSE);
  if (scene->cursor != PW_NO_HOLE)
    pw_canvas_stamp_holes (canvas, (PwLook){ paint_cursor }, pw_holes_of (scene->cursor));
  PW_FOREACH_HOLE (hole, marks->shows_names ? scene->board->holes : 0)
    stamp_name (canvas, scene, hole);
}
