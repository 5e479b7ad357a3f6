/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-ghost-strip.h"

#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/play/pw-play-wording.h"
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
  PwGhost *ghost; /* weak */
};

G_DEFINE_FINAL_TYPE (PwGhostStrip, pw_ghost_strip, GTK_TYPE_BOX)

static void
refresh (PwGhostStrip *self)
{
  g_autofree char *goal = NULL;
  const PwRival *rival;
  const PwPuzzle *puzzle;
  PwGame *game;
  PwScore score;

  if (self->ghost == NULL)
    return;

  rival = pw_ghost_get_rival (self->ghost);
  game = pw_ghost_get_game (self->ghost);
  puzzle = &pw_game_get_state (game)->puzzle;
  pw_label_take_text (self->name, g_strjoin (" · ", pw_play_wording_rival (rival),
                                             rival->assisted ? _ ("assisted") : NULL, NULL));
  score = pw_game_get_score (game);
  pw_label_take_text (self->standing, pw_wording_score (puzzle, &score));

  score = pw_puzzle_score (puzzle, &rival->run);
  goal = pw_wording_score (puzzle, &score);
  /* Translators: %s is the ghost's final score, such as “3 pegs left, 24 moves”. */
  pw_label_take_text (self->goal,
                      pw_game_can_redo (game) ? g_strdup_printf (_ ("to beat: %s"), goal) : NULL);
}

static void
pw_ghost_strip_finalize (GObject *object)
{
  g_clear_weak_pointer (&PW_GHOST_STRIP (object)->ghost);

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

  pw_translation_watch (G_CALLBACK (refresh), self);
  pw_translation_watch (G_CALLBACK (pw_board_view_retranslate), self->board);
}

GtkWidget *
pw_ghost_strip_new (void)
{
  return g_object_new (PW_TYPE_GHOST_STRIP, NULL);
}

void
pw_ghost_strip_set_ghost (PwGhostStrip *self, PwGhost *ghost)
{
  gtk_widget_set_visible (GTK_WIDGET (self), ghost != NULL);
  if (!g_set_weak_pointer (&self->ghost, ghost) || ghost == NULL)
    return;

  pw_board_view_set_game (self->board, pw_ghost_get_game (ghost), PW_BOARD_MODE_GHOST);
  pw_signal_watch (pw_ghost_get_game (ghost), "changed", refresh, self);
  refresh (self);
}
