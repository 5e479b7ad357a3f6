/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-challenge-set-page.h"

#include "model/journey/pw-chapter-listing.h"
#include "model/pw-challenge-progress.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwChallengeSetPage
{
  PwPage parent_instance;

  const PwChapter *chapter;
  const PwLevel *next;
  GtkWidget *summary;
};

G_DEFINE_FINAL_TYPE (PwChallengeSetPage, pw_challenge_set_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwLevel *challenge = pw_pack_find_level (&pw_pack_challenges, id);
  PwPuzzle puzzle = pw_level_get_puzzle (challenge);
  const PwBoard *board = puzzle.start.board;
  PwHole vacancy = pw_position_vacancy (&puzzle.start);
  PwHole target = pw_goal_get_target (puzzle.goal);
  PwPhrases spoken = pw_phrases_new (", ");

  pw_puzzle_tiles_describe_challenge (pw_page_get_profile (page), challenge, tile);
  tile->is_current = challenge == PW_CHALLENGE_SET_PAGE (page)->next;

  pw_phrases_add (&spoken, "%s", tile->title);
  if (vacancy != PW_NO_HOLE && target != PW_NO_HOLE)
    /* Translators: the hole that starts empty, and the hole for the last peg. */
    pw_phrases_add (&spoken, _ ("%s to %s"), pw_wording_hole (board, vacancy),
                    pw_wording_hole (board, target));
  pw_phrases_add (&spoken, "%s",
                  tile->is_crowned  ? _ ("crown")
                  : tile->is_passed ? _ ("done")
                                    : _ ("not done"));
  pw_phrases_add (&spoken, "%s", tile->detail);
  tile->spoken = pw_phrases_finish (&spoken);
}

static void
play (PwPage *page, gpointer id)
{
  pw_app_model_play_challenge (pw_page_get_model (page),
                               pw_pack_find_level (&pw_pack_challenges, id));
}

static void
pw_challenge_set_page_refresh (PwPage *page)
{
  PwChallengeSetPage *self = PW_CHALLENGE_SET_PAGE (page);
  PwChallengeProgress progress = pw_challenge_count_progress (
      pw_profile_get_results (pw_page_get_profile (self)), self->chapter);

  self->next = progress.first_due;
  g_object_set (self, "title", g_dpgettext2 (NULL, "level", self->chapter->title), NULL);
  pw_page_take_text (self, "subtitle",
                     pw_wording_progress (progress.n_passed, progress.n_all, progress.n_crowned));
  gtk_label_set_label (GTK_LABEL (self->summary),
                       g_dpgettext2 (NULL, "level", self->chapter->summary));
}

static void
pw_challenge_set_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_CARDS, describe, play };
  PwChallengeSetPage *self = PW_CHALLENGE_SET_PAGE (page);
  GtkBox *column = pw_page_add_column (self);
  GtkWidget *tiles;

  self->chapter = pw_chapter_listing_get_chapter (pw_page_get_activity (self));
  self->summary = pw_label_new (NULL, "dim-label page-summary");
  tiles =
      pw_tiles_new (self, pw_puzzle_tiles_list_levels (self->chapter), &spec, N_ ("Challenges"));
  gtk_box_append (column, self->summary);
  gtk_box_append (column, tiles);
  pw_page_set_first_focus (self, tiles);
  pw_page_refresh_on (self, pw_profile_get_results (pw_page_get_profile (self)), "changed");
}

static void
pw_challenge_set_page_class_init (PwChallengeSetPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_challenge_set_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_challenge_set_page_refresh;
}

static void
pw_challenge_set_page_init (PwChallengeSetPage *self)
{
}
