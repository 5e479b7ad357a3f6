/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-review-page.h"

#include "model/pw-signals.h"
#include "ui/play/pw-review-wording.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PwReviewPage
{
  PwBoardPage parent_instance;

  PwReview *review;
  PwGame *game;
  GtkWidget *comment;
  GtkWidget *bars; /* one for each jump, under the scrubber */
  GtkWidget *scrubber;
  GtkWidget *play_button;
  GtkWidget *resume_button;
};

G_DEFINE_FINAL_TYPE (PwReviewPage, pw_review_page, PW_TYPE_BOARD_PAGE)

static const char *
word_title (PwReviewKind kind)
{
  if (kind == PW_REVIEW_WATCH)
    return _ ("Replay");
  return kind == PW_REVIEW_SOLUTION ? _ ("Solution") : C_ ("title", "Review");
}

/* Green as far as the game is known to be winnable, and red for a jump that is proven to lose. */
static void
show_bars (PwReviewPage *self, const PwTurningPoint *mistake)
{
  const PwAnalysis *analysis = pw_review_get_analysis (self->review);
  int n_jumps = pw_game_get_state (self->game)->run.n_jumps;
  int n_sound = analysis != NULL && analysis->turning_point.last_winnable >= 0 ? n_jumps : 0;
  GtkWidget *bar = gtk_widget_get_first_child (self->bars);

  if (mistake != NULL)
    n_sound = mistake->last_winnable;
  for (int i = 0; i < n_jumps || bar != NULL; i++, bar = gtk_widget_get_next_sibling (bar))
    {
      if (bar == NULL)
        gtk_box_append (GTK_BOX (self->bars), bar = adw_bin_new ());
      gtk_widget_set_visible (bar, i < n_jumps);
      pw_widget_set_css_class (bar, "sound", i < n_sound);
      pw_widget_set_css_class (bar, "fatal", mistake != NULL && mistake->exact && i == n_sound);
    }
}

static void
pw_review_page_refresh (PwPage *page)
{
  PwReviewPage *self = PW_REVIEW_PAGE (page);
  const PwGameState *state = pw_game_get_state (self->game);
  const PwTurningPoint *mistake = pw_review_wording_get_mistake (self->review);
  PwMarks marks = { 0 };

  g_object_set (self, "title", word_title (pw_review_get_kind (self->review)), NULL);
  pw_page_take_text (self, "subtitle", pw_wording_puzzle (&state->puzzle));
  pw_page_take_text (self, "status",
                     g_strdup_printf (_ ("Jump %d of %d"), state->n_played, state->run.n_jumps));
  pw_label_take_text (self->comment,
                      pw_review_wording_comment (self->review, pw_board_page_shows_names (self)));
  gtk_range_set_range (GTK_RANGE (self->scrubber), 0, MAX (state->run.n_jumps, 1));
  gtk_range_set_value (GTK_RANGE (self->scrubber), state->n_played);
  gtk_button_set_label (GTK_BUTTON (self->play_button), pw_review_is_playing (self->review)
                                                            ? _ ("Pause")
                                                            : C_ ("playback", "Play"));
  show_bars (self, mistake);

  if (mistake != NULL && mistake->last_winnable == state->n_played)
    {
      marks.hint = pw_arrow_of (&mistake->line.jumps[0]);
      marks.fatal = pw_arrow_of (mistake->exact ? &state->run.jumps[state->n_played] : NULL);
    }
  pw_board_page_set_marks (self, marks);
}

static void
on_review_changed (PwReviewPage *self)
{
  g_autofree char *comment = pw_review_wording_comment (self->review, TRUE);

  pw_page_refresh (self);
  if (!pw_review_is_playing (self->review))
    pw_board_view_announce (pw_board_page_get_board (self), comment);
}

static gboolean
on_scrubbed (PwReviewPage *self, GtkScrollType scroll, double value)
{
  pw_review_seek (self->review, (int) lround (CLAMP (value, 0, PW_MAX_RUN_JUMPS)));
  return GDK_EVENT_STOP;
}

static void
step (GtkWidget *widget, const char *action, GVariant *unused)
{
  PwReviewPage *self = PW_REVIEW_PAGE (widget);

  pw_review_seek (self->review, pw_game_get_state (self->game)->n_played
                                    + (g_str_equal (action, "review.next") ? 1 : -1));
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
  PwGameState state = *pw_game_get_state (self->game);

  pw_review_set_playing (self->review, FALSE);
  state.n_played = state.run.n_jumps;
  pw_app_model_review (pw_page_get_model (self), PW_REVIEW_SOLUTION, &state);
}

static void
add_card (PwReviewPage *self)
{
  PwReviewKind kind = pw_review_get_kind (self->review);
  GtkWidget *timeline = pw_widget_add_css_classes (gtk_overlay_new (), "timeline");
  GtkWidget *resume_button = pw_widget_add_css_classes (
      pw_button_new (N_ ("Play from Here"), "review.resume"), "suggested-action");
  GtkWidget *solution_button = pw_button_new (N_ ("Show Solution"), "review.solution");
  GtkWidget *buttons = pw_row_new (NULL, resume_button, solution_button, NULL);

  self->comment = pw_label_new (NULL, "comment");
  self->bars = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  self->scrubber = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);
  gtk_range_set_increments (GTK_RANGE (self->scrubber), 1, 5);
  gtk_overlay_set_child (GTK_OVERLAY (timeline), self->bars);
  gtk_overlay_add_overlay (GTK_OVERLAY (timeline), self->scrubber);
  pw_translation_bind (self->scrubber, PW_ACCESSIBLE_LABEL, N_ ("Jumps Played"));
  pw_translation_bind (resume_button, "tooltip-text", N_ ("A rewind forgoes the crown"));

  gtk_widget_set_visible (resume_button, kind == PW_REVIEW_OWN_GAME);
  gtk_widget_set_visible (buttons, kind == PW_REVIEW_OWN_GAME || kind == PW_REVIEW_NOTATION);
  g_object_bind_property (self->game, "over", resume_button, "sensitive",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  pw_board_page_add_note (
      self, pw_column_new ("card review-card", self->comment, timeline, buttons, NULL));
}

static void
pw_review_page_build (PwPage *page)
{
  PwReviewPage *self = PW_REVIEW_PAGE (page);

  self->review = pw_page_get_activity (self);
  self->game = pw_review_get_game (self->review);
  self->play_button = pw_button_new (NULL, "model.playing");
  pw_widget_add_property_actions (self, self->review, (const char *[]){ "playing", NULL });
  add_card (self);
  pw_board_page_add_controls (
      self,
      pw_row_new (
          NULL,
          pw_icon_button_new ("go-previous-symbolic", N_ ("Previous Jump"), "review.previous"),
          self->play_button,
          pw_icon_button_new ("go-next-symbolic", N_ ("Next Jump"), "review.next"),
          pw_menu_button_new ("view-more-symbolic", N_ ("Game Menu"), "review-menu"), NULL),
      NULL);
  pw_board_view_set_game (pw_board_page_get_board (self), self->game, PW_BOARD_MODE_WATCH);

  pw_signal_watch (self->scrubber, "change-value", on_scrubbed, self);
  pw_signal_watch (self->review, "changed", on_review_changed, self);
  pw_page_refresh_on (self, self->game, "changed");
}

/* So that the arrow keys step through the game. */
static gboolean
pw_review_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PW_REVIEW_PAGE (widget)->scrubber);
}

static void
pw_review_page_class_init (PwReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PW_PAGE_CLASS (klass)->build = pw_review_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_review_page_refresh;
  widget_class->grab_focus = pw_review_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "review.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "review.resume", NULL, resume);
  gtk_widget_class_install_action (widget_class, "review.solution", NULL, show_solution);
}

static void
pw_review_page_init (PwReviewPage *self)
{
}
