/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-name-form.h"

#include "core/share/pw-thread.h"
#include "ui/compat/pw-containers.h"
#include "ui/compat/pw-dialogs.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#define DIALOG_WIDTH 340

GtkWidget *
pw_name_entry_new (const char *prompt)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "max-length", PW_MAX_NAME_LENGTH, "input-purpose",
                    GTK_INPUT_PURPOSE_NAME, "width-chars", 6, "hexpand", TRUE, NULL);

  pw_translation_bind (entry, "placeholder-text", prompt);
  pw_translation_bind (entry, PW_ACCESSIBLE_LABEL, prompt);
  return entry;
}

GtkWidget *
pw_form_dialog_new (const char *title, GtkWidget *column)
{
  GtkWidget *form = pw_widget_add_css_classes (column, "form pills");
  GtkWidget *dialog = pw_compat_dialog_new (
      pw_compat_toolbar_view_new (adw_header_bar_new (), form, NULL), DIALOG_WIDTH, -1);

  pw_translation_bind (dialog, "title", title);
  return dialog;
}
