/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-leaderboard-view.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-thumbnail.h"
#include "ui/pw-histogram.h"
#include "ui/pw-row-list.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-run-removal.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

struct _PwLeaderboardView
{
  GtkBox parent_instance;

  PwThumbnail *picture;
  GtkLabel *puzzle;
  GtkLabel *count;
  GtkWidget *play_button;
  GtkWidget *place_button;
  GtkLabel *place;
  GtkWidget *remove_button;
  PwHistogram *histogram;
  GtkScrolledWindow *scroller;

  GtkWidget *list;
  PwAppModel *model;
  PwLeaderboard *leaderboard; /* kept alive by the list */
};

G_DEFINE_FINAL_TYPE (PwLeaderboardView, pw_leaderboard_view, GTK_TYPE_BOX)

static PwRunStore *
get_run_store (PwLeaderboardView *self)
{
  return pw_profile_get_run_store (pw_app_model_get_profile (self->model));
}

static const PwPuzzle *
get_puzzle (PwLeaderboardView *self)
{
  return pw_named_run_get_puzzle (pw_leaderboard_get_puzzle (self->leaderboard));
}

static GPtrArray *
get_kept_runs (PwLeaderboardView *self)
{
  return pw_run_store_get_ranking (get_run_store (self), get_puzzle (self));
}

static GtkWidget *
new_place (void)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 1.0, NULL);

  gtk_widget_add_css_class (label, "place");
  return label;
}

static char *
word_name (PwNamedRun *run, gboolean is_own)
{
  const char *name = pw_named_run_get_name (run);

  if (*name == '\0')
    return g_strdup (is_own ? _ ("Your Best") : _ ("Unnamed Run"));
  /* Translators: %s names a pasted run whose jumps are those of the player's own best. */
  return is_own ? g_strdup_printf (_ ("%s (Your Best)"), name) : g_strdup (name);
}

static void
fill_row (gpointer owner, const PwListRow *row, gpointer run)
{
  PwLeaderboard *leaderboard = PW_LEADERBOARD_VIEW (owner)->leaderboard;
  gboolean is_own = run == pw_leaderboard_get_own (leaderboard, NULL);
  guint place = pw_leaderboard_get_place (leaderboard, run);

  pw_label_take_text (GTK_LABEL (row->lead), g_strdup_printf ("%u", place));
  pw_label_take_text (row->title, word_name (run, is_own));
  pw_label_take_text (row->detail, pw_share_wording_run (run));
  pw_awards_set (row->awards, pw_share_wording_stars (run), pw_named_run_is_crowned (run));
  pw_widget_set_css_class (row->box, "own", is_own);
}

static void
show_run (gpointer owner, gpointer run)
{
  pw_app_model_choose_run (PW_LEADERBOARD_VIEW (owner)->model, run);
}

static void
show_histogram (PwLeaderboardView *self)
{
  PwBar bars[PW_MAX_BARS];
  int n_bars = pw_leaderboard_list_bars (self->leaderboard, bars);

  pw_histogram_clear (self->histogram);
  for (int i = 0; i < n_bars; i++)
    {
      g_autofree char *label = pw_share_wording_bar (&bars[i]);

      pw_histogram_add (self->histogram, label, bars[i].count, bars[i].has_own);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->histogram), n_bars > 0);
}

static void
refresh (PwLeaderboardView *self)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->leaderboard));
  PwNamedRun *own = pw_leaderboard_get_own (self->leaderboard, NULL);

  if (own != NULL)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("Your Place: %u"), pw_leaderboard_get_place (self->leaderboard, own));

      gtk_label_set_text (self->place, label);
      pw_widget_set_label (self->place_button, label);
    }
  gtk_widget_set_visible (self->place_button, own != NULL);
  gtk_widget_set_visible (self->remove_button, get_kept_runs (self) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), n_rows > 0);
  pw_label_take_text (self->count, pw_share_wording_count (n_rows));
  show_histogram (self);
}

static void
on_play (PwLeaderboardView *self)
{
  PwSavedGame game = pw_saved_game_new (get_puzzle (self));

  pw_app_model_visit (self->model, &game);
}

static void
on_find_own (PwLeaderboardView *self)
{
  guint position;

  if (pw_leaderboard_get_own (self->leaderboard, &position) != NULL)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

static void
on_remove (PwLeaderboardView *self)
{
  pw_run_removal_begin (pw_presenter_for (self), get_run_store (self), get_kept_runs (self),
                        _ ("Leaderboard removed"));
  pw_navigation_pop (pw_app_model_get_navigation (self->model));
}

static gboolean
pw_leaderboard_view_grab_focus (GtkWidget *widget)
{
  PwLeaderboardView *self = PW_LEADERBOARD_VIEW (widget);

  return pw_row_list_grab_focus (self->list) || gtk_widget_grab_focus (self->play_button);
}

static void
pw_leaderboard_view_class_init (PwLeaderboardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = pw_leaderboard_view_grab_focus;

  g_type_ensure (PW_TYPE_HISTOGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/share/pw-leaderboard-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, picture);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, puzzle);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, count);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, play_button);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, place_button);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, place);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, remove_button);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, histogram);
  gtk_widget_class_bind_template_child (widget_class, PwLeaderboardView, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_find_own);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
pw_leaderboard_view_init (PwLeaderboardView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pw_leaderboard_view_new (PwAppModel *model, gpointer leaderboard)
{
  static const PwRowListFuncs funcs = { new_place, fill_row, show_run };
  PwLeaderboardView *self = g_object_new (PW_TYPE_LEADERBOARD_VIEW, NULL);
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (pw_leaderboard_get_puzzle (leaderboard));

  self->model = model;
  self->leaderboard = leaderboard;
  self->list = pw_row_list_new (self->scroller, leaderboard, &funcs, self);
  pw_widget_set_label (self->list, _ ("Leaderboard"));
  pw_thumbnail_set_position (self->picture, &puzzle->start, PW_NO_HOLE);
  pw_label_take_text (self->puzzle, pw_wording_puzzle (puzzle));

  pw_signal_watch (leaderboard, "items-changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

const char *
pw_leaderboard_view_get_title (gpointer leaderboard)
{
  return _ ("Leaderboard");
}
