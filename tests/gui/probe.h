/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the probes share. Each is linked into an application, and answers on its bus. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *path;
  const char *interface_xml;
  GVariant *(*answer) (const char *method, GVariant *parameters); /* returns one value */
} Probe;

static inline void
probe_answer (GDBusConnection *bus,
              const char *sender,
              const char *path,
              const char *interface,
              const char *method,
              GVariant *parameters,
              GDBusMethodInvocation *call,
              gpointer probe)
{
  GVariant *value = ((const Probe *) probe)->answer (method, parameters);

  g_dbus_method_invocation_return_value (call, g_variant_new_tuple (&value, 1));
}

static inline gboolean
probe_export (gpointer data)
{
  static const GDBusInterfaceVTable vtable = { .method_call = probe_answer };
  const Probe *probe = data;
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (probe->interface_xml, NULL);
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());

  if (bus != NULL)
    g_dbus_connection_register_object (bus, probe->path, node->interfaces[0], &vtable, data, NULL,
                                       NULL);
  return G_SOURCE_REMOVE;
}

/* Before main(). It answers once the main loop runs. */
static inline void
probe_install (const Probe *probe)
{
  g_idle_add_full (G_PRIORITY_HIGH, probe_export, (gpointer) probe, NULL);
}

/* GTK has no getter for this, but a failed check returns the true value. */
static inline char *
probe_get_accessible_name (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return NULL;
  return gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}
