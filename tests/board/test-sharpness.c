/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards at fractional scales. No X server has one, so the linker puts ours in the place of
 * pw_compat_get_scale(). */

#include "ui/board/pw-board-view.h"
#include "ui/board/pw-thumbnail.h"

#include <adwaita.h>
#include <math.h>

#define SIZE 200
#define N_PLACES 4

static double scale;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name */
double __wrap_pw_compat_get_scale (GtkWidget *widget);

double
__wrap_pw_compat_get_scale (GtkWidget *widget)
{
  return scale;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (g_main_loop_quit), loop);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  g_main_loop_run (loop);
  g_signal_handlers_disconnect_by_data (clock, loop);
}

/* The sum of the squared steps from pixel to pixel, which a blur lowers. */
static double
measure_edges (GtkWidget *window)
{
  int size = (int) (scale * (SIZE + N_PLACES));
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_t *cr = cairo_create (image);
  double sum = 0;

  gtk_widget_snapshot_child (window, gtk_window_get_child (GTK_WINDOW (window)), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  for (int i = 1; i < size * size; i++)
    sum += pow ((int) (pixels[i] >> 8 & 0xff) - (int) (pixels[i - 1] >> 8 & 0xff), 2);
  cairo_surface_destroy (image);
  return sum;
}

/* It is only moved, so GTK would keep its drawing. */
static void
assert_sharp_anywhere (GtkWidget *widget)
{
  GtkWidget *room = g_object_new (GTK_TYPE_FIXED, "width-request", SIZE + N_PLACES,
                                  "height-request", SIZE + N_PLACES, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "child", room, "decorated", FALSE, NULL);
  double aligned;

  gtk_widget_set_size_request (widget, SIZE, SIZE);
  gtk_fixed_put (GTK_FIXED (room), widget, 0, 0);
  gtk_window_present (GTK_WINDOW (window));
  while (gtk_widget_get_width (widget) == 0)
    wait_for_frame (window);
  aligned = measure_edges (window);
  g_assert_cmpfloat (aligned, >, 0);

  for (int place = 1; place < N_PLACES; place++)
    {
      gtk_fixed_move (GTK_FIXED (room), widget, place, place);
      wait_for_frame (window);
      g_assert_cmpfloat_with_epsilon (measure_edges (window) / aligned, 1, 0.02);
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_boards_are_sharp (gconstpointer percent)
{
  const PwBoard *board = pw_board_lookup ("english");
  PwPosition start = pw_position_full (board, pw_board_centre (board));
  g_autoptr (PwGame) game = pw_game_new_at (&start);
  PwBoardView *view = g_object_new (PW_TYPE_BOARD_VIEW, NULL);
  PwThumbnail *thumbnail = g_object_new (PW_TYPE_THUMBNAIL, NULL);

  scale = GPOINTER_TO_INT (percent) / 100.0;
  pw_board_view_set_game (view, game, PW_BOARD_MODE_PLAY);
  assert_sharp_anywhere (GTK_WIDGET (view));
  pw_thumbnail_set_position (thumbnail, &start, 0);
  assert_sharp_anywhere (GTK_WIDGET (thumbnail));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_data_func ("/sharpness/125-percent", GINT_TO_POINTER (125), test_boards_are_sharp);
  g_test_add_data_func ("/sharpness/150-percent", GINT_TO_POINTER (150), test_boards_are_sharp);
  return g_test_run ();
}
