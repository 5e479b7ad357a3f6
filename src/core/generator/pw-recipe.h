/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

/* What the level generator is to look for, chapter by chapter. */

typedef enum
{
  PW_IDEA_ANY,
  PW_IDEA_OUTSIDE_IN,  /* only a jump that lifts one of the outermost pegs wins */
  PW_IDEA_LONE_PEG,    /* a peg without neighbours must be fetched */
  PW_IDEA_THREES,      /* packages, and a few single jumps */
  PW_IDEA_SIXES,       /* likewise, with a six or an L */
  PW_IDEA_FINISHER,    /* one peg alone can reach the target, and can be lost at once */
  PW_IDEA_CLOSED_SIDE, /* two pegs tempt to a jump along a missing line */
  PW_IDEA_CORNERS,     /* a corner is filled, and the resource count has nothing to spare */
  PW_IDEA_CROSSING,    /* two lines pop together */
  PW_IDEA_CHAIN,       /* a pop spreads in two waves */
  PW_IDEA_PATTERN,
  PW_IDEA_SWEEP, /* par has a move of four jumps, and there are longer wins */
} PwIdea;

typedef struct
{
  const char *chapter;
  const char *board;
  PwIdea idea;
  int least_pegs;
  int most_pegs;
  gboolean may_be_lopsided;
} PwRecipe;

static inline gboolean
pw_recipe_has_packages (const PwRecipe *self)
{
  return self->idea == PW_IDEA_THREES || self->idea == PW_IDEA_SIXES;
}

int pw_recipe_count (void);
const PwRecipe *pw_recipe_get (int index);
