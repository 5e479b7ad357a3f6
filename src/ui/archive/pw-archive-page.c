/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/archive/pw-archive-page.h"

#include "model/pw-archive.h"
#include "ui/archive/pw-daily-wording.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwArchivePage
{
  PwPage parent_instance;

  GtkStringList *days;
  GtkWidget *grace;
  GtkWidget *weekdays[PW_DAYS_IN_WEEK];
};

G_DEFINE_FINAL_TYPE (PwArchivePage, pw_archive_page, PW_TYPE_PAGE)

static int
read_day (const char *key)
{
  return (int) g_ascii_strtoll (key, NULL, 10);
}

static int
get_today (PwPage *page)
{
  return pw_today_get_daily (pw_profile_get_today (pw_page_get_profile (page)));
}

static void
describe (PwPage *page, gpointer key, PwTile *tile)
{
  int day = read_day (key);
  PwArchiveDay entry = pw_archive_get_day (pw_page_get_profile (page), day);

  tile->title = pw_date_wording_short_day (day, get_today (page));
  tile->spoken = pw_date_wording_progress (day, &entry);
  tile->is_closed = !entry.is_open;
  tile->is_current = entry.is_today;
  tile->is_tinted = entry.is_in_streak;
  tile->is_in_progress = entry.is_open && entry.in_progress != NULL;
  tile->is_crowned = entry.is_crowned;
  if (entry.is_open)
    tile->position = entry.puzzle.start;
  if (entry.best != NULL)
    tile->stars = entry.stars;
}

static void
play (PwPage *page, gpointer key)
{
  PwArchiveDay entry = pw_archive_get_day (pw_page_get_profile (page), read_day (key));

  if (entry.is_open)
    pw_app_model_resume (pw_page_get_model (page), &entry.puzzle);
}

static char *
word_grace (PwProfile *profile)
{
  char *mending = pw_daily_wording_mending (profile);

  return mending != NULL
             ? mending
             : g_strdup (_ (
                 "A board joins your streak if you begin it on its day, or finish it by the next"));
}

static void
pw_archive_page_refresh (PwPage *page)
{
  PwArchivePage *self = PW_ARCHIVE_PAGE (page);
  g_autoptr (GPtrArray) days = g_ptr_array_new_with_free_func (g_free);

  pw_today_refresh (pw_profile_get_today (pw_page_get_profile (self)));
  for (int monday = pw_archive_get_week_start (get_today (page)); monday + PW_DAYS_IN_WEEK > 1;
       monday -= PW_DAYS_IN_WEEK)
    for (int i = 0; i < PW_DAYS_IN_WEEK; i++)
      g_ptr_array_add (days, g_strdup_printf ("%d", monday + i));
  pw_string_list_update (self->days, days);

  pw_page_take_text (self, "subtitle", pw_date_wording_days_played (pw_page_get_profile (self)));
  pw_label_take_text (self->grace, word_grace (pw_page_get_profile (self)));
  for (int i = 0; i < PW_DAYS_IN_WEEK; i++)
    gtk_label_set_label (GTK_LABEL (self->weekdays[i]),
                         pw_date_wording_short_weekday (G_DATE_MONDAY + i));
}

static void
pw_archive_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_DAYS, describe, play };
  PwArchivePage *self = PW_ARCHIVE_PAGE (page);
  PwProfile *profile = pw_page_get_profile (self);
  GtkWidget *tiles =
      pw_tiles_new (self, self->days = gtk_string_list_new (NULL), &spec, N_ ("Archive"));
  GtkWidget *weekdays = pw_row_new ("weekdays dim-label", NULL);

  gtk_box_set_homogeneous (GTK_BOX (weekdays), TRUE);
  for (int i = 0; i < PW_DAYS_IN_WEEK; i++)
    gtk_box_append (GTK_BOX (weekdays), self->weekdays[i] = gtk_label_new (NULL));

  pw_translation_bind (self, "title", N_ ("Archive"));
  self->grace = pw_label_new (NULL, "grace small");
  pw_page_set_body (self, pw_column_new (NULL, self->grace, pw_clamp_new (weekdays, PW_LIST_WIDTH),
                                         pw_tiles_scroll (tiles), NULL));
  pw_page_set_first_focus (self, tiles);
  pw_page_refresh_on (self, pw_profile_get_today (profile), "turned");
  pw_page_refresh_on (self, pw_profile_get_results (profile), "changed");
  pw_page_refresh_on (self, pw_profile_get_streak (profile), "changed");
}

static void
pw_archive_page_class_init (PwArchivePageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_archive_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_archive_page_refresh;
}

static void
pw_archive_page_init (PwArchivePage *self)
{
}
