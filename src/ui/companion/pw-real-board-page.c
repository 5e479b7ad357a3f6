/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-real-board-page.h"

#include "model/companion/pw-companion.h"
#include "model/pw-signals.h"
#include "ui/companion/pw-real-board-wording.h"
#include "ui/pw-presenter.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwRealBoardPage
{
  PwBoardPage parent_instance;

  PwRealBoard *real_board;
  GtkWidget *card;
  GtkWidget *spinner;

  /* Each state has buttons of its own, so that a double tap does nothing more. */
  GtkWidget *entry_buttons;
  GtkWidget *rescue_buttons;
  GtkWidget *way_button;
  GtkWidget *offers;
  GtkWidget *ending_button;
};

G_DEFINE_FINAL_TYPE (PwRealBoardPage, pw_real_board_page, PW_TYPE_BOARD_PAGE)

static PwRealBoard *
get_real_board (gpointer page)
{
  return PW_REAL_BOARD_PAGE (page)->real_board;
}

static void
show_controls (PwRealBoardPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const PwRealBoardAnswer *answer = pw_real_board_get_answer (self->real_board);
  gboolean shows_rescue = pw_real_board_shows_rescue (self->real_board);
  gboolean is_busy =
      answer->stage == PW_REAL_BOARD_JUDGING || answer->stage == PW_REAL_BOARD_RESCUING;
  gboolean shows_offers = answer->stage >= PW_REAL_BOARD_RESCUING && !shows_rescue;

  g_object_set (self->spinner, "spinning", is_busy, "visible", is_busy, NULL);
  pw_page_set_child_visible (self, self->entry_buttons, !shows_rescue);
  pw_page_set_child_visible (self, self->rescue_buttons, shows_rescue);
  pw_page_set_child_visible (self, self->way_button, !shows_offers);
  pw_page_set_child_visible (self, self->offers, shows_offers);
  gtk_button_set_label (GTK_BUTTON (self->ending_button),
                        answer->way.proven ? _ ("Best Ending") : _ ("An Ending"));

  gtk_widget_action_set_enabled (widget, "real-board.way",
                                 pw_real_board_can_ask (self->real_board) && !shows_offers);
  gtk_widget_action_set_enabled (widget, "real-board.ending", answer->way.run.n_jumps > 0);
  gtk_widget_action_set_enabled (widget, "real-board.rescue",
                                 answer->rescue.verdict == PW_VERDICT_WINNABLE);
}

static void
pw_real_board_page_refresh (PwPage *page)
{
  PwRealBoardPage *self = PW_REAL_BOARD_PAGE (page);
  const PwPosition *position = pw_game_get_position (pw_real_board_get_game (self->real_board));
  g_autofree char *board = pw_wording_puzzle (&(PwPuzzle){ .start.board = position->board });
  int n_pegs = pw_position_count (position);
  PwPhrases subtitle = pw_phrases_new (" · ");

  pw_phrases_add (&subtitle, "%s", board);
  pw_phrases_add (&subtitle, ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
  pw_page_take_text (self, "subtitle", pw_phrases_finish (&subtitle));
  pw_comment_card_take (self->card, pw_real_board_wording_comment (self->real_board));
  pw_board_view_set_mode (pw_board_page_get_board (self),
                          pw_real_board_shows_rescue (self->real_board) ? PW_BOARD_MODE_WATCH
                                                                        : PW_BOARD_MODE_PAINT);
  pw_board_page_set_marks (self, pw_real_board_wording_marks (self->real_board));
  show_controls (self);
}

static void
announce (PwRealBoardPage *self)
{
  g_autofree char *speech = pw_comment_to_speech (pw_real_board_wording_comment (self->real_board));

  pw_board_view_announce (pw_board_page_get_board (self), speech);
}

static void
follow (gpointer page, const PwRun *line)
{
  pw_companion_follow (pw_page_get_model (page), &(PwPuzzle){ line->start }, line);
}

static void
on_answered (PwRealBoardPage *self)
{
  const PwRealBoardAnswer *answer = pw_real_board_get_answer (self->real_board);

  if (answer->stage == PW_REAL_BOARD_WINNABLE)
    follow (self, &answer->way.run);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce (self);
}

static void
show_way (GtkWidget *page, const char *action, GVariant *unused)
{
  PwRealBoard *real_board = get_real_board (page);
  const PwRealBoardAnswer *answer = pw_real_board_get_answer (real_board);

  if (pw_real_board_shows_rescue (real_board))
    follow (page, &answer->rescue.solution);
  else if (answer->stage == PW_REAL_BOARD_WINNABLE)
    follow (page, &answer->way.run);
  else if (answer->stage != PW_REAL_BOARD_JUDGING)
    pw_real_board_ask (real_board);
}

static void
show_ending (GtkWidget *page, const char *action, GVariant *unused)
{
  follow (page, &pw_real_board_get_answer (get_real_board (page))->way.run);
}

static void
show_rescue (GtkWidget *page, const char *action, GVariant *unused)
{
  pw_real_board_show_rescue (get_real_board (page), g_str_equal (action, "real-board.rescue"));
}

/* The catalogue's boards last for ever, so the copy need not hold one. */
static void
set_all (GtkWidget *page, const char *action, GVariant *unused)
{
  PwPosition before = *pw_real_board_get_position (get_real_board (page));
  gboolean fills = g_str_equal (action, "real-board.fill");
  int n_pegs = pw_position_count (&before);

  pw_real_board_set_position (get_real_board (page),
                              &(PwPosition){ before.board, fills ? before.board->holes : 0 });
  if (n_pegs > 1 && n_pegs < before.board->n_holes - 1)
    pw_presenter_offer_undo (pw_presenter_for (page),
                             fills ? _ ("Board filled") : _ ("Board emptied"),
                             G_CALLBACK (pw_real_board_set_position), get_real_board (page),
                             g_memdup2 (&before, sizeof before), g_free);
  else
    announce (PW_REAL_BOARD_PAGE (page));
}

static void
add_card (PwRealBoardPage *self)
{
  GtkOverlay *overlay = pw_board_page_add_note (self, gtk_overlay_new ());

  self->card = pw_widget_add_css_classes (pw_comment_card_new (NULL), "roomy");
  self->spinner = g_object_new (GTK_TYPE_SPINNER, "halign", GTK_ALIGN_END, "valign",
                                GTK_ALIGN_START, "margin-top", 14, "margin-end", 14, NULL);
  gtk_overlay_set_child (overlay, self->card);
  gtk_overlay_add_overlay (overlay, self->spinner);
}

static void
add_controls (PwRealBoardPage *self)
{
  self->entry_buttons = pw_row_new (NULL, pw_button_new (N_ ("Fill All"), "real-board.fill"),
                                    pw_button_new (N_ ("Empty All"), "real-board.empty"), NULL);
  self->rescue_buttons = pw_button_new (N_ ("Back to My Pegs"), "real-board.entry");
  self->way_button = pw_widget_add_css_classes (
      pw_button_new (N_ ("Show the Way"), "real-board.way"), "suggested-action large");
  self->ending_button =
      pw_widget_add_css_classes (pw_button_new (NULL, "real-board.ending"), "large");
  self->offers =
      pw_row_new (NULL, self->ending_button,
                  pw_widget_add_css_classes (pw_button_new (N_ ("Rescue"), "real-board.rescue"),
                                             "suggested-action large"),
                  NULL);

  pw_board_page_add_controls (self, self->way_button, NULL);
  pw_board_page_add_controls (self, self->offers, NULL);
  pw_board_page_add_controls (self, self->entry_buttons, NULL);
  pw_board_page_add_controls (self, self->rescue_buttons, NULL);
}

static void
pw_real_board_page_build (PwPage *page)
{
  PwRealBoardPage *self = PW_REAL_BOARD_PAGE (page);
  PwBoardView *board = pw_board_page_get_board (self);

  self->real_board = pw_page_get_activity (self);
  add_card (self);
  pw_translation_bind (self, "title", N_ ("Solve My Board"));
  pw_board_page_always_show_names (self);
  pw_board_view_set_game (board, pw_real_board_get_game (self->real_board), PW_BOARD_MODE_PAINT);
  add_controls (self);

  pw_signal_watch (board, "picked", pw_real_board_tap, self->real_board);
  pw_signal_watch (board, "swept", pw_real_board_sweep, self->real_board);
  pw_signal_watch (self->real_board, "answered", on_answered, self);
  pw_page_refresh_on (self, self->real_board, "changed");
}

static void
pw_real_board_page_class_init (PwRealBoardPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PW_PAGE_CLASS (klass)->build = pw_real_board_page_build;
  PW_PAGE_CLASS (klass)->refresh = pw_real_board_page_refresh;

  gtk_widget_class_install_action (widget_class, "real-board.way", NULL, show_way);
  gtk_widget_class_install_action (widget_class, "real-board.ending", NULL, show_ending);
  gtk_widget_class_install_action (widget_class, "real-board.rescue", NULL, show_rescue);
  gtk_widget_class_install_action (widget_class, "real-board.entry", NULL, show_rescue);
  gtk_widget_class_install_action (widget_class, "real-board.fill", NULL, set_all);
  gtk_widget_class_install_action (widget_class, "real-board.empty", NULL, set_all);
}

static void
pw_real_board_page_init (PwRealBoardPage *self)
{
}
