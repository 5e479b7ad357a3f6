/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"
#include "core/solver/pw-move-table.h"
#include "core/solver/pw-side.h"

#define PW_NO_SCORE (G_MAXINT / 4)

/* The positions that one side reaches without passing a score, each by its fewest moves. Some that
 * are on no solution are left out. */
typedef struct
{
  PwMoveTable table;
  gsize n_keys;
  gint64 work;                       /* the moves that were weighed to build it */
  int next_score;                    /* no position outside has a lower one */
  int least_score[PW_MAX_HOLES + 1]; /* of those inside, by their number of pegs */
} PwFront;

typedef struct
{
  int horizon; /* the highest score to take in */
  const PwFront *opposite;
  int most_moves;   /* longer solutions through the opposite front are not looked for */
  int enough_moves; /* one so short ends the work */
  gint64 most_work;
  gsize most_keys;
  const PwBudget *budget;
} PwFrontOrder;

/* A position that both sides have reached. */
typedef struct
{
  PwHoles pegs; /* 0 if there is none */
  int own_moves;
  int opposite_moves;
} PwMeeting;

typedef enum
{
  PW_FRONT_WHOLE,
  PW_FRONT_STOPPED,        /* by a meeting, the limit on work or the budget */
  PW_FRONT_FULL,           /* it has more keys than were allowed */
  PW_FRONT_TOO_MANY_MOVES, /* from one position */
} PwFrontEnding;

/* What a front needs for each key while it is built. */
#define PW_FRONT_BYTES_PER_KEY 22

/* Holds just the roots. */
PwFront pw_front_new (const PwSide *side);

/* Builds a front, and finds the shortest solution with a move from it into the opposite one.
 * Unless it is whole, it serves only to trace the meeting, if there is one. */
PwFrontEnding
pw_front_build (PwFront *self, PwSide *side, const PwFrontOrder *order, PwMeeting *meeting);

void pw_front_clear (PwFront *self);
