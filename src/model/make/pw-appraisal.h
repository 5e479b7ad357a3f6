/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-solver.h"

/* What can be said of a draft as a puzzle. */

typedef enum
{
  PW_APPRAISAL_EMPTY,
  PW_APPRAISAL_STANDING_LINE,
  PW_APPRAISAL_GOAL_TOO_LARGE, /* it has as many pegs as the start, or more */
  PW_APPRAISAL_NO_JUMP,
  PW_APPRAISAL_PENDING, /* it takes a search to say more */
  PW_APPRAISAL_SOLVABLE,
  PW_APPRAISAL_UNSOLVABLE, /* proven */
  PW_APPRAISAL_UNKNOWN,
} PwAppraisalKind;

typedef struct
{
  PwAppraisalKind kind;
  int par;        /* of a solvable Peg Hop puzzle, if proven; else 0 */
  PwRun solution; /* of a solvable classic puzzle */

  /* Where the last peg can end, in a classic puzzle that has a verdict and no pattern. */
  gboolean has_finishes;
  PwFinishes finishes;
} PwAppraisal;

/* All that the rules say without a search. @line is from the puzzle's start, and may solve it. */
PwAppraisal pw_appraisal_at_sight (const PwPuzzle *puzzle, const PwRun *line);

/* For one that is pending at sight. Only a classic one needs the @solver. */
PwAppraisal
pw_appraisal_by_search (const PwPuzzle *puzzle, PwSolver *solver, const PwBudget *budget);

/* Whether a further search could say where the last peg can end, and that search. */
gboolean pw_appraisal_lacks_finishes (const PwAppraisal *self, const PwPuzzle *puzzle);
void pw_appraisal_add_finishes (PwAppraisal *self,
                                const PwPuzzle *puzzle,
                                PwSolver *solver,
                                const PwBudget *budget);
