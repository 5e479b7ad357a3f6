/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-solver.h"

/* What can be said of a draft as a puzzle. */

typedef enum
{
  PW_APPRAISAL_EMPTY,
  PW_APPRAISAL_STANDING_LINE,
  PW_APPRAISAL_NO_JUMP,
  PW_APPRAISAL_PENDING, /* it takes a search to say more */
  PW_APPRAISAL_SOLVABLE,
  PW_APPRAISAL_UNSOLVABLE, /* proven */
  PW_APPRAISAL_UNKNOWN,
} PwAppraisalKind;

typedef struct
{
  PwAppraisalKind kind;
  int par; /* of a solvable Peg Hop puzzle, if proven; else 0 */
} PwAppraisal;

/* All that the rules say without a search. */
PwAppraisal pw_appraisal_at_sight (const PwPuzzle *puzzle);

/* For one that is pending at sight. Only a classic one needs the @solver. */
PwAppraisal
pw_appraisal_by_search (const PwPuzzle *puzzle, PwSolver *solver, const PwBudget *budget);
