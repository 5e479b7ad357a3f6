/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window with one of each fault of layout, for test_probe.py to find. */

#include "config.h"

#include <adwaita.h>

static GtkWidget *
put (GtkWidget *fixed, GtkWidget *child, int x, int y, int width, int height)
{
  gtk_widget_set_size_request (child, width, height);
  gtk_fixed_put (GTK_FIXED (fixed), child, x, y);
  return child;
}

/* An overlay gives its child no more room than it has itself. */
static GtkWidget *
confine (GtkWidget *child)
{
  GtkWidget *overlay = gtk_overlay_new ();

  gtk_widget_set_overflow (overlay, GTK_OVERFLOW_HIDDEN);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), child);
  return overlay;
}

static GtkWidget *
scroll (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, NULL);
}

static void
set_up_item (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, gtk_button_new_with_label ("Listed"));
}

static GtkWidget *
make_list (void)
{
  GtkStringList *items = gtk_string_list_new ((const char *[]){ "", "", "", "", NULL });
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_item), NULL);
  return gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (items))),
                            factory);
}

static void
show_window (GtkApplication *application)
{
  GtkWidget *page = gtk_fixed_new ();
  GtkWidget *long_page = gtk_fixed_new ();
  GtkWidget *named = put (page, gtk_button_new (), 10, 20, 70, 50);
  GtkWidget *big = put (page, gtk_label_new (NULL), 100, 0, -1, -1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (named), GTK_ACCESSIBLE_PROPERTY_LABEL, "Named",
                                  -1);
  gtk_label_set_markup (GTK_LABEL (big), "<span font='30px'>Big</span>");
  put (page,
       g_object_new (GTK_TYPE_LABEL, "label", "Ellipsized", "ellipsize", PANGO_ELLIPSIZE_END,
                     "max-width-chars", 3, NULL),
       0, 80, -1, -1);
  put (page, confine (gtk_label_new ("Clipped by its parent")), 100, 80, 40, 30);
  put (page, gtk_label_new ("Over the edge"), 370, 80, -1, -1);
  put (page, g_object_new (GTK_TYPE_BUTTON, "tooltip-text", "Half out", NULL), 0, 385, 50, 40);
  put (page, g_object_new (GTK_TYPE_SWITCH, "tooltip-text", "Far out", NULL), 500, 0, -1, -1);

  put (long_page, gtk_button_new_with_label ("Above the fold"), 0, 0, -1, -1);
  put (long_page, gtk_button_new_with_label ("Below the fold"), 0, 500, -1, -1);
  put (page, scroll (long_page), 0, 150, 190, 100);
  put (page, scroll (make_list ()), 200, 150, 190, 90);

  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Faulty", "default-width", 400, "default-height", 400,
                                    "content", confine (page), NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (PW_APP_ID, 0);

  g_signal_connect (application, "activate", G_CALLBACK (show_window), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
