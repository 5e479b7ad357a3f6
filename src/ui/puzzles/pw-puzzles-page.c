/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-puzzles-page.h"

#include "model/endless/pw-ladder.h"
#include "model/pw-challenge-progress.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/endless/pw-endless-wording.h"
#include "ui/journey/pw-journey-card.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwPuzzlesPage
{
  PwPage parent_instance;

  GtkSliceListModel *boards;
};

G_DEFINE_FINAL_TYPE (PwPuzzlesPage, pw_puzzles_page, PW_TYPE_PAGE)

static PwPosition
get_picture (const char *challenge)
{
  return pw_level_get_puzzle (pw_pack_find_level (&pw_pack_challenges, challenge)).start;
}

static void
describe_endless (PwProfile *profile, PwTile *tile)
{
  const PwRound *unfinished = pw_ladder_find_unfinished (profile);
  g_autofree char *level = pw_endless_wording_level (pw_ladder_get_level (profile));

  tile->position = unfinished != NULL ? unfinished->puzzle.start : get_picture ("arrow");
  tile->detail = g_strjoin (
      " · ", level,
      unfinished != NULL ? _ ("Your puzzle is waiting") : _ ("A fresh puzzle at your level"), NULL);
}

static void
describe_challenges (PwProfile *profile, PwTile *tile)
{
  PwChallengeProgress progress =
      pw_challenge_count_progress (pw_profile_get_results (profile), NULL);

  tile->detail = pw_wording_progress (progress.n_passed, progress.n_all, progress.n_crowned);
  tile->position = get_picture ("plus");
}

static void
describe_games (PwProfile *profile, PwTile *tile)
{
  g_autoptr (GPtrArray) games = pw_saved_games_list_in_progress (pw_profile_get_games (profile));

  tile->position = games->len > 0
                       ? pw_game_state_position (&((PwSavedGame *) games->pdata[0])->game)
                       : (PwPosition){ pw_board_get (0) };
  tile->detail = games->len > 0 ? g_strdup_printf (
                     ngettext ("%u game to finish", "%u games to finish", games->len), games->len)
                                : g_strdup (_ ("Games that you leave unfinished wait here"));
}

static void
describe_archive (PwProfile *profile, PwTile *tile)
{
  int today = pw_today_get_daily (pw_profile_get_today (profile));

  tile->position = pw_puzzle_new_daily (MAX (today - 1, 1)).start;
  tile->detail = pw_date_wording_days_played (profile);
}

static void
describe_my_puzzles (PwProfile *profile, PwTile *tile)
{
  PwPuzzleStore *store = pw_profile_get_puzzle_store (profile);
  g_autoptr (GPtrArray) studies = pw_studies_list (pw_profile_get_studies (profile));
  guint count = pw_puzzle_store_count (store);
  PwPhrases phrases = pw_phrases_new (" · ");

  if (count > 0)
    pw_phrases_add (&phrases, ngettext ("%u puzzle", "%u puzzles", count), count);
  if (studies->len > 0)
    pw_phrases_add (&phrases, ngettext ("%u solution", "%u solutions", studies->len), studies->len);
  if (count + studies->len == 0)
    pw_phrases_add (&phrases, "%s", _ ("Make a puzzle, and share it"));

  tile->position =
      count > 0 ? pw_puzzle_store_get (store, 0)->puzzle.start : get_picture ("pyramid");
  tile->detail = pw_phrases_finish (&phrases);
}

static void
describe_real_board (PwProfile *profile, PwTile *tile)
{
  tile->position = get_picture ("cross");
  tile->detail = g_strdup (_ ("Stuck at a real board? Tap in your pegs"));
}

static void
describe_races (PwProfile *profile, PwTile *tile)
{
  GListModel *store = G_LIST_MODEL (pw_profile_get_run_store (profile));
  g_autoptr (PwNamedRun) newest = g_list_model_get_item (store, 0);
  guint count = g_list_model_get_n_items (store);

  tile->position =
      newest != NULL ? pw_named_run_get_puzzle (newest)->start : pw_puzzle_new_daily (1).start;
  tile->detail =
      count > 0 ? g_strdup_printf (
          ngettext ("Runs to race on %u puzzle", "Runs to race on %u puzzles", count), count)
                : g_strdup (_ ("Play against a friend’s game"));
}

static const struct
{
  const char *action;
  const char *title;
  void (*describe) (PwProfile *profile, PwTile *tile);
} sections[] = {
  { "win.endless", N_ ("Endless"), describe_endless },
  { "win.challenges", N_ ("Challenges"), describe_challenges },
  { "win.solve-my-board", N_ ("Solve My Board"), describe_real_board },
  { "win.archive", N_ ("Archive"), describe_archive },
  { "win.puzzles", N_ ("My Puzzles"), describe_my_puzzles },
  { "win.leaderboards", N_ ("Races"), describe_races },
  { "win.games-in-progress", N_ ("In Progress"), describe_games },
};

static void
describe_section (PwPage *page, gpointer action, PwTile *tile)
{
  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_str_equal (action, sections[i].action))
      {
        tile->title = g_strdup (_ (sections[i].title));
        sections[i].describe (pw_page_get_profile (page), tile);
      }
}

static void
open_section (PwPage *page, gpointer action)
{
  gtk_widget_activate_action (GTK_WIDGET (page), action, NULL);
}

static void
pw_puzzles_page_refresh (PwPage *page)
{
  gtk_slice_list_model_set_size (PW_PUZZLES_PAGE (page)->boards,
                                 pw_tiles_count_cards_across (page));
}

static GtkWidget *
new_heading (const char *title, const char *link, const char *action)
{
  GtkWidget *button = pw_widget_add_css_classes (pw_button_new (link, action), "flat link-like");

  gtk_widget_set_halign (button, GTK_ALIGN_END);
  return pw_row_new (NULL, pw_section_title_new (title), button, NULL);
}

static void
pw_puzzles_page_build (PwPage *page)
{
  static const PwTileSpec section_tiles = { PW_TILES_ROWS, describe_section, open_section };
  PwPuzzlesPage *self = PW_PUZZLES_PAGE (page);
  PwProfile *profile = pw_page_get_profile (self);
  GtkBox *column = pw_page_add_column (self);
  GtkWidget *journey = pw_journey_card_new (page);
  GtkStringList *actions = gtk_string_list_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    gtk_string_list_append (actions, sections[i].action);
  self->boards = gtk_slice_list_model_new (
      G_LIST_MODEL (pw_puzzle_tiles_list_boards (PW_RULES_CLASSIC)), 0, 0);

  pw_translation_bind (self, "title", N_ ("Puzzles"));
  gtk_box_append (column, new_heading (N_ ("Journey"), N_ ("All Chapters"), "win.journey"));
  gtk_box_append (column, journey);
  gtk_box_append (column, new_heading (N_ ("Boards"), N_ ("All Boards"), "win.choose-board"));
  gtk_box_append (column, pw_tiles_new (self, self->boards, &pw_board_tiles, N_ ("Boards")));
  gtk_box_append (column,
                  pw_widget_add_css_classes (
                      pw_tiles_new (self, actions, &section_tiles, N_ ("Puzzles")), "sections"));
  pw_page_set_first_focus (self, journey);

  pw_page_refresh_on (self, pw_profile_get_results (profile), "changed");
  pw_page_refresh_on (self, pw_profile_get_rounds (profile), "changed");
  pw_page_refresh_on (self, pw_profile_get_games (profile), "merged");
  pw_page_refresh_on (self, pw_profile_get_run_store (profile), "items-changed");
  pw_run_store_settle (pw_profile_get_run_store (profile), NULL, NULL);
}

static void
pw_puzzles_page_class_init (PwPuzzlesPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_puzzles_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_puzzles_page_refresh;
}

static void
pw_puzzles_page_init (PwPuzzlesPage *self)
{
}
