/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-saved-game.h"
#include "model/store/pw-storage.h"

/* Every puzzle that Endless has dealt, and how it went. Each has one record, so it counts once
 * however often it is played or merged. What this returns is valid until it next changes.
 *
 * Signal: changed () */
#define PW_TYPE_ROUNDS (pw_rounds_get_type ())
G_DECLARE_FINAL_TYPE (PwRounds, pw_rounds, PW, ROUNDS, GObject)

/* A round only ever moves down this list. */
typedef enum
{
  PW_ROUND_OPEN,
  PW_ROUND_LOST,
  PW_ROUND_MENDED, /* lost, and then passed without help */
  PW_ROUND_HELD,   /* passed with help, or after starting again */
  PW_ROUND_PASSED,
  PW_ROUND_FLAWLESS, /* without an undo */
} PwRoundResult;

typedef struct
{
  PwPuzzle puzzle;
  int level;    /* at which it was dealt */
  gint64 dealt; /* higher for a later one */
  PwRoundResult result;
  int try_number; /* of the game that gave the result */
  gboolean is_skipped;
} PwRound;

PwRounds *pw_rounds_new (PwStorage *storage);

/* NULL if @puzzle is none that was dealt. */
const PwRound *pw_rounds_find (PwRounds *self, const PwPuzzle *puzzle);

/* Of PwRound, the first dealt first. */
GPtrArray *pw_rounds_list (PwRounds *self);

void pw_rounds_deal (PwRounds *self, const PwPuzzle *puzzle, int level);

/* Stores a changed copy of a round. */
void pw_rounds_update (PwRounds *self, const PwRound *round);

/* Gives the round of @game, if it has one, the result that it has earned. Doing so again changes
 * nothing. */
void pw_rounds_credit (PwRounds *self, const PwSavedGame *game);

/* Whether the ending of @game is the one that gave @round its result. */
gboolean pw_round_is_decided_by (const PwRound *round, const PwSavedGame *game);
