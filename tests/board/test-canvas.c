/* SPDX-License-Identifier: GPL-3.0-or-later */

/* When a canvas paints a look, and when it must not. */

#include "ui/board/pw-brush.h"
#include "ui/board/pw-canvas.h"
#include "ui/board/pw-theme.h"

#define SIZE 400

static int n_painted;

/* Measuring goes to a recording. */
static void
paint_counted (cairo_t *cr, const PwLook *look, const PwEasel *easel)
{
  n_painted += cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE;
  pw_brush_disc (cr, (PwPoint){ 0, 0 }, 1, easel->palette.ink);
}

static void
begin (PwCanvas *canvas, int size, PwStyle style, double scale)
{
  PwGeometry geometry = pw_geometry_fit (pw_board_lookup ("english"), size, size);
  PwPalette palette = pw_theme_get_palette (0, style, NULL);

  pw_canvas_begin (canvas, &geometry, &palette, scale);
}

/* Returns whether the look had to be painted. */
static gboolean
stamp (PwCanvas *canvas, int kind, PwPose pose)
{
  n_painted = 0;
  pw_canvas_stamp_posed (canvas, (PwLook){ paint_counted, kind }, pose);
  return n_painted > 0;
}

static const PwPose upright = { { 1, 1 }, 1, 1 };

static void
test_a_look_is_painted_once (void)
{
  PwCanvas *canvas = pw_canvas_new ();

  for (int frame = 0; frame < 20; frame++)
    {
      double part = 1 - frame / 25.0;

      begin (canvas, SIZE, PW_STYLE_LIGHT, 1);
      g_assert_cmpint (stamp (canvas, 0, (PwPose){ { part, 0 }, part, part, frame }), ==,
                       frame == 0);
      g_assert_false (stamp (canvas, 0, (PwPose){ { 0, part }, 1, 1 }));
    }
  pw_canvas_free (canvas);
}

static void
test_another_easel_paints_anew (void)
{
  PwCanvas *canvas = pw_canvas_new ();

  begin (canvas, SIZE, PW_STYLE_LIGHT, 1);
  g_assert_true (stamp (canvas, 0, upright));
  begin (canvas, SIZE, PW_STYLE_DARK, 1);
  g_assert_true (stamp (canvas, 0, upright));
  begin (canvas, 2 * SIZE, PW_STYLE_DARK, 1);
  g_assert_true (stamp (canvas, 0, upright));
  begin (canvas, SIZE, PW_STYLE_DARK, 2);
  g_assert_true (stamp (canvas, 0, upright));
  pw_canvas_free (canvas);
}

static void
test_spare_pictures_are_limited (void)
{
  PwCanvas *canvas = pw_canvas_new ();

  for (int frame = 0; frame < 40; frame++)
    {
      begin (canvas, SIZE, PW_STYLE_LIGHT, 1);
      g_assert_cmpint (stamp (canvas, -1, upright), ==, frame == 0);
      g_assert_true (stamp (canvas, frame, upright));
      if (frame == 5)
        g_assert_false (stamp (canvas, 0, upright));
    }
  g_assert_true (stamp (canvas, 0, upright));
  pw_canvas_free (canvas);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/canvas/a-look-is-painted-once", test_a_look_is_painted_once);
  g_test_add_func ("/canvas/another-easel-paints-anew", test_another_easel_paints_anew);
  g_test_add_func ("/canvas/spare-pictures-are-limited", test_spare_pictures_are_limited);
  return g_test_run ();
}
