/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-solution-page.h"

#include "model/pw-signals.h"
#include "ui/companion/pw-solution-wording.h"
#include "ui/play/pw-review-timeline.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwSolutionPage
{
  PwBoardPage parent_instance;

  PwReview *review;
  PwGame *game;
  GtkWidget *card;
  PwReviewTimeline *timeline;
  GtkWidget *play_button;
  GtkApplication *application; /* while it keeps the screen awake */
  guint wake_cookie;
};

G_DEFINE_FINAL_TYPE (PwSolutionPage, pw_solution_page, PW_TYPE_BOARD_PAGE)

static GSettings *
get_settings (PwSolutionPage *self)
{
  return pw_profile_get_settings (pw_page_get_profile (self));
}

static gboolean
has_next (PwSolutionPage *self)
{
  return pw_review_has_line (self->review) && pw_game_can_redo (self->game);
}

/* Someone who moves real pegs touches the screen seldom, or not at all. */
static void
keep_awake (PwSolutionPage *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean is_wanted = gtk_widget_get_mapped (GTK_WIDGET (self)) && has_next (self);

  if (is_wanted && self->application == NULL)
    {
      self->application = g_object_ref (gtk_window_get_application (window));
      self->wake_cookie = gtk_application_inhibit (
          self->application, window, GTK_APPLICATION_INHIBIT_IDLE, _ ("Following a solution"));
    }
  else if (!is_wanted && self->application != NULL)
    {
      if (self->wake_cookie != 0)
        gtk_application_uninhibit (self->application, self->wake_cookie);
      g_clear_object (&self->application);
    }
}

static void
pw_solution_page_refresh (PwPage *page)
{
  PwSolutionPage *self = PW_SOLUTION_PAGE (page);
  const PwGameState *state = pw_game_get_state (self->game);
  const PwJump *next = has_next (self) ? &state->run.jumps[state->n_played] : NULL;

  g_object_set (self, "title", pw_solution_wording_title (self->review), NULL);
  pw_page_take_text (self, "subtitle", pw_wording_puzzle (&state->puzzle));
  pw_page_take_text (self, "status", pw_solution_wording_summary (self->review));
  pw_comment_card_take (self->card, pw_solution_wording_comment (self->review));
  pw_board_page_set_marks (self, (PwMarks){ .hint = pw_arrow_of (next) });
  pw_review_timeline_refresh (self->timeline, pw_layout_is_phone (pw_page_get_layout (self)));

  gtk_button_set_label (GTK_BUTTON (self->play_button), pw_review_is_playing (self->review)
                                                            ? _ ("Pause")
                                                            : C_ ("playback", "Play"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solution.play",
                                 pw_review_has_line (self->review));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solution.next", next != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "solution.previous", state->n_played > 0);
}

/* The board says which jump was made, and this the one to make next. */
static void
on_changed (PwSolutionPage *self)
{
  g_autofree char *speech = pw_comment_to_speech (pw_solution_wording_comment (self->review));

  pw_page_refresh (self);
  keep_awake (self);
  if (!pw_review_is_playing (self->review) && speech != NULL)
    pw_board_view_announce (pw_board_page_get_board (self), speech);
}

static void
on_picked (GtkWidget *page)
{
  gtk_widget_activate_action (page, "solution.next", NULL);
}

static void
step (GtkWidget *page, const char *action, GVariant *unused)
{
  pw_review_step (PW_SOLUTION_PAGE (page)->review, g_str_equal (action, "solution.next") ? 1 : -1);
}

static void
play (GtkWidget *page, const char *action, GVariant *unused)
{
  PwReview *review = PW_SOLUTION_PAGE (page)->review;

  pw_review_set_playing (review, !pw_review_is_playing (review));
}

static void
set_pace (PwSolutionPage *self)
{
  pw_review_set_pace (self->review, g_settings_get_enum (get_settings (self), "solution-pace"));
}

static void
add_controls (PwSolutionPage *self)
{
  GtkWidget *previous =
      pw_icon_button_new ("go-previous-symbolic", N_ ("Previous Jump"), "solution.previous");
  GtkWidget *next = pw_button_new (N_ ("Next"), "solution.next");

  self->play_button = pw_button_new (NULL, "solution.play");
  pw_board_page_add_controls (
      self,
      pw_row_new (NULL, pw_widget_add_css_classes (previous, "large"),
                  pw_widget_add_css_classes (next, "suggested-action large"), NULL),
      NULL);
  pw_board_page_add_controls (
      self,
      pw_row_new (NULL, self->play_button, pw_button_new (N_ ("Learn This"), "win.learn"),
                  pw_menu_button_new ("view-more-symbolic", N_ ("Solution Menu"), "solution-menu"),
                  NULL),
      NULL);
}

static void
pw_solution_page_build (PwPage *page)
{
  PwSolutionPage *self = PW_SOLUTION_PAGE (page);

  self->review = pw_page_get_activity (self);
  self->game = pw_review_get_game (self->review);
  self->card = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_comment_card_new (NULL), "instruction"));
  self->timeline =
      pw_board_page_add_note (self, GTK_WIDGET (pw_review_timeline_new (self->review)));
  pw_board_page_always_show_names (self);
  pw_board_view_set_game (pw_board_page_get_board (self), self->game, PW_BOARD_MODE_PICK);
  add_controls (self);
  set_pace (self);

  pw_signal_watch (pw_board_page_get_board (self), "picked", on_picked, self);
  pw_signal_watch (get_settings (self), "changed::solution-pace", set_pace, self);
  pw_signal_watch (self->review, "changed", on_changed, self);
  pw_page_refresh_on (self, self->game, "changed");
  pw_page_refresh_on (self, self, "notify::layout");
}

static void
pw_solution_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_solution_page_parent_class)->map (widget);
  on_changed (PW_SOLUTION_PAGE (widget));
}

static void
pw_solution_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pw_solution_page_parent_class)->unmap (widget);
  keep_awake (PW_SOLUTION_PAGE (widget));
}

/* So that the arrow keys step too. */
static gboolean
pw_solution_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PW_SOLUTION_PAGE (widget)->timeline));
}

static void
pw_solution_page_class_init (PwSolutionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PW_PAGE_CLASS (klass)->build = pw_solution_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_solution_page_refresh;
  widget_class->map = pw_solution_page_map;
  widget_class->unmap = pw_solution_page_unmap;
  widget_class->grab_focus = pw_solution_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "solution.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "solution.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "solution.play", NULL, play);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "solution.next", NULL);
}

static void
pw_solution_page_init (PwSolutionPage *self)
{
}
