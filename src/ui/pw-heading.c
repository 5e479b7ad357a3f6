/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-heading.h"

#include "model/pw-signals.h"
#include "ui/pw-widgets.h"

static void
name_button (GtkWidget *button, GParamSpec *property, GtkLabel *title)
{
  pw_widget_set_label (button, gtk_label_get_text (title));
}

static gboolean
is_not_empty (GBinding *binding, const GValue *text, GValue *result, gpointer unused)
{
  g_value_set_boolean (result,
                       g_value_get_string (text) != NULL && *g_value_get_string (text) != '\0');
  return TRUE;
}

static GtkWidget *
new_button (GtkWidget *title, const char *action)
{
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", pw_row_new (NULL, title, arrow, NULL),
                                    "action-name", action, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "halign", GTK_ALIGN_CENTER, NULL);

  /* No player's text is such a title, and breaking inside words is slow to measure. */
  gtk_label_set_wrap_mode (GTK_LABEL (title), PANGO_WRAP_WORD);
  pw_signal_watch (title, "notify::label", name_button, button);
  return button;
}

GtkWidget *
pw_heading_new (PwPage *page)
{
  GtkWidget *title = pw_label_new (NULL, "title");
  GtkWidget *subtitle = pw_label_new (NULL, "subtitle dim-label");
  g_autofree char *action = NULL;
  GtkWidget *heading;

  g_object_get (page, "title-action", &action, NULL);
  heading = pw_column_new ("page-heading", action != NULL ? new_button (title, action) : title,
                           subtitle, NULL);
  gtk_widget_set_valign (heading, GTK_ALIGN_CENTER);

  g_object_bind_property (page, "title", title, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (page, "subtitle", subtitle, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property_full (page, "subtitle", subtitle, "visible", G_BINDING_SYNC_CREATE,
                               is_not_empty, NULL, NULL, NULL);
  return heading;
}
