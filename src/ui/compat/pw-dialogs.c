/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/compat/pw-dialogs.h"

#include "model/pw-signals.h"
#include "ui/compat/pw-containers.h"
#include "ui/pw-compat.h"

#define SECTION_KEY "pw-section"

/* A desktop may hide the window buttons, and a touchscreen has no Escape key. */
static void
show_close_buttons (GtkWidget *widget)
{
  if (ADW_IS_HEADER_BAR (widget) || GTK_IS_HEADER_BAR (widget))
    g_object_set (widget, "decoration-layout", ":close", NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    show_close_buttons (child);
}

#if ADW_CHECK_VERSION(1, 5, 0)

/* libadwaita 1.9 mishandles a dialog that is still sliding out, so two things cut that short. A
 * resize that turns it into a bottom sheet, or back, would free it in the middle of its own layout.
 * The next dialog would make it leak. */

static GtkWidget *closing_dialog; /* weak */

static void
vanish (GtkWidget *dialog)
{
  pw_compat_drop_pointer (dialog);
  gtk_widget_set_visible (dialog, FALSE);
}

static void
guard_closing (GtkWidget *dialog)
{
  GdkSurface *surface;

  if (!gtk_widget_get_mapped (dialog))
    return;

  g_set_weak_pointer (&closing_dialog, dialog);
  surface = gtk_native_get_surface (gtk_widget_get_native (dialog));
  pw_signal_watch (surface, "notify::width", vanish, dialog);
  pw_signal_watch (surface, "notify::height", vanish, dialog);
}

GtkWidget *
pw_compat_dialog_new (GtkWidget *content, int width, int height)
{
  return g_object_new (ADW_TYPE_DIALOG, "child", content, "content-width", width, "content-height",
                       height, NULL);
}

GtkWidget *
pw_compat_about_dialog_new (void)
{
  return GTK_WIDGET (adw_about_dialog_new ());
}

void
pw_compat_dialog_present (GtkWidget *dialog, GtkWindow *parent, GCallback on_closed)
{
  if (closing_dialog != NULL)
    vanish (closing_dialog);

  show_close_buttons (adw_dialog_get_child (ADW_DIALOG (dialog)));
  pw_signal_watch (dialog, "closed", on_closed, parent);
  g_signal_connect (dialog, "closed", G_CALLBACK (guard_closing), NULL);
  pw_signal_watch (adw_dialog_get_child (ADW_DIALOG (dialog)), "unmap", pw_compat_drop_focus,
                   dialog);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (parent));
}

void
pw_compat_dialog_close (GtkWidget *dialog)
{
  adw_dialog_force_close (ADW_DIALOG (dialog));
}

#else

GtkWidget *
pw_compat_dialog_new (GtkWidget *content, int width, int height)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "content", content, "default-width", width,
                                    "default-height", height, NULL);
  GtkEventController *escape = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (escape),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, escape);
  return dialog;
}

GtkWidget *
pw_compat_about_dialog_new (void)
{
  return g_object_new (ADW_TYPE_ABOUT_WINDOW, "default-height", 460, NULL);
}

void
pw_compat_dialog_present (GtkWidget *dialog, GtkWindow *parent, GCallback on_closed)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  if (gtk_widget_get_width (GTK_WIDGET (parent)) > 0)
    {
      width = MIN (width, gtk_widget_get_width (GTK_WIDGET (parent)));
      height = MIN (height, gtk_widget_get_height (GTK_WIDGET (parent)));
    }
  g_object_set (dialog, "default-width", width, "default-height", height, "modal", TRUE,
                "transient-for", parent, "destroy-with-parent", TRUE, NULL);

  /* An adaptive dialog lies inside its window and so has these already. */
  gtk_widget_insert_action_group (dialog, "win", G_ACTION_GROUP (parent));
  gtk_widget_insert_action_group (dialog, "app",
                                  G_ACTION_GROUP (gtk_window_get_application (parent)));

  show_close_buttons (dialog);
  pw_signal_watch (dialog, "unrealize", on_closed, parent);
  g_signal_connect (dialog, "unmap", G_CALLBACK (pw_compat_drop_pointer), NULL);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
pw_compat_dialog_close (GtkWidget *dialog)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

#endif

#if ADW_CHECK_VERSION(1, 8, 0)

GtkWidget *
pw_compat_shortcuts_dialog_new (const char *title)
{
  return g_object_new (ADW_TYPE_SHORTCUTS_DIALOG, "title", title, NULL);
}

void
pw_compat_shortcuts_dialog_add_section (GtkWidget *dialog, const char *title)
{
  AdwShortcutsSection *section = adw_shortcuts_section_new (title);

  g_object_set_data (G_OBJECT (dialog), SECTION_KEY, section);
  adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
}

void
pw_compat_shortcuts_dialog_add (GtkWidget *dialog, const char *title, const char *accelerator)
{
  adw_shortcuts_section_add (g_object_get_data (G_OBJECT (dialog), SECTION_KEY),
                             adw_shortcuts_item_new (title, accelerator));
}

#else

#define PAGE_KEY "pw-page"

/* Not GtkShortcutsWindow, which is wider than a phone. */
GtkWidget *
pw_compat_shortcuts_dialog_new (const char *title)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *dialog = pw_compat_dialog_new (
      pw_compat_toolbar_view_new (adw_header_bar_new (), page, NULL), 460, 640);

  g_object_set (dialog, "title", title, NULL);
  g_object_set_data (G_OBJECT (dialog), PAGE_KEY, page);
  return dialog;
}

void
pw_compat_shortcuts_dialog_add_section (GtkWidget *dialog, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  g_object_set_data (G_OBJECT (dialog), SECTION_KEY, group);
  adw_preferences_page_add (g_object_get_data (G_OBJECT (dialog), PAGE_KEY), group);
}

void
pw_compat_shortcuts_dialog_add (GtkWidget *dialog, const char *title, const char *accelerator)
{
  g_auto (GStrv) names = g_strsplit (accelerator, " ", -1);
  g_autofree char *keys = NULL;

  for (char **name = names; *name != NULL; name++)
    {
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (*name, &key, &modifiers);
      g_free (*name);
      *name = gtk_accelerator_get_label (key, modifiers);
    }
  keys = g_strjoinv (", ", names);
  adw_preferences_group_add (
      g_object_get_data (G_OBJECT (dialog), SECTION_KEY),
      g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", keys, NULL));
}

#endif
