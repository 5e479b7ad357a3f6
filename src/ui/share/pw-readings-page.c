/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-readings-page.h"

#include "model/pw-importer.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-reading-wording.h"

#include <glib/gi18n.h>

struct _PwReadingsPage
{
  PwPage parent_instance;
};

G_DEFINE_FINAL_TYPE (PwReadingsPage, pw_readings_page, PW_TYPE_PAGE)

static guint
index_of (const char *item)
{
  return (guint) g_ascii_strtoull (item, NULL, 10);
}

static void
describe (PwPage *page, gpointer item, PwTile *tile)
{
  PwReadingChoice *choice = pw_page_get_activity (page);
  const PwReading *reading =
      pw_readings_get (pw_reading_choice_get_readings (choice), index_of (item));

  tile->title = pw_wording_puzzle (&reading->puzzle);
  tile->detail = pw_reading_wording_detail (reading);
  tile->position = reading->puzzle.start;
  tile->goal = reading->puzzle.goal.holes;
  tile->is_current = reading == pw_reading_choice_get_chosen (choice);
}

static void
open_reading (PwPage *page, gpointer item)
{
  pw_importer_open_reading (pw_page_get_model (page), pw_page_get_activity (page), index_of (item));
}

static void
pw_readings_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_reading };
  const PwReadings *readings = pw_reading_choice_get_readings (pw_page_get_activity (page));
  GtkStringList *items = gtk_string_list_new (NULL);
  GtkBox *column = pw_page_add_column (page);
  GtkWidget *tiles;

  for (guint i = 0; i < readings->all->len; i++)
    gtk_string_list_take (items, g_strdup_printf ("%u", i));
  tiles = pw_tiles_new (page, items, &spec, N_ ("Readings"));

  pw_translation_bind (page, "title", N_ ("Readings"));
  gtk_box_append (column, pw_label_new (N_ ("The text fits each of these. Which one is meant?"),
                                        "dim-label page-summary"));
  gtk_box_append (column, tiles);
  pw_page_set_first_focus (page, tiles);
}

static void
pw_readings_page_class_init (PwReadingsPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_readings_page_build;
}

static void
pw_readings_page_init (PwReadingsPage *self)
{
}
