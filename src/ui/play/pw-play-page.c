/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-play-page.h"

#include "model/pw-signals.h"
#include "ui/endless/pw-endless-wording.h"
#include "ui/journey/pw-invitation.h"
#include "ui/play/pw-ghost-strip.h"
#include "ui/play/pw-play-wording.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwPlayPage
{
  PwGamePage parent_instance;

  PwPlay *play;
  PwGame *game;
  PwCoach *coach;

  GtkWidget *day;
  PwGhostStrip *ghost_strip;
  GtkWidget *offer;
  PwInvitation *invitation; /* on a tab */
  GtkWidget *undo_button;
  GtkWidget *undo_count;
};

G_DEFINE_FINAL_TYPE (PwPlayPage, pw_play_page, PW_TYPE_GAME_PAGE)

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
  else if (pw_play_offers_yesterday (self->play))
    set_offer (self, _ ("Play Yesterday’s Board"), "win.yesterday");
  else if (state->puzzle.is_endless)
    set_offer (self, pw_endless_wording_skip (self->play), "win.skip-puzzle");
  else
    gtk_widget_set_visible (self->offer, FALSE);

  if (self->invitation != NULL)
    pw_invitation_update (self->invitation,
                          !pw_game_is_over (self->game) && !gtk_widget_get_visible (self->offer));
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
pw_play_page_refresh (PwPage *page)
{
  PwPlayPage *self = PW_PLAY_PAGE (page);
  gboolean names_holes = pw_board_page_shows_names (self);
  gboolean has_ended;

  PW_PAGE_CLASS (pw_play_page_parent_class)->refresh (page);
  pw_page_take_text (self, "title", pw_play_wording_title (self->play));
  pw_page_take_text (self, "subtitle", pw_play_wording_subtitle (self->play));
  has_ended = pw_game_page_get_ending (self) != NULL;
  pw_page_take_text (self, "status",
                     has_ended ? NULL : pw_play_wording_status (self->play, names_holes));
  pw_label_take_text (self->day, has_ended ? NULL : pw_play_wording_day (self->play));
  pw_page_take_text (self, "prompt", pw_game_page_word_prompt (self, names_holes));
  pw_game_page_set_marks (self, pw_game_page_find_marks (self));
  show_offer (self);
  show_undos (self);
}

static void
on_opened (PwPlayPage *self)
{
  if (self->ghost_strip == NULL && pw_play_get_ghost (self->play) != NULL)
    self->ghost_strip = pw_board_page_add_heading (self, pw_ghost_strip_new (self->play));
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

  self->day = pw_board_page_add_heading (self, pw_label_new (NULL, "dim-label small"));
  self->offer = pw_board_page_add_note (
      self, pw_widget_add_css_classes (pw_button_new (NULL, NULL), "flat link-like"));
  gtk_widget_set_halign (self->offer, GTK_ALIGN_CENTER);
  pw_game_page_add_controls (self, self->undo_button, N_ ("New Game"));
}

static void
pw_play_page_build (PwPage *page)
{
  PwPlayPage *self = PW_PLAY_PAGE (page);
  PwProfile *profile = pw_page_get_profile (self);
  PwPlace place;

  PW_PAGE_CLASS (pw_play_page_parent_class)->build (page);
  self->play = pw_page_get_activity (self);
  self->game = pw_play_get_game (self->play);
  self->coach = pw_play_get_coach (self->play);
  place = pw_play_get_place (self->play);
  if (place != PW_PLACE_GUEST)
    {
      g_object_set (self, "title-action",
                    place == PW_PLACE_DAILY ? "win.archive" : "win.choose-board", NULL);
      pw_board_page_show_title_sideways (self);
      self->invitation = pw_board_page_add_note (
          self,
          pw_invitation_new (page, place == PW_PLACE_DAILY ? PW_RULES_HOP : PW_RULES_CLASSIC));
    }
  add_widgets (self);

  g_object_bind_property_full (self->game, "undos-left", self->undo_count, "label",
                               G_BINDING_SYNC_CREATE, print_undos, NULL, NULL, NULL);
  pw_signal_watch (self->play, "opened", on_opened, self);
  if (place != PW_PLACE_CLASSIC)
    {
      pw_page_refresh_on (self, pw_profile_get_today (profile), "ticked");
      pw_page_refresh_on (self, pw_profile_get_today (profile), "turned");
      pw_page_refresh_on (self, pw_profile_get_streak (profile), "changed");
      pw_page_refresh_on (self, pw_profile_get_results (profile), "changed");
      pw_page_refresh_on (self, pw_profile_get_run_store (profile), "changed");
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
}
