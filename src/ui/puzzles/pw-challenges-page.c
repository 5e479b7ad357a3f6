/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/puzzles/pw-challenges-page.h"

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
  const PwLevel *challenge = pw_pack_find_level (&pw_pack_challenges, id);
  PwPuzzle puzzle = pw_level_get_puzzle (challenge);
  const PwBoard *board = puzzle.start.board;
  PwHole vacancy = pw_position_vacancy (&puzzle.start);
  PwHole target = pw_goal_get_target (puzzle.goal);
  PwPhrases spoken = pw_phrases_new (", ");

  pw_puzzle_tiles_describe_challenge (pw_page_get_profile (page), challenge, tile);
  tile->is_current = challenge == PW_CHALLENGES_PAGE (page)->next;

  pw_phrases_add (&spoken, "%s", tile->title);
  if (vacancy != PW_NO_HOLE && target != PW_NO_HOLE)
    /* Translators: the hole that starts empty, and the hole for the last peg. */
    pw_phrases_add (&spoken, _ ("%s to %s"), board->hole_name[vacancy], board->hole_name[target]);
  pw_phrases_add (&spoken, "%s",
                  tile->is_crowned  ? _ ("crown")
                  : tile->is_passed ? _ ("done")
                                    : _ ("not done"));
  if (tile->is_in_progress)
    pw_phrases_add (&spoken, "%s", tile->detail);
  tile->spoken = pw_phrases_finish (&spoken);
}

static void
play (PwPage *page, gpointer id)
{
  pw_app_model_play_challenge (pw_page_get_model (page),
                               pw_pack_find_level (&pw_pack_challenges, id));
}

/* Returns its tiles. */
static GtkWidget *
add_section (PwPage *page, GtkBox *column, const PwChapter *chapter)
{
  static const PwTileSpec spec = { PW_TILES_CARDS, describe, play };
  GtkStringList *ids = gtk_string_list_new (NULL);
  GtkWidget *title = pw_text_new ("heading section-title");
  GtkWidget *tiles;

  for (int i = 0; i < chapter->n_levels; i++)
    gtk_string_list_append (ids, chapter->levels[i].id);
  tiles = pw_tiles_new (page, ids, &spec, NULL);
  pw_translation_bind_in_context (title, "label", "level", chapter->title);
  pw_translation_bind_in_context (tiles, PW_ACCESSIBLE_LABEL, "level", chapter->title);
  gtk_box_append (column, title);
  gtk_box_append (column, tiles);
  return tiles;
}

static void
pw_challenges_page_refresh (PwPage *page)
{
  PwResults *results = pw_profile_get_results (pw_page_get_profile (page));
  PwChallengeProgress progress = pw_challenge_count_progress (results);

  PW_CHALLENGES_PAGE (page)->next = pw_challenge_find_next (results, NULL);
  pw_page_take_text (page, "subtitle",
                     g_strdup_printf (_ ("%d of %d done"), progress.n_passed, progress.n_all));
}

static void
pw_challenges_page_build (PwPage *page)
{
  GtkBox *column = pw_page_add_column (page);

  pw_translation_bind (page, "title", N_ ("Challenges"));
  gtk_box_append (column, pw_label_new (N_ ("Leave one peg, in the starred hole"), "dim-label"));
  for (int i = 0; i < pw_pack_challenges.n_chapters; i++)
    {
      GtkWidget *tiles = add_section (page, column, &pw_pack_challenges.chapters[i]);

      if (i == 0)
        pw_page_set_first_focus (page, tiles);
    }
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
