/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-package.h"

/* A run, cut into steps that a person can keep in mind: packages, and single jumps between them. */

typedef struct
{
  PwPackageKind kind; /* none for a single jump, which then has no block and no helper */
  PwHole helper;
  PwHoles block;
  PwHoles gaps;
  int first_jump; /* in the plan's run */
  int n_jumps;
  PwHoles bystanders; /* the pegs that have no part in a package */
} PwPlanStep;

typedef struct
{
  PwRun run;
  int n_steps;
  PwPlanStep steps[PW_MAX_RUN_JUMPS];
} PwPlan;

/* Finds the packages in @run, so that as few single jumps are left as can be. */
PwPlan pw_plan_new (const PwRun *run);

/* Makes each jump a step. */
PwPlan pw_plan_new_of_jumps (const PwRun *run);

int pw_plan_count_packages (const PwPlan *self);

/* The step that is under way in @position, or -1 if the plan is done or has been left. Any jumps
 * that end where a step does are right. Sets @rest, which may be NULL, to some that finish it. */
int pw_plan_locate (const PwPlan *self, const PwPosition *position, PwRun *rest);
