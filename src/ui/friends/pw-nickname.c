/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-nickname.h"

#include "core/share/pw-signature.h"
#include "model/pw-app-model.h"
#include "model/pw-signals.h"
#include "ui/friends/pw-friend-wording.h"
#include "ui/friends/pw-name-form.h"
#include "ui/pw-presenter.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

/* Some characters cannot travel in a message, and the note shows what became of them. */
static void
update_note (GtkWidget *note)
{
  g_autofree char *nickname = pw_signature_clean (
      gtk_editable_get_text (GTK_EDITABLE (gtk_widget_get_prev_sibling (note))));
  g_autofree char *name = pw_friend_wording_name (nickname);

  pw_label_take_text (
      note, *name != '\0' ? g_strdup_printf (_ ("Friends see your runs as “%s”"), name)
                          : g_strdup (_ ("Sign the runs you share, so friends can keep score")));
}

GtkWidget *
pw_nickname_field_new (PwProfile *profile)
{
  GtkWidget *entry = pw_name_entry_new (N_ ("Your Nickname"));
  GtkWidget *note = pw_text_new ("dim-label small");
  GtkWidget *field = pw_column_new ("nickname", entry, note, NULL);

  g_settings_bind (pw_profile_get_settings (profile), "nickname", entry, "text",
                   G_SETTINGS_BIND_DEFAULT);
  pw_signal_watch (entry, "changed", update_note, note);
  pw_translation_watch (G_CALLBACK (update_note), note);
  update_note (note);
  return field;
}

static void
copy_again (GtkWidget *widget)
{
  PwPresenter *presenter = pw_presenter_for (widget);

  pw_presenter_close_dialog (presenter);
  gtk_widget_activate_action (GTK_WIDGET (pw_presenter_get_window (presenter)), "win.copy-run",
                              NULL);
}

GtkWidget *
pw_nickname_dialog_new (gpointer model)
{
  GtkWidget *field = pw_nickname_field_new (pw_app_model_get_profile (model));
  GtkWidget *button =
      pw_widget_add_css_classes (pw_button_new (N_ ("Copy Again"), NULL), "suggested-action");

  g_signal_connect (gtk_widget_get_first_child (field), "activate", G_CALLBACK (copy_again), NULL);
  g_signal_connect (button, "clicked", G_CALLBACK (copy_again), NULL);
  return pw_form_dialog_new (N_ ("Sign Your Runs"), pw_column_new (NULL, field, button, NULL));
}
