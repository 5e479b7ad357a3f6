/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/friends/pw-rivalry-page.h"

#include "model/share/pw-rivalry.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/compat/pw-containers.h"
#include "ui/friends/pw-friend-wording.h"
#include "ui/friends/pw-rename-dialog.h"
#include "ui/pw-presenter.h"
#include "ui/pw-tiles.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-run-removal.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

/* As many as a phone's header bar holds. */
#define TITLE_CHARS 24

static const char *const captions[] = {
  [PW_DUEL_WON] = NC_ ("tally", "Won"),
  [PW_DUEL_DRAWN] = NC_ ("tally", "Drawn"),
  [PW_DUEL_LOST] = NC_ ("tally", "Lost"),
};

struct _PwRivalryPage
{
  PwPage parent_instance;

  GtkWidget *figures[G_N_ELEMENTS (captions)];
};

G_DEFINE_FINAL_TYPE (PwRivalryPage, pw_rivalry_page, PW_TYPE_PAGE)

static PwResults *
get_results (PwPage *page)
{
  return pw_profile_get_results (pw_page_get_profile (page));
}

static void
add_side (PwPhrases *lines, const char *name, PwNamedRun *run)
{
  g_autofree char *who = pw_friend_wording_name (name);
  g_autofree char *score = pw_share_wording_run (run);

  pw_phrases_add (lines, _ ("%s: %s"), who, score);
}

static void
describe (PwPage *page, gpointer run, PwTile *tile)
{
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (run);
  int today = pw_today_get_day (pw_profile_get_today (pw_page_get_profile (page)));
  PwDuel duel = pw_duel_judge (get_results (page), run);
  g_autofree char *what = puzzle->daily > 0 ? pw_date_wording_short_day (puzzle->daily, today)
                                            : pw_wording_puzzle (puzzle);
  g_autoptr (PwNamedRun) own = duel.own != NULL ? pw_named_run_new_for_result (duel.own) : NULL;
  PwPhrases lines = pw_phrases_new ("\n");

  if (own != NULL)
    add_side (&lines, _ ("You"), own);
  add_side (&lines, pw_named_run_get_name (run), run);

  tile->title = g_strjoin (" · ", what, pw_friend_wording_outcome (duel.outcome), NULL);
  tile->detail = pw_phrases_finish (&lines);
  tile->position = puzzle->start;
  tile->goal = pw_goal_get_pattern (puzzle->goal);
  tile->is_tinted = duel.outcome == PW_DUEL_OPEN;
}

static void
open_run (PwPage *page, gpointer run)
{
  pw_navigation_push (pw_app_model_get_navigation (pw_page_get_model (page)), run);
}

static char *
shorten (const char *name)
{
  if (g_utf8_strlen (name, -1) <= TITLE_CHARS)
    return g_strdup (name);
  return g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (name, TITLE_CHARS) - name),
                          name);
}

static char *
word_subtitle (const PwTally *tally)
{
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, ngettext ("%d daily", "%d dailies", tally->n_played), tally->n_played);
  pw_friend_wording_add_assisted (&phrases, tally);
  return pw_phrases_finish (&phrases);
}

static void
pw_rivalry_page_refresh (PwPage *page)
{
  PwRivalry *rivalry = pw_page_get_activity (page);
  const PwFriend *friend = pw_rivalry_get_friend (rivalry);
  PwTally tally = pw_duel_tally (get_results (page), friend);

  pw_page_take_text (page, "title", shorten (pw_rivalry_get_name (rivalry)));
  pw_page_take_text (page, "subtitle", word_subtitle (&tally));
  for (gsize i = 0; i < G_N_ELEMENTS (captions); i++)
    pw_figure_set (PW_RIVALRY_PAGE (page)->figures[i], g_dpgettext2 (NULL, "tally", captions[i]),
                   tally.n_dailies[i]);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "friend.rename", friend != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "friend.remove", friend != NULL);
}

static void
rename_friend (GtkWidget *page, const char *action, GVariant *unused)
{
  static const PwDialogSpec spec = { pw_rename_dialog_new, .follows_language = TRUE };
  PwAppModel *model = pw_page_get_model (page);

  /* A button pressed by key acts a moment later, when another page may be in view. */
  if (pw_navigation_get_current (pw_app_model_get_navigation (model))
      == pw_page_get_activity (page))
    pw_presenter_show_dialog (pw_presenter_for (page), &spec, model);
}

static void
remove_friend (GtkWidget *page, const char *action, GVariant *unused)
{
  const PwFriend *friend = pw_rivalry_get_friend (pw_page_get_activity (page));
  g_autofree char *name = pw_friend_wording_name (friend->name);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%s removed, with %u run", "%s removed, with %u runs", friend->runs->len), name,
      friend->runs->len);

  pw_run_removal_begin (PW_PAGE (page), friend->runs, text);
}

static void
pw_rivalry_page_build (PwPage *page)
{
  static const PwTileSpec spec = { PW_TILES_ROWS, describe, open_run };
  PwRivalryPage *self = PW_RIVALRY_PAGE (page);
  GtkWidget *figures = pw_row_new ("figures tally", NULL);
  GtkWidget *tiles = pw_tiles_new (
      page, g_object_ref (pw_rivalry_get_bests (pw_page_get_activity (page))), &spec, N_ ("Runs"));

  gtk_box_set_homogeneous (GTK_BOX (figures), TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (captions); i++)
    gtk_box_append (GTK_BOX (figures), self->figures[i] = pw_figure_new ());

  pw_page_set_body (page, pw_column_new (NULL, pw_clamp_new (figures, PW_LIST_WIDTH),
                                         pw_tiles_scroll (tiles), NULL));
  pw_page_add_footer (
      page, pw_compat_wrap_box_new (pw_button_new (N_ ("Rename or Merge"), "friend.rename"),
                                    pw_button_new (N_ ("Remove"), "friend.remove")));
  pw_page_set_first_focus (page, tiles);
  pw_page_refresh_on (page, pw_profile_get_run_store (pw_page_get_profile (page)), "changed");
  pw_page_refresh_on (page, get_results (page), "changed");
}

static void
pw_rivalry_page_class_init (PwRivalryPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_rivalry_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_rivalry_page_refresh;

  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "friend.rename", NULL, rename_friend);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "friend.remove", NULL, remove_friend);
}

static void
pw_rivalry_page_init (PwRivalryPage *self)
{
}
