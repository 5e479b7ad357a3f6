/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-result-card.h"

#include "model/pw-archive.h"
#include "ui/archive/pw-week.h"
#include "ui/compat/pw-containers.h"
#include "ui/friends/pw-friend-wording.h"
#include "ui/play/pw-result-wording.h"
#include "ui/pw-awards.h"
#include "ui/pw-page.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwResultCard
{
  GtkBox parent_instance;

  GtkWidget *awards;
  GtkWidget *headline;
  GtkWidget *rank;
  GtkWidget *detail;
  GtkWidget *verdict;
  GtkWidget *note;
  GtkWidget *week;
  GtkWidget *streak;
  GtkWidget *friends;
  GtkWidget *lead;
  GtkWidget *others[2];
  GtkWidget *learn;
};

G_DEFINE_FINAL_TYPE (PwResultCard, pw_result_card, GTK_TYPE_BOX)

typedef struct
{
  const char *label;
  const char *action;
} Step;

static const Step leads[] = {
  [PW_LEAD_REVIEW] = { N_ ("Review"), "win.review" },
  [PW_LEAD_NEXT] = { N_ ("Next"), "win.next-challenge" },
  [PW_LEAD_NEXT_LEVEL] = { N_ ("Next"), "win.next-level" },
  [PW_LEAD_NEXT_ENDLESS] = { N_ ("Next"), "win.endless" },
  [PW_LEAD_SHARE] = { N_ ("Share"), "win.copy-run" },
  [PW_LEAD_TRY_AGAIN] = { N_ ("Try Again"), "win.new-game" },
  [PW_LEAD_REPLY] = { N_ ("Reply with My Run"), "win.copy-run" },
  [PW_LEAD_HARDER] = { N_ ("Try a Challenge"), "win.next-challenge" },
  [PW_LEAD_REMIX] = { N_ ("Remix"), "win.remix" },
};

static const Step today = { N_ ("Play Today’s Board"), "win.today" };
static const Step yesterday = { N_ ("Play Yesterday’s Board"), "win.yesterday" };
static const Step missed_day = { N_ ("Play a Missed Day"), "win.missed-day" };
static const Step practice = { N_ ("Go On in Practice"), "win.practice" };
static const Step next_puzzle = { N_ ("Next Puzzle"), "win.endless" };
static const Step play_again = { N_ ("Play Again"), "win.new-game" };
static const Step all_levels = { N_ ("All Levels"), "win.back" };
static const Step solution = { N_ ("Show Solution"), "win.show-solution" };

static void
set_step (GtkWidget *button, const Step *step)
{
  g_object_set (button, "label", _ (step->label), "action-name", step->action, NULL);
}

/* The two quiet buttons under the leading one. */
static void
show_others (PwResultCard *self, PwPlay *play, const PwOutcome *outcome)
{
  const PwGameState *state = pw_game_get_state (pw_play_get_game (play));
  gboolean is_daily = gtk_widget_get_visible (self->week);
  gboolean has_clear_to_share =
      is_daily && outcome->best != NULL && pw_puzzle_is_won (&state->puzzle, &outcome->best->score);
  const Step *steps[] = {
    &leads[PW_LEAD_REVIEW],
    state->puzzle.is_endless && !outcome->is_success ? &leads[PW_LEAD_TRY_AGAIN] : NULL,
    state->puzzle.is_endless && !outcome->is_success ? &next_puzzle : NULL,
    pw_play_lacks_todays_board (play) ? &today : NULL,
    pw_play_offers_yesterday (play) ? &yesterday : NULL,
    has_clear_to_share ? &leads[PW_LEAD_SHARE] : NULL,
    is_daily && pw_archive_find_missed_day (pw_play_get_profile (play), state->puzzle.daily) > 0
        ? &missed_day
        : NULL,
    !outcome->is_success && !state->practice && state->undos_used == PW_UNDO_LIMIT ? &practice
                                                                                   : NULL,
    outcome->lead != PW_LEAD_REPLY && !has_clear_to_share ? &leads[PW_LEAD_SHARE] : NULL,
    &leads[PW_LEAD_REMIX],
    &leads[PW_LEAD_TRY_AGAIN],
  };
  gsize n_shown = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (steps) && n_shown < G_N_ELEMENTS (self->others); i++)
    if (steps[i] != NULL && steps[i] != &leads[outcome->lead])
      set_step (self->others[n_shown++], steps[i]);
}

static void
show_others_of_level (PwResultCard *self, const PwOutcome *outcome)
{
  const Step *first = outcome->lead == PW_LEAD_REVIEW ? &leads[PW_LEAD_TRY_AGAIN] : &all_levels;

  set_step (self->others[0], outcome->is_success ? &play_again : first);
  set_step (self->others[1], outcome->is_success ? &all_levels : &solution);
}

static void
show_friends (PwResultCard *self, PwProfile *profile, int day)
{
  g_autofree char *text = day > 0 ? pw_friend_wording_day (profile, day) : NULL;

  if (day > 0)
    pw_run_store_settle (pw_profile_get_run_store (profile), NULL, NULL);
  gtk_button_set_label (GTK_BUTTON (self->friends), text != NULL ? text : "");
  gtk_widget_set_visible (self->friends, text != NULL);
}

/* A phone held sideways has no room for the friends, the week and the words on a missed day. */
static gboolean
is_crowded (PwResultCard *self, PwPlay *play)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), PW_TYPE_PAGE);

  return pw_page_get_layout (page) == PW_LAYOUT_LOW && gtk_widget_get_visible (self->friends)
         && pw_play_offers_yesterday (play);
}

static void
pw_result_card_class_init (PwResultCardClass *klass)
{
}

static void
pw_result_card_init (PwResultCard *self)
{
  GtkWidget *title = pw_row_new (NULL, self->headline = pw_label_new (NULL, "headline"),
                                 self->awards = pw_awards_new (PW_NO_STARS, FALSE), NULL);
  GtkWidget *parts[] = {
    title,
    self->rank = pw_label_new (NULL, "badge"),
    self->detail = pw_label_new (NULL, "dim-label small"),
    self->verdict = pw_label_new (NULL, "heading"),
    self->note = pw_label_new (NULL, "small"),
    self->friends = pw_widget_add_css_classes (pw_button_new (NULL, "win.friends"),
                                               "flat link-like friends-line"),
    self->week = pw_week_new (),
    self->streak = pw_label_new (NULL, "small"),
    self->lead = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "suggested-action lead"),
  };

  gtk_widget_set_halign (title, GTK_ALIGN_CENTER);

  /* A name may be one long word. */
  gtk_label_set_wrap_mode (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->friends))),
                           PANGO_WRAP_WORD_CHAR);
  gtk_widget_set_halign (self->rank, GTK_ALIGN_CENTER);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    gtk_box_append (GTK_BOX (self), parts[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self->others); i++)
    self->others[i] = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "flat link-like");
  self->learn =
      pw_widget_add_css_classes (pw_button_new (N_ ("Learn This"), "win.learn"), "flat link-like");
  gtk_box_append (GTK_BOX (self),
                  pw_compat_wrap_box_new (self->others[0],
                                          pw_row_new (NULL, self->others[1], self->learn, NULL)));
}

GtkWidget *
pw_result_card_new (void)
{
  return pw_widget_add_css_classes (
      g_object_new (PW_TYPE_RESULT_CARD, "orientation", GTK_ORIENTATION_VERTICAL, NULL),
      "card result-card");
}

void
pw_result_card_show (PwResultCard *self, PwPlay *play)
{
  PwOutcome outcome = pw_outcome_of (play);
  int day = pw_play_get_ghost (play) == NULL ? outcome.result.puzzle.daily : 0;

  pw_awards_set (PW_AWARDS (self->awards), pw_result_wording_stars (&outcome), outcome.is_crowned);
  pw_label_take_text (self->headline, pw_result_wording_headline (play, &outcome));
  pw_label_take_text (self->rank, pw_result_wording_rank (&outcome));
  pw_label_take_text (self->detail, pw_result_wording_detail (play, &outcome));
  pw_label_take_text (self->verdict, pw_result_wording_verdict (play));
  pw_label_take_text (self->note, pw_result_wording_note (play, &outcome));
  pw_label_take_text (self->streak, pw_result_wording_streak (play));
  pw_week_show (PW_WEEK (self->week), pw_play_get_profile (play), day);
  show_friends (self, pw_play_get_profile (play), day);
  set_step (self->lead, &leads[outcome.lead]);

  /* A whole board is what people learn by heart. Other wins have it in the menu and the review. */
  gtk_widget_set_visible (self->learn, outcome.rank == 1 && pw_play_get_level (play) == NULL);
  if (pw_play_get_level (play) != NULL)
    show_others_of_level (self, &outcome);
  else
    show_others (self, play, &outcome);
  if (is_crowded (self, play))
    gtk_widget_set_visible (self->week, FALSE);
}
