/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"

/* How a game ended, as the player is told. */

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

/* The game of @play must be over. */
PwOutcome pw_outcome_of (PwPlay *play);
