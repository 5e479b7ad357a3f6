/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-game-state.h"

PwGameState
pw_game_state_new (const PwPuzzle *puzzle)
{
  return (PwGameState){ .puzzle = *puzzle, .goal = puzzle->goal, .run.start = puzzle->start };
}

PwGameState
pw_game_state_new_for_run (const PwPuzzle *puzzle, const PwRun *run)
{
  return (PwGameState){ *puzzle, puzzle->goal, *run, run->n_jumps };
}

PwGameState
pw_game_state_new_for_line (const PwPuzzle *puzzle, const PwRun *line)
{
  PwGameState state = { *puzzle, puzzle->goal, *line };

  if (!pw_position_is_hop (&line->start) && !pw_goal_is_pattern (puzzle->goal))
    state.goal = pw_goal_new_target (pw_puzzle_score (puzzle, line).finish);
  return state;
}

PwGameState
pw_game_state_restarted (const PwGameState *self)
{
  PwGameState state = *self;

  state.run.n_jumps = 0;
  state.n_played = 0;
  state.undos_used = 0;
  state.assisted = FALSE;
  state.was_explained = FALSE;
  return state;
}

PwPuzzle
pw_game_state_settled (const PwGameState *self)
{
  PwPuzzle puzzle = self->puzzle;

  puzzle.goal = self->goal;
  return puzzle;
}

PwRun
pw_game_state_played (const PwGameState *self)
{
  PwRun run = self->run;

  run.n_jumps = self->n_played;
  return run;
}

PwPosition
pw_game_state_position (const PwGameState *self)
{
  return pw_run_position_after (&self->run, self->n_played);
}

PwScore
pw_game_state_score (const PwGameState *self)
{
  PwRun played = pw_game_state_played (self);

  return pw_puzzle_score (&self->puzzle, &played);
}

gboolean
pw_game_state_limits_undos (const PwGameState *self)
{
  return !self->practice && self->puzzle.level == NULL;
}

gboolean
pw_game_state_is_begun (const PwGameState *self)
{
  return self->run.n_jumps > 0;
}

gboolean
pw_game_state_is_in_progress (const PwGameState *self)
{
  return pw_game_state_is_begun (self) && !pw_game_state_score (self).over;
}

gboolean
pw_game_state_is_played_alike (const PwGameState *self, const PwGameState *other)
{
  return pw_run_equal (&self->run, &other->run) && self->n_played == other->n_played
         && self->undos_used == other->undos_used && self->assisted == other->assisted
         && self->was_explained == other->was_explained && self->practice == other->practice;
}
