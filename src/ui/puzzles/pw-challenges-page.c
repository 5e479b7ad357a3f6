/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-challenges-page.h"

#include "model/journey/pw-chapter-listing.h"
#include "model/pw-challenge-progress.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwChallengesPage
{
  PwPage parent_instance;

  const PwLevel *next;
};

G_DEFINE_FINAL_TYPE (PwChallengesPage, pw_challenges_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwChapter *chapter = pw_pack_find_chapter (&pw_pack_challenges, id);
  const PwLevel *next = PW_CHALLENGES_PAGE (page)->next;
  PwChallengeProgress progress =
      pw_challenge_count_progress (pw_profile_get_results (pw_page_get_profile (page)), chapter);
  PwPuzzle picture = pw_level_get_puzzle (&chapter->levels[chapter->n_levels / 2]);

  tile->title = g_strdup (g_dpgettext2 (NULL, "level", chapter->title));
  tile->detail = g_strdup (g_dpgettext2 (NULL, "level", chapter->summary));
  tile->progress = pw_wording_progress (progress.n_passed, progress.n_all, progress.n_crowned);
  tile->fraction = progress.n_passed / (double) progress.n_all;
  tile->position = picture.start;
  tile->goal = picture.goal.holes;
  tile->is_passed = progress.n_passed == progress.n_all;
  tile->is_current = next != NULL && next->chapter == chapter;
}

static void
open_set (PwPage *page, gpointer id)
{
  g_autoptr (PwChapterListing) listing =
      pw_chapter_listing_new (pw_pack_find_chapter (&pw_pack_challenges, id));

  pw_navigation_push (pw_app_model_get_navigation (pw_page_get_model (page)), listing);
}

static void
pw_challenges_page_refresh (PwPage *page)
{
  PwChallengeProgress progress =
      pw_challenge_count_progress (pw_profile_get_results (pw_page_get_profile (page)), NULL);

  PW_CHALLENGES_PAGE (page)->next = progress.first_due;
  pw_page_take_text (page, "subtitle",
                     pw_wording_progress (progress.n_passed, progress.n_all, progress.n_crowned));
}

static void
pw_challenges_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_set };
  GtkBox *column = pw_page_add_column (page);
  GtkWidget *tiles =
      pw_tiles_new (page, pw_puzzle_tiles_list_chapters (&pw_pack_challenges), &spec, N_ ("Packs"));

  pw_translation_bind (page, "title", N_ ("Challenges"));
  gtk_box_append (column, pw_label_new (N_ ("Reach the goal, then do it in par for a crown"),
                                        "dim-label page-summary"));
  gtk_box_append (column, pw_widget_add_css_classes (tiles, "sections chapters"));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, pw_profile_get_results (pw_page_get_profile (page)), "changed");
}

static void
pw_challenges_page_class_init (PwChallengesPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_challenges_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_challenges_page_refresh;
}

static void
pw_challenges_page_init (PwChallengesPage *self)
{
}
