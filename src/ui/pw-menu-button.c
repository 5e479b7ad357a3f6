/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-menu-button.h"

#include "config.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

/* GTK 4.22 gives menu items no name, and 4.8 reads their underscores out. */
static void
name_menu_items (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  gboolean is_item = role == GTK_ACCESSIBLE_ROLE_MENU_ITEM
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_item && GTK_IS_LABEL (child))
      {
        pw_widget_set_label (widget, gtk_label_get_text (GTK_LABEL (child)));
        return;
      }
    else
      name_menu_items (child);
}

static gboolean
allow_focus (gpointer button)
{
  gtk_widget_set_can_focus (button, TRUE);
  return G_SOURCE_REMOVE;
}

/* Newer GTK goes on to focus the menu's button, which must refuse for that long. */
static void
focus_page (GtkWidget *popover)
{
  GtkWidget *button = gtk_widget_get_parent (popover);

  gtk_widget_activate_action (popover, "win.focus-page", NULL);
  gtk_widget_set_can_focus (button, FALSE);
  g_idle_add_full (G_PRIORITY_HIGH, allow_focus, g_object_ref (button), g_object_unref);
}

/* GTK takes it for granted that something has the focus. */
static void
close_if_unfocused (GtkWidget *popover)
{
  if (gtk_root_get_focus (gtk_widget_get_root (popover)) != NULL)
    return;

  g_signal_stop_emission_by_name (popover, "activate-default");
  gtk_popover_popdown (GTK_POPOVER (popover));
}

/* Read once for each language, since GTK never lets go of a model that it has shown. */
static GMenuModel *
get_menu (const char *id)
{
  static GData *builders;
  const char *language = g_get_language_names ()[0];

  if (g_datalist_get_data (&builders, language) == NULL)
    g_datalist_set_data (&builders, language,
                         gtk_builder_new_from_resource (PW_RESOURCE_PATH "/menus.ui"));
  return G_MENU_MODEL (gtk_builder_get_object (g_datalist_get_data (&builders, language), id));
}

/* Not before it is opened, which spares the start. */
static void
build_menu (GtkMenuButton *button, gpointer id)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, get_menu (id));
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_menu_items),
                    NULL);
  g_signal_connect_after (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (focus_page),
                          NULL);
  g_signal_connect (gtk_menu_button_get_popover (button), "activate-default",
                    G_CALLBACK (close_if_unfocused), NULL);
}

static void
forget_menu (GtkMenuButton *button)
{
  gtk_menu_button_popdown (button);
  gtk_menu_button_set_menu_model (button, NULL);
}

GtkWidget *
pw_menu_button_new (const char *icon, const char *message, const char *menu)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "focus-on-click", FALSE, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), build_menu, (gpointer) menu,
                                         NULL);
  pw_translation_watch (G_CALLBACK (forget_menu), button);
  if (icon != NULL)
    gtk_menu_button_set_icon_name (GTK_MENU_BUTTON (button), icon);
  pw_translation_bind (button, icon != NULL ? "tooltip-text" : "label", message);
  pw_translation_bind (button, PW_ACCESSIBLE_LABEL, message);
  return button;
}
