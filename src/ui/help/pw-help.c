/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/help/pw-help.h"

#include "ui/help/pw-help-reader.h"

#include <gio/gdesktopappinfo.h>
#include <glib/gi18n.h>

#define HELP_KEY "pw-help"

/* Unlike "help:", which searches the system's folders, this scheme takes a path. So it works
 * outside them, and in the app's language instead of the desktop's. */
#define SCHEME "ghelp"

/* A viewer that fails later than this was not failing to start. */
#define STARTING_TIME (10 * G_TIME_SPAN_SECOND)

typedef struct
{
  PwHelpLocator locate;
  GPtrArray *trail;
} Help;

typedef struct
{
  GtkWindow *window; /* weak */
  gint64 time;
} Launch;

static Help *
get_help (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), HELP_KEY);
}

static GtkWidget *
build_reader (gpointer window)
{
  g_autofree char *folder = get_help (window)->locate ();

  return pw_help_reader_new (folder, get_help (window)->trail);
}

static void
show_reader (GtkWindow *window)
{
  static const PwDialogSpec spec = { N_ ("Help"), 600, 680, build_reader };

  g_ptr_array_set_size (get_help (window)->trail, 0);
  pw_presenter_show_dialog (pw_presenter_for (window), &spec, window);
}

static void
on_viewer_exited (GPid pid, int status, gpointer data)
{
  g_autofree Launch *launch = data;

  if (launch->window != NULL && !g_spawn_check_wait_status (status, NULL)
      && g_get_monotonic_time () - launch->time < STARTING_TIME)
    show_reader (launch->window);
  g_clear_weak_pointer (&launch->window);
}

static void
watch_viewer (GDesktopAppInfo *viewer, GPid pid, gpointer window)
{
  Launch *launch = g_new0 (Launch, 1);

  g_set_weak_pointer (&launch->window, window);
  launch->time = g_get_monotonic_time ();
  g_child_watch_add (pid, on_viewer_exited, launch);
}

/* A copy of the viewer's desktop entry has no name on the bus, so GLib always runs it as our child.
 * A child sees our files, in a Flatpak too, and we see it fail. */
static GDesktopAppInfo *
find_viewer (void)
{
  g_autoptr (GAppInfo) handler = g_app_info_get_default_for_uri_scheme (SCHEME);
  g_autoptr (GKeyFile) entry = g_key_file_new ();

  if (!G_IS_DESKTOP_APP_INFO (handler)
      || !g_key_file_load_from_file (entry,
                                     g_desktop_app_info_get_filename (G_DESKTOP_APP_INFO (handler)),
                                     G_KEY_FILE_NONE, NULL))
    return NULL;
  return g_desktop_app_info_new_from_keyfile (entry);
}

/* Yelp finds no document in a folder whose path needs escaping, however it is spelt, and then shows
 * an error page instead of failing. */
static gboolean
suits_viewer (const char *folder)
{
  g_autofree char *escaped = g_uri_escape_string (folder, "/", FALSE);

  return g_str_equal (escaped, folder) && g_file_test (folder, G_FILE_TEST_IS_DIR);
}

static gboolean
start_viewer (GtkWindow *window)
{
  g_autoptr (GDesktopAppInfo) viewer = find_viewer ();
  g_autofree char *folder = get_help (window)->locate ();
  g_autofree char *uri = g_strconcat (SCHEME "://", folder, NULL);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (GTK_WIDGET (window)));

  return viewer != NULL && suits_viewer (folder)
         && g_desktop_app_info_launch_uris_as_manager (
             viewer, &(GList){ .data = uri }, G_APP_LAUNCH_CONTEXT (context),
             G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, watch_viewer, window,
             NULL);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!start_viewer (window))
    show_reader (window);
}

static void
help_free (gpointer data)
{
  Help *self = data;

  g_ptr_array_unref (self->trail);
  g_free (self);
}

void
pw_help_attach (GtkWindow *window, PwHelpLocator locate)
{
  Help *self = g_new (Help, 1);

  *self = (Help){ locate, g_ptr_array_new_with_free_func (g_free) };
  g_object_set_data_full (G_OBJECT (window), HELP_KEY, self, help_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), &(GActionEntry){ "help", show_help }, 1,
                                   window);
}
