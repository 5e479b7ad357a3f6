/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pw-application.h"

#include "app/pw-language.h"
#include "app/pw-paths.h"
#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-theme.h"
#include "ui/help/pw-help.h"
#include "ui/pw-compat.h"
#include "ui/pw-translation.h"
#include "ui/pw-window.h"
#include "ui/pw-wording.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _PwApplication
{
  AdwApplication parent_instance;

  GSettings *settings;
  PwAppModel *model;
  GThread *icon_reader;
  char *language; /* the setting, as it was last applied */
  guint retranslate_source;
  guint terminate_source;
  guint interrupt_source;
};

G_DEFINE_FINAL_TYPE (PwApplication, pw_application, ADW_TYPE_APPLICATION)

/* Looks beside the program first, so that any prefix works, and so does the build folder. */
static GSettings *
open_settings (void)
{
  g_autofree char *folder = pw_path_get (PW_PATH_SCHEMAS);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, PW_APP_ID, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (PW_APP_ID);
}

static PwWindow *
get_window (PwApplication *self)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (self));

  return windows != NULL ? PW_WINDOW (windows->data) : NULL;
}

static void
retranslate (gpointer data)
{
  PwApplication *self = data;

  self->retranslate_source = 0;
  pw_translation_update ();
}

static void
apply_language (PwApplication *self)
{
  g_autofree char *language = g_settings_get_string (self->settings, "language");
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "language");

  if (g_strcmp0 (language, self->language) == 0)
    return;

  pw_language_set (language);
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_string (language));
  g_free (self->language);
  self->language = g_steal_pointer (&language);

  /* Not at once: the widget that asked for the change is still in its handler. */
  if (get_window (self) != NULL && self->retranslate_source == 0)
    self->retranslate_source = g_idle_add_once (retranslate, self);
}

static void
apply_style (PwApplication *self)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (self->settings, "style"));
}

static void
change_language (GSimpleAction *action, GVariant *state, gpointer data)
{
  const char *code = g_variant_get_string (state, NULL);

  if (*code == '\0' || pw_language_is_known (code))
    g_settings_set_string (PW_APPLICATION (data)->settings, "language", code);
}

static void
switch_language (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_settings_set_string (PW_APPLICATION (data)->settings, "language", pw_language_get_next ());
}

static gboolean
close_window (gpointer data)
{
  if (get_window (data) != NULL)
    gtk_window_destroy (GTK_WINDOW (get_window (data)));
  return G_SOURCE_CONTINUE;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  close_window (data);
}

static gpointer
load_model (gpointer settings)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "pegwise", NULL);
  g_autoptr (PwFolder) folder = pw_folder_new_on_disk (path);
  g_autoptr (PwProfile) profile = pw_profile_new (folder, settings, &pw_system_timer);

  return pw_app_model_new (profile);
}

/* Adding the game's icons makes GTK read the whole theme again, which the first frame would wait
 * for. A lookup does that reading, under the theme's own lock. */
static gpointer
read_icon_theme (gpointer theme)
{
  gtk_icon_theme_has_icon (theme, PW_APP_ID);
  return NULL;
}

static void
pw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "language", NULL, "s", "''", change_language },
    { "quit", quit },
    { "switch-language", switch_language },
  };
  PwApplication *self = PW_APPLICATION (application);
  GThread *loader;

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  self->settings = open_settings ();
  apply_language (self);

  /* If two threads read their first number at once, GLib 2.74 takes the errno of its own lock for a
   * failure, and a sound record would seem damaged. */
  g_ascii_strtoll ("0", NULL, 10);

  /* Years of results take as long to replay as GTK takes to start. Nothing that the loader sets
   * going can call back before it is joined, since the main loop does not run yet. */
  loader = g_thread_new ("pw-loader", load_model, self->settings);
  pw_compat_start_toolkit_early ();
  G_APPLICATION_CLASS (pw_application_parent_class)->startup (application);
  self->icon_reader = g_thread_new ("pw-icons", read_icon_theme,
                                    gtk_icon_theme_get_for_display (gdk_display_get_default ()));
  self->model = g_thread_join (loader);

  /* Again, since loading restores settings that were lost. */
  pw_signal_watch (self->settings, "changed::language", apply_language, self);
  apply_language (self);

  gtk_window_set_default_icon_name (PW_APP_ID);
  pw_signal_watch (self->settings, "changed::style", apply_style, self);
  apply_style (self);
  pw_compat_follow_reduced_motion ();
  pw_theme_follow (self->settings);
  pw_wording_follow (self->settings);

  self->terminate_source = g_unix_signal_add (SIGTERM, close_window, self);
  self->interrupt_source = g_unix_signal_add (SIGINT, close_window, self);
}

/* The English pages, in "C", also stand in for a language whose pages are not installed. */
static char *
locate_help (void)
{
  g_autofree char *root = pw_path_get (PW_PATH_HELP);
  g_autofree char *folder = g_build_filename (root, pw_language_get (), GETTEXT_PACKAGE, NULL);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    return g_steal_pointer (&folder);
  return g_build_filename (root, "C", GETTEXT_PACKAGE, NULL);
}

static void
pw_application_activate (GApplication *application)
{
  PwApplication *self = PW_APPLICATION (application);
  PwWindow *window = get_window (self);

  if (window == NULL)
    {
      window = pw_window_new (GTK_APPLICATION (self), self->model);
      pw_help_attach (GTK_WINDOW (window), locate_help);
    }
  gtk_window_present (GTK_WINDOW (window));
}

/* Raises the window, and opens the codes or links in @words, which may be empty. */
static void
open_words (GApplication *application, GStrv words)
{
  g_autofree char *lines = g_strjoinv ("\n", words);

  g_application_activate (application);
  if (*words != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (get_window (PW_APPLICATION (application))),
                                    "open-text",
                                    g_variant_new_take_string (g_utf8_make_valid (lines, -1)));
}

static int
pw_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  int n_arguments;
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, &n_arguments);

  open_words (application, arguments + MIN (n_arguments, 1));
  return EXIT_SUCCESS;
}

/* How a desktop hands over a pegwise:// link by D-Bus. */
static void
pw_application_open (GApplication *application, GFile **links, int n_links, const char *hint)
{
  g_auto (GStrv) uris = g_new0 (char *, n_links + 1);

  for (int i = 0; i < n_links; i++)
    uris[i] = g_file_get_uri (links[i]);
  open_words (application, uris);
}

static void
pw_application_shutdown (GApplication *application)
{
  PwApplication *self = PW_APPLICATION (application);

  g_clear_handle_id (&self->retranslate_source, g_source_remove);
  g_clear_handle_id (&self->terminate_source, g_source_remove);
  g_clear_handle_id (&self->interrupt_source, g_source_remove);

  g_thread_join (self->icon_reader);
  pw_profile_flush (pw_app_model_get_profile (self->model));
  g_clear_object (&self->model);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->language, g_free);

  G_APPLICATION_CLASS (pw_application_parent_class)->shutdown (application);
}

static int
pw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("pegwise %s\n", PW_VERSION);
  return EXIT_SUCCESS;
}

static void
pw_application_class_init (PwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = pw_application_startup;
  application_class->activate = pw_application_activate;
  application_class->command_line = pw_application_command_line;
  application_class->open = pw_application_open;
  application_class->shutdown = pw_application_shutdown;
  application_class->handle_local_options = pw_application_handle_local_options;
}

static void
pw_application_init (PwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  /* Translators: in the usage line; stands for run codes or pegwise:// links. */
  g_application_set_option_context_parameter_string (application, _ ("[CODE…]"));
  g_application_set_option_context_summary (application, _ ("Jump pegs until one is left"));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

PwApplication *
pw_application_new (void)
{
  g_set_application_name ("Pegwise");
  return g_object_new (PW_TYPE_APPLICATION, "application-id", PW_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN, NULL);
}
