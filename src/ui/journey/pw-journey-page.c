/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-journey-page.h"

#include "ui/journey/pw-journey-wording.h"
#include "ui/puzzles/pw-puzzle-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwJourneyPage
{
  PwPage parent_instance;

  const PwLevel *next;
};

G_DEFINE_FINAL_TYPE (PwJourneyPage, pw_journey_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer id, PwTile *tile)
{
  const PwChapter *chapter = pw_pack_find_chapter (&pw_pack_journey, id);
  const PwLevel *next = PW_JOURNEY_PAGE (page)->next;
  PwJourneyProgress progress = pw_journey_count_progress (pw_page_get_profile (page), chapter);
  PwPuzzle last = pw_level_get_puzzle (&chapter->levels[chapter->n_levels - 1]);

  tile->title = g_strdup_printf ("%d. %s", pw_chapter_get_number (chapter),
                                 pw_journey_wording_text (chapter->title));
  tile->detail = g_strdup (pw_journey_wording_text (chapter->summary));
  tile->progress = pw_journey_wording_progress (&progress);
  tile->fraction = progress.n_passed / (double) progress.n_all;
  tile->position = last.start;
  tile->goal = last.goal.holes;
  tile->is_passed = progress.n_passed == progress.n_all;
  tile->is_current = next != NULL && next->chapter == chapter;
}

static void
open_chapter (PwPage *page, gpointer id)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "win.chapter", "s", id);
}

static void
pw_journey_page_refresh (PwPage *page)
{
  PwJourneyProgress progress = pw_journey_count_progress (pw_page_get_profile (page), NULL);

  PW_JOURNEY_PAGE (page)->next = pw_journey_find_next (pw_page_get_profile (page));
  pw_page_take_text (page, "subtitle", pw_journey_wording_progress (&progress));
}

static void
pw_journey_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_chapter };
  GtkBox *column = pw_page_add_column (page);
  GtkWidget *tiles =
      pw_tiles_new (page, pw_puzzle_tiles_list_chapters (&pw_pack_journey), &spec, N_ ("Chapters"));

  pw_translation_bind (page, "title", N_ ("Journey"));
  gtk_box_append (column, pw_label_new (N_ ("From your first jump to winning the whole board"),
                                        "dim-label page-summary"));
  gtk_box_append (column, pw_widget_add_css_classes (tiles, "sections chapters"));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, pw_profile_get_level_results (pw_page_get_profile (page)), "changed");
}

static void
pw_journey_page_class_init (PwJourneyPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_journey_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_journey_page_refresh;
}

static void
pw_journey_page_init (PwJourneyPage *self)
{
}
