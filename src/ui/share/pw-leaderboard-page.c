/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/share/pw-leaderboard-page.h"

#include "model/pw-signals.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-histogram.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-run-removal.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

#define PAGE_WIDTH 900

struct _PwLeaderboardPage
{
  PwPage parent_instance;

  PwLeaderboard *leaderboard;
  GtkWidget *halves;
  GtkWidget *count;
  GtkWidget *place_button;
  GtkWidget *play_button;
  GtkWidget *remove_button;
  GtkWidget *histogram;
  GtkWidget *list;
};

G_DEFINE_FINAL_TYPE (PwLeaderboardPage, pw_leaderboard_page, PW_TYPE_PAGE)

static const PwPuzzle *
get_puzzle (PwLeaderboardPage *self)
{
  return pw_named_run_get_puzzle (pw_leaderboard_get_puzzle (self->leaderboard));
}

static GPtrArray *
get_kept_runs (PwLeaderboardPage *self)
{
  return pw_run_store_get_ranking (pw_profile_get_run_store (pw_page_get_profile (self)),
                                   get_puzzle (self));
}

static char *
word_name (PwNamedRun *run, gboolean is_own)
{
  const char *name = pw_named_run_get_name (run);

  if (*name != '\0')
    return g_strdup (name);
  return g_strdup (is_own ? _ ("Your Best") : _ ("Unnamed Run"));
}

static void
describe (PwPage *page, gpointer run, PwTile *tile)
{
  PwLeaderboard *leaderboard = pw_page_get_activity (page);

  tile->is_tinted = run == pw_leaderboard_get_own (leaderboard, NULL);
  tile->place = pw_leaderboard_get_place (leaderboard, run);
  tile->title = word_name (run, tile->is_tinted);
  tile->detail = pw_share_wording_run (run);
  tile->stars = pw_share_wording_stars (run);
  tile->is_crowned = pw_named_run_is_crowned (run);
}

static void
open_run (PwPage *page, gpointer run)
{
  pw_navigation_push (pw_app_model_get_navigation (pw_page_get_model (page)), run);
}

static void
show_histogram (PwLeaderboardPage *self)
{
  PwBar bars[PW_MAX_BARS];
  int n_bars = pw_leaderboard_list_bars (self->leaderboard, bars);

  pw_histogram_clear (PW_HISTOGRAM (self->histogram));
  for (int i = 0; i < n_bars; i++)
    {
      g_autofree char *label = pw_share_wording_bar (&bars[i]);

      pw_histogram_add (PW_HISTOGRAM (self->histogram), label, bars[i].count, bars[i].has_own);
    }
  gtk_widget_set_visible (self->histogram, n_bars > 0);
}

static void
pw_leaderboard_page_refresh (PwPage *page)
{
  PwLeaderboardPage *self = PW_LEADERBOARD_PAGE (page);
  PwNamedRun *own = pw_leaderboard_get_own (self->leaderboard, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->halves),
                                  pw_layout_is_sideways (pw_page_get_layout (self))
                                      ? GTK_ORIENTATION_HORIZONTAL
                                      : GTK_ORIENTATION_VERTICAL);
  pw_page_take_text (self, "subtitle", pw_wording_puzzle (get_puzzle (self)));
  pw_label_take_text (self->count, pw_share_wording_count (g_list_model_get_n_items (
                                       G_LIST_MODEL (self->leaderboard))));
  if (own != NULL)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("Your Place: %u"), pw_leaderboard_get_place (self->leaderboard, own));

      gtk_button_set_label (GTK_BUTTON (self->place_button), label);
    }
  gtk_widget_set_visible (self->place_button, own != NULL);
  gtk_widget_set_visible (self->remove_button, get_kept_runs (self) != NULL);
  pw_widget_set_css_class (self->play_button, "suggested-action", own == NULL);
  show_histogram (self);
}

static void
on_play (PwLeaderboardPage *self)
{
  PwSavedGame game = pw_saved_game_new (get_puzzle (self));

  pw_app_model_visit (pw_page_get_model (self), &game);
}

static void
on_find_own (PwLeaderboardPage *self)
{
  guint position;

  if (pw_leaderboard_get_own (self->leaderboard, &position) != NULL)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static void
on_remove (PwLeaderboardPage *self)
{
  pw_run_removal_begin (PW_PAGE (self), get_kept_runs (self), _ ("Leaderboard removed"));
}

static GtkWidget *
new_summary (PwLeaderboardPage *self)
{
  GtkWidget *picture =
      pw_widget_add_css_classes (g_object_new (PW_TYPE_THUMBNAIL, NULL), "picture");
  GtkWidget *summary;
  GtkWidget *words;

  pw_thumbnail_set_position (PW_THUMBNAIL (picture), &get_puzzle (self)->start,
                             pw_goal_get_pattern (get_puzzle (self)->goal));
  self->play_button = pw_button_new (N_ ("Play"), NULL);
  self->count = pw_label_new (NULL, "heading");
  self->place_button = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "flat link-like");
  self->remove_button =
      pw_icon_button_new ("user-trash-symbolic", N_ ("Remove This Leaderboard"), NULL);
  self->histogram = pw_histogram_new ();

  /* GTK 4.8 mismeasures a wrapping label beside an icon, and says so. */
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->play_button))), FALSE);
  pw_signal_watch (self->play_button, "clicked", on_play, self);
  pw_signal_watch (self->place_button, "clicked", on_find_own, self);
  pw_signal_watch (self->remove_button, "clicked", on_remove, self);

  words = pw_column_new (NULL, self->count, self->place_button,
                         pw_row_new ("pills", self->play_button, self->remove_button, NULL), NULL);
  gtk_widget_set_valign (words, GTK_ALIGN_CENTER);
  summary = pw_scroller_new (
      pw_column_new ("summary", pw_row_new (NULL, picture, words, NULL), self->histogram, NULL));
  g_object_set (summary, "propagate-natural-height", TRUE, "max-content-height", 280, "hexpand",
                FALSE, "vexpand", FALSE, "width-request", 290, NULL);
  return summary;
}

static void
pw_leaderboard_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_run };
  PwLeaderboardPage *self = PW_LEADERBOARD_PAGE (page);

  self->leaderboard = pw_page_get_activity (self);
  self->list = pw_tiles_new (self, g_object_ref (self->leaderboard), &spec, N_ ("Leaderboard"));
  self->halves = pw_column_new (NULL, new_summary (self), pw_tiles_scroll (self->list), NULL);
  pw_translation_bind (self, "title", N_ ("Leaderboard"));
  pw_page_set_body (self, pw_clamp_new (self->halves, PAGE_WIDTH));
  pw_page_set_first_focus (self, self->list);
  pw_page_refresh_on (self, self->leaderboard, "items-changed");
}

static void
pw_leaderboard_page_class_init (PwLeaderboardPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_leaderboard_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_leaderboard_page_refresh;
}

static void
pw_leaderboard_page_init (PwLeaderboardPage *self)
{
}
