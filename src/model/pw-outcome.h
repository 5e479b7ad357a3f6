/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"

/* How a game ended, as the player is told. */

typedef enum
{
  PW_ENDING_PEGS_LEFT,
  PW_ENDING_BEST_POSSIBLE, /* no win, but none was to be had */
  PW_ENDING_WIN,           /* one peg or the pattern; in Peg Hop, no peg */
  PW_ENDING_PERFECT,
} PwEnding;

/* The one action that an ending leads with. */
typedef enum
{
  PW_LEAD_REVIEW,
  PW_LEAD_NEXT, /* the next challenge: see pw_challenge_find_next() */
  PW_LEAD_NEXT_LEVEL,
  PW_LEAD_NEXT_ENDLESS,
  PW_LEAD_SHARE,
  PW_LEAD_TRY_AGAIN,
  PW_LEAD_REPLY,
  PW_LEAD_HARDER, /* the first challenge not yet passed */
  PW_LEAD_REMIX,  /* in place of either, on a shape or once every challenge is passed */
} PwLead;

typedef struct
{
  PwResult result;
  PwEnding ending;
  PwLead lead;
  gboolean is_success;    /* a win or the best possible finish; a pass, where the goal is set */
  int rank;               /* the pegs left of a classic board that began with one vacancy; else 0 */
  gboolean is_off_target; /* a win in another hole, to which par does not apply */
  PwDemand missed;        /* what a level still asks of a game that reached its goal */
  gboolean is_crowned;
  const PwResult *best; /* to compare it with, or NULL; valid until the next result */
  gboolean is_new_best; /* it beat an earlier result */
} PwOutcome;

/* The game of @play must be over. */
PwOutcome pw_outcome_of (PwPlay *play);
