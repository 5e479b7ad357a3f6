/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-shortcuts.h"

#include "ui/compat/pw-dialogs.h"

#include <glib/gi18n.h>

static const struct
{
  const char *section; /* NULL to go on */
  const char *title;
  const char *keys;   /* accelerators with "|" between them */
  const char *action; /* a detailed action name, or NULL where a widget handles the keys */
} shortcuts[] = {
  { NC_ ("shortcut", "Board"), NC_ ("shortcut", "Move the Cursor"), "Left|Up|Down|Right" },
  { NULL, NC_ ("shortcut", "Select or Jump"), "space|Return" },
  { NULL, NC_ ("shortcut", "Put the Peg Down, or Go Back"), "Escape", "win.back" },

  { NC_ ("shortcut", "Game"), NC_ ("shortcut", "Undo"), "<Control>z", "win.undo" },
  { NULL, NC_ ("shortcut", "Redo"), "<Control><Shift>z|<Control>y", "win.redo" },
  { NULL, NC_ ("shortcut", "Hint"), "<Control>i", "win.nudge" },
  { NULL, NC_ ("shortcut", "Show the Jump"), "<Control>h", "win.hint" },
  { NULL, NC_ ("shortcut", "New Game"), "<Control>n", "win.new-game" },
  { NULL, NC_ ("shortcut", "Choose a Board"), "<Control>b", "win.choose-board" },
  { NULL, NC_ ("shortcut", "Remix"), "<Control>m", "win.remix" },
  { NULL, NC_ ("shortcut", "Review"), "<Control>r", "win.review" },
  { NULL, NC_ ("shortcut", "Share This Run"), "<Control>c", "win.copy-run" },
  { NULL, NC_ ("shortcut", "Paste Codes or Jumps"), "<Control>v", "win.paste-runs" },

  { NC_ ("shortcut", "Solution"), NC_ ("shortcut", "Next Jump"), "space|Right|Down" },
  { NULL, NC_ ("shortcut", "Previous Jump"), "Left|Up" },

  { NC_ ("shortcut", "Editor"), NC_ ("shortcut", "Open the Editor"), "<Control>e", "win.editor" },
  { NULL, NC_ ("shortcut", "Choose a Tool or a Colour"), "1|2|3|4" },
  { NULL, NC_ ("shortcut", "Mirror Left and Right"), "5" },
  { NULL, NC_ ("shortcut", "Mirror Top and Bottom"), "6" },
  { NULL, NC_ ("shortcut", "Draw On to the Next Hole"), "<Shift>Right" },
  { NULL, NC_ ("shortcut", "Start from the Goal"), "<Control>g" },
  { NULL, NC_ ("shortcut", "Keep the Puzzle"), "<Control>s" },

  { NC_ ("shortcut", "Pages"), NC_ ("shortcut", "Classic"), "<Alt>1", "win.page::classic" },
  { NULL, NC_ ("shortcut", "Daily"), "<Alt>2", "win.page::daily" },
  { NULL, NC_ ("shortcut", "Puzzles"), "<Alt>3", "win.page::puzzles" },
  { NULL, NC_ ("shortcut", "Go Back"), "<Alt>Left", "win.back" },

  { NC_ ("shortcut", "General"), NC_ ("shortcut", "Switch the Language"), "<Control>l",
    "app.switch-language" },
  { NULL, NC_ ("shortcut", "Main Menu"), "F10" },
  { NULL, NC_ ("shortcut", "Preferences"), "<Control>comma", "win.preferences" },
  { NULL, NC_ ("shortcut", "Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { NULL, NC_ ("shortcut", "Help"), "F1", "win.help" },
  { NULL, NC_ ("shortcut", "Close"), "<Control>w", "win.close" },
  { NULL, NC_ ("shortcut", "Quit"), "<Control>q", "app.quit" },
};

/* Under a layout with no Latin letters GTK, up to 4.22 at least, finds the Z key only unshifted. */
static gboolean
redo_in_any_layout (GtkWidget *window, guint key, guint code, GdkModifierType modifiers)
{
  g_autofree guint *keys = NULL;
  int n_keys = 0;

  if ((modifiers & gtk_accelerator_get_default_mod_mask ()) != (GDK_CONTROL_MASK | GDK_SHIFT_MASK)
      || gdk_keyval_to_unicode (key) < 0x370)
    return GDK_EVENT_PROPAGATE;

  gdk_display_map_keycode (gtk_widget_get_display (window), code, NULL, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i] == GDK_KEY_z)
      return gtk_widget_activate_action (window, "win.redo", NULL);
  return GDK_EVENT_PROPAGATE;
}

void
pw_shortcuts_attach (GtkWidget *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_autoptr (GVariant) target = NULL;
      g_autofree char *name = NULL;
      GtkShortcut *shortcut;

      if (shortcuts[i].action == NULL)
        continue;

      g_action_parse_detailed_name (shortcuts[i].action, &name, &target, NULL);
      shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                   gtk_named_action_new (name));
      gtk_shortcut_set_arguments (shortcut, target);
      gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
    }

  /* The one added last sees a key first. */
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (redo_in_any_layout), window);
  gtk_widget_add_controller (window, keys);
  gtk_widget_add_controller (window, controller);
}

GtkWidget *
pw_shortcuts_dialog_new (gpointer unused)
{
  GtkWidget *dialog = pw_compat_shortcuts_dialog_new (_ ("Keyboard Shortcuts"));

  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_autofree char *keys = g_strdelimit (g_strdup (shortcuts[i].keys), "|", ' ');

      if (shortcuts[i].section != NULL)
        pw_compat_shortcuts_dialog_add_section (
            dialog, g_dpgettext2 (NULL, "shortcut", shortcuts[i].section));
      pw_compat_shortcuts_dialog_add (dialog, g_dpgettext2 (NULL, "shortcut", shortcuts[i].title),
                                      keys);
    }
  return dialog;
}
