/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

typedef enum
{
  PW_CHALLENGE_PATTERN,
  PW_CHALLENGE_ENGLISH,
  PW_CHALLENGE_THINK_AND_JUMP,
} PwChallengeSet;

typedef struct
{
  PwChallengeSet set;
  const char *name; /* of a pattern, else NULL; in English, translated in the context "pattern" */
  PwPuzzle puzzle;
  int par; /* the fewest moves; 0 if not known */
} PwChallenge;

/* The traditional patterns in rising order, then every solvable pair of a start and a finish, up
 * to symmetry, on the English board and on Think & Jump. */
int pw_challenge_count (void);
PwChallenge pw_challenge_get (int index);

/* The index of the challenge with just that start and goal, or -1, and whether there is one. */
int pw_challenge_find (const PwPuzzle *puzzle);
gboolean pw_challenge_is_listed (const PwPuzzle *puzzle);

/* The par of a challenge or of any symmetric image of one; 0 if not known. */
int pw_challenge_known_par (const PwPuzzle *puzzle);
