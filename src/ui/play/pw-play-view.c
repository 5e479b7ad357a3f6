/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-play-view.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/play/pw-ghost-strip.h"
#include "ui/play/pw-play-wording.h"
#include "ui/play/pw-result-card.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwPlayView
{
  GtkBox parent_instance;

  GtkWidget *title_button;
  GtkLabel *title;
  GtkLabel *plain_title;
  GtkLabel *status;
  GtkLabel *legend;
  PwGhostStrip *ghost_strip;
  PwBoardView *board;
  GtkStack *footer;
  GtkWidget *controls;
  GtkLabel *prompt;
  GtkButton *offer;
  GtkWidget *undo_button;
  GtkLabel *undo_count;
  GtkLabel *crown_notice;
  GtkWidget *result;
  PwResultCard *card;

  PwProfile *profile;
  PwPlay *play;
  PwGame *game;
  PwCoach *coach;
};

G_DEFINE_FINAL_TYPE (PwPlayView, pw_play_view, GTK_TYPE_BOX)

static gboolean
is_at (PwPlayView *self, PwPlace place)
{
  return pw_play_get_place (self->play) == place;
}

static void
show_title (PwPlayView *self)
{
  const PwGameState *state = pw_game_get_state (self->game);
  g_autofree char *name = pw_wording_puzzle (&state->puzzle);
  const char *title =
      *pw_play_get_title (self->play) != '\0' ? pw_play_get_title (self->play) : name;

  pw_label_take_text (self->title, g_strdup (title));
  pw_label_take_text (self->plain_title, g_strdup (title));
  pw_widget_set_label (self->title_button, title);
  pw_label_take_text (self->status, pw_play_wording_status (self->play));
}

static void
show_marks (PwPlayView *self)
{
  GSettings *settings = pw_profile_get_settings (self->profile);
  const PwPosition *position = pw_game_get_position (self->game);
  PwMarks marks = {
    .hint = pw_arrow_of (pw_coach_get_hint (self->coach)),
    .winning = pw_coach_get_winning_landings (self->coach),
    .off_target = pw_coach_get_off_target_landings (self->coach),
    .losing = pw_coach_get_losing_landings (self->coach),
    .shows_names = g_settings_get_boolean (settings, "hole-names"),
    .overlay =
        pw_position_is_hop (position) ? PW_OVERLAY_NONE : g_settings_get_enum (settings, "overlay"),
  };

  pw_board_view_set_marks (self->board, &marks);
  pw_label_take_text (self->legend, pw_play_wording_legend (position, marks.overlay));
  gtk_widget_set_visible (GTK_WIDGET (self->legend), marks.overlay != PW_OVERLAY_NONE);
}

static void
set_offer (PwPlayView *self, const char *label, const char *action)
{
  gtk_widget_set_visible (GTK_WIDGET (self->offer), action != NULL);
  if (action == NULL)
    return;

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (self->offer)), label);
  pw_widget_set_label (self->offer, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->offer), action);
}

static gboolean
lacks_todays_board (PwPlayView *self)
{
  return is_at (self, PW_PLACE_DAILY)
         && pw_game_get_state (self->game)->puzzle.daily
                != pw_today_get_daily (pw_profile_get_today (self->profile));
}

static void
show_offer (PwPlayView *self)
{
  if (pw_coach_get_rewind (self->coach) >= 0)
    set_offer (self, pw_play_wording_rewind (self->coach), "win.rewind");
  else if (lacks_todays_board (self))
    set_offer (self, _ ("Play Today’s Board"), "win.today");
  else if (pw_profile_offers_lesson (self->profile, pw_game_get_board (self->game)->rules))
    set_offer (self, _ ("New Here? Learn How to Play"), "win.lesson");
  else
    set_offer (self, NULL, NULL);
}

static void
show_undos (PwPlayView *self)
{
  gboolean is_unlimited = pw_game_get_state (self->game)->practice;
  int left = pw_game_get_undos_left (self->game);
  g_autofree char *label =
      g_strdup_printf (ngettext ("Undo, %d left", "Undo, %d left", left), left);

  pw_label_take_text (self->undo_count,
                      is_unlimited ? g_strdup ("∞") : g_strdup_printf ("%d", left));
  pw_widget_set_label (self->undo_button, is_unlimited ? _ ("Undo, unlimited") : label);
}

static void
show_footer (PwPlayView *self)
{
  gboolean is_over = pw_game_is_over (self->game);
  GtkWidget *page = is_over ? self->result : self->controls;

  /* Not before it is needed: its icons alone load 8 MB of libraries on older GTK. */
  if (is_over && self->card == NULL)
    {
      self->card = g_object_new (PW_TYPE_RESULT_CARD, NULL);
      adw_clamp_set_child (ADW_CLAMP (self->result), GTK_WIDGET (self->card));
    }
  if (is_over)
    pw_result_card_show (self->card, self->play, lacks_todays_board (self));

  pw_label_take_text (self->prompt, pw_play_wording_prompt (self->play));
  pw_widget_set_css_class (self->prompt, "dim-label", !pw_coach_wants_hint (self->coach));
  gtk_label_set_text (self->crown_notice, pw_play_wording_crown_notice (self->play));
  show_offer (self);
  show_undos (self);

  if (gtk_stack_get_visible_child (self->footer) != page
      && gtk_widget_get_focus_child (GTK_WIDGET (self->footer)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  pw_stack_show_page (self->footer, page);
}

static void
refresh (PwPlayView *self)
{
  show_title (self);
  show_marks (self);
  show_footer (self);
}

static void
on_opened (PwPlayView *self)
{
  pw_ghost_strip_set_ghost (self->ghost_strip, pw_play_get_ghost (self->play));
  refresh (self);
}

static void
on_hinted (PwPlayView *self)
{
  pw_board_view_announce (self->board, gtk_label_get_text (self->prompt));
}

static void
on_jumped (PwPlayView *self)
{
  g_autofree char *result = NULL;

  pw_profile_withdraw_lesson (self->profile, pw_game_get_board (self->game)->rules);
  if (!pw_game_is_over (self->game))
    return;

  show_footer (self);
  result = pw_result_card_describe (self->card);
  pw_board_view_announce (self->board, result);
  pw_board_view_conclude (self->board, pw_outcome_of (self->play).ending != PW_ENDING_PEGS_LEFT);
}

static gboolean
pw_play_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PW_PLAY_VIEW (widget)->board));
}

static void
pw_play_view_finalize (GObject *object)
{
  g_object_unref (PW_PLAY_VIEW (object)->profile);

  G_OBJECT_CLASS (pw_play_view_parent_class)->finalize (object);
}

static void
pw_play_view_class_init (PwPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pw_play_view_finalize;
  widget_class->grab_focus = pw_play_view_grab_focus;

  g_type_ensure (PW_TYPE_GHOST_STRIP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/play/pw-play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, title_button);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, title);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, plain_title);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, status);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, legend);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, ghost_strip);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, footer);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, controls);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, prompt);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, offer);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, undo_count);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, crown_notice);
  gtk_widget_class_bind_template_child (widget_class, PwPlayView, result);
}

static void
pw_play_view_init (PwPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
pw_play_view_new (PwAppModel *model, gpointer play)
{
  PwPlayView *self = g_object_new (PW_TYPE_PLAY_VIEW, NULL);
  gboolean is_daily;

  self->profile = g_object_ref (pw_app_model_get_profile (model));
  self->play = play;
  self->game = pw_play_get_game (play);
  self->coach = pw_play_get_coach (play);
  pw_board_view_set_game (self->board, self->game, PW_BOARD_MODE_PLAY);

  is_daily = is_at (self, PW_PLACE_DAILY);
  gtk_widget_set_visible (self->title_button, !is_at (self, PW_PLACE_GUEST));
  gtk_widget_set_visible (GTK_WIDGET (self->plain_title), is_at (self, PW_PLACE_GUEST));
  gtk_widget_set_tooltip_text (self->title_button, is_daily ? _ ("Archive") : _ ("Choose a Board"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->title_button),
                                  is_daily ? "win.archive" : "win.choose-board");

  pw_signal_watch (play, "opened", on_opened, self);
  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_signal_watch (self->game, "changed", refresh, self);
  pw_signal_watch (self->game, "notify::selection", refresh, self);
  pw_signal_watch (self->coach, "changed", refresh, self);
  pw_signal_watch (self->coach, "hinted", on_hinted, self);
  pw_signal_watch (pw_profile_get_settings (self->profile), "changed::hole-names", show_marks,
                   self);
  pw_signal_watch (pw_profile_get_settings (self->profile), "changed::overlay", show_marks, self);
  if (!is_at (self, PW_PLACE_CLASSIC))
    {
      pw_signal_watch (pw_profile_get_today (self->profile), "ticked", show_title, self);
      pw_signal_watch (pw_profile_get_today (self->profile), "turned", refresh, self);
      pw_signal_watch (pw_profile_get_streak (self->profile), "changed", refresh, self);
      pw_signal_watch (pw_profile_get_tries (self->profile), "changed", refresh, self);
    }

  on_opened (self);
  return GTK_WIDGET (self);
}

const char *
pw_play_view_get_title (gpointer play)
{
  return pw_play_get_ghost (play) != NULL ? _ ("Race") : _ ("Puzzle");
}
