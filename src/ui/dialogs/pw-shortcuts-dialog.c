/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/pw-dialogs.h"
#include "ui/pw-shortcuts.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

/* GTK's own names for keys would not follow the language switch. */
static char *
name_key (guint key)
{
  static const struct
  {
    guint key;
    const char *name;
  } names[] = {
    { GDK_KEY_Left, "←" },  { GDK_KEY_Right, "→" },    { GDK_KEY_Up, "↑" },
    { GDK_KEY_Down, "↓" },  { GDK_KEY_Escape, "Esc" }, { GDK_KEY_Return, "Enter" },
    { GDK_KEY_comma, "," }, { GDK_KEY_question, "?" },
  };

  if (key == GDK_KEY_space)
    return g_strdup (C_ ("key", "Space"));
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].key == key)
      return g_strdup (names[i].name);
  return g_ascii_strup (gdk_keyval_name (key), -1);
}

static char *
name_accelerator (const char *accelerator)
{
  PwPhrases keys = pw_phrases_new ("+");
  g_autofree char *name = NULL;
  GdkModifierType modifiers;
  guint key;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    pw_phrases_add (&keys, "Ctrl");
  if ((modifiers & GDK_SHIFT_MASK) != 0)
    pw_phrases_add (&keys, "Shift");
  if ((modifiers & GDK_ALT_MASK) != 0)
    pw_phrases_add (&keys, "Alt");

  name = name_key (key);
  pw_phrases_add (&keys, "%s", name);
  return pw_phrases_finish (&keys);
}

static GtkWidget *
new_row (const PwShortcut *shortcut)
{
  const char *title = g_dpgettext2 (NULL, "shortcut", shortcut->title);
  AdwActionRow *row = pw_row_new (title, NULL);
  GtkWidget *caps = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);
  g_auto (GStrv) accelerators = g_strsplit (shortcut->keys, "|", -1);
  PwPhrases label = pw_phrases_new (", ");
  g_autofree char *spoken = NULL;

  pw_phrases_add (&label, "%s", title);
  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
    {
      g_autofree char *name = name_accelerator (*accelerator);
      GtkWidget *cap = gtk_label_new (name);

      gtk_widget_add_css_class (cap, "key");
      gtk_box_append (GTK_BOX (caps), cap);
      pw_phrases_add (&label, "%s", name);
    }

  adw_action_row_add_suffix (row, caps);
  spoken = pw_phrases_finish (&label);
  pw_widget_set_label (row, spoken);
  return GTK_WIDGET (row);
}

static GtkWidget *
build (gpointer model)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;
  gsize n_shortcuts;
  const PwShortcut *shortcuts = pw_shortcuts_list (&n_shortcuts);

  for (gsize i = 0; i < n_shortcuts; i++)
    {
      if (shortcuts[i].section != NULL)
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title",
                                g_dpgettext2 (NULL, "shortcut", shortcuts[i].section), NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      adw_preferences_group_add (group, new_row (&shortcuts[i]));
    }
  return pw_dialog_frame_new (page);
}

const PwDialogSpec pw_shortcuts_dialog = { N_ ("Keyboard Shortcuts"), 460, 640, build };
