/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-rescue.h"
#include "model/pw-game.h"

/* The pegs of a classic board on the player's table, as they were tapped in, and what can still be
 * done with them. It is no game. Each board of the catalogue keeps its pegs until the app quits.
 *
 * Signals:
 *   changed ()
 *   answered ()  a search has ended, and the stage says how; or the rescue was shown or hidden */
#define PW_TYPE_REAL_BOARD (pw_real_board_get_type ())
G_DECLARE_FINAL_TYPE (PwRealBoard, pw_real_board, PW, REAL_BOARD, GObject)

typedef enum
{
  PW_REAL_BOARD_OPEN, /* nothing was asked since a peg last changed */
  PW_REAL_BOARD_JUDGING,
  PW_REAL_BOARD_WINNABLE,
  PW_REAL_BOARD_UNKNOWN,
  PW_REAL_BOARD_RESCUING, /* in this and the next, it is proven lost */
  PW_REAL_BOARD_LOST,
} PwRealBoardStage;

typedef struct
{
  PwRealBoardStage stage;
  PwBest way;      /* a win or, from a lost position, the best ending */
  PwRescue rescue; /* once it is PW_REAL_BOARD_LOST */
} PwRealBoardAnswer;

PwRealBoard *pw_real_board_new (void);

/* Turns to that board's pegs, which at first are its usual start, and drops the answer. */
void pw_real_board_choose (PwRealBoard *self, const PwBoard *board);

/* At the pegs as they were tapped in or, while that is shown, at the rescued position. */
PwGame *pw_real_board_get_game (PwRealBoard *self);
const PwPosition *pw_real_board_get_position (PwRealBoard *self);
const PwRealBoardAnswer *pw_real_board_get_answer (PwRealBoard *self);

/* Each drops the answer, unless it is for another board. A sweep does to a hole what the last tap
 * did to its own. */
void pw_real_board_set_position (PwRealBoard *self, const PwPosition *position);
void pw_real_board_tap (PwRealBoard *self, PwHole hole);
void pw_real_board_sweep (PwRealBoard *self, PwHole hole);

/* Whether there are two pegs and an empty hole, without which there is nothing to ask. */
gboolean pw_real_board_can_ask (PwRealBoard *self);
void pw_real_board_ask (PwRealBoard *self);

/* Gives up on a verdict that is still to come. The search for a rescue goes on, so that the best
 * ending can be looked at meanwhile. */
void pw_real_board_stop (PwRealBoard *self);

/* Only a rescue that was found can be shown. */
void pw_real_board_show_rescue (PwRealBoard *self, gboolean is_shown);
gboolean pw_real_board_shows_rescue (PwRealBoard *self);
