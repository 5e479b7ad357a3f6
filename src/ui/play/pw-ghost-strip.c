/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-ghost-strip.h"

#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/play/pw-race-wording.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwGhostStrip
{
  GtkBox parent_instance;

  PwBoardView *board;
  GtkWidget *name;
  GtkWidget *standing;
  GtkWidget *goal;
  PwPlay *play;
};

G_DEFINE_FINAL_TYPE (PwGhostStrip, pw_ghost_strip, GTK_TYPE_BOX)

static void
refresh (PwGhostStrip *self)
{
  PwGhost *ghost = pw_play_get_ghost (self->play);
  const PwRival *rival;
  const PwPuzzle *puzzle;
  PwGame *game;
  PwScore score;

  gtk_widget_set_visible (GTK_WIDGET (self), ghost != NULL);
  if (ghost == NULL)
    return;

  rival = pw_ghost_get_rival (ghost);
  game = pw_ghost_get_game (ghost);
  puzzle = &pw_game_get_state (game)->puzzle;
  pw_label_take_text (self->name, g_strjoin (" · ", pw_race_wording_rival (rival),
                                             rival->assisted ? _ ("assisted") : NULL, NULL));
  score = pw_game_get_score (game);
  pw_label_take_text (self->standing, pw_wording_score (puzzle, &score));
  pw_label_take_text (self->goal,
                      pw_game_can_redo (game) ? pw_race_wording_goal (self->play) : NULL);
}

static void
follow_ghost (PwGhostStrip *self)
{
  PwGhost *ghost = pw_play_get_ghost (self->play);

  if (ghost != NULL)
    {
      pw_board_view_set_game (self->board, pw_ghost_get_game (ghost), PW_BOARD_MODE_GHOST);
      pw_signal_watch (pw_ghost_get_game (ghost), "changed", refresh, self);
    }
  refresh (self);
}

static void
pw_ghost_strip_finalize (GObject *object)
{
  g_object_unref (PW_GHOST_STRIP (object)->play);

  G_OBJECT_CLASS (pw_ghost_strip_parent_class)->finalize (object);
}

static void
pw_ghost_strip_class_init (PwGhostStripClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_ghost_strip_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ghoststrip");
}

static void
pw_ghost_strip_init (PwGhostStrip *self)
{
  GtkWidget *lines;

  self->board = g_object_new (PW_TYPE_BOARD_VIEW, NULL);
  self->name = pw_text_new ("heading");
  self->standing = pw_text_new ("numeric");
  self->goal = pw_text_new ("caption dim-label");
  lines = pw_column_new (NULL, self->name, self->standing, self->goal, NULL);
  g_object_set (lines, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->board));
  gtk_box_append (GTK_BOX (self), lines);

  pw_translation_watch (G_CALLBACK (pw_board_view_retranslate), self->board);
}

GtkWidget *
pw_ghost_strip_new (PwPlay *play)
{
  PwGhostStrip *self = g_object_new (PW_TYPE_GHOST_STRIP, NULL);

  self->play = g_object_ref (play);
  pw_translation_watch (G_CALLBACK (refresh), self);
  pw_signal_watch (play, "opened", follow_ghost, self);

  /* The par may be proven only later. */
  pw_signal_watch (pw_play_get_coach (play), "changed", refresh, self);
  follow_ghost (self);
  return GTK_WIDGET (self);
}
