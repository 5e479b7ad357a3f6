/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-ghost-strip.h"

#include "config.h"
#include "model/pw-signals.h"
#include "ui/board/pw-board-view.h"
#include "ui/pw-widgets.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

struct _PwGhostStrip
{
  GtkBox parent_instance;

  PwBoardView *board;
  GtkLabel *name;
  GtkLabel *standing;
  GtkLabel *goal;
};

G_DEFINE_FINAL_TYPE (PwGhostStrip, pw_ghost_strip, GTK_TYPE_BOX)

static void
show_standing (PwGhostStrip *self, PwGame *game)
{
  PwScore score = pw_game_get_score (game);
  const PwGameState *state = pw_game_get_state (game);
  PwScore final_score = pw_puzzle_score (&state->puzzle, &state->run);
  g_autofree char *goal = pw_wording_score (&final_score);

  pw_label_take_text (self->standing, pw_wording_score (&score));

  /* Translators: %s is the ghost's final score, such as “3 pegs left, 24 moves”. */
  pw_label_take_text (self->goal, g_strdup_printf (_ ("to beat: %s"), goal));
  gtk_widget_set_visible (GTK_WIDGET (self->goal), pw_game_can_redo (game));
}

static void
pw_ghost_strip_class_init (PwGhostStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PW_RESOURCE_PATH "/play/pw-ghost-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, PwGhostStrip, board);
  gtk_widget_class_bind_template_child (widget_class, PwGhostStrip, name);
  gtk_widget_class_bind_template_child (widget_class, PwGhostStrip, standing);
  gtk_widget_class_bind_template_child (widget_class, PwGhostStrip, goal);
}

static void
pw_ghost_strip_init (PwGhostStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pw_ghost_strip_set_ghost (PwGhostStrip *self, PwGhost *ghost)
{
  const PwRival *rival;
  PwPhrases name;

  gtk_widget_set_visible (GTK_WIDGET (self), ghost != NULL);
  if (ghost == NULL)
    return;

  rival = pw_ghost_get_rival (ghost);
  name = pw_phrases_new (" · ");
  pw_phrases_add (&name, "%s", *rival->name != '\0' ? rival->name : _ ("Ghost"));
  if (rival->assisted)
    pw_phrases_add (&name, "%s", _ ("assisted"));
  pw_label_take_text (self->name, pw_phrases_finish (&name));

  pw_board_view_set_game (self->board, pw_ghost_get_game (ghost), PW_BOARD_MODE_GHOST);
  pw_signal_watch (pw_ghost_get_game (ghost), "changed", show_standing, self);
  show_standing (self, pw_ghost_get_game (ghost));
}
