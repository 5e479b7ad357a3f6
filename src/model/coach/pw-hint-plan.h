/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-plan.h"
#include "model/coach/pw-advice.h"

/* The one plan that a game's hints keep to. All zeros is no plan. */
typedef struct
{
  PwAdvice advice; /* as it was when the plan was made */
  PwPlan plan;
  int n_chosen;      /* of its jumps; a hint beyond them first looks for an easier way */
  gboolean is_route; /* the level's own, as its guide shows it */
} PwHintPlan;

/* Makes a plan for the game's position, for which @advice was found. What the old plan had chosen
 * on the way there stays a part of it. Takes time, and runs inside a PwSearchFunc. */
void pw_hint_plan_renew (PwHintPlan *self,
                         PwSearch *search,
                         const PwGameState *state,
                         const PwSurvey *survey,
                         const PwAdvice *advice);

/* The step that is under way, or NULL if the game is off the plan. Sets @advice to the plan's, with
 * its line from the game's position. Needs no search. */
const PwPlanStep *
pw_hint_plan_follow (const PwHintPlan *self, const PwGameState *state, PwAdvice *advice);
