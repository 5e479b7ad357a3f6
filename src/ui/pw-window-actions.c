/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-window-actions.h"

#include "model/pw-signals.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/make/pw-make-actions.h"
#include "ui/play/pw-game-actions.h"
#include "ui/share/pw-share-actions.h"

static const struct
{
  const char *action;
  const PwDialogSpec *spec;
} dialogs[] = {
  { "about", &pw_about_dialog },         { "challenges", &pw_challenges_dialog },
  { "choose-board", &pw_picker_dialog }, { "preferences", &pw_preferences_dialog },
  { "archive", &pw_archive_dialog },     { "statistics", &pw_statistics_dialog },
  { "puzzles", &pw_puzzles_dialog },     { "shortcuts", &pw_shortcuts_dialog },
};

static void
show_dialog (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    if (g_str_equal (dialogs[i].action, g_action_get_name (G_ACTION (action))))
      pw_window_show_dialog (window, dialogs[i].spec);
}

static void
change_page (GSimpleAction *action, GVariant *state, gpointer window)
{
  const char *page = g_variant_get_string (state, NULL);
  gboolean is_daily = g_str_equal (page, "daily");

  if (is_daily || g_str_equal (page, "classic"))
    pw_navigation_show_table (pw_window_get_navigation (window),
                              is_daily ? PW_TABLE_DAILY : PW_TABLE_CLASSIC);
}

static void
show_page_in_state (PwWindow *window)
{
  gboolean is_daily = pw_navigation_get_page (pw_window_get_navigation (window)) == PW_TABLE_DAILY;

  pw_window_set_action_state (window, "page",
                              g_variant_new_string (is_daily ? "daily" : "classic"));
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!pw_window_close_dialog (window))
    pw_navigation_pop (pw_window_get_navigation (window));
}

static void
close_topmost (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (!pw_window_close_dialog (window))
    gtk_window_close (window);
}

void
pw_window_actions_attach (PwWindow *window)
{
  static const GActionEntry entries[] = {
    { "back", go_back },
    { "close", close_topmost },
    { "page", NULL, "s", "'classic'", change_page },
  };
  static const char *const settings_keys[] = { "hole-names", "overlay", "remix-difficulty" };
  GSettings *settings = pw_profile_get_settings (pw_window_get_profile (window));
  GActionMap *map = G_ACTION_MAP (window);

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), window);
  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    g_action_map_add_action_entries (map, &(GActionEntry){ dialogs[i].action, show_dialog }, 1,
                                     window);
  for (gsize i = 0; i < G_N_ELEMENTS (settings_keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, settings_keys[i]);

      g_action_map_add_action (map, action);
    }

  pw_signal_watch (pw_window_get_navigation (window), "changed", show_page_in_state, window);
  show_page_in_state (window);

  pw_game_actions_attach (window);
  pw_make_actions_attach (window);
  pw_share_actions_attach (window);
}
