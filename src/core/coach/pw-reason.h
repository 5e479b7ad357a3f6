/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packs/pw-pack.h"
#include "core/pw-search.h"

/* Why a puzzle is lost, in a way that can be shown on the board. Every reason is a proof, and
 * docs/losses.md gives each. */

/* The plainest first. */
typedef enum
{
  PW_REASON_NONE,         /* no plain one was found, which says nothing about the verdict */
  PW_REASON_TOO_FEW,      /* no more pegs are left than the pattern has; @pegs stand off it */
  PW_REASON_STRANDED,     /* @pegs have to go, and no line of play moves, jumps or pops them */
  PW_REASON_NO_FINISHER,  /* the family @holes has fewer pegs than the goal needs on it */
  PW_REASON_OUT_OF_REACH, /* no line of play brings a peg to the goal's @holes */
  PW_REASON_COLOURS,      /* the three colours' counts are odd and even in the wrong way */
  PW_REASON_CORNERS,      /* each of @pegs must jump a peg in @holes, which hold too few */
  PW_REASON_NO_THREE,     /* no Peg Hop colour has three pegs */
  PW_REASON_NO_POP,       /* no line of play pops anything */
  PW_N_REASONS
} PwReasonKind;

typedef struct
{
  PwReasonKind kind;
  PwHoles pegs;  /* those to blame */
  PwHoles holes; /* those that the proof speaks of */
  int n_kept;    /* how many pegs the goal needs in @holes, where that is part of a count */
} PwReason;

/* The plainest reason why the goal cannot be reached from the start of @puzzle. The usual goal is
 * taken as one peg in any hole. Only a spent budget makes it miss a reason of these kinds. */
PwReason pw_reason_find (const PwPuzzle *puzzle, const PwBudget *budget);

/* The chapter of the Journey that teaches what went wrong in a game of @puzzle, for a reason of any
 * kind. NULL if that is the puzzle's own chapter. */
const PwChapter *pw_reason_get_chapter (PwReasonKind kind, const PwPuzzle *puzzle);
