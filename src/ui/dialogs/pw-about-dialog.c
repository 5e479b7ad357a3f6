/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Not libadwaita's own About: its words stay English where the runtime lacks the language. */

#include "config.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

static void
add_note (GtkBuilder *builder, const char *title, const char *text)
{
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "notes")),
                             GTK_WIDGET (pw_row_new (title, text)));
}

static GtkWidget *
build (gpointer model)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PW_RESOURCE_PATH "/dialogs/pw-about-dialog.ui");

  pw_label_take_text (GTK_LABEL (gtk_builder_get_object (builder, "version")),
                      g_strdup_printf (_ ("Version %s"), PW_VERSION));
  add_note (
      builder, _ ("Credits"),
      _ ("Made by the Pegwise developers. The 18-move solution is Ernest Bergholt’s, and the analysis of Think & Jump is Jaap Scherphuis’s."));
  add_note (
      builder, _ ("Licence"),
      _ ("Free software under the GNU General Public License, version 3 or later. It comes with no warranty."));
  return pw_dialog_frame_new (GTK_WIDGET (gtk_builder_get_object (builder, "body")));
}

const PwDialogSpec pw_about_dialog = { N_ ("About Pegwise"), 400, 500, build };
