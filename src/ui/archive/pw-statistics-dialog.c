/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-statistics.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/pw-awards.h"
#include "ui/pw-histogram.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define BOARD_KEY "board"

static void
add_figure (GtkWidget *figures, int value, const char *caption)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  g_autofree char *number = g_strdup_printf ("%d", value);
  /* Translators: a figure's name and its value, as in “Days played: 12”. */
  g_autofree char *spoken = g_strdup_printf (C_ ("statistics", "%s: %d"), caption, value);

  gtk_box_append (GTK_BOX (box), pw_label_new (number, "title-1"));
  gtk_box_append (GTK_BOX (box), pw_label_new (caption, "caption"));
  gtk_widget_add_css_class (child, "card");
  pw_widget_set_label (child, spoken);
  gtk_flow_box_append (GTK_FLOW_BOX (figures), child);
}

static GtkWidget *
new_figures (const PwStatistics *statistics)
{
  GtkWidget *figures =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", 2, "min-children-per-line", 2, "row-spacing", 9,
                    "column-spacing", 9, NULL);

  gtk_widget_add_css_class (figures, "figures");
  add_figure (figures, statistics->current_streak, _ ("Current streak"));
  add_figure (figures, statistics->longest_streak, _ ("Longest streak"));
  add_figure (figures, statistics->days_played, _ ("Days played"));
  add_figure (figures, statistics->n_by_grade[PW_GRADE_CROWN], _ ("Crowns"));
  return figures;
}

static GtkWidget *
new_histogram (const PwStatistics *statistics)
{
  GtkWidget *histogram = pw_histogram_new ();

  pw_histogram_add (PW_HISTOGRAM (histogram), _ ("Crown"), statistics->n_by_grade[PW_GRADE_CROWN],
                    TRUE);
  for (int stars = PW_GRADE_CROWN - 1; stars >= 0; stars--)
    {
      g_autofree char *label = pw_awards_describe (stars, FALSE);

      pw_histogram_add (PW_HISTOGRAM (histogram), label, statistics->n_by_grade[stars], FALSE);
    }
  return histogram;
}

static char *
word_result (const PwResult *result)
{
  g_autofree char *score = pw_wording_score (&result->score);

  return g_strjoin (" · ", score, result->assisted ? _ ("assisted") : NULL, NULL);
}

/* Only once a board's row is opened, since all the boards together have hundreds of starts. */
static void
list_starts (AdwExpanderRow *row, GParamSpec *property, PwProfile *profile)
{
  const PwBoard *board = g_object_get_data (G_OBJECT (row), BOARD_KEY);
  g_autoptr (GPtrArray) bests = pw_statistics_list_bests (profile, board);

  g_signal_handlers_disconnect_by_func (row, list_starts, profile);
  for (guint i = 0; i < bests->len; i++)
    {
      const PwResult *best = bests->pdata[i];
      PwHole vacancy = pw_position_vacancy (&best->run.start);
      /* Translators: %s is the hole that starts empty, such as “d4”. */
      g_autofree char *title = g_strdup_printf (_ ("From %s"), board->hole_name[vacancy]);
      g_autofree char *subtitle = word_result (best);

      adw_expander_row_add_row (row, GTK_WIDGET (pw_row_new (title, subtitle)));
    }
}

static GtkWidget *
new_board_row (PwProfile *profile, const PwResult *best)
{
  const PwBoard *board = best->run.start.board;
  g_autofree char *score = word_result (best);
  g_autofree char *title = g_markup_escape_text (pw_wording_board (board), -1);
  g_autofree char *subtitle = g_markup_escape_text (score, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", subtitle, NULL);

  g_object_set_data (G_OBJECT (row), BOARD_KEY, (gpointer) board);
  g_signal_connect_object (row, "notify::expanded", G_CALLBACK (list_starts), profile, 0);
  return row;
}

static AdwPreferencesGroup *
add_group (GtkWidget *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
  return group;
}

static void
add_classic_bests (AdwPreferencesGroup *group, PwProfile *profile)
{
  adw_preferences_group_set_description (group, _ ("Finish a classic game to see your best here."));
  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      {
        g_autoptr (GPtrArray) bests = pw_statistics_list_bests (profile, pw_board_get (i));

        if (bests->len == 0)
          continue;

        adw_preferences_group_add (group, new_board_row (profile, bests->pdata[0]));
        adw_preferences_group_set_description (group, NULL);
      }
}

static GtkWidget *
build (gpointer model)
{
  PwProfile *profile = pw_app_model_get_profile (model);
  PwStatistics statistics = pw_statistics_count (profile);
  GtkWidget *page = adw_preferences_page_new ();

  adw_preferences_group_add (add_group (page, _ ("Daily")), new_figures (&statistics));
  adw_preferences_group_add (add_group (page, _ ("Days by Best Result")),
                             new_histogram (&statistics));
  add_classic_bests (add_group (page, _ ("Classic Bests")), profile);
  return pw_dialog_frame_new (page);
}

const PwDialogSpec pw_statistics_dialog = { N_ ("Statistics"), 460, 640, build };
