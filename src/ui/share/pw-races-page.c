/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/share/pw-races-page.h"

#include "ui/compat/pw-containers.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

struct _PwRacesPage
{
  PwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PwRacesPage, pw_races_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer best, PwTile *tile)
{
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (best);
  g_autofree char *count =
      pw_share_wording_count (pw_run_store_count_runs (pw_page_get_activity (page), puzzle));
  g_autofree char *score = pw_wording_score (puzzle, pw_named_run_get_score (best));
  PwPhrases detail = pw_phrases_new (" · ");

  pw_phrases_add (&detail, "%s", count);
  if (pw_named_run_has_jumps (best))
    /* Translators: %s is a score, such as “3 pegs left, 24 moves”. */
    pw_phrases_add (&detail, _ ("best: %s"), score);

  tile->title = pw_wording_puzzle (puzzle);
  tile->detail = pw_phrases_finish (&detail);
  tile->position = puzzle->start;
  tile->goal = pw_goal_get_pattern (puzzle->goal);
}

static void
open_leaderboard (PwPage *page, gpointer best)
{
  pw_app_model_open_leaderboard (pw_page_get_model (page), best);
}

static void
pw_races_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_leaderboard };
  GtkWidget *tiles =
      pw_tiles_new (page, g_object_ref (pw_page_get_activity (page)), &spec, N_ ("Races"));

  pw_translation_bind (page, "title", N_ ("Races"));
  pw_page_set_body (
      page,
      pw_tiles_scroll_or_tell (
          tiles, "pw-crown-symbolic", N_ ("No Runs Yet"),
          N_ ("Share a game with friends, then copy their replies, or the whole thread, and paste it here. Every run in it is ranked, and can be raced.")));
  pw_page_add_footer (
      page, pw_compat_wrap_box_new (
                pw_button_new (N_ ("Friends"), "win.friends"),
                pw_widget_add_css_classes (pw_button_new (N_ ("Paste Runs"), "win.paste-runs"),
                                           "suggested-action")));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, pw_page_get_activity (page), "items-changed");
}

static void
pw_races_page_class_init (PwRacesPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_races_page_build;
}

static void
pw_races_page_init (PwRacesPage *self)
{
}
