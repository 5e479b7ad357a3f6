/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-game-page.h"

#include "core/solver/pw-analysis.h"
#include "model/pw-signals.h"
#include "ui/play/pw-hint-wording.h"
#include "ui/play/pw-play-wording.h"
#include "ui/play/pw-result-card.h"
#include "ui/play/pw-result-wording.h"
#include "ui/pw-menu-button.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  PwPlay *play;
  PwGame *game;
  PwCoach *coach;

  GtkWidget *legend;
  GtkRevealer *ending;

  gboolean shows_ending;
  gboolean owes_result; /* to a screen reader */
  gboolean tells_hint_cost;
  PwHole refused; /* the peg that was just found unable to move */
} PwGamePagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PwGamePage, pw_game_page, PW_TYPE_BOARD_PAGE)

static PwGamePagePrivate *
get_private (gpointer self)
{
  return pw_game_page_get_instance_private (PW_GAME_PAGE (self));
}

static GSettings *
get_settings (gpointer self)
{
  return pw_profile_get_settings (pw_page_get_profile (self));
}

/* Not with the last jump: the card may take the focus, which would cut the result short. */
static void
announce_result (PwGamePage *self)
{
  PwGamePagePrivate *priv = get_private (self);
  PwBoardView *board = pw_board_page_get_board (self);
  g_autofree char *result = NULL;

  if (!priv->owes_result)
    return;

  priv->owes_result = FALSE;
  result = pw_result_wording_all (priv->play);
  if (!pw_outcome_of (priv->play).is_success && pw_game_get_movable (priv->game) == 0)
    pw_board_view_announce (board, _ ("No peg can jump."));
  pw_board_view_announce (board, result);
}

static void
pw_game_page_refresh (PwPage *self)
{
  PwGamePagePrivate *priv = get_private (self);

  priv->shows_ending &= pw_game_is_over (priv->game);
  priv->owes_result &= pw_game_is_over (priv->game);

  /* Not before it is needed: its icons alone load 8 MB of libraries on older GTK. */
  if (priv->shows_ending && gtk_revealer_get_child (priv->ending) == NULL)
    {
      gtk_revealer_set_child (priv->ending, pw_result_card_new ());
      pw_signal_watch (gtk_revealer_get_child (priv->ending), "map", announce_result, self);
    }

  if (priv->shows_ending)
    pw_result_card_show (PW_RESULT_CARD (gtk_revealer_get_child (priv->ending)), priv->play);
  else if (gtk_widget_get_focus_child (GTK_WIDGET (priv->ending)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));

  pw_widget_set_css_class (self, "ended", priv->shows_ending);

  /* It slides in, but goes at once. */
  gtk_widget_set_visible (GTK_WIDGET (priv->ending), priv->shows_ending);
  gtk_revealer_set_reveal_child (priv->ending, priv->shows_ending);
}

static void
on_moved (PwGamePage *self)
{
  PwGamePagePrivate *priv = get_private (self);

  priv->refused = PW_NO_HOLE;
  priv->tells_hint_cost &= pw_coach_wants_hint (priv->coach);
  pw_page_refresh (self);
}

static void
on_refused (PwGamePage *self, PwHole hole)
{
  get_private (self)->refused = hole;
  pw_page_refresh (self);
}

static void
on_hint_cost_told (PwGamePage *self)
{
  get_private (self)->tells_hint_cost = gtk_widget_get_mapped (GTK_WIDGET (self));
  pw_page_refresh (self);
}

/* Someone who cannot see the arrow needs the holes' names. */
static void
on_hinted (PwGamePage *self)
{
  g_autofree char *prompt = NULL;

  on_moved (self);
  prompt = pw_game_page_word_prompt (self, TRUE);
  pw_board_view_announce (pw_board_page_get_board (self), prompt);
}

static void
on_concluded (PwGamePage *self)
{
  get_private (self)->shows_ending = pw_game_is_over (get_private (self)->game);
  pw_page_refresh (self);
}

static void
on_jumped (PwGamePage *self)
{
  PwGamePagePrivate *priv = get_private (self);

  priv->tells_hint_cost = FALSE;
  if (!pw_game_is_over (priv->game))
    return;

  priv->owes_result = TRUE;
  pw_board_view_conclude (pw_board_page_get_board (self), pw_outcome_of (priv->play).is_success);
}

static void
pw_game_page_build (PwPage *self)
{
  PwGamePagePrivate *priv = get_private (self);

  priv->play = pw_page_get_activity (self);
  priv->game = pw_play_get_game (priv->play);
  priv->coach = pw_play_get_coach (priv->play);
  priv->shows_ending = pw_game_is_over (priv->game);
  priv->legend = pw_board_page_add_heading (self, pw_label_new (NULL, "numeric"));
  pw_board_view_set_game (pw_board_page_get_board (self), priv->game, PW_BOARD_MODE_PLAY);

  pw_signal_watch (pw_board_page_get_board (self), "concluded", on_concluded, self);
  pw_signal_watch (priv->play, "opened", on_concluded, self);
  pw_signal_watch (priv->game, "jumped", on_jumped, self);
  pw_signal_watch (priv->game, "refused", on_refused, self);
  pw_signal_watch (priv->game, "changed", on_moved, self);
  pw_signal_watch (priv->game, "notify::selection", on_moved, self);
  pw_signal_watch (priv->coach, "hinted", on_hinted, self);
  pw_signal_watch (get_settings (self), "changed::hint-cost-told", on_hint_cost_told, self);
  pw_page_refresh_on (self, priv->coach, "changed");
  pw_page_refresh_on (self, get_settings (self), "changed::overlay");
  pw_page_refresh_on (self, get_settings (self), "changed::mark-movable");
}

static void
pw_game_page_class_init (PwGamePageClass *klass)
{
  PW_PAGE_CLASS (klass)->build = pw_game_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_game_page_refresh;
}

static void
pw_game_page_init (PwGamePage *self)
{
  get_private (self)->refused = PW_NO_HOLE;
}

void
pw_game_page_add_controls (gpointer self, GtkWidget *undo_button, const char *restart)
{
  get_private (self)->ending =
      pw_board_page_add_note (self, g_object_new (GTK_TYPE_REVEALER, "transition-type",
                                                  GTK_REVEALER_TRANSITION_TYPE_SLIDE_UP, NULL));
  pw_board_page_add_controls (
      self, pw_row_new (NULL, undo_button, pw_button_new (N_ ("Hint"), "win.nudge"), NULL),
      pw_row_new (NULL, pw_button_new (restart, "win.new-game"),
                  pw_menu_button_new ("view-more-symbolic", N_ ("Game Menu"), "game-menu"), NULL));
}

PwMarks
pw_game_page_find_marks (gpointer self)
{
  PwGamePagePrivate *priv = get_private (self);
  const PwPosition *position = pw_game_get_position (priv->game);
  gboolean is_over = pw_game_is_over (priv->game);
  PwMarks marks = {
    .movable = pw_game_get_movable (priv->game),
    .overlay = pw_position_is_hop (position) ? PW_OVERLAY_NONE
                                             : g_settings_get_enum (get_settings (self), "overlay"),
    .is_crowned = is_over && pw_outcome_of (priv->play).is_crowned,
  };

  pw_hint_wording_mark (priv->play, &marks);
  return marks;
}

void
pw_game_page_set_marks (gpointer self, PwMarks marks)
{
  PwGamePagePrivate *priv = get_private (self);
  const PwPosition *position = pw_game_get_position (priv->game);

  pw_label_take_text (priv->legend, pw_play_wording_legend (position, marks.overlay));
  if (marks.overlay == PW_OVERLAY_COLOURS && !pw_analysis_has_colours (position->board))
    marks.overlay = PW_OVERLAY_NONE;
  pw_board_page_set_marks (self, marks);
}

char *
pw_game_page_word_prompt (gpointer self, gboolean names_holes)
{
  PwGamePagePrivate *priv = get_private (self);
  g_autofree char *prompt = NULL;

  if (pw_game_is_over (priv->game))
    return NULL;
  if (priv->refused != PW_NO_HOLE)
    return g_strdup (pw_play_wording_refusal (pw_game_get_position (priv->game), priv->refused));

  prompt = pw_play_wording_prompt (priv->play, names_holes);
  return g_strjoin (" ", prompt,
                    priv->tells_hint_cost
                        ? _ ("A game with a hint earns no crown, the award for the fewest moves.")
                        : NULL,
                    NULL);
}

gboolean
pw_game_page_has_answer (gpointer self)
{
  PwGamePagePrivate *priv = get_private (self);

  return !pw_game_is_over (priv->game)
         && (priv->refused != PW_NO_HOLE || pw_coach_wants_hint (priv->coach)
             || (pw_game_get_state (priv->game)->practice
                 && pw_game_get_selection (priv->game) != PW_NO_HOLE));
}

GtkWidget *
pw_game_page_get_ending (gpointer self)
{
  PwGamePagePrivate *priv = get_private (self);

  return priv->shows_ending ? gtk_revealer_get_child (priv->ending) : NULL;
}
