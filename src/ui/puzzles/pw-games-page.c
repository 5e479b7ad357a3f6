/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-games-page.h"

#include "ui/play/pw-race-wording.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwGamesPage
{
  PwPage parent_instance;

  GtkStringList *ids;
  GHashTable *games; /* PwSavedGame by id */
};

G_DEFINE_FINAL_TYPE (PwGamesPage, pw_games_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwSavedGame *saved = g_hash_table_lookup (PW_GAMES_PAGE (page)->games, id);
  g_autofree char *name = NULL;
  g_autofree char *standing = NULL;
  PwScore score;

  if (saved == NULL)
    return;

  name = pw_wording_puzzle (&saved->game.puzzle);
  score = pw_game_state_score (&saved->game);
  standing = pw_wording_score (&saved->game.puzzle, &score);
  tile->title = g_strjoin (" · ", *saved->title != '\0' ? saved->title : name,
                           saved->has_rival ? _ ("Race") : NULL, NULL);
  tile->detail = g_strjoin (" · ", standing,
                            saved->has_rival ? pw_race_wording_rival (&saved->rival) : NULL, NULL);
  tile->position = pw_game_state_position (&saved->game);
  tile->goal = saved->game.goal.holes;
}

static void
resume (PwPage *page, gpointer id)
{
  g_autoptr (PwSavedGame) saved =
      pw_saved_game_copy (g_hash_table_lookup (PW_GAMES_PAGE (page)->games, id));

  pw_app_model_resume_game (pw_page_get_model (page), saved);
}

static void
pw_games_page_refresh (PwPage *page)
{
  PwGamesPage *self = PW_GAMES_PAGE (page);
  g_autoptr (GPtrArray) games =
      pw_saved_games_list_in_progress (pw_profile_get_games (pw_page_get_profile (self)));
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  g_hash_table_remove_all (self->games);
  for (guint i = 0; i < games->len; i++)
    {
      g_ptr_array_add (ids, pw_saved_game_get_id (games->pdata[i]));
      g_hash_table_insert (self->games, ids->pdata[i], pw_saved_game_copy (games->pdata[i]));
    }
  pw_string_list_update (self->ids, ids);
}

static void
pw_games_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, resume };
  GtkWidget *tiles = pw_tiles_new (page, PW_GAMES_PAGE (page)->ids = gtk_string_list_new (NULL),
                                   &spec, N_ ("In Progress"));

  pw_translation_bind (page, "title", N_ ("In Progress"));
  pw_page_set_body (page, pw_tiles_scroll_or_tell (
                              tiles, "media-playback-start-symbolic", N_ ("No Games in Progress"),
                              N_ ("Games that you leave unfinished wait here")));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, pw_profile_get_games (pw_page_get_profile (page)), "merged");
}

static void
pw_games_page_finalize (GObject *object)
{
  g_hash_table_unref (PW_GAMES_PAGE (object)->games);

  G_OBJECT_CLASS (pw_games_page_parent_class)->finalize (object);
}

static void
pw_games_page_class_init (PwGamesPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_games_page_finalize;
  PW_PAGE_CLASS (klass)->build = pw_games_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_games_page_refresh;
}

static void
pw_games_page_init (PwGamesPage *self)
{
  self->games =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pw_saved_game_free);
}
