/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-window-actions.h"

#include "ui/dialogs/pw-dialogs.h"
#include "ui/make/pw-make-actions.h"
#include "ui/play/pw-game-actions.h"
#include "ui/share/pw-share-actions.h"

#define PRESENTER_KEY "presenter"
#define SPEC_KEY "spec"

static void
show_dialog (GObject *action, GVariant *parameter, PwAppModel *model)
{
  pw_presenter_show_dialog (g_object_get_data (action, PRESENTER_KEY),
                            g_object_get_data (action, SPEC_KEY), model);
}

static void
add_dialog_actions (GActionMap *map, PwAppModel *model, PwPresenter *presenter)
{
  static const struct
  {
    const char *name;
    const PwDialogSpec *spec;
  } dialogs[] = {
    { "about", &pw_about_dialog },
    { "archive", &pw_archive_dialog },
    { "challenges", &pw_challenges_dialog },
    { "choose-board", &pw_picker_dialog },
    { "games-in-progress", &pw_games_dialog },
    { "new-puzzle", &pw_new_puzzle_dialog },
    { "preferences", &pw_preferences_dialog },
    { "puzzles", &pw_puzzles_dialog },
    { "shortcuts", &pw_shortcuts_dialog },
    { "statistics", &pw_statistics_dialog },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (dialogs[i].name, NULL);

      g_object_set_data (G_OBJECT (action), PRESENTER_KEY, presenter);
      g_object_set_data (G_OBJECT (action), SPEC_KEY, (gpointer) dialogs[i].spec);
      g_signal_connect (action, "activate", G_CALLBACK (show_dialog), model);
      g_action_map_add_action (map, G_ACTION (action));
    }
}

static void
change_page (PwAppModel *model, PwPresenter *presenter, GVariant *state)
{
  const char *page = g_variant_get_string (state, NULL);
  gboolean is_daily = g_str_equal (page, "daily");

  if (is_daily || g_str_equal (page, "classic"))
    pw_navigation_show (pw_app_model_get_navigation (model),
                        is_daily ? PW_PLACE_DAILY : PW_PLACE_CLASSIC);
}

static GVariant *
get_page (PwAppModel *model)
{
  PwPlace page = pw_navigation_get_page (pw_app_model_get_navigation (model));

  return g_variant_new_string (page == PW_PLACE_DAILY ? "daily" : "classic");
}

static void
go_back (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  if (!pw_presenter_close_dialog (presenter))
    pw_navigation_pop (pw_app_model_get_navigation (model));
}

static void
close_topmost (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  if (!pw_presenter_close_dialog (presenter))
    gtk_window_close (pw_presenter_get_window (presenter));
}

void
pw_window_actions_attach (PwAppModel *model, PwPresenter *presenter)
{
  static const PwAction actions[] = {
    { "back", go_back },
    { "close", close_topmost },
    { "page", change_page, NULL, "s", get_page },
    { NULL },
  };
  static const char *const settings_keys[] = { "hole-names", "overlay", "remix-difficulty" };
  GSettings *settings = pw_profile_get_settings (pw_app_model_get_profile (model));
  GActionMap *map = G_ACTION_MAP (pw_presenter_get_window (presenter));

  pw_actions_add (actions, model, presenter);
  add_dialog_actions (map, model, presenter);
  for (gsize i = 0; i < G_N_ELEMENTS (settings_keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, settings_keys[i]);

      g_action_map_add_action (map, action);
    }

  pw_game_actions_attach (model, presenter);
  pw_make_actions_attach (model, presenter);
  pw_share_actions_attach (model, presenter);
}
