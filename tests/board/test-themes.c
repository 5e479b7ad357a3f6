/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must be plain to see is measured in the pixels of every theme, style and accent colour. */

#include "ui/board/pw-brush.h"
#include "ui/board/pw-painter.h"
#include "ui/board/pw-theme.h"

#include <math.h>

#define SIZE 400
#define LEAST_CONTRAST 3.0 /* WCAG's, for what is not text */

typedef struct
{
  cairo_surface_t *image;
  PwGeometry geometry;
} Picture;

typedef void (*Check) (const PwPalette *palette);

static void
picture_clear (Picture *self)
{
  cairo_surface_destroy (self->image);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Picture, picture_clear)

static Picture
draw (const PwScene *scene, const PwPalette *palette)
{
  Picture self = { cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE),
                   pw_geometry_fit (scene->board, SIZE, SIZE) };
  PwCanvas *canvas = pw_canvas_new ();
  cairo_t *cr = cairo_create (self.image);

  pw_draw_scene (canvas, cr, scene, &self.geometry, palette, 1);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (self.image);
  pw_canvas_free (canvas);
  return self;
}

static GdkRGBA
colour_near (const Picture *self, PwHole hole, double across, double down)
{
  PwPoint centre = pw_point_of_hole (self->geometry.board, hole);
  PwPoint at =
      pw_geometry_to_pixels (&self->geometry, (PwPoint){ centre.x + across, centre.y + down });
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (self->image);
  guint32 pixel = pixels[(int) at.y * SIZE + (int) at.x];

  return (GdkRGBA){ (float) (pixel >> 16 & 0xff) / 255, (float) (pixel >> 8 & 0xff) / 255,
                    (float) (pixel & 0xff) / 255, 1 };
}

static double
linear (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (GdkRGBA colour)
{
  return 0.2126 * linear (colour.red) + 0.7152 * linear (colour.green)
         + 0.0722 * linear (colour.blue);
}

static double
contrast (GdkRGBA a, GdkRGBA b)
{
  return (MAX (luminance (a), luminance (b)) + 0.05) / (MIN (luminance (a), luminance (b)) + 0.05);
}

/* The most that any pixel on the way down from @hole's centre differs from the plate beside it. */
static double
best_contrast (const Picture *picture, const Picture *bare, PwHole hole, double reach)
{
  GdkRGBA plate = colour_near (bare, hole, 0, PW_PEG_RADIUS);
  double best = 1;

  for (int i = 0; i < 12; i++)
    best = MAX (best, contrast (colour_near (picture, hole, 0, reach - i * 0.01), plate));
  return best;
}

/* Teal counts. */
static gboolean
is_green (GdkRGBA colour)
{
  return colour.green > colour.red + 0.1 && colour.green > colour.blue - 0.1;
}

static PwScene
make_empty (const char *id)
{
  PwScene scene;

  pw_scene_init (&scene, &(PwPosition){ pw_board_lookup (id) });
  return scene;
}

static void
expect (gboolean holds, const PwPalette *palette, const char *what, double value)
{
  if (!holds)
    g_test_fail_printf ("%s in style %d: %s (%.2f)", palette->theme, palette->style, what, value);
}

static void
check_landings (const PwPalette *palette)
{
  PwScene scene = make_empty ("english");
  g_auto (Picture) bare = draw (&scene, palette);
  g_auto (Picture) lit = { NULL };

  scene.landings = scene.board->holes;
  lit = draw (&scene, palette);
  PW_FOREACH_HOLE (hole, scene.landings)
    {
      GdkRGBA ring = colour_near (&lit, hole, 0.37, 0);
      double ratio = contrast (ring, colour_near (&bare, hole, 0.37, 0));

      expect (is_green (ring) && is_green (colour_near (&lit, hole, 0, 0)), palette,
              "a landing is not green", hole);
      expect (ratio >= LEAST_CONTRAST, palette, "a landing is faint", ratio);
    }
}

static void
check_pegs_are_not_green (const PwPalette *palette)
{
  PwScene scene = make_empty ("english");
  g_auto (Picture) picture = { NULL };

  for (PwPeg peg = 0; peg <= PW_N_COLOURS; peg++)
    scene.sprites[peg].peg = peg;
  picture = draw (&scene, palette);
  for (PwPeg peg = 0; peg <= PW_N_COLOURS; peg++)
    expect (!is_green (colour_near (&picture, peg, 0.26, 0)), palette, "a peg is green", peg);
}

static void
check_colours (const PwPalette *palette)
{
  PwScene scene = make_empty ("hop-hexagon");
  g_auto (Picture) bare = draw (&scene, palette);

  for (PwPeg peg = 1; peg <= PW_N_COLOURS; peg++)
    {
      g_auto (Picture) picture = { NULL };

      PW_FOREACH_HOLE (hole, scene.board->holes)
        scene.sprites[hole].peg = peg;
      picture = draw (&scene, palette);
      PW_FOREACH_HOLE (hole, scene.board->holes)
        {
          double ratio = best_contrast (&picture, &bare, hole, PW_PEG_RADIUS + 0.01);

          expect (ratio >= LEAST_CONTRAST, palette, "a coloured peg is faint", ratio);
        }
    }
}

static void
check_arrows (const PwPalette *palette)
{
  PwScene scene = make_empty ("english");
  const PwJump *first = &scene.board->jumps[0];
  const PwJump *last =
      pw_board_find_jump (scene.board, scene.board->n_holes - 3, scene.board->n_holes - 1);
  g_auto (Picture) bare = draw (&scene, palette);
  g_auto (Picture) picture = { NULL };
  double ratio;

  scene.marks.hint = pw_arrow_of (first);
  scene.marks.fatal = pw_arrow_of (last);
  picture = draw (&scene, palette);

  ratio = best_contrast (&picture, &bare, first->from, 0.5);
  expect (ratio >= LEAST_CONTRAST, palette, "the hint is faint", ratio);
  ratio = best_contrast (&picture, &bare, last->from, 0.5);
  expect (ratio >= LEAST_CONTRAST, palette, "the fatal jump is faint", ratio);
}

static void
check_guides (const PwPalette *palette)
{
  PwScene scene = make_empty ("english");
  PwHoles *marks[] = { &scene.marks.block, &scene.marks.helper, &scene.marks.gaps,
                       &scene.marks.ringed, &scene.marks.blamed };
  static const char *const holes[] = { "d2", "b4", "d4", "f4", "d6" };
  g_auto (Picture) bare = draw (&scene, palette);
  g_auto (Picture) picture = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    *marks[i] = pw_holes_of (pw_board_hole_named (scene.board, holes[i]));
  picture = draw (&scene, palette);

  /* The dashed rings have the outline's colour. */
  PW_FOREACH_HOLE (hole, scene.marks.block | scene.marks.ringed | scene.marks.blamed)
    {
      double ratio = best_contrast (&picture, &bare, hole, 0.5);

      expect (ratio >= LEAST_CONTRAST, palette, "an outline or a ring is faint", ratio);
    }
}

/* Its corners show around a peg, and a landing still shows on it. */
static void
check_pattern (const PwPalette *palette)
{
  PwScene scene = make_empty ("english");
  PwHole filled = pw_board_hole_named (scene.board, "d2");
  PwHole empty = pw_board_hole_named (scene.board, "d6");
  PwHole landing = pw_board_hole_named (scene.board, "d4");
  g_auto (Picture) bare = draw (&scene, palette);
  g_auto (Picture) picture = { NULL };
  double ratio;

  scene.pattern = pw_holes_of (filled) | pw_holes_of (empty) | pw_holes_of (landing);
  scene.sprites[filled].peg = PW_PEG_PLAIN;
  scene.landings = pw_holes_of (landing);
  picture = draw (&scene, palette);

  PW_FOREACH_HOLE (hole, scene.pattern)
    {
      ratio = 1;
      for (int i = 0; i < 6; i++)
        ratio = MAX (ratio, contrast (colour_near (&picture, hole, -0.3, -0.43 - i * 0.01),
                                      colour_near (&bare, hole, -0.3, -0.43 - i * 0.01)));
      expect (ratio >= LEAST_CONTRAST, palette, "a tile is faint", ratio);
    }
  expect (!is_green (colour_near (&picture, empty, 0.3, 0)), palette, "a tile is green", 0);

  ratio =
      contrast (colour_near (&picture, landing, 0.37, 0), colour_near (&picture, empty, 0.37, 0));
  expect (ratio >= LEAST_CONTRAST, palette, "a landing on a tile is faint", ratio);
}

/* A theme that takes no accent is checked once, and one that does with each of GNOME's. */
static void
test_every_palette (gconstpointer check)
{
  static const char *const accents[] = { "#3584e4", "#2190a4", "#3a944a", "#c88800", "#ed5b00",
                                         "#e62d42", "#d56199", "#9141ac", "#6f8396" };

  g_assert_cmpuint (pw_theme_count (), >=, 4);
  for (guint theme = 0; theme < pw_theme_count (); theme++)
    for (PwStyle style = 0; style < PW_N_STYLES; style++)
      for (gsize i = 0; i < G_N_ELEMENTS (accents); i++)
        {
          GdkRGBA accent;
          PwPalette palette;

          g_assert_true (gdk_rgba_parse (&accent, accents[i]));
          palette = pw_theme_get_palette (theme, style, &accent);
          if (i == 0 || palette.takes_accent)
            (*(const Check *) check) (&palette);
        }
}

static void
test_names_lie_over_arrows (void)
{
  PwPalette palette = pw_theme_get_palette (0, PW_STYLE_LIGHT, NULL);
  PwScene scene = make_empty ("english");
  PwHole from = pw_board_hole_named (scene.board, "d2");
  const PwJump *jump = pw_board_find_jump (scene.board, from, pw_board_centre (scene.board));
  g_auto (Picture) plain = { NULL };
  g_auto (Picture) hinted = { NULL };

  scene.marks.shows_names = TRUE;
  plain = draw (&scene, &palette);
  scene.marks.hint = pw_arrow_of (jump);
  hinted = draw (&scene, &palette);

  g_assert_cmpfloat (contrast (colour_near (&plain, from, 0, 1), colour_near (&hinted, from, 0, 1)),
                     >, 1.2);
  for (int i = -10; i <= 10; i++)
    for (int n = 0; n < 2; n++)
      g_assert_cmpfloat (contrast (colour_near (&plain, from, i * 0.01, n + 0.35),
                                   colour_near (&hinted, from, i * 0.01, n + 0.35)),
                         ==, 1);
}

static void
test_diagonals_are_drawn (void)
{
  PwScene plain = make_empty ("english");
  PwScene diagonal = make_empty ("english-diagonal");
  PwHole centre = pw_board_centre (plain.board);

  for (guint theme = 0; theme < pw_theme_count (); theme++)
    {
      PwPalette palette = pw_theme_get_palette (theme, PW_STYLE_LIGHT, NULL);
      g_auto (Picture) without = draw (&plain, &palette);
      g_auto (Picture) with = draw (&diagonal, &palette);
      double ratio = contrast (colour_near (&with, centre, 0.5, 0.5),
                               colour_near (&without, centre, 0.5, 0.5));

      expect (ratio >= 1.5, &palette, "the diagonals are faint", ratio);
    }
}

static void
test_a_diagonal_arrow_reaches_its_landing (void)
{
  PwPalette palette = pw_theme_get_palette (0, PW_STYLE_LIGHT, NULL);
  PwScene scene = make_empty ("english-diagonal");
  PwHole to = pw_board_hole_named (scene.board, "e5");
  g_auto (Picture) picture = { NULL };
  GdkRGBA tip;

  scene.marks.hint =
      pw_arrow_of (pw_board_find_jump (scene.board, pw_board_hole_named (scene.board, "c3"), to));
  picture = draw (&scene, &palette);
  tip = colour_near (&picture, to, -0.14, -0.14);
  g_assert_cmpfloat (contrast (tip, palette.hint), <, 1.05);
}

static void
test_unknown_id (void)
{
  g_assert_cmpstr (pw_theme_get_id (pw_theme_find ("slate")), ==, "slate");
  g_assert_cmpstr (pw_theme_get_id (pw_theme_find ("marble")), ==, "wood");
}

static void
test_english_board_fills_its_room (void)
{
  g_assert_cmpfloat (6 * pw_geometry_fit (pw_board_lookup ("english"), 300, 300).pitch, >=, 228);
}

int
main (int argc, char **argv)
{
  static const Check checks[] = { check_landings, check_pegs_are_not_green,
                                  check_colours,  check_arrows,
                                  check_pattern,  check_guides };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/themes/landings", &checks[0], test_every_palette);
  g_test_add_data_func ("/themes/no-green-pegs", &checks[1], test_every_palette);
  g_test_add_data_func ("/themes/colours", &checks[2], test_every_palette);
  g_test_add_data_func ("/themes/arrows", &checks[3], test_every_palette);
  g_test_add_data_func ("/themes/pattern", &checks[4], test_every_palette);
  g_test_add_data_func ("/themes/guides", &checks[5], test_every_palette);
  g_test_add_func ("/themes/diagonals-are-drawn", test_diagonals_are_drawn);
  g_test_add_func ("/themes/a-diagonal-arrow-reaches-its-landing",
                   test_a_diagonal_arrow_reaches_its_landing);
  g_test_add_func ("/themes/names-lie-over-arrows", test_names_lie_over_arrows);
  g_test_add_func ("/themes/unknown-id", test_unknown_id);
  g_test_add_func ("/themes/english-board-fills-its-room", test_english_board_fills_its_room);
  return g_test_run ();
}
