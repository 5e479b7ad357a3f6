/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/dialogs/pw-preferences-dialog.h"

#include "model/pw-app-model.h"
#include "ui/board/pw-theme.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/compat/pw-containers.h"
#include "ui/compat/pw-dialogs.h"
#include "ui/friends/pw-nickname.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/sound/pw-speaker.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *target;
  const char *label; /* marked for translation, unless it is a language's own name */
} Choice;

static const Choice languages[] = { { "", N_ ("System") },
                                    { "en", "English" },
                                    { "tr", "Türkçe" },
                                    { NULL } };
static const Choice styles[] = { { "system", N_ ("System") },
                                 { "light", N_ ("Light") },
                                 { "dark", N_ ("Dark") },
                                 { NULL } };

static const Choice difficulties[] = { { "easy", N_ ("Easy") },
                                       { "medium", N_ ("Medium") },
                                       { "hard", N_ ("Hard") },
                                       { NULL } };

static GtkWidget *
new_toggle (GtkWidget *child, const char *action, const char *target)
{
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "action-target",
                       g_variant_new_string (target), "action-name", action, NULL);
}

static GtkWidget *
new_choices (const char *action, const Choice *choices)
{
  GtkWidget *row = pw_row_new ("linked choices", NULL);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (const Choice *choice = choices; choice->target != NULL; choice++)
    {
      GtkWidget *toggle = new_toggle (pw_label_new (choice->label, NULL), action, choice->target);

      pw_translation_bind (toggle, PW_ACCESSIBLE_LABEL, choice->label);
      gtk_box_append (GTK_BOX (row), toggle);
    }
  return row;
}

static void
name_themes (GtkWidget *row)
{
  guint index = 0;

  for (GtkWidget *toggle = gtk_widget_get_first_child (row); toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle), index++)
    {
      gtk_label_set_label (
          GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (toggle)))),
          pw_theme_get_name (index));
      pw_widget_set_label (toggle, pw_theme_get_name (index));
    }
}

static GtkWidget *
new_themes (void)
{
  PwPosition position = pw_position_full (pw_board_get (0), pw_board_get (0)->default_start);
  GtkWidget *row = pw_row_new ("themes", NULL);

  gtk_box_set_homogeneous (GTK_BOX (row), TRUE);
  for (guint i = 0; i < pw_theme_count (); i++)
    {
      GtkWidget *picture = pw_widget_add_css_classes (
          g_object_new (PW_TYPE_THUMBNAIL, "theme", pw_theme_get_id (i), NULL), "picture");

      pw_thumbnail_set_position (PW_THUMBNAIL (picture), &position, 0);
      gtk_box_append (
          GTK_BOX (row),
          pw_widget_add_css_classes (
              new_toggle (pw_column_new (NULL, picture, pw_label_new (NULL, "small"), NULL),
                          "win.theme", pw_theme_get_id (i)),
              "flat"));
    }
  name_themes (row);
  pw_translation_watch (G_CALLBACK (name_themes), row);
  return row;
}

static GtkWidget *
new_switch_row (GSettings *settings, const char *key, const char *title, const char *subtitle)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-underline", TRUE, NULL);

  pw_translation_bind (row, "title", title);
  if (subtitle != NULL)
    pw_translation_bind (row, "subtitle", subtitle);
  adw_action_row_add_suffix (row, toggle);
  adw_action_row_set_activatable_widget (row, toggle);
  g_settings_bind (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (row);
}

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title, GtkWidget *first)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  pw_translation_bind (group, "title", title);
  adw_preferences_group_add (group, first);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return group;
}

GtkWidget *
pw_preferences_dialog_new (gpointer model)
{
  GSettings *settings = pw_profile_get_settings (pw_app_model_get_profile (model));
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *dialog = pw_compat_dialog_new (
      pw_compat_toolbar_view_new (adw_header_bar_new (), page, NULL), 460, 680);
  AdwPreferencesGroup *group;

  pw_translation_bind (dialog, "title", N_ ("Preferences"));
  add_group (page, N_ ("Theme"), new_themes ());
  add_group (page, N_ ("Style"), new_choices ("win.style", styles));
  add_group (page, N_ ("Language"), new_choices ("app.language", languages));

  group =
      add_group (page, N_ ("Playing"),
                 new_switch_row (settings, "mark-movable", N_ ("_Mark Pegs That Can Move"), NULL));
  adw_preferences_group_add (group,
                             new_switch_row (settings, "one-tap", N_ ("_One-Tap Jumps"),
                                             N_ ("A peg with only one jump makes it at once")));
  adw_preferences_group_add (group, new_switch_row (settings, "hole-names", N_ ("Hole _Names"),
                                                    N_ ("Label each hole on the board")));
  adw_preferences_group_add (group, new_switch_row (settings, "hole-numbers", N_ ("Hole N_umbers"),
                                                    N_ ("Count from 1 instead of using letters")));
  if (pw_speaker_is_supported ())
    adw_preferences_group_add (group, new_switch_row (settings, "sound", N_ ("_Sounds"), NULL));
  add_group (page, N_ ("Classic Remixes"), new_choices ("win.remix-difficulty", difficulties));
  add_group (page, N_ ("Nickname"), pw_nickname_field_new (pw_app_model_get_profile (model)));
  return dialog;
}
