/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-header.h"

#include "model/pw-signals.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

/* A narrow window keeps only its close button, which leaves room for the title. */
static void
fit_window_buttons (AdwHeaderBar *header, GParamSpec *property, GtkWidget *window)
{
  g_autofree char *buttons = NULL;
  const char *close_only = NULL;
  PwLayout layout;

  g_object_get (window, "layout", &layout, NULL);
  g_object_get (gtk_widget_get_settings (window), "gtk-decoration-layout", &buttons, NULL);
  if (layout == PW_LAYOUT_NARROW && buttons != NULL && strstr (buttons, "close") != NULL)
    close_only = g_pattern_match_simple ("*close*:*", buttons) ? "close:" : ":close";
  if (g_strcmp0 (close_only, adw_header_bar_get_decoration_layout (header)) != 0)
    adw_header_bar_set_decoration_layout (header, close_only);
}

static void
name_other_language (GtkButton *button)
{
  /* Translators: the code of the language that this button switches to. */
  gtk_button_set_label (button, C_ ("other language", "TR"));
}

static GtkWidget *
new_language_button (void)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", "app.switch-language",
                                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  name_other_language (GTK_BUTTON (button));
  pw_translation_watch (G_CALLBACK (name_other_language), button);
  pw_translation_bind (button, "tooltip-text", N_ ("Switch to Turkish"));
  return pw_widget_add_css_classes (button, "flat language-button");
}

AdwHeaderBar *
pw_header_new (GtkWindow *window, gboolean goes_back)
{
  AdwHeaderBar *header = ADW_HEADER_BAR (adw_header_bar_new ());
  GtkWidget *menu = pw_menu_button_new ("open-menu-symbolic", N_ ("Main Menu"), "main-menu");

  g_object_set (menu, "primary", TRUE, "direction", GTK_ARROW_DOWN, "valign", GTK_ALIGN_CENTER,
                NULL);
  if (goes_back)
    adw_header_bar_pack_start (
        header, pw_icon_button_new ("go-previous-symbolic", N_ ("Back"), "win.back"));
  adw_header_bar_pack_end (header, menu);
  adw_header_bar_pack_end (header, new_language_button ());

  pw_signal_watch (window, "notify::layout", fit_window_buttons, header);
  fit_window_buttons (header, NULL, GTK_WIDGET (window));
  return header;
}
