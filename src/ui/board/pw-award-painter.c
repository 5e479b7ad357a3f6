/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-award-painter.h"

#include "ui/board/pw-brush.h"
#include "ui/board/pw-outline.h"

#define SMALL_CROWN 0.7
#define BIG_CROWN 0.4 /* of the plate */

/* Fills the path, which is about one unit high around the origin, within a dark edge. */
static void
gild (cairo_t *cr, double edge, const PwPalette *palette)
{
  cairo_pattern_t *gold = cairo_pattern_create_linear (0, -0.4, 0, 0.4);
  float shine = palette->is_flat ? 0 : 1;

  pw_brush_set_colour (cr, palette->gold_edge);
  cairo_set_line_width (cr, 2 * edge);
  cairo_stroke_preserve (cr);

  pw_brush_add_stop (gold, 0, pw_colour_shade (palette->gold, 0.5F * shine));
  pw_brush_add_stop (gold, 0.5, palette->gold);
  pw_brush_add_stop (gold, 1, pw_colour_shade (palette->gold, -0.1F * shine));
  pw_brush_set_gradient (cr, gold);
  cairo_fill (cr);
}

static void
paint_crown (cairo_t *cr, double width, double edge, const PwPalette *palette)
{
  static const PwPoint tips[] = { { -0.45, -0.2 }, { 0, -0.36 }, { 0.45, -0.2 } };

  cairo_scale (cr, width, width);

  cairo_move_to (cr, -0.36, 0.22);
  cairo_line_to (cr, tips[0].x, tips[0].y);
  cairo_line_to (cr, -0.2, 0);
  cairo_line_to (cr, tips[1].x, tips[1].y);
  cairo_line_to (cr, 0.2, 0);
  cairo_line_to (cr, tips[2].x, tips[2].y);
  cairo_line_to (cr, 0.36, 0.22);
  cairo_close_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (tips); i++)
    pw_brush_add_circle (cr, tips[i], 0.06);
  cairo_rectangle (cr, -0.36, 0.22 + edge, 0.72, 0.1);
  gild (cr, edge, palette);
}

static void
paint_small_crown (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  paint_crown (cr, SMALL_CROWN, 0.04, &easel->palette);
}

static void
paint_big_crown (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  PwOutline outline = pw_outline_trace (easel->board);
  double span = MIN (outline.high.x - outline.low.x, outline.high.y - outline.low.y);

  paint_crown (cr, BIG_CROWN * span, 0.016, &easel->palette);
}

void
pw_stamp_crown (PwCanvas *canvas, const PwScene *scene)
{
  const PwBoard *board = scene->board;
  PwHoles topmost = 0;

  PW_FOREACH_HOLE (hole, board->holes)
    if (scene->sprites[hole].peg != PW_PEG_NONE
        && (topmost == 0 || board->row[hole] == board->row[pw_holes_first (topmost)]))
      topmost |= pw_holes_of (hole);

  if (topmost != 0)
    {
      PwHole wearer =
          pw_point_find_hole (board, pw_point_amid (board, topmost), topmost, G_MAXDOUBLE);
      PwPoint at = pw_point_of_hole (board, wearer);

      pw_canvas_stamp_posed (canvas, (PwLook){ paint_small_crown },
                             (PwPose){ { at.x, at.y - 0.35 }, scene->crown, 1 });
    }
  else
    pw_canvas_stamp_posed (canvas, (PwLook){ paint_big_crown },
                           (PwPose){ pw_point_amid (board, board->holes), scene->crown, 1 });
}

static void
paint_pop_count (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  g_autofree char *text = g_strdup_printf ("×%d", look->kind);

  pw_brush_add_text (cr, (PwPoint){ 0, 0 }, 0.95, text);
  gild (cr, 0.06, &easel->palette);
}

void
pw_stamp_pop_count (PwCanvas *canvas, const PwPopCount *count)
{
  pw_canvas_stamp_posed (canvas, (PwLook){ paint_pop_count, count->n_pegs },
                         (PwPose){ count->at, count->scale, 1 });
}
