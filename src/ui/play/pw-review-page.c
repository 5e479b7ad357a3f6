/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-review-page.h"

#include "model/companion/pw-companion.h"
#include "model/pw-signals.h"
#include "ui/play/pw-review-timeline.h"
#include "ui/play/pw-review-wording.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwReviewPage
{
  PwBoardPage parent_instance;

  PwReview *review;
  PwGame *shown; /* the board holds it */
  char *announced;
  GtkWidget *card;
  GtkWidget *buttons;
  GtkWidget *lead_button;
  GtkWidget *other_button;
  PwReviewTimeline *timeline;
  GtkWidget *play_button;
};

G_DEFINE_FINAL_TYPE (PwReviewPage, pw_review_page, PW_TYPE_BOARD_PAGE)

typedef struct
{
  const char *label;
  const char *action;
  const char *tooltip;
} Offer;

static const Offer find_offer = { N_ ("Find a Better Jump"), "review.ask" };
static const Offer again_offer = { N_ ("Try Another"), "review.ask" };
static const Offer tell_offer = { N_ ("Show Me"), "review.tell" };
static const Offer solution_offer = { N_ ("Show Solution"), "review.solution" };
static const Offer follow_offer = { N_ ("Follow Step by Step"), "review.follow" };
static const Offer learn_offer = { N_ ("Learn This"), "win.learn" };
static const Offer resume_offer = { N_ ("Play from Here"), "review.resume",
                                    N_ ("A rewind forgoes the crown") };
static const Offer resume_unpassed_offer = {
  N_ ("Play from Here"), "review.resume",
  N_ ("A rewind is help, so this game will not pass the level")
};

static const char *
word_title (PwReviewKind kind)
{
  return kind == PW_REVIEW_WATCH ? _ ("Replay") : C_ ("title", "Review");
}

static void
show_offer (GtkWidget *button, const Offer *offer)
{
  gtk_widget_set_visible (button, offer != NULL);
  if (offer == NULL)
    return;

  gtk_button_set_label (GTK_BUTTON (button), _ (offer->label));
  gtk_widget_set_tooltip_text (button, offer->tooltip != NULL ? _ (offer->tooltip) : NULL);
  if (g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (button)), offer->action) != 0)
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), offer->action);
}

static const Offer *
choose_way_on (PwReview *review)
{
  const PwLevel *level = pw_game_get_state (pw_review_get_game (review))->puzzle.level;

  if (pw_review_get_kind (review) != PW_REVIEW_OWN_GAME)
    return &solution_offer;
  return level != NULL && level->demand == PW_DEMAND_UNASSISTED ? &resume_unpassed_offer
                                                                : &resume_offer;
}

/* A button that was just pressed keeps its place, so that a double click does nothing more. */
static void
show_offers (PwReviewPage *self)
{
  PwReviewKind kind = pw_review_get_kind (self->review);
  const PwDiagnosis *mistake = pw_review_get_mistake (self->review);
  PwRetry *retry = pw_review_get_retry (self->review);
  gboolean has_better = retry != NULL && pw_retry_get_better (retry) != NULL;
  gboolean has_try = retry != NULL && !pw_retry_is_open (retry);
  gboolean is_won = pw_companion_find_line (pw_page_get_model (self)) != NULL;
  const Offer *lead = choose_way_on (self->review);
  const Offer *other = mistake != NULL ? &tell_offer : NULL;

  if (is_won && mistake == NULL)
    {
      lead = kind == PW_REVIEW_OWN_GAME ? lead : &follow_offer;
      other = &learn_offer;
    }
  else if (has_better && has_try)
    other = &again_offer;
  else if (!has_better && mistake != NULL && mistake->turning_point.exact)
    lead = pw_review_get_reason (self->review) != NULL && has_try ? &again_offer : &find_offer;

  gtk_widget_set_visible (self->buttons, kind != PW_REVIEW_WATCH || is_won);
  show_offer (self->lead_button, lead);
  show_offer (self->other_button, other);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.ask",
                                 retry == NULL || lead != &find_offer);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.follow", is_won);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.solution", kind == PW_REVIEW_NOTATION);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.resume",
                                 kind == PW_REVIEW_OWN_GAME
                                     && !pw_game_is_over (pw_review_get_game (self->review))
                                     && !pw_review_shows_ending (self->review));
}

/* While a wrong try shows its reason, a tap anywhere on the board takes it back. */
static PwBoardMode
choose_mode (PwReview *review)
{
  PwRetry *retry = pw_review_get_retry (review);

  if (retry != NULL && pw_retry_is_open (retry))
    return PW_BOARD_MODE_PLAY;
  return retry != NULL && pw_review_get_reason (review) != NULL ? PW_BOARD_MODE_PICK
                                                                : PW_BOARD_MODE_WATCH;
}

static void
show_board (PwReviewPage *self)
{
  PwBoardView *board = pw_board_page_get_board (self);
  PwGame *shown = pw_review_get_shown_game (self->review);

  if (shown != self->shown)
    pw_board_view_set_game (board, self->shown = shown, PW_BOARD_MODE_WATCH);
  pw_board_view_set_mode (board, choose_mode (self->review));
  pw_board_page_set_marks (self, pw_review_wording_marks (self->review));
}

/* On an upright phone the board needs the status's line. */
static void
show_place (PwReviewPage *self)
{
  const PwGameState *state = pw_game_get_state (pw_review_get_game (self->review));
  gboolean is_narrow = pw_page_get_layout (self) == PW_LAYOUT_NARROW;
  char *status = pw_review_wording_status (self->review);

  pw_page_take_text (self, "subtitle", is_narrow ? status : pw_wording_puzzle (&state->puzzle));
  pw_page_take_text (self, "status", is_narrow ? NULL : status);
}

static void
pw_review_page_refresh (PwPage *page)
{
  PwReviewPage *self = PW_REVIEW_PAGE (page);

  g_object_set (self, "title", word_title (pw_review_get_kind (self->review)), NULL);
  show_place (self);
  pw_comment_card_take (self->card,
                        pw_review_wording_comment (self->review, pw_board_page_shows_names (self)));
  pw_widget_set_css_class (self->card, "roomy", pw_review_get_mistake (self->review) != NULL);
  gtk_button_set_label (GTK_BUTTON (self->play_button), pw_review_is_playing (self->review)
                                                            ? _ ("Pause")
                                                            : C_ ("playback", "Play"));
  show_offers (self);
  show_board (self);
  pw_review_timeline_refresh (self->timeline, pw_layout_is_phone (pw_page_get_layout (self)));
}

/* Says each comment once, and none during a playback, whose jumps are being spoken. */
static void
on_review_changed (PwReviewPage *self)
{
  g_autofree char *speech = pw_comment_to_speech (pw_review_wording_comment (self->review, TRUE));

  pw_page_refresh (self);
  if (pw_review_is_playing (self->review) || g_strcmp0 (speech, self->announced) == 0)
    return;

  pw_board_view_announce (pw_board_page_get_board (self), speech);
  g_free (self->announced);
  self->announced = g_steal_pointer (&speech);
}

static void
step (GtkWidget *widget, const char *action, GVariant *unused)
{
  pw_review_step (PW_REVIEW_PAGE (widget)->review, g_str_equal (action, "review.next") ? 1 : -1);
}

static void
ask (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (GTK_WIDGET (pw_board_page_get_board (widget)));
  pw_review_ask_for_better (PW_REVIEW_PAGE (widget)->review);
}

static void
tell (GtkWidget *widget, const char *action, GVariant *unused)
{
  pw_review_tell_better (PW_REVIEW_PAGE (widget)->review);
}

static void
resume (GtkWidget *widget, const char *action, GVariant *unused)
{
  pw_app_model_play_from_review (pw_page_get_model (widget), PW_REVIEW_PAGE (widget)->review);
}

static void
show_solution (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwReviewPage *self = PW_REVIEW_PAGE (widget);
  PwGameState state = *pw_game_get_state (pw_review_get_game (self->review));

  state.n_played = state.run.n_jumps;
  pw_app_model_review (pw_page_get_model (self), PW_REVIEW_SOLUTION, &state);
}

static void
follow (GtkWidget *widget, const char *action, GVariant *unused)
{
  const PwGameState *state =
      pw_game_get_state (pw_review_get_game (PW_REVIEW_PAGE (widget)->review));

  pw_companion_follow (pw_page_get_model (widget), &state->puzzle, &state->run);
}

static void
add_cards (PwReviewPage *self)
{
  self->lead_button = pw_widget_add_css_classes (pw_button_new (NULL, NULL), "suggested-action");
  self->other_button = pw_button_new (NULL, NULL);
  self->buttons = pw_row_new (NULL, self->lead_button, self->other_button, NULL);
  self->timeline = pw_review_timeline_new (self->review);

  self->card = pw_board_page_add_note (self, pw_comment_card_new (self->buttons));
  pw_board_page_add_note (self, GTK_WIDGET (self->timeline));
}

static void
pw_review_page_build (PwPage *page)
{
  PwReviewPage *self = PW_REVIEW_PAGE (page);

  self->review = pw_page_get_activity (self);
  self->play_button = pw_button_new (NULL, "model.playing");
  pw_widget_add_property_actions (self, self->review, (const char *[]){ "playing", NULL });
  add_cards (self);
  pw_board_page_add_controls (
      self,
      pw_row_new (
          NULL,
          pw_icon_button_new ("go-previous-symbolic", N_ ("Previous Jump"), "review.previous"),
          self->play_button,
          pw_icon_button_new ("go-next-symbolic", N_ ("Next Jump"), "review.next"),
          pw_menu_button_new ("view-more-symbolic", N_ ("Game Menu"), "review-menu"), NULL),
      NULL);
  show_board (self);

  pw_signal_watch (pw_board_page_get_board (self), "picked", pw_review_ask_for_better,
                   self->review);
  pw_signal_watch (self->review, "changed", on_review_changed, self);
  pw_page_refresh_on (self, pw_review_get_game (self->review), "changed");
  pw_page_refresh_on (self, self, "notify::layout");
}

static gboolean
pw_review_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PW_REVIEW_PAGE (widget)->timeline));
}

static void
pw_review_page_finalize (GObject *object)
{
  g_free (PW_REVIEW_PAGE (object)->announced);

  G_OBJECT_CLASS (pw_review_page_parent_class)->finalize (object);
}

static void
pw_review_page_class_init (PwReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_review_page_finalize;
  PW_PAGE_CLASS (klass)->build = pw_review_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_review_page_refresh;
  widget_class->grab_focus = pw_review_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "review.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "review.ask", NULL, ask);
  gtk_widget_class_install_action (widget_class, "review.tell", NULL, tell);
  gtk_widget_class_install_action (widget_class, "review.resume", NULL, resume);
  gtk_widget_class_install_action (widget_class, "review.follow", NULL, follow);
  gtk_widget_class_install_action (widget_class, "review.solution", NULL, show_solution);
}

static void
pw_review_page_init (PwReviewPage *self)
{
}
