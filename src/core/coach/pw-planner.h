/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-plan.h"
#include "core/solver/pw-solver.h"

/* Chooses, among the ways to win a classic game, one that a person can follow. docs/coach.md gives
 * the order of preference. Its effort is counted in positions, so the choice depends on no machine.
 */

typedef struct
{
  PwRun played; /* up to the position in question */
  PwRun line;   /* some way from there to the goal */
  PwGoal goal;
  gboolean uses_packages;
} PwPlanRequest;

typedef struct
{
  PwRun run;    /* to the goal; it starts earlier, if it finishes a package that was begun */
  int n_chosen; /* of its jumps; the others only show that those win */
} PwChoice;

PwChoice pw_planner_choose (PwSolver *solver, const PwPlanRequest *request, const PwBudget *budget);
