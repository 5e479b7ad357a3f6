/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What must hold for any shape is tried on random ones, from scattered holes to solid blocks. */

#include "ui/board/pw-brush.h"
#include "ui/board/pw-cursor.h"
#include "ui/board/pw-outline.h"

#include <math.h>

#define SEED 12
#define N_SHAPES 900
#define WIDTH 360
#define HEIGHT 300
#define FURTHEST_PLATE 1.12 /* from a hole: the middle of an uncut gap of two */

typedef void (*Check) (const PwBoard *board);

static PwBoard *
make_random_board (GRand *rand, PwGrid grid)
{
  int width = g_rand_int_range (rand, 1, PW_MAX_SPAN + 1);
  int height = g_rand_int_range (rand, width < PW_MIN_HOLES ? PW_MIN_HOLES : 1, PW_MAX_SPAN + 1);
  int n_left = width * height;
  int n_holes = g_rand_int_range (rand, PW_MIN_HOLES, MIN (n_left, PW_MAX_HOLES) + 1);
  PwCell cells[PW_MAX_HOLES];
  int n_cells = 0;
  PwShape shape;

  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      if (g_rand_int_range (rand, 0, n_left--) < n_holes - n_cells)
        cells[n_cells++] = (PwCell){ column, row };
  g_assert_true (pw_shape_init (&shape, grid, cells, n_cells, NULL, NULL));
  return pw_board_new (&shape);
}

static void
test_every_shape (gconstpointer data)
{
  Check check = *(const Check *) data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (int i = 0; i < pw_board_count (); i++)
    check (pw_board_get (i));
  for (int i = 0; i < N_SHAPES; i++)
    {
      g_autoptr (PwBoard) board = make_random_board (rand, i % PW_N_GRIDS);

      check (board);
    }
}

static PwHoles
explore (const PwBoard *board, PwHole start)
{
  static const int keys[][2] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  PwCursor queue[PW_MAX_HOLES] = { pw_cursor_at (board, start) };
  PwHoles seen = pw_holes_of (start);
  int n_queued = 1;

  for (int i = 0; i < n_queued; i++)
    for (gsize key = 0; key < G_N_ELEMENTS (keys); key++)
      {
        PwCursor next = pw_cursor_step (queue[i], board, keys[key][0], keys[key][1]);

        if (!pw_holes_has (seen, next.hole))
          queue[n_queued++] = next;
        seen |= pw_holes_of (next.hole);
      }
  return seen;
}

static void
check_cursor (const PwBoard *board)
{
  PwHole starts[] = { 0, board->n_holes / 2, board->n_holes - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    g_assert_cmphex (explore (board, starts[i]), ==, board->holes);
}

/* Filled so that an edge which crossed itself or another would leave a gap. */
static cairo_surface_t *
draw_silhouette (const PwGeometry *geometry)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  PwOutline outline = pw_outline_trace (geometry->board);

  pw_geometry_apply (geometry, cr);
  pw_outline_add_path (&outline, cr, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_fill (cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

static gboolean
is_plate (cairo_surface_t *image, const PwGeometry *geometry, PwPoint point)
{
  PwPoint at = pw_geometry_to_pixels (geometry, point);
  int offset = (int) at.y * cairo_image_surface_get_stride (image) + (int) at.x;

  return at.x >= 0 && at.x < WIDTH && at.y >= 0 && at.y < HEIGHT
         && cairo_image_surface_get_data (image)[offset] != 0;
}

static void
check_outline (const PwBoard *board)
{
  PwGeometry geometry = pw_geometry_fit (board, WIDTH, HEIGHT);
  cairo_surface_t *image = draw_silhouette (&geometry);
  gboolean is_slab = pw_board_is_listed (board) && board->grid == PW_GRID_SQUARE;

  PW_FOREACH_HOLE (hole, board->holes)
    for (int i = 0; i < 12; i++)
      {
        PwPoint at = pw_point_of_hole (board, hole);
        PwPoint way = { cos (i * G_PI / 6), sin (i * G_PI / 6) };
        PwPoint near = { at.x + way.x * (PW_PEG_RADIUS + 0.05),
                         at.y + way.y * (PW_PEG_RADIUS + 0.05) };
        PwPoint far = { at.x + way.x * 1.5, at.y + way.y * 1.5 };

        g_assert_true (is_plate (image, &geometry, near));
        if (!is_slab && is_plate (image, &geometry, far))
          g_assert_cmpint (pw_point_find_hole (board, far, board->holes, FURTHEST_PLATE), !=,
                           PW_NO_HOLE);
      }
  cairo_surface_destroy (image);
}

static void
check_fit (const PwBoard *board)
{
  PwGeometry geometry = pw_geometry_fit (board, WIDTH, HEIGHT);
  PwOutline outline = pw_outline_trace (board);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (image);
  PwPoint low;
  PwPoint high;

  pw_geometry_apply (&geometry, cr);
  pw_outline_add_path (&outline, cr, 0);
  cairo_identity_matrix (cr);
  cairo_path_extents (cr, &low.x, &low.y, &high.x, &high.y);
  cairo_destroy (cr);
  cairo_surface_destroy (image);

  g_assert_true (low.x > 0 && low.y > 0 && high.x < WIDTH && high.y < HEIGHT);
  g_assert_cmpfloat_with_epsilon (low.x, WIDTH - high.x, 0.5);
  g_assert_cmpfloat (geometry.pitch, >=, 16);
}

static PwBoard *
make_board (PwGrid grid, const PwCell *cells, gsize n_cells)
{
  PwShape shape;

  g_assert_true (pw_shape_init (&shape, grid, cells, n_cells, NULL, NULL));
  return pw_board_new (&shape);
}

static void
test_a_small_board_stays_modest (void)
{
  static const PwCell row[] = { { 0, 0 }, { 1, 0 }, { 2, 0 } };
  g_autoptr (PwBoard) board = make_board (PW_GRID_SQUARE, row, G_N_ELEMENTS (row));
  double usual = pw_geometry_fit (pw_board_lookup ("english"), 1600, 1000).pitch;

  g_assert_cmpfloat (pw_geometry_fit (board, 1600, 1000).pitch, <, 1.5 * usual);
  g_assert_cmpfloat (3 * pw_geometry_fit (board, 64, 64).pitch, >, 50);
}

static void
test_a_chequerboard_is_one_plate (void)
{
  PwCell cells[PW_MAX_HOLES];
  g_autoptr (PwBoard) board = NULL;

  for (int i = 0; i < PW_MAX_HOLES; i++)
    cells[i] = (PwCell){ 2 * i % 11, 2 * i / 11 };
  board = make_board (PW_GRID_DIAGONAL, cells, PW_MAX_HOLES);
  check_outline (board);
  g_assert_cmpint (pw_outline_trace (board).n_loops, ==, 1);
}

int
main (int argc, char **argv)
{
  static const Check checks[] = { check_cursor, check_outline, check_fit };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/shapes/the-cursor-reaches-every-hole", &checks[0], test_every_shape);
  g_test_add_data_func ("/shapes/the-plate-follows-the-holes", &checks[1], test_every_shape);
  g_test_add_data_func ("/shapes/the-plate-fits", &checks[2], test_every_shape);
  g_test_add_func ("/shapes/a-small-board-stays-modest", test_a_small_board_stays_modest);
  g_test_add_func ("/shapes/a-chequerboard-is-one-plate", test_a_chequerboard_is_one_plate);
  return g_test_run ();
}
