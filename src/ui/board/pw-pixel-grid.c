/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-pixel-grid.h"

#include "ui/pw-compat.h"

#include <math.h>

#define OFFSET_KEY "pw-pixel-offset" /* that the widget was last drawn with */

static graphene_point_t
find_offset (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = pw_compat_get_scale (widget);
  graphene_point_t origin;
  double x, y;

  if (scale == floor (scale)
      || !gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return GRAPHENE_POINT_INIT (0, 0);

  gtk_native_get_surface_transform (native, &x, &y);
  x += origin.x;
  y += origin.y;
  return GRAPHENE_POINT_INIT (round (x * scale) / scale - x, round (y * scale) / scale - y);
}

/* GTK reuses the drawing of a widget that has only moved. */
static void
on_laid_out (GdkFrameClock *clock, GtkWidget *widget)
{
  graphene_point_t offset = find_offset (widget);

  if (!graphene_point_near (&offset, g_object_get_data (G_OBJECT (widget), OFFSET_KEY), 0.01F))
    gtk_widget_queue_draw (widget);
}

static void
on_mapped (GtkWidget *widget)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (on_laid_out),
                          widget);
}

static void
on_unmapped (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_laid_out, widget);
}

void
pw_pixel_grid_watch (GtkWidget *widget)
{
  g_object_set_data_full (G_OBJECT (widget), OFFSET_KEY, g_new0 (graphene_point_t, 1), g_free);
  g_signal_connect (widget, "map", G_CALLBACK (on_mapped), NULL);
  g_signal_connect (widget, "unmap", G_CALLBACK (on_unmapped), NULL);
}

void
pw_pixel_grid_snap (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_point_t *offset = g_object_get_data (G_OBJECT (widget), OFFSET_KEY);

  *offset = find_offset (widget);
  gtk_snapshot_translate (snapshot, offset);
}
