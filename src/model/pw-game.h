/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game-state.h"

#include <glib-object.h>

/* A game being played, classic or Peg Hop.
 *
 * Signals:
 *   jumped (), undone ()   one jump was made or taken back; see pw_game_get_last_step()
 *   unplayed ()            after "undone", if that was a jump made backwards
 *   loaded ()              the position changed in any other way
 *   refused (hole)         a peg that cannot move was chosen
 *   changed ()             after anything in the PwGameState changed
 * Properties, all read-only:
 *   selection
 *   undos-left  -1 where there is no limit
 *   over        notified after the signals, so a finished game's result is already recorded */
#define PW_TYPE_GAME (pw_game_get_type ())
G_DECLARE_FINAL_TYPE (PwGame, pw_game, PW, GAME, GObject)

/* One jump with all that it did, for showing it forwards or backwards. */
typedef struct
{
  PwPosition before;
  PwJump jump;
  PwPops pops;
} PwStep;

PwGame *pw_game_new (const PwGameState *state);
PwGame *pw_game_new_at (const PwPosition *start);
void pw_game_load (PwGame *self, const PwGameState *state);
void pw_game_load_position (PwGame *self, const PwPosition *start);
void pw_game_restart (PwGame *self);

const PwGameState *pw_game_get_state (PwGame *self);
const PwPosition *pw_game_get_position (PwGame *self);
const PwBoard *pw_game_get_board (PwGame *self);
const PwStep *pw_game_get_last_step (PwGame *self);
PwHole pw_game_get_target (PwGame *self);
PwHoles pw_game_get_pattern (PwGame *self);
PwScore pw_game_get_score (PwGame *self);
gboolean pw_game_is_over (PwGame *self);

/* What a tap on @hole means: select, put down or jump. */
void pw_game_activate (PwGame *self, PwHole hole);

/* Lifts the peg if it can move, and says whether it did. */
gboolean pw_game_select (PwGame *self, PwHole hole);
void pw_game_deselect (PwGame *self);
PwHole pw_game_get_selection (PwGame *self);

/* Of the selected peg, and of any. There are none once the game is over. */
PwHoles pw_game_get_landings (PwGame *self);
PwHoles pw_game_get_landings_of (PwGame *self, PwHole peg);

/* The pegs that have a landing. */
PwHoles pw_game_get_movable (PwGame *self);

/* What the selected peg would pop by landing in @hole. */
PwHoles pw_game_preview_pops (PwGame *self, PwHole hole);

gboolean pw_game_jump (PwGame *self, PwHole from, PwHole to);
int pw_game_get_undos_left (PwGame *self);
gboolean pw_game_can_undo (PwGame *self);
gboolean pw_game_undo (PwGame *self);
gboolean pw_game_can_redo (PwGame *self);
gboolean pw_game_redo (PwGame *self);

/* Moves through the history at no cost, for replays. */
void pw_game_seek (PwGame *self, int n_played);

/* The same for a player, whose game is then assisted. */
void pw_game_rewind (PwGame *self, int n_played);

/* Its review or solution was shown. A finished game stays unassisted until a jump is undone. */
void pw_game_mark_explained (PwGame *self);

void pw_game_mark_assisted (PwGame *self);
void pw_game_set_practice (PwGame *self, gboolean practice);

/* In a classic game that goes backwards, a peg lands where it could have come from and the peg that
 * it jumped comes back. That position becomes the start. */
void pw_game_set_backwards (PwGame *self, gboolean is_backwards);
gboolean pw_game_is_backwards (PwGame *self);

/* A pattern stays as it is. */
void pw_game_settle_target (PwGame *self, PwHole target);
