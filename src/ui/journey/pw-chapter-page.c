/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-chapter-page.h"

#include "ui/journey/pw-journey-wording.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwChapterPage
{
  PwPage parent_instance;

  const PwChapter *chapter;
  const PwLevel *next;
  GtkWidget *summary;
};

G_DEFINE_FINAL_TYPE (PwChapterPage, pw_chapter_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwLevel *level = pw_pack_find_level (&pw_pack_journey, id);
  PwPhrases spoken = pw_phrases_new (", ");

  pw_puzzle_tiles_describe_level (pw_page_get_profile (page), level, tile);
  tile->is_current = level == PW_CHAPTER_PAGE (page)->next;
  tile->title = g_strdup_printf ("%d", pw_level_get_number (level));

  pw_phrases_add (&spoken, _ ("Level %d"), pw_level_get_number (level));
  if (level->title != NULL)
    pw_phrases_add (&spoken, "%s", pw_journey_wording_text (level->title));
  pw_phrases_add (&spoken, "%s",
                  tile->is_crowned  ? _ ("crown")
                  : tile->is_passed ? _ ("done")
                                    : _ ("not done"));
  if (tile->is_in_progress)
    pw_phrases_add (&spoken, "%s", tile->detail);
  g_free (tile->detail);
  tile->detail = tile->is_current ? g_strdup (C_ ("level", "Next")) : NULL;
  if (tile->is_current)
    pw_phrases_add (&spoken, "%s", tile->detail);
  tile->spoken = pw_phrases_finish (&spoken);
}

static void
play (PwPage *page, gpointer id)
{
  pw_app_model_play_level (pw_page_get_model (page), pw_pack_find_level (&pw_pack_journey, id));
}

static void
pw_chapter_page_refresh (PwPage *page)
{
  PwChapterPage *self = PW_CHAPTER_PAGE (page);
  PwJourneyProgress progress =
      pw_journey_count_progress (pw_page_get_profile (self), self->chapter);
  PwPhrases subtitle = pw_phrases_new (" · ");

  self->next = pw_journey_find_next_in (pw_page_get_profile (self), self->chapter);
  pw_phrases_add (&subtitle, _ ("Chapter %d"), pw_chapter_get_number (self->chapter));
  pw_phrases_add (&subtitle, _ ("%d of %d done"), progress.n_passed, progress.n_all);
  g_object_set (self, "title", pw_journey_wording_text (self->chapter->title), NULL);
  pw_page_take_text (self, "subtitle", pw_phrases_finish (&subtitle));
  gtk_label_set_label (GTK_LABEL (self->summary), pw_journey_wording_text (self->chapter->summary));
}

static void
pw_chapter_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_LEVELS, describe, play };
  PwChapterPage *self = PW_CHAPTER_PAGE (page);
  GtkBox *column = pw_page_add_column (self);
  GtkWidget *tiles;

  self->chapter = pw_chapter_listing_get_chapter (pw_page_get_activity (self));
  self->summary = pw_label_new (NULL, "dim-label page-summary");
  tiles = pw_tiles_new (self, pw_puzzle_tiles_list_levels (self->chapter), &spec, N_ ("Levels"));
  gtk_box_append (column, self->summary);
  gtk_box_append (column, tiles);
  pw_page_set_first_focus (self, tiles);
  pw_page_refresh_on (self, pw_profile_get_level_results (pw_page_get_profile (self)), "changed");
}

static void
pw_chapter_page_class_init (PwChapterPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_chapter_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_chapter_page_refresh;
}

static void
pw_chapter_page_init (PwChapterPage *self)
{
}
