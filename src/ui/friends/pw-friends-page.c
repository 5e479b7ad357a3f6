/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-friends-page.h"

#include "ui/friends/pw-friend-wording.h"
#include "ui/friends/pw-nickname.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwFriendsPage
{
  PwPage parent_instance;

  GtkStringList *names;
  GtkWidget *tiles;
  GtkWidget *paste_button;
};

G_DEFINE_FINAL_TYPE (PwFriendsPage, pw_friends_page, PW_TYPE_PAGE)

static const PwFriends *
get_friends (PwPage *page)
{
  return pw_run_store_get_friends (pw_profile_get_run_store (pw_page_get_profile (page)));
}

static void
describe (PwPage *page, gpointer name, PwTile *tile)
{
  PwProfile *profile = pw_page_get_profile (page);
  PwResults *results = pw_profile_get_results (profile);
  const PwFriend *friend = pw_friends_find (get_friends (page), name);
  PwTally tally = pw_duel_tally (results, friend);
  g_autofree char *score = pw_friend_wording_tally (&tally);
  PwNamedRun *todays =
      friend != NULL
          ? pw_friend_get_daily (friend, pw_today_get_day (pw_profile_get_today (profile)))
          : NULL;
  g_autofree char *today = NULL;

  if (todays != NULL)
    {
      PwDuelOutcome outcome = pw_duel_judge (results, todays).outcome;

      /* Translators: %s is “You won”, “Drawn”, “You lost” or “Your turn”. */
      today = g_strdup_printf (_ ("Today: %s"), pw_friend_wording_outcome (outcome));
      tile->is_tinted = outcome == PW_DUEL_OPEN;
    }
  tile->title = g_strdup (name);
  tile->detail = g_strjoin ("\n", score, today, NULL);
  tile->has_avatar = TRUE;
}

static void
open_friend (PwPage *page, gpointer name)
{
  pw_app_model_open_friend (pw_page_get_model (page), name);
}

static void
pw_friends_page_refresh (PwPage *page)
{
  PwFriendsPage *self = PW_FRIENDS_PAGE (page);
  GPtrArray *friends = get_friends (page)->all;
  g_autofree char *first = g_strdup (gtk_string_list_get_string (self->names, 0));
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < friends->len; i++)
    g_ptr_array_add (names, (gpointer) ((PwFriend *) friends->pdata[i])->name);
  pw_string_list_update (self->names, names);

  /* The list would keep to its old first row, with the newcomers out of view. */
  if (first != NULL && names->len > 0 && !g_str_equal (first, names->pdata[0]))
    gtk_widget_activate_action (self->tiles, "list.scroll-to-item", "u", 0);

  /* Not in the entry, which would bring up a phone's keyboard and take a paste for itself. */
  pw_page_set_first_focus (page, names->len > 0 ? self->tiles : self->paste_button);
}

static void
pw_friends_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_friend };
  PwFriendsPage *self = PW_FRIENDS_PAGE (page);
  PwProfile *profile = pw_page_get_profile (page);
  GtkWidget *list;

  self->names = gtk_string_list_new (NULL);
  self->tiles = pw_widget_add_css_classes (pw_tiles_new (page, self->names, &spec, N_ ("Friends")),
                                           "sections friends");
  self->paste_button = pw_widget_add_css_classes (
      pw_button_new (N_ ("Paste a Friend’s Run"), "win.paste-runs"), "suggested-action");
  list = pw_tiles_scroll_or_tell (
      self->tiles, "system-users-symbolic", N_ ("No Friends Yet"),
      N_ ("Swap runs of the daily with a friend, and Pegwise keeps the score between you."));

  pw_translation_bind (page, "title", N_ ("Friends"));
  pw_page_set_body (page,
                    pw_column_new ("friends-page",
                                   pw_clamp_new (pw_nickname_field_new (profile), PW_LIST_WIDTH),
                                   list, NULL));
  pw_page_add_footer (page, self->paste_button);
  pw_page_refresh_on (page, pw_profile_get_run_store (profile), "changed");
  pw_page_refresh_on (page, pw_profile_get_results (profile), "changed");
  pw_page_refresh_on (page, pw_profile_get_today (profile), "turned");
}

static void
pw_friends_page_class_init (PwFriendsPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_friends_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_friends_page_refresh;
}

static void
pw_friends_page_init (PwFriendsPage *self)
{
}
