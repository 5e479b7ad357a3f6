/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/share/pw-run-page.h"

#include "model/pw-assistance.h"
#include "model/pw-signals.h"
#include "ui/friends/pw-duel-card.h"
#include "ui/friends/pw-friend-wording.h"
#include "ui/friends/pw-name-chips.h"
#include "ui/friends/pw-name-form.h"
#include "ui/pw-awards.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"
#include "ui/share/pw-run-removal.h"
#include "ui/share/pw-share-wording.h"

#include <glib/gi18n.h>

struct _PwRunPage
{
  PwBoardPage parent_instance;

  PwNamedRun *run; /* under its latest name */
  GtkWidget *awards;
  GtkWidget *score;
  GtkWidget *duel_card;
  GtkWidget *tally_button;
  GtkWidget *advice;
  GtkWidget *chips;
  GtkWidget *entry;
  GtkWidget *mine_first_button;
  GtkWidget *race_button;
};

G_DEFINE_FINAL_TYPE (PwRunPage, pw_run_page, PW_TYPE_BOARD_PAGE)

static PwRunStore *
get_run_store (PwRunPage *self)
{
  return pw_profile_get_run_store (pw_page_get_profile (self));
}

static gboolean
is_spoiler (PwRunPage *self)
{
  return pw_assistance_is_spoiler (pw_page_get_profile (self), pw_named_run_get_puzzle (self->run));
}

/* The player's own run is set against nothing. */
static PwDuel
judge (PwRunPage *self)
{
  if (pw_named_run_is_result (self->run) || pw_named_run_get_echo_sender (self->run) != NULL)
    return (PwDuel){ PW_DUEL_OPEN };
  return pw_duel_judge (pw_profile_get_results (pw_page_get_profile (self)), self->run);
}

static const char *
word_advice (PwRunPage *self)
{
  if (pw_named_run_get_echo_sender (self->run) != NULL)
    return _ ("This looks like a message that you shared yourself.");
  if (is_spoiler (self))
    return _ ("A race shows you this run’s moves. Watching it is help, and costs today’s crown.");
  return pw_named_run_is_in_par (self->run)
             ? _ ("That is par, the fewest moves possible: a run to match, not to beat.")
             : NULL;
}

static void
show_result (PwRunPage *self)
{
  PwResults *results = pw_profile_get_results (pw_page_get_profile (self));
  PwDuel duel = judge (self);
  PwTally tally = pw_duel_tally (
      results, pw_run_store_find_friend (get_run_store (self), pw_named_run_get_name (self->run)));
  g_autofree char *score = pw_friend_wording_tally (&tally);
  gboolean is_alone = duel.own == NULL;

  pw_awards_set (PW_AWARDS (self->awards),
                 is_alone ? pw_share_wording_stars (self->run) : PW_NO_STARS,
                 is_alone && pw_named_run_is_crowned (self->run));
  pw_label_take_text (self->score, is_alone ? pw_share_wording_run (self->run) : NULL);
  pw_duel_card_show (PW_DUEL_CARD (self->duel_card), &duel, self->run);
  gtk_button_set_label (GTK_BUTTON (self->tally_button), score);
  gtk_widget_set_visible (self->tally_button, tally.n_played > 0);
}

static void
take_name (PwRunPage *self, const char *name)
{
  g_autoptr (PwNamedRun) before = self->run;

  self->run = pw_named_run_with_name (before, name);
  if (self->run != before)
    gtk_editable_set_text (GTK_EDITABLE (self->entry), name);
}

static void
offer_names (PwRunPage *self)
{
  const char *sender = pw_named_run_get_echo_sender (self->run);

  if (*pw_named_run_get_name (self->run) == '\0' && !pw_named_run_is_result (self->run))
    pw_name_chips_offer (self->chips, pw_run_store_get_friends (get_run_store (self)),
                         sender != NULL ? sender : "", "");
  else
    gtk_widget_set_visible (self->chips, FALSE);
}

static void
pw_run_page_refresh (PwPage *page)
{
  PwRunPage *self = PW_RUN_PAGE (page);

  /* Its friend may have been renamed meanwhile. */
  if (!pw_run_store_is_busy (get_run_store (self)))
    take_name (self,
               pw_run_store_resolve (get_run_store (self), pw_named_run_get_name (self->run)));

  pw_page_take_text (self, "subtitle", pw_wording_puzzle (pw_named_run_get_puzzle (self->run)));
  show_result (self);
  offer_names (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "run.remove",
                                 pw_run_store_has (get_run_store (self), self->run));
  pw_label_take_text (self->advice, g_strdup (word_advice (self)));
  gtk_widget_set_visible (self->mine_first_button, is_spoiler (self));
  pw_widget_set_css_class (self->race_button, "suggested-action", !is_spoiler (self));
  pw_board_page_set_marks (self, (PwMarks){ 0 });
}

/* Not at each key, when the run would pass through the hands of "A" and "Al" to reach "Ali". */
static void
keep_name (PwRunPage *self)
{
  g_autofree char *name = pw_thread_clean_name (gtk_editable_get_text (GTK_EDITABLE (self->entry)));

  if (g_str_equal (name, pw_named_run_get_name (self->run)))
    return;

  pw_run_store_rename (get_run_store (self), self->run, name);
  take_name (self, name);
}

static void
choose_name (GtkWidget *widget, const char *action, GVariant *name)
{
  PwRunPage *self = PW_RUN_PAGE (widget);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), g_variant_get_string (name, NULL));
  keep_name (self);
  gtk_widget_grab_focus (widget);
}

static void
open_friend (GtkWidget *widget, const char *action, GVariant *unused)
{
  pw_app_model_open_friend (pw_page_get_model (widget),
                            pw_named_run_get_name (PW_RUN_PAGE (widget)->run));
}

static void
race (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwRunPage *self = PW_RUN_PAGE (widget);
  PwSavedGame game;

  keep_name (self);
  game = pw_named_run_new_race (self->run);
  pw_app_model_race (pw_page_get_model (self), &game);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *unused)
{
  const PwSharedRun *shared = pw_named_run_get_shared (PW_RUN_PAGE (widget)->run);
  PwGameState state = pw_game_state_new_for_run (&shared->puzzle, &shared->run);

  pw_app_model_review (pw_page_get_model (widget), PW_REVIEW_WATCH, &state);
}

static void
remove_run (GtkWidget *widget, const char *action, GVariant *unused)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();

  keep_name (PW_RUN_PAGE (widget));
  g_ptr_array_add (runs, g_object_ref (PW_RUN_PAGE (widget)->run));
  pw_run_removal_begin (PW_PAGE (widget), runs, _ ("Run removed"));
}

static void
add_name_entry (PwRunPage *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkWidget *row;

  self->chips = pw_board_page_add_note (self, pw_name_chips_new ("run.name"));
  self->entry = pw_name_entry_new (N_ ("Whose run is it?"));
  row = pw_row_new (
      NULL, self->entry,
      pw_icon_button_new ("user-trash-symbolic", N_ ("Remove This Run"), "run.remove"), NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), pw_named_run_get_name (self->run));
  gtk_widget_add_controller (self->entry, focus);
  pw_signal_watch (focus, "leave", keep_name, self);
  pw_signal_watch (self->entry, "unmap", keep_name, self);
  pw_signal_watch (self->entry, "activate", gtk_widget_grab_focus, self);
  gtk_widget_set_visible (row, !pw_named_run_is_result (self->run));
  pw_board_page_add_controls (self, row, NULL);
}

static void
add_result (PwRunPage *self)
{
  self->awards = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_awards_new (PW_NO_STARS, FALSE), "large"));
  self->score = pw_board_page_add_note (self, pw_label_new (NULL, "heading"));
  self->duel_card = pw_board_page_add_note (self, pw_duel_card_new ());
  self->tally_button = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_button_new (NULL, "run.friend"), "flat link-like"));
  gtk_widget_set_halign (self->awards, GTK_ALIGN_CENTER);
  gtk_widget_set_vexpand (self->score, TRUE);
  pw_translation_bind (self->tally_button, "tooltip-text", N_ ("Your Dailies Against This Friend"));
}

static void
pw_run_page_build (PwPage *page)
{
  PwRunPage *self = PW_RUN_PAGE (page);
  PwGameState start = pw_game_state_new (pw_named_run_get_puzzle (pw_page_get_activity (self)));
  g_autoptr (PwGame) game = pw_game_new (&start);

  self->run = g_object_ref (pw_page_get_activity (self));
  pw_translation_bind (self, "title",
                       pw_named_run_is_result (self->run) ? N_ ("Your Best") : N_ ("Shared Run"));
  pw_board_view_set_game (pw_board_page_get_board (self), game, PW_BOARD_MODE_WATCH);

  add_result (self);
  self->advice = pw_board_page_add_note (self, pw_label_new (NULL, "small"));
  add_name_entry (self);
  self->mine_first_button = pw_widget_add_css_classes (
      pw_button_new (N_ ("Play Mine First"), "win.today"), "suggested-action");
  self->race_button = pw_button_new (N_ ("Race This Run"), "run.race");
  pw_board_page_add_controls (self, self->mine_first_button, NULL);
  pw_board_page_add_controls (self, self->race_button, pw_button_new (N_ ("Watch"), "run.watch"));
  pw_page_refresh_on (self, get_run_store (self), "changed");
  pw_page_refresh_on (self, pw_profile_get_today (pw_page_get_profile (self)), "turned");
  pw_page_refresh_on (self, pw_profile_get_results (pw_page_get_profile (self)), "changed");
}

static gboolean
pw_run_page_grab_focus (GtkWidget *widget)
{
  PwRunPage *self = PW_RUN_PAGE (widget);

  return gtk_widget_grab_focus (is_spoiler (self) ? self->mine_first_button : self->race_button);
}

static void
pw_run_page_finalize (GObject *object)
{
  g_object_unref (PW_RUN_PAGE (object)->run);

  G_OBJECT_CLASS (pw_run_page_parent_class)->finalize (object);
}

static void
pw_run_page_class_init (PwRunPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_run_page_finalize;
  PW_PAGE_CLASS (klass)->build = pw_run_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_run_page_refresh;
  widget_class->grab_focus = pw_run_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "run.name", "s", choose_name);
  gtk_widget_class_install_action (widget_class, "run.friend", NULL, open_friend);
  gtk_widget_class_install_action (widget_class, "run.race", NULL, race);
  gtk_widget_class_install_action (widget_class, "run.watch", NULL, watch);
  gtk_widget_class_install_action (widget_class, "run.remove", NULL, remove_run);
}

static void
pw_run_page_init (PwRunPage *self)
{
}
