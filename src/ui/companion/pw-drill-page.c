/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-drill-page.h"

#include "model/companion/pw-companion.h"
#include "model/pw-signals.h"
#include "ui/companion/pw-drill-wording.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwDrillPage
{
  PwBoardPage parent_instance;

  PwDrill *drill;
  GtkWidget *card;
  GtkWidget *bar;
  GtkWidget *hint_button;
  GtkWidget *on_button;
  gint64 prompted_at;
};

G_DEFINE_FINAL_TYPE (PwDrillPage, pw_drill_page, PW_TYPE_BOARD_PAGE)

static gboolean
has_round_ended (PwDrill *drill)
{
  return pw_drill_get_stage (drill) >= PW_DRILL_PASSED;
}

static gboolean
is_just_learnt (PwDrill *drill)
{
  return pw_drill_get_stage (drill) == PW_DRILL_PASSED && pw_drill_get_round (drill)->part == 0;
}

/* Between two rounds, a tap on the board goes on. */
static PwBoardMode
choose_mode (PwDrill *drill)
{
  if (pw_drill_get_stage (drill) == PW_DRILL_PLAYING)
    return PW_BOARD_MODE_PLAY;
  return has_round_ended (drill) && !is_just_learnt (drill) ? PW_BOARD_MODE_PICK
                                                            : PW_BOARD_MODE_WATCH;
}

static char *
word_status (PwDrill *drill)
{
  const PwStudyRound *round = pw_drill_get_round (drill);
  int n_played = pw_game_get_state (pw_drill_get_game (drill))->n_played;

  if (pw_drill_get_stage (drill) == PW_DRILL_PLAYING)
    n_played++;
  return g_strdup_printf (_ ("Jump %d of %d"), n_played - round->first, round->end - round->first);
}

static void
pw_drill_page_refresh (PwPage *page)
{
  PwDrillPage *self = PW_DRILL_PAGE (page);
  const PwStudy *study = pw_drill_get_study (self->drill);
  gboolean has_ended = has_round_ended (self->drill);

  pw_page_take_text (self, "subtitle", pw_wording_puzzle (&study->puzzle));
  pw_page_take_text (self, "status", word_status (self->drill));
  pw_comment_card_take (self->card,
                        pw_drill_wording_comment (self->drill, pw_board_page_shows_names (self)));
  pw_progress_bar_take (self->bar, pw_study_get_fraction (study),
                        pw_drill_wording_progress (study));
  pw_board_view_set_mode (pw_board_page_get_board (self), choose_mode (self->drill));
  pw_board_page_set_marks (self, pw_drill_wording_marks (self->drill));

  pw_page_set_child_visible (self, self->hint_button, !has_ended);
  pw_page_set_child_visible (self, self->on_button, has_ended);
  gtk_button_set_label (GTK_BUTTON (self->on_button), pw_drill_wording_way_on (self->drill));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "drill.restart", !has_ended);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "drill.skip",
                                 pw_drill_get_round (self->drill)->part > 0);
}

static void
announce (PwDrillPage *self)
{
  g_autofree char *speech = pw_comment_to_speech (pw_drill_wording_comment (self->drill, TRUE));

  pw_board_view_announce (pw_board_page_get_board (self), speech);
}

static void
on_prompted (PwDrillPage *self)
{
  self->prompted_at = g_get_monotonic_time ();
  if (pw_drill_get_stage (self->drill) != PW_DRILL_SLIPPED)
    announce (self);
  if (is_just_learnt (self->drill))
    pw_board_view_conclude (pw_board_page_get_board (self), TRUE);
}

/* The second half of a double tap on the last hole must not skip what the round's end says. */
static void
on_picked (PwDrillPage *self)
{
  int interval;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval,
                NULL);
  if (g_get_monotonic_time () - self->prompted_at > interval * G_TIME_SPAN_MILLISECOND)
    pw_drill_begin_round (self->drill);
}

static void
change_round (GtkWidget *page, const char *action, GVariant *unused)
{
  PwDrill *drill = PW_DRILL_PAGE (page)->drill;

  if (g_str_equal (action, "drill.skip"))
    pw_drill_skip_to_end (drill);
  else if (g_str_equal (action, "drill.start-over"))
    pw_drill_start_over (drill);
  else
    pw_drill_begin_round (drill);
}

static void
follow (GtkWidget *page, const char *action, GVariant *unused)
{
  PwDrill *drill = PW_DRILL_PAGE (page)->drill;
  const PwStudy *study = pw_drill_get_study (drill);

  /* A look at the line in mid-round would be help. */
  pw_drill_begin_round (drill);
  pw_companion_follow (pw_page_get_model (page), &study->puzzle, &study->line);
}

static void
pw_drill_page_build (PwPage *page)
{
  PwDrillPage *self = PW_DRILL_PAGE (page);
  PwBoardView *board = pw_board_page_get_board (self);

  self->drill = pw_page_get_activity (self);
  self->bar = pw_widget_add_css_classes (pw_progress_bar_new (), "drill-progress");
  self->card = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_comment_card_new (NULL), "roomy"));
  self->hint_button = pw_button_new (N_ ("Hint"), "win.nudge");
  self->on_button =
      pw_widget_add_css_classes (pw_button_new (NULL, "drill.go-on"), "suggested-action");
  pw_translation_bind (self, "title", N_ ("Learn This"));
  pw_board_view_set_game (board, pw_drill_get_game (self->drill), PW_BOARD_MODE_PLAY);
  pw_board_page_add_note (self, self->bar);
  pw_board_page_add_controls (
      self,
      pw_row_new (NULL, self->hint_button, self->on_button,
                  pw_menu_button_new ("view-more-symbolic", N_ ("Drill Menu"), "drill-menu"), NULL),
      NULL);

  pw_signal_watch (board, "picked", on_picked, self);
  pw_signal_watch (self->drill, "prompted", on_prompted, self);
  pw_page_refresh_on (self, self->drill, "changed");
  g_signal_connect (self, "map", G_CALLBACK (announce), NULL);
}

static void
pw_drill_page_class_init (PwDrillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PW_PAGE_CLASS (klass)->build = pw_drill_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_drill_page_refresh;

  gtk_widget_class_install_action (widget_class, "drill.go-on", NULL, change_round);
  gtk_widget_class_install_action (widget_class, "drill.restart", NULL, change_round);
  gtk_widget_class_install_action (widget_class, "drill.skip", NULL, change_round);
  gtk_widget_class_install_action (widget_class, "drill.start-over", NULL, change_round);
  gtk_widget_class_install_action (widget_class, "drill.follow", NULL, follow);
}

static void
pw_drill_page_init (PwDrillPage *self)
{
}
