/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-input-guard.h"

#include <math.h>

/* Wider than a mouse needs, since a finger does not come down twice on one spot. */
#define SAME_PLACE 16

typedef struct
{
  guint32 press_time;
  double press_x;
  double press_y;
  GtkWidget *pressed; /* weak */
  guint held_key;
} Guard;

static GtkWidget *
pick_control (GtkWidget *window, double x, double y)
{
  GtkWidget *widget;
  double left;
  double top;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);
  widget = gtk_widget_pick (window, x - left, y - top, GTK_PICK_DEFAULT);
  if (widget != NULL && gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL)
    return gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON);
  return widget;
}

static gboolean
is_stray_press (Guard *self, GtkWidget *window, GdkEvent *event)
{
  GtkWidget *control;
  int interval;
  double x;
  double y;

  if (gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (window))
      || !gdk_event_get_position (event, &x, &y))
    return FALSE;

  control = pick_control (window, x, y);
  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &interval, NULL);
  if (control != self->pressed && gdk_event_get_time (event) - self->press_time < (guint32) interval
      && hypot (x - self->press_x, y - self->press_y) < SAME_PLACE)
    return TRUE;

  self->press_time = gdk_event_get_time (event);
  self->press_x = x;
  self->press_y = y;
  g_set_weak_pointer (&self->pressed, control);
  return FALSE;
}

/* Keys that move or type repeat as ever. */
static gboolean
is_stray_key (Guard *self, GtkWidget *window, GdkEvent *event)
{
  guint key = gdk_key_event_get_keyval (event);
  gboolean is_repeat = gdk_key_event_get_keycode (event) == self->held_key;
  gboolean acts = (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK) != 0
                  || key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  self->held_key = gdk_key_event_get_keycode (event);
  return is_repeat && acts && !GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (window)));
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Guard *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    return is_stray_press (self, window, event);
  if (type == GDK_KEY_PRESS)
    return is_stray_key (self, window, event);
  if (type == GDK_KEY_RELEASE)
    self->held_key = 0;
  return GDK_EVENT_PROPAGATE;
}

/* Another window may get the key's release. */
static void
forget_key (Guard *self)
{
  self->held_key = 0;
}

static void
guard_free (gpointer data)
{
  g_clear_weak_pointer (&((Guard *) data)->pressed);
  g_free (data);
}

void
pw_input_guard_attach (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Guard *self = g_new0 (Guard, 1);

  g_object_set_data_full (G_OBJECT (window), "pw-input-guard", self, guard_free);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_key), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
