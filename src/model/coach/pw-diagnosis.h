/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-reason.h"
#include "model/coach/pw-advice.h"

/* Where a game went wrong, and why. What takes a PwSearch runs inside a PwSearchFunc. */

/* What the game fell short of. */
typedef enum
{
  PW_STAKE_GOAL,   /* the survey's, with the target where nothing less passes */
  PW_STAKE_TARGET, /* the game wins, but in another hole */
  PW_STAKE_PAR,    /* it clears a Peg Hop board in more moves, or fails a level that needs par */
} PwStake;

typedef struct
{
  PwSurvey survey;
  PwStake stake;
  PwHole finish;      /* that the stake needs, or PW_NO_HOLE */
  PwRun par_solution; /* for PW_STAKE_PAR */
  PwTurningPoint turning_point;

  /* The rest is set for a game that went wrong. */
  gboolean went_wrong;
  PwReason reasons[PW_MAX_RUN_JUMPS + 1]; /* by the number of jumps played */
  int first_plain;                        /* the first number that has one, or 0 */
  gboolean has_ending;
  PwBest ending;            /* from the turning point: the jump that lost, then the best play */
  const PwChapter *chapter; /* to practise, or NULL */
} PwDiagnosis;

typedef struct
{
  PwVerdict verdict; /* on the stake */
  PwReason reason;
} PwJudgement;

void pw_diagnosis_make (PwDiagnosis *self, PwSearch *search, const PwGameState *state);

/* Judges the end of @run, which is another game from the same start. */
PwJudgement pw_diagnosis_judge (const PwDiagnosis *self, PwSearch *search, const PwRun *run);

/* The puzzle that a reason at @position is about. */
PwPuzzle pw_diagnosis_get_puzzle_at (const PwDiagnosis *self, const PwPosition *position);

/* The pegs that the ending leaves and the goal does not want, where they stand after so many of its
 * jumps. */
PwHoles pw_diagnosis_trace_leftovers (const PwDiagnosis *self, int n_played);
