/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/pw-help.h"

#include "ui/compat/pw-dialogs.h"
#include "ui/help/pw-help-reader.h"

#include <glib/gi18n.h>

#define HELP_KEY "pw-help"

typedef struct
{
  PwHelpLocator locate;
  GPtrArray *trail;
} Help;

static Help *
get_help (gpointer window)
{
  return g_object_get_data (window, HELP_KEY);
}

static GtkWidget *
build_reader (gpointer window)
{
  g_autofree char *folder = get_help (window)->locate ();
  GtkWidget *dialog =
      pw_compat_dialog_new (pw_help_reader_new (folder, get_help (window)->trail), 600, 680);

  g_object_set (dialog, "title", _ ("Help"), NULL);
  return dialog;
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const PwDialogSpec spec = { build_reader };

  g_ptr_array_set_size (get_help (window)->trail, 0);
  pw_presenter_show_dialog (pw_presenter_for (window), &spec, window);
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
