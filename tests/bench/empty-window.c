/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a libadwaita application can be, to measure Pegwise against. */

#include "config.h"

#include <adwaita.h>

/* The least animation: its frames are what the toolkit costs by itself. */
static void
spin (GSimpleAction *action, GVariant *parameter, gpointer box)
{
  gtk_box_append (
      box, g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, "halign", GTK_ALIGN_CENTER, NULL));
}

static void
show_window (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  g_action_map_add_action_entries (G_ACTION_MAP (application), &(GActionEntry){ "spin", spin }, 1,
                                   box);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Empty", "default-width", 960, "default-height", 660,
                                    "content", box, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new (PW_APP_ID, 0);

  g_signal_connect (application, "activate", G_CALLBACK (show_window), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
