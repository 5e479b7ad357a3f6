/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-ghost.h"

#include "model/pw-signals.h"

#define STEP_MS 380

struct _PwGhost
{
  GObject parent_instance;

  PwRival rival;
  PwGame *player;
  PwGame *game;
  guint step_source;
};

G_DEFINE_FINAL_TYPE (PwGhost, pw_ghost, G_TYPE_OBJECT)

/* As many moves as the player has made, or all of them once the player is done. */
static int
jumps_due (PwGhost *self)
{
  PwScore score = pw_game_get_score (self->player);
  const PwRun *run = &self->rival.run;
  int moves = 0;

  for (int i = 0; i < run->n_jumps && !score.over; i++)
    if (!pw_run_continues_move (run, i) && ++moves > score.moves)
      return i;
  return run->n_jumps;
}

static gboolean
is_behind (PwGhost *self)
{
  return pw_game_get_state (self->game)->n_played < jumps_due (self);
}

static gboolean
step (gpointer data)
{
  PwGhost *self = data;

  pw_game_redo (self->game);
  if (!is_behind (self))
    g_clear_handle_id (&self->step_source, g_source_remove);
  return G_SOURCE_CONTINUE;
}

static void
catch_up (PwGhost *self)
{
  g_clear_handle_id (&self->step_source, g_source_remove);
  pw_game_seek (self->game, jumps_due (self));
}

static void
follow (PwGhost *self)
{
  if (!is_behind (self))
    catch_up (self);
  else if (self->step_source == 0)
    self->step_source = g_timeout_add (STEP_MS, step, self);
}

static void
pw_ghost_finalize (GObject *object)
{
  PwGhost *self = PW_GHOST (object);

  g_clear_handle_id (&self->step_source, g_source_remove);
  g_object_unref (self->game);
  g_object_unref (self->player);

  G_OBJECT_CLASS (pw_ghost_parent_class)->finalize (object);
}

static void
pw_ghost_class_init (PwGhostClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_ghost_finalize;
}

static void
pw_ghost_init (PwGhost *self)
{
}

PwGhost *
pw_ghost_new (PwGame *player, const PwPuzzle *puzzle, const PwRival *rival)
{
  PwGhost *self = g_object_new (PW_TYPE_GHOST, NULL);
  PwGameState state = { *puzzle, pw_puzzle_strip (puzzle).goal, rival->run };

  self->rival = *rival;
  self->player = g_object_ref (player);
  self->game = pw_game_new (&state);

  pw_signal_watch (player, "jumped", follow, self);
  pw_signal_watch (player, "undone", follow, self);
  pw_signal_watch (player, "loaded", catch_up, self);
  catch_up (self);
  return self;
}

const PwRival *
pw_ghost_get_rival (PwGhost *self)
{
  return &self->rival;
}

PwGame *
pw_ghost_get_game (PwGhost *self)
{
  return self->game;
}

gboolean
pw_ghost_is_moving (PwGhost *self)
{
  return self->step_source != 0;
}
