/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-friends.h"

/* Someone's run set against the player's best on its puzzle. */

typedef enum
{
  PW_DUEL_WON, /* by the player */
  PW_DUEL_DRAWN,
  PW_DUEL_LOST,
  PW_DUEL_OPEN, /* the player has not finished a game of it */
} PwDuelOutcome;

typedef struct
{
  PwDuelOutcome outcome;
  const PwResult *own; /* NULL while it is open; valid until the results change */
} PwDuel;

PwDuel pw_duel_judge (PwResults *results, PwNamedRun *run);

/* The running score against a friend. It is never stored. */
typedef struct
{
  int n_dailies[PW_DUEL_OPEN + 1]; /* by outcome */
  int n_played;                    /* by both */
  int n_assisted;                  /* of those, on either side */
} PwTally;

/* @friend may be NULL. */
PwTally pw_duel_tally (PwResults *results, const PwFriend *friend);
