/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-challenges.h"
#include "ui/dialogs/pw-dialogs.h"
#include "ui/dialogs/pw-tiles.h"
#include "ui/pw-awards.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

#define INDEX_KEY "challenge"
#define PICTURE_SIZE 84

static void
on_clicked (GtkButton *button, PwAppModel *model)
{
  PwChallenge challenge =
      pw_challenge_get (GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), INDEX_KEY)));

  pw_app_model_resume (model, &challenge.puzzle);
}

static char *
name_challenge (const PwChallenge *challenge)
{
  const PwBoard *board = challenge->puzzle.start.board;

  if (challenge->set == PW_CHALLENGE_PATTERN)
    return pw_wording_puzzle (&challenge->puzzle);
  /* Translators: the hole that starts empty, and the hole for the last peg. */
  return g_strdup_printf (_ ("%s to %s"),
                          board->hole_name[pw_position_vacancy (&challenge->puzzle.start)],
                          pw_goal_print (challenge->puzzle.goal, board));
}

static GtkWidget *
new_progress_marks (gboolean is_done, gboolean is_crowned, const char *par)
{
  GtkWidget *marks = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER,
                                   "height-request", 18, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "visible",
                                  is_done, NULL);
  GtkWidget *label = gtk_label_new (par);

  gtk_widget_add_css_class (tick, "success");
  gtk_widget_set_css_classes (label, (const char *[]){ "caption", "dim-label", NULL });
  gtk_widget_set_visible (label, par != NULL);
  gtk_box_append (GTK_BOX (marks), tick);
  gtk_box_append (GTK_BOX (marks), pw_awards_new (PW_NO_STARS, is_crowned));
  gtk_box_append (GTK_BOX (marks), label);
  return marks;
}

/* Returns whether the challenge is done. */
static gboolean
add_tile (GtkWidget *tiles, PwAppModel *model, int index)
{
  PwResults *results = pw_profile_get_results (pw_app_model_get_profile (model));
  PwChallenge challenge = pw_challenge_get (index);
  gboolean is_done = pw_results_has_pass (results, &challenge.puzzle);
  gboolean is_crowned = pw_results_has_crown (results, &challenge.puzzle, challenge.par);
  g_autofree char *name = name_challenge (&challenge);
  g_autofree char *par = challenge.par > 0 ? g_strdup_printf (_ ("par %d"), challenge.par) : NULL;
  g_autofree char *spoken = g_strjoin (", ", name,
                                       is_crowned ? _ ("crown")
                                       : is_done  ? _ ("done")
                                                  : _ ("not done"),
                                       par, NULL);
  const PwGameState *kept = pw_saved_games_find_own (
      pw_profile_get_games (pw_app_model_get_profile (model)), &challenge.puzzle);
  gboolean is_in_progress = kept != NULL && pw_game_state_is_in_progress (kept);
  GtkWidget *button = pw_tiles_add (tiles, &challenge.puzzle.start,
                                    pw_goal_get_target (challenge.puzzle.goal), name, PICTURE_SIZE);

  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (button))),
                  new_progress_marks (is_done, is_crowned, par));
  pw_widget_set_label (button, spoken);
  if (is_in_progress)
    pw_tile_mark_in_progress (button, spoken);
  g_object_set_data (G_OBJECT (button), INDEX_KEY, GINT_TO_POINTER (index));
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), model);
  return is_done;
}

static AdwPreferencesGroup *
new_group (PwAppModel *model, PwChallengeSet set, const char *title)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *tiles = pw_tiles_new ();
  g_autofree char *markup = g_markup_escape_text (title, -1);
  g_autofree char *progress = NULL;
  int n_challenges = 0;
  int n_done = 0;

  for (int i = 0; i < pw_challenge_count (); i++)
    if (pw_challenge_get (i).set == set)
      {
        n_done += add_tile (tiles, model, i);
        n_challenges++;
      }

  progress = g_strdup_printf (_ ("%d of %d done"), n_done, n_challenges);
  adw_preferences_group_set_title (group, markup);
  adw_preferences_group_set_description (group, progress);
  adw_preferences_group_add (group, tiles);
  return group;
}

static GtkWidget *
build (gpointer model)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_page_add (page, new_group (model, PW_CHALLENGE_PATTERN, _ ("Patterns")));
  adw_preferences_page_add (page, new_group (model, PW_CHALLENGE_ENGLISH, _ ("English Problems")));
  adw_preferences_page_add (
      page, new_group (model, PW_CHALLENGE_THINK_AND_JUMP, _ ("Think & Jump Problems")));
  return pw_dialog_frame_new (GTK_WIDGET (page));
}

const PwDialogSpec pw_challenges_dialog = { N_ ("Challenges"), 560, 640, build };
