/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-painter.h"

#include "ui/board/pw-award-painter.h"
#include "ui/board/pw-mark-painter.h"
#include "ui/board/pw-particle-painter.h"
#include "ui/board/pw-pattern-painter.h"
#include "ui/board/pw-plate-painter.h"
#include "ui/board/pw-sprite-painter.h"

static void
paint_plate (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  pw_paint_plate (cr, easel->board, &easel->palette, !pw_easel_is_small (easel));
}

void
pw_stamp_scene (PwCanvas *canvas, const PwScene *scene)
{
  pw_canvas_stamp (canvas, (PwLook){ paint_plate, .spans_plate = TRUE }, (PwPoint){ 0, 0 });
  if (scene->marks.is_lost)
    pw_stamp_lost_rim (canvas);
  pw_stamp_pattern_tiles (canvas, scene->pattern);
  pw_stamp_marks_below (canvas, scene);
  pw_stamp_sprites (canvas, scene);
  if (scene->confetti > 0)
    pw_stamp_confetti (canvas, scene->confetti);
  pw_stamp_marks_above (canvas, scene);
  if (scene->marks.is_crowned)
    pw_stamp_crown (canvas, scene);
  if (scene->pop_count.n_pegs > 0)
    pw_stamp_pop_count (canvas, &scene->pop_count);
}

void
pw_draw_scene (PwCanvas *canvas,
               cairo_t *cr,
               const PwScene *scene,
               const PwGeometry *geometry,
               const PwPalette *palette,
               double scale)
{
  pw_canvas_begin (canvas, geometry, palette, scale);
  pw_stamp_scene (canvas, scene);
  pw_canvas_draw (canvas, cr);
}
