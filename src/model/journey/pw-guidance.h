/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-plan.h"
#include "core/packs/pw-pack.h"

/* What a level's guide has to show in one position. */

typedef struct
{
  gboolean has_arrow;
  PwJump arrow;
  PwHoles ringed; /* what the tip speaks of, until it is touched; or the finishers */

  /* These are for a guide that goes by packages. */
  int n_packages;
  int n_cleared;
  gboolean is_astray; /* the plan has been left, which need not lose */
  PwPlanStep step;    /* the one under way; of no kind if it is a single jump, or there is none */
  gboolean is_outlined;
} PwGuidance;

/* The plan that the guide of @level follows, which is worth keeping while the level is in view. */
PwPlan pw_guidance_plan (const PwLevel *level);

/* For the end of @played. */
PwGuidance pw_guidance_find (const PwLevel *level, const PwPlan *plan, const PwRun *played);
