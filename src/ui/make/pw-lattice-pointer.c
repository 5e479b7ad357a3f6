/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mouse and touch on the lattice. A tap is a drag that goes nowhere. */

#include "ui/make/pw-lattice-view-private.h"

#include <math.h>

/* In board units. A drag must come nearer than a tap, so that it can pass between two cells. */
#define TAP_REACH 0.72
#define SWEEP_REACH 0.42
#define SWEEP_STEP 0.2

static void
point_at (PwLatticeView *self, int index)
{
  if (self->pointed != index)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointed = index;
}

static void
touch (PwLatticeView *self, PwPoint point, double reach)
{
  int index = pw_lattice_find_near (&self->lattice, point, reach);
  PwCell cell;

  if (index < 0 || (self->has_tapped && index == self->pointed))
    return;

  cell = pw_lattice_get_cell (&self->lattice, index);
  point_at (self, index);
  pw_lattice_cells_focus (self, cell);
  if (self->has_tapped)
    pw_editor_sweep_cell (self->editor, cell);
  else
    pw_editor_tap_cell (self->editor, cell);
  self->has_tapped = TRUE;
}

static void
on_drag_begin (PwLatticeView *self, double x, double y, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_EVENT_LAST;

  /* GTK also begins a drag when a second finger leaves. */
  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  adw_animation_skip (self->zoom);
  self->is_dragged = TRUE;
  self->has_tapped = FALSE;
  self->shows_cursor = self->is_drawing = FALSE;
  self->tip = pw_geometry_from_pixels (&self->geometry, x, y);
  touch (self, self->tip, TAP_REACH);
}

/* A quick hand crosses several cells between two events. */
static void
on_drag_update (PwLatticeView *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  PwPoint from = self->tip;
  double x, y;
  int n_steps;

  if (!self->is_dragged || !gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;

  self->tip = pw_geometry_from_pixels (&self->geometry, x + offset_x, y + offset_y);
  n_steps = (int) ceil (pw_point_distance (from, self->tip) / SWEEP_STEP);
  for (int i = 1; i <= n_steps; i++)
    touch (self, pw_point_between (from, self->tip, (double) i / n_steps), SWEEP_REACH);
}

static void
on_drag_end (PwLatticeView *self)
{
  self->is_dragged = FALSE;
  point_at (self, -1);
  pw_lattice_view_refresh (self);
}

static void
on_motion (PwLatticeView *self, double x, double y)
{
  PwPoint point = pw_geometry_from_pixels (&self->geometry, x, y);

  if (!self->is_dragged)
    point_at (self, pw_lattice_find_near (&self->lattice, point, TAP_REACH));
}

static void
on_leave (PwLatticeView *self)
{
  if (!self->is_dragged)
    point_at (self, -1);
}

void
pw_lattice_pointer_init (PwLatticeView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  /* A second finger can choose another tool in mid-stroke. */
  g_signal_connect_swapped (self, "unmap", G_CALLBACK (gtk_event_controller_reset), drag);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
