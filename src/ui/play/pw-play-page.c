/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-play-page.h"

#include "core/solver/pw-analysis.h"
#include "model/pw-signals.h"
#include "ui/play/pw-ghost-strip.h"
#include "ui/play/pw-hint-wording.h"
#include "ui/play/pw-play-wording.h"
#include "ui/play/pw-result-card.h"
#include "ui/play/pw-result-wording.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwPlayPage
{
  PwBoardPage parent_instance;

  PwPlay *play;
  PwGame *game;
  PwCoach *coach;

  GtkWidget *legend;
  PwGhostStrip *ghost_strip;
  GtkWidget *offer;
  GtkRevealer *ending;
  GtkWidget *undo_button;
  GtkWidget *undo_count;

  gboolean shows_ending; /* the game is over, and the board has had its say */
  gboolean tells_hint_cost;
  PwHole refused; /* the peg that was just found unable to move */
};

G_DEFINE_FINAL_TYPE (PwPlayPage, pw_play_page, PW_TYPE_BOARD_PAGE)

static GSettings *
get_settings (PwPlayPage *self)
{
  return pw_profile_get_settings (pw_page_get_profile (self));
}

static void
show_marks (PwPlayPage *self)
{
  const PwPosition *position = pw_game_get_position (self->game);
  gboolean is_over = pw_game_is_over (self->game);
  PwMarks marks = {
    .movable = pw_game_get_movable (self->game),
    .overlay = pw_position_is_hop (position) ? PW_OVERLAY_NONE
                                             : g_settings_get_enum (get_settings (self), "overlay"),
    .is_crowned = is_over && pw_outcome_of (self->play).is_crowned,
  };

  pw_hint_wording_mark (self->play, &marks);
  pw_label_take_text (self->legend, pw_play_wording_legend (position, marks.overlay));
  if (marks.overlay == PW_OVERLAY_COLOURS && !pw_analysis_has_colours (position->board))
    marks.overlay = PW_OVERLAY_NONE;
  pw_board_page_set_marks (self, marks);
}

static void
set_offer (PwPlayPage *self, const char *label, const char *action)
{
  g_object_set (self->offer, "label", label, "action-name", action, NULL);
}

static void
show_offer (PwPlayPage *self)
{
  const PwGameState *state = pw_game_get_state (self->game);

  gtk_widget_set_visible (self->offer, !pw_game_is_over (self->game));
  if (pw_coach_get_rewind (self->coach) >= 0)
    set_offer (self, pw_play_wording_rewind (self->coach), "win.rewind");
  else if (!state->practice && pw_game_get_undos_left (self->game) == 0)
    set_offer (self, _ ("Out of Undos? Go On in Practice"), "win.practice");
  else if (pw_play_lacks_todays_board (self->play))
    set_offer (self, _ ("Play Today’s Board"), "win.today");
  else if (pw_profile_offers_lesson (pw_page_get_profile (self), state->run.start.board->rules))
    set_offer (self, _ ("New Here? Learn How to Play"), "win.lesson");
  else
    gtk_widget_set_visible (self->offer, FALSE);
}

static char *
word_prompt (PwPlayPage *self, gboolean names_holes)
{
  g_autofree char *prompt = NULL;

  if (pw_game_is_over (self->game))
    return NULL;
  if (self->refused != PW_NO_HOLE)
    return g_strdup (pw_play_wording_refusal (pw_game_get_position (self->game), self->refused));

  prompt = pw_play_wording_prompt (self->play, names_holes);
  return g_strjoin (" ", prompt,
                    self->tells_hint_cost
                        ? _ ("A game with a hint earns no crown, the award for the fewest moves.")
                        : NULL,
                    NULL);
}

static void
show_undos (PwPlayPage *self)
{
  int left = pw_game_get_undos_left (self->game);
  g_autofree char *label =
      g_strdup_printf (ngettext ("Undo, %d left", "Undo, %d left", left), left);

  pw_widget_set_label (self->undo_button,
                       pw_game_get_state (self->game)->practice ? _ ("Undo, unlimited") : label);
}

static gboolean
print_undos (GBinding *binding, const GValue *left, GValue *text, gpointer unused)
{
  g_value_take_string (text, g_value_get_int (left) < 0
                                 ? g_strdup ("∞")
                                 : g_strdup_printf ("%d", g_value_get_int (left)));
  return TRUE;
}

static void
show_ending (PwPlayPage *self)
{
  /* Not before it is needed: its icons alone load 8 MB of libraries on older GTK. */
  if (self->shows_ending && gtk_revealer_get_child (self->ending) == NULL)
    gtk_revealer_set_child (self->ending, pw_result_card_new ());

  if (self->shows_ending)
    pw_result_card_show (PW_RESULT_CARD (gtk_revealer_get_child (self->ending)), self->play);
  else if (gtk_widget_get_focus_child (GTK_WIDGET (self->ending)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  pw_widget_set_css_class (self, "ended", self->shows_ending);

  /* It slides in, but goes at once. */
  gtk_widget_set_visible (GTK_WIDGET (self->ending), self->shows_ending);
  gtk_revealer_set_reveal_child (self->ending, self->shows_ending);
}

static void
pw_play_page_refresh (PwPage *page)
{
  PwPlayPage *self = PW_PLAY_PAGE (page);
  gboolean names_holes = pw_board_page_shows_names (self);

  self->shows_ending &= pw_game_is_over (self->game);
  pw_page_take_text (self, "title", pw_play_wording_title (self->play));
  pw_page_take_text (self, "subtitle", pw_play_wording_subtitle (self->play));
  pw_page_take_text (self, "status",
                     self->shows_ending ? NULL : pw_play_wording_status (self->play, names_holes));
  pw_page_take_text (self, "prompt", word_prompt (self, names_holes));
  show_marks (self);
  show_offer (self);
  show_undos (self);
  show_ending (self);
}

static void
on_moved (PwPlayPage *self)
{
  self->refused = PW_NO_HOLE;
  self->tells_hint_cost &= pw_coach_wants_hint (self->coach);
  pw_page_refresh (self);
}

static void
on_refused (PwPlayPage *self, PwHole hole)
{
  self->refused = hole;
  pw_page_refresh (self);
}

static void
on_hint_cost_told (PwPlayPage *self)
{
  self->tells_hint_cost = gtk_widget_get_mapped (GTK_WIDGET (self));
  pw_page_refresh (self);
}

/* Someone who cannot see the arrow needs the holes' names. */
static void
on_hinted (PwPlayPage *self)
{
  g_autofree char *prompt = NULL;

  on_moved (self);
  prompt = word_prompt (self, TRUE);
  pw_board_view_announce (pw_board_page_get_board (self), prompt);
}

static void
on_concluded (PwPlayPage *self)
{
  self->shows_ending = pw_game_is_over (self->game);
  pw_page_refresh (self);
}

static void
on_jumped (PwPlayPage *self)
{
  g_autofree char *result = NULL;

  pw_profile_withdraw_lesson (pw_page_get_profile (self), pw_game_get_board (self->game)->rules);
  if (!pw_game_is_over (self->game))
    return;

  result = pw_result_wording_all (self->play);
  pw_board_view_announce (pw_board_page_get_board (self), result);
  pw_board_view_conclude (pw_board_page_get_board (self), pw_outcome_of (self->play).is_success);
}

static void
on_opened (PwPlayPage *self)
{
  if (self->ghost_strip == NULL && pw_play_get_ghost (self->play) != NULL)
    self->ghost_strip = pw_board_page_add_heading (self, pw_ghost_strip_new ());
  if (self->ghost_strip != NULL)
    pw_ghost_strip_set_ghost (self->ghost_strip, pw_play_get_ghost (self->play));
  on_concluded (self);
}

static void
add_widgets (PwPlayPage *self)
{
  GtkWidget *undo_label = pw_label_new (N_ ("Undo"), NULL);
  GtkWidget *undo_row;

  self->undo_count = pw_widget_add_css_classes (
      g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL), "count");
  undo_row = pw_row_new (NULL, undo_label, self->undo_count, NULL);
  gtk_widget_set_halign (undo_row, GTK_ALIGN_CENTER);
  gtk_label_set_wrap (GTK_LABEL (undo_label), FALSE);
  self->undo_button = g_object_new (GTK_TYPE_BUTTON, "child", undo_row, "action-name", "win.undo",
                                    "focus-on-click", FALSE, "hexpand", TRUE, NULL);

  self->legend = pw_board_page_add_heading (self, pw_label_new (NULL, "numeric"));
  self->offer = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_button_new (NULL, NULL), "flat link-like"));
  gtk_widget_set_halign (self->offer, GTK_ALIGN_CENTER);
  self->ending =
      pw_board_page_add_note (self, g_object_new (GTK_TYPE_REVEALER, "transition-type",
                                                  GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP, NULL));
  pw_board_page_add_controls (
      self, pw_row_new (NULL, self->undo_button, pw_button_new (N_ ("Hint"), "win.nudge"), NULL),
      pw_row_new (NULL, pw_button_new (N_ ("New Game"), "win.new-game"),
                  pw_menu_button_new ("view-more-symbolic", N_ ("Game Menu"), "game-menu"), NULL));
}

static void
pw_play_page_build (PwPage *page)
{
  PwPlayPage *self = PW_PLAY_PAGE (page);
  PwProfile *profile = pw_page_get_profile (self);
  PwPlace place;

  self->play = pw_page_get_activity (self);
  self->game = pw_play_get_game (self->play);
  self->coach = pw_play_get_coach (self->play);
  place = pw_play_get_place (self->play);
  if (place != PW_PLACE_GUEST)
    {
      g_object_set (self, "title-action",
                    place == PW_PLACE_DAILY ? "win.archive" : "win.choose-board", NULL);
      pw_board_page_show_title_sideways (self);
    }
  add_widgets (self);
  pw_board_view_set_game (pw_board_page_get_board (self), self->game, PW_BOARD_MODE_PLAY);

  g_object_bind_property_full (self->game, "undos-left", self->undo_count, "label",
                               G_BINDING_SYNC_CREATE, print_undos, NULL, NULL, NULL);
  pw_signal_watch (pw_board_page_get_board (self), "concluded", on_concluded, self);
  pw_signal_watch (self->play, "opened", on_opened, self);
  pw_signal_watch (self->game, "jumped", on_jumped, self);
  pw_signal_watch (self->game, "refused", on_refused, self);
  pw_signal_watch (self->game, "changed", on_moved, self);
  pw_signal_watch (self->game, "notify::selection", on_moved, self);
  pw_signal_watch (self->coach, "hinted", on_hinted, self);
  pw_signal_watch (get_settings (self), "changed::hint-cost-told", on_hint_cost_told, self);
  pw_page_refresh_on (self, self->coach, "changed");
  pw_page_refresh_on (self, get_settings (self), "changed::overlay");
  pw_page_refresh_on (self, get_settings (self), "changed::mark-movable");
  if (place != PW_PLACE_CLASSIC)
    {
      pw_page_refresh_on (self, pw_profile_get_today (profile), "ticked");
      pw_page_refresh_on (self, pw_profile_get_today (profile), "turned");
      pw_page_refresh_on (self, pw_profile_get_streak (profile), "changed");
      pw_page_refresh_on (self, pw_profile_get_tries (profile), "changed");
    }
  on_opened (self);
}

static void
pw_play_page_class_init (PwPlayPageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_play_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_play_page_refresh;
}

static void
pw_play_page_init (PwPlayPage *self)
{
  self->refused = PW_NO_HOLE;
}
