/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/archive/pw-statistics-page.h"

#include "model/pw-statistics.h"
#include "ui/pw-awards.h"
#include "ui/pw-histogram.h"
#include "ui/pw-tiles.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static const char *const captions[] = { N_ ("Current streak"), N_ ("Longest streak"),
                                        N_ ("Days played"), N_ ("Crowns") };

struct _PwStatisticsPage
{
  PwPage parent_instance;

  GtkWidget *figures[G_N_ELEMENTS (captions)];
  GtkWidget *histogram;
  GtkWidget *no_bests;
  GtkWidget *lists; /* one for each board, since a list view in a column shows only 200 rows */
};

G_DEFINE_FINAL_TYPE (PwStatisticsPage, pw_statistics_page, PW_TYPE_PAGE)

static void
describe (PwPage *page, gpointer start, PwTile *tile)
{
  g_autofree char *from = NULL;
  g_autofree char *score = NULL;
  const PwResult *best;
  g_auto (PwPuzzle) puzzle = { 0 };

  pw_puzzle_read (start, &puzzle, NULL);
  best = pw_results_get_best (pw_profile_get_results (pw_page_get_profile (page)), &puzzle);
  score = pw_wording_score (&puzzle, &best->score);
  /* Translators: %s is the hole that starts empty, such as “d4”. */
  from = g_strdup_printf (
      _ ("From %s"), pw_wording_hole (puzzle.start.board, pw_position_vacancy (&puzzle.start)));
  tile->title = g_strjoin (" · ", pw_wording_board (puzzle.start.board), from, NULL);
  tile->detail = g_strjoin (" · ", score, best->assisted ? _ ("assisted") : NULL, NULL);
  tile->position = puzzle.start;
}

static void
play (PwPage *page, gpointer start)
{
  g_auto (PwPuzzle) puzzle = { 0 };

  pw_puzzle_read (start, &puzzle, NULL);
  pw_app_model_play (pw_page_get_model (page), &puzzle);
}

static void
show_bests (PwStatisticsPage *self)
{
  GtkWidget *list = gtk_widget_get_first_child (self->lists);
  guint n_bests = 0;

  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      {
        g_autoptr (GPtrArray) bests =
            pw_statistics_list_bests (pw_page_get_profile (self), pw_board_get (i));
        g_autoptr (GPtrArray) starts = g_ptr_array_new_with_free_func (g_free);
        GtkNoSelection *model = GTK_NO_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (list)));

        for (guint j = 0; j < bests->len; j++)
          g_ptr_array_add (
              starts, pw_puzzle_print (&(PwPuzzle){ ((PwResult *) bests->pdata[j])->run.start }));
        pw_string_list_update (GTK_STRING_LIST (gtk_no_selection_get_model (model)), starts);
        gtk_widget_set_visible (list, starts->len > 0);
        list = gtk_widget_get_next_sibling (list);
        n_bests += starts->len;
      }
  gtk_widget_set_visible (self->no_bests, n_bests == 0);
}

static void
pw_statistics_page_refresh (PwPage *page)
{
  PwStatisticsPage *self = PW_STATISTICS_PAGE (page);
  PwStatistics statistics = pw_statistics_count (pw_page_get_profile (self));
  int values[] = { statistics.current_streak, statistics.longest_streak, statistics.days_played,
                   statistics.n_by_grade[PW_GRADE_CROWN] };
  PwHistogram *histogram = PW_HISTOGRAM (self->histogram);

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    pw_figure_set (self->figures[i], _ (captions[i]), values[i]);

  pw_histogram_clear (histogram);
  pw_histogram_add (histogram, _ ("Crown"), statistics.n_by_grade[PW_GRADE_CROWN], TRUE);
  for (int stars = PW_GRADE_CROWN - 1; stars >= 0; stars--)
    {
      g_autofree char *label = pw_awards_describe (stars, FALSE);

      pw_histogram_add (histogram, label, statistics.n_by_grade[stars], FALSE);
    }
  show_bests (self);
}

static GtkWidget *
new_figures (PwStatisticsPage *self)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-homogeneous", TRUE, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (captions); i++)
    gtk_grid_attach (grid, self->figures[i] = pw_figure_new (), i % 2, i / 2, 1, 1);
  return pw_widget_add_css_classes (GTK_WIDGET (grid), "figures");
}

static void
pw_statistics_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, play };
  PwStatisticsPage *self = PW_STATISTICS_PAGE (page);
  GtkBox *column = pw_page_add_column (self);

  pw_translation_bind (self, "title", N_ ("Statistics"));
  gtk_box_append (column, pw_section_title_new (N_ ("Daily")));
  gtk_box_append (column, new_figures (self));
  gtk_box_append (column, pw_section_title_new (N_ ("Days by Best Result")));
  gtk_box_append (column,
                  self->histogram = pw_widget_add_css_classes (pw_histogram_new (), "card"));
  gtk_box_append (column, pw_section_title_new (N_ ("Classic Bests")));
  gtk_box_append (column, self->no_bests = pw_label_new (
                              N_ ("Finish a classic game to see your best here."), "dim-label"));
  gtk_box_append (column, self->lists = pw_column_new (NULL, NULL));
  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      gtk_box_append (GTK_BOX (self->lists),
                      pw_tiles_new (self, gtk_string_list_new (NULL), &spec, N_ ("Classic Bests")));

  /* From there the arrow keys scroll. */
  pw_page_set_first_focus (self,
                           gtk_widget_get_ancestor (GTK_WIDGET (column), GTK_TYPE_SCROLLED_WINDOW));
  pw_page_refresh_on (self, pw_profile_get_results (pw_page_get_profile (self)), "changed");
}

static void
pw_statistics_page_class_init (PwStatisticsPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_statistics_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_statistics_page_refresh;
}

static void
pw_statistics_page_init (PwStatisticsPage *self)
{
}
