/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

#define PW_UNDO_LIMIT 10

/* All that a game is, as a value: it can be kept, stored and loaded again. */
typedef struct
{
  PwPuzzle puzzle; /* with the goal that was chosen */
  PwGoal goal;     /* the one in force, which the solver settles */
  PwRun run;       /* the jumps played, then those that Redo would bring back */
  int n_played;
  int undos_used;
  gboolean assisted;
  gboolean was_explained; /* after its end, so that to take it up again is assisted */
  gboolean practice;
} PwGameState;

PwGameState pw_game_state_new (const PwPuzzle *puzzle);

/* With all of @run played. */
PwGameState pw_game_state_new_for_run (const PwPuzzle *puzzle, const PwRun *run);

/* With none of @line played yet, and the hole in which it leaves one peg as the target. */
PwGameState pw_game_state_new_for_line (const PwPuzzle *puzzle, const PwRun *line);

/* The same puzzle and goal, with nothing played. */
PwGameState pw_game_state_restarted (const PwGameState *self);

/* The puzzle with the goal that is in force. */
PwPuzzle pw_game_state_settled (const PwGameState *self);

/* These leave out the jumps that were taken back. */
PwRun pw_game_state_played (const PwGameState *self);
PwPosition pw_game_state_position (const PwGameState *self);
PwScore pw_game_state_score (const PwGameState *self);

/* Not in Practice, nor in a level. */
gboolean pw_game_state_limits_undos (const PwGameState *self);

/* Whether it has jumps, played or taken back. */
gboolean pw_game_state_is_begun (const PwGameState *self);
gboolean pw_game_state_is_in_progress (const PwGameState *self);

/* Whether the player has done the same in both. What the solver settled does not count. */
gboolean pw_game_state_is_played_alike (const PwGameState *self, const PwGameState *other);
