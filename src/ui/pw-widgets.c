/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-widgets.h"

#include "ui/pw-translation.h"

#include <glib/gi18n.h>

GtkWidget *
pw_label_new (const char *message, const char *css_classes)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  if (message != NULL)
    pw_translation_bind (label, "label", message);
  return pw_widget_add_css_classes (label, css_classes);
}

GtkWidget *
pw_text_new (const char *css_classes)
{
  GtkWidget *label = pw_label_new (NULL, css_classes);

  g_object_set (label, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0, NULL);
  return label;
}

GtkWidget *
pw_section_title_new (const char *message)
{
  GtkWidget *label = pw_text_new ("heading section-title");

  pw_translation_bind (label, "label", message);
  return label;
}

void
pw_label_take_text (gpointer label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL && *text != '\0');
  g_free (text);
}

GtkWidget *
pw_progress_bar_new (void)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  return pw_row_new ("standing", bar, pw_text_new ("dim-label small numeric"), NULL);
}

void
pw_progress_bar_take (GtkWidget *self, double fraction, char *text)
{
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (gtk_widget_get_first_child (self)), fraction);
  pw_label_take_text (gtk_widget_get_last_child (self), text);
}

GtkWidget *
pw_figure_new (void)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_box_append (card, pw_label_new (NULL, "figure"));
  gtk_box_append (card, pw_label_new (NULL, "dim-label small"));
  return pw_widget_add_css_classes (GTK_WIDGET (card), "card");
}

void
pw_figure_set (GtkWidget *self, const char *caption, int value)
{
  /* Translators: a figure's name and its value, as in “Days played: 12”. */
  g_autofree char *spoken = g_strdup_printf (C_ ("statistics", "%s: %d"), caption, value);

  pw_label_take_text (gtk_widget_get_first_child (self), g_strdup_printf ("%d", value));
  pw_label_take_text (gtk_widget_get_last_child (self), g_strdup (caption));
  pw_widget_set_label (self, spoken);
}

GtkWidget *
pw_button_new (const char *message, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", "", "action-name", action,
                                    "focus-on-click", FALSE, "hexpand", TRUE, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  if (message != NULL)
    pw_translation_bind (button, "label", message);
  return button;
}

GtkWidget *
pw_icon_button_new (const char *icon, const char *message, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "action-name", action,
                                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  pw_translation_bind (button, "tooltip-text", message);
  pw_translation_bind (button, PW_ACCESSIBLE_LABEL, message);
  return button;
}

GtkWidget *
pw_box_new (GtkOrientation orientation, const char *css_classes, GtkWidget **children)
{
  GtkWidget *box = gtk_box_new (orientation, 0);

  for (; *children != NULL; children++)
    gtk_box_append (GTK_BOX (box), *children);
  return pw_widget_add_css_classes (box, css_classes);
}

GtkWidget *
pw_clamp_new (GtkWidget *child, int width)
{
  return g_object_new (GTK_IS_SCROLLABLE (child) ? ADW_TYPE_CLAMP_SCROLLABLE : ADW_TYPE_CLAMP,
                       "child", child, "maximum-size", width, "tightening-threshold", width, NULL);
}

GtkWidget *
pw_scroller_new (GtkWidget *child)
{
  if (!GTK_IS_SCROLLABLE (child))
    child = g_object_new (GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", TRUE, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

GtkWidget *
pw_widget_add_css_classes (GtkWidget *widget, const char *css_classes)
{
  g_auto (GStrv) names = g_strsplit (css_classes != NULL ? css_classes : "", " ", -1);

  for (char **name = names; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
  return widget;
}

void
pw_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
pw_widget_set_label (gpointer widget, const char *accessible_label)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_label, -1);
}

void
pw_widget_add_property_actions (gpointer widget, gpointer model, const char *const *properties)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (const char *const *name = properties; *name != NULL; name++)
    {
      g_autoptr (GPropertyAction) action = g_property_action_new (*name, model, *name);

      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
    }
  gtk_widget_insert_action_group (widget, "model", G_ACTION_GROUP (group));
}
