/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-window-actions.h"

#include "model/pw-signals.h"
#include "ui/dialogs/pw-about-dialog.h"
#include "ui/dialogs/pw-preferences-dialog.h"
#include "ui/endless/pw-endless-actions.h"
#include "ui/journey/pw-journey-actions.h"
#include "ui/make/pw-make-actions.h"
#include "ui/play/pw-game-actions.h"
#include "ui/pw-shortcuts.h"
#include "ui/share/pw-share-actions.h"

static const struct
{
  const char *action;
  PwListingKind kind;
} listings[] = {
  { "archive", PW_LISTING_ARCHIVE },
  { "challenges", PW_LISTING_CHALLENGES },
  { "choose-board", PW_LISTING_BOARDS },
  { "games-in-progress", PW_LISTING_GAMES },
  { "new-puzzle", PW_LISTING_NEW_PUZZLE },
  { "puzzles", PW_LISTING_MY_PUZZLES },
  { "statistics", PW_LISTING_STATISTICS },
  { "journey", PW_LISTING_JOURNEY },
  { "solve-my-board", PW_LISTING_REAL_BOARDS },
};

static void
open_listing (PwNavigation *navigation, GVariant *unused, GAction *action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (listings); i++)
    if (g_str_equal (listings[i].action, g_action_get_name (action)))
      pw_navigation_push_listing (navigation, listings[i].kind);
}

static void
show_about (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  static const PwDialogSpec spec = { pw_about_dialog_new };

  pw_presenter_show_dialog (presenter, &spec, NULL);
}

static void
show_preferences (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  static const PwDialogSpec spec = { pw_preferences_dialog_new, .follows_language = TRUE };

  pw_presenter_show_dialog (presenter, &spec, model);
}

static void
show_shortcuts (PwAppModel *model, PwPresenter *presenter, GVariant *unused)
{
  static const PwDialogSpec spec = { pw_shortcuts_dialog_new };

  pw_presenter_show_dialog (presenter, &spec, NULL);
}

static void
change_page (PwAppModel *model, PwPresenter *presenter, GVariant *state)
{
  for (PwTab tab = 0; tab < PW_N_TABS; tab++)
    if (g_str_equal (pw_tab_names[tab], g_variant_get_string (state, NULL)))
      pw_navigation_show_tab (pw_app_model_get_navigation (model), tab);
}

static GVariant *
get_page (PwAppModel *model)
{
  return g_variant_new_string (
      pw_tab_names[pw_navigation_get_tab (pw_app_model_get_navigation (model))]);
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
    { "about", show_about },
    { "back", go_back },
    { "close", close_topmost },
    { "page", change_page, NULL, "s", get_page },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { NULL },
  };
  static const char *const settings_keys[] = {
    "hole-names", "hole-numbers", "overlay", "remix-difficulty", "solution-pace", "style", "theme"
  };
  GSettings *settings = pw_profile_get_settings (pw_app_model_get_profile (model));
  GActionMap *map = G_ACTION_MAP (pw_presenter_get_window (presenter));

  pw_actions_add (actions, model, presenter);
  for (gsize i = 0; i < G_N_ELEMENTS (listings); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (listings[i].action, NULL);

      pw_signal_watch (action, "activate", open_listing, pw_app_model_get_navigation (model));
      g_action_map_add_action (map, G_ACTION (action));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (settings_keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, settings_keys[i]);

      g_action_map_add_action (map, action);
    }

  pw_game_actions_attach (model, presenter);
  pw_endless_actions_attach (model, presenter);
  pw_journey_actions_attach (model, presenter);
  pw_make_actions_attach (model, presenter);
  pw_share_actions_attach (model, presenter);
}
