/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/dialogs/pw-about-dialog.h"

#include "config.h"
#include "ui/compat/pw-dialogs.h"

#include <glib/gi18n.h>

GtkWidget *
pw_about_dialog_new (gpointer unused)
{
  GtkWidget *dialog = pw_compat_about_dialog_new ();

  g_object_set (
      dialog, "application-name", "Pegwise", "application-icon", PW_APP_ID, "version", PW_VERSION,
      "developer-name", _ ("The Pegwise developers"), "license-type", GTK_LICENSE_GPL_3_0,
      "comments",
      _ ("Jump pegs until one is left. The 18-move solution is Ernest Bergholt’s, and the analysis of Think &amp; Jump is Jaap Scherphuis’s."),
      NULL);
  return dialog;
}
