/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-coach.h"
#include "model/pw-results.h"
#include "model/pw-saved-game.h"
#include "model/pw-today.h"

/* A place to play: a game with its coach and perhaps a ghost. It saves the game after every change
 * and records its result.
 *
 * Signals:
 *   set-up ()    another puzzle or rival is on the table
 *   finished ()  the game was played to its end, and is recorded */
#define PW_TYPE_PLAY (pw_play_get_type ())
G_DECLARE_FINAL_TYPE (PwPlay, pw_play, PW, PLAY, GObject)

typedef enum
{
  PW_ENDING_PEGS_LEFT,
  PW_ENDING_BEST_POSSIBLE, /* no win, but none was to be had */
  PW_ENDING_WIN,           /* one peg; in Peg Hop, none */
  PW_ENDING_PERFECT,
} PwEnding;

typedef struct
{
  PwResult result;
  PwEnding ending;
  gboolean is_off_target; /* a win in another hole, to which par does not apply */
  gboolean is_crowned;
  const PwResult *best; /* to compare it with, or NULL; valid until the next result */
  gboolean is_new_best; /* it beat an earlier result */
} PwOutcome;

/* @fallback is used if nothing is stored under @format. */
PwPlay *pw_play_new (PwStorage *storage,
                     const PwStoreFormat *format,
                     PwResults *results,
                     PwToday *today,
                     const PwSavedGame *fallback);

PwGame *pw_play_get_game (PwPlay *self);
PwCoach *pw_play_get_coach (PwPlay *self);

/* NULL unless this is a race. */
PwGhost *pw_play_get_ghost (PwPlay *self);
const char *pw_play_get_title (PwPlay *self);

PwSavedGame pw_play_get_setup (PwPlay *self);
void pw_play_set_up (PwPlay *self, const PwSavedGame *saved);

/* Of a game that is over. */
PwOutcome pw_play_get_outcome (PwPlay *self);
