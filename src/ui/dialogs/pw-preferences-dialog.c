/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/pw-widgets.h"
#include "ui/sound/pw-speaker.h"

#include <glib/gi18n.h>

/* The settings' values, in the order of each row's choices. */
static const char *const languages[] = { "", "en", "tr", NULL };
static const char *const styles[] = { "system", "light", "dark", NULL };

static gboolean
choice_from_setting (GValue *value, GVariant *setting, gpointer data)
{
  const char *const *choices = data;

  g_value_set_uint (value, 0);
  for (guint i = 0; choices[i] != NULL; i++)
    if (g_str_equal (choices[i], g_variant_get_string (setting, NULL)))
      g_value_set_uint (value, i);
  return TRUE;
}

static GVariant *
choice_to_setting (const GValue *value, const GVariantType *type, gpointer data)
{
  guint index = g_value_get_uint (value);

  return index < g_strv_length (data) ? g_variant_new_string (((GStrv) data)[index]) : NULL;
}

static void
bind_choice (GSettings *settings, const char *key, GObject *row, const char *const *choices)
{
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                choice_from_setting, choice_to_setting, (gpointer) choices, NULL);
}

static GtkWidget *
build (gpointer model)
{
  GSettings *settings = pw_profile_get_settings (pw_app_model_get_profile (model));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (PW_RESOURCE_PATH "/dialogs/pw-preferences-dialog.ui");

  bind_choice (settings, "language", gtk_builder_get_object (builder, "language"), languages);
  bind_choice (settings, "style", gtk_builder_get_object (builder, "style"), styles);
  g_settings_bind (settings, "sound", gtk_builder_get_object (builder, "sound"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "hole-names", gtk_builder_get_object (builder, "hole_names"), "active",
                   G_SETTINGS_BIND_DEFAULT);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "sound_row")),
                          pw_speaker_is_supported ());
  return pw_dialog_frame_new (GTK_WIDGET (gtk_builder_get_object (builder, "body")));
}

const PwDialogSpec pw_preferences_dialog = { N_ ("Preferences"), 440, 330, build };
