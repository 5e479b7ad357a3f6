/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Linked into an application, this lists over D-Bus what can be pressed, and presses it as a screen
 * reader would. That takes one call, where AT-SPI takes hundreds. harness/hands.py asks. */

#include "probe.h"

/* A link would start a browser, and a window's own buttons end or hide it. */
static void
add_controls (GPtrArray *controls, GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || GTK_IS_LINK_BUTTON (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (widget)) != 0)
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_controls (controls, child);
}

static GVariant *
describe (GPtrArray *controls)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < controls->len; i++)
    {
      GtkWidget *widget = controls->pdata[i];
      g_autofree char *name = probe_get_accessible_name (widget);
      graphene_point_t middle;
      graphene_rect_t box;

      if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &box))
        box = *graphene_rect_zero ();
      graphene_rect_get_center (&box, &middle);
      g_string_append_printf (
          text, "%p\t%s\t%s\t%d\t%d\n", (void *) widget, G_OBJECT_TYPE_NAME (widget),
          name != NULL ? g_strdelimit (name, "\t\n", ' ') : "", (int) middle.x, (int) middle.y);
    }
  return g_variant_new_take_string (g_string_free (text, FALSE));
}

static GVariant *
answer (const char *method, GVariant *parameters)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  guint64 address;

  for (const GList *each = windows; each != NULL; each = each->next)
    {
      /* Else a random key could pick Close from the menu of a title bar. */
      if (GTK_IS_APPLICATION_WINDOW (each->data))
        gtk_window_set_deletable (each->data, FALSE);
      add_controls (controls, each->data);
    }
  if (g_str_equal (method, "List"))
    return describe (controls);

  g_variant_get (parameters, "(t)", &address);
  for (guint i = 0; i < controls->len; i++)
    if ((guintptr) controls->pdata[i] == address)
      {
        /* As a real click does, since an item may free its own menu. */
        g_autoptr (GtkWidget) control = g_object_ref (controls->pdata[i]);
        G_GNUC_UNUSED g_autoptr (GObject) menu =
            g_object_ref (G_OBJECT (gtk_widget_get_native (control)));

        return g_variant_new_boolean (gtk_widget_activate (control));
      }
  return g_variant_new_boolean (FALSE);
}

__attribute__ ((constructor)) static void
install (void)
{
  static const Probe probe = {
    "/controls",
    "<node><interface name='io.github.pegwise.Controls'>"
    "<method name='List'><arg direction='out' type='s'/></method>"
    "<method name='Press'><arg type='t'/><arg direction='out' type='b'/></method>"
    "</interface></node>",
    answer,
  };

  probe_install (&probe);
}
