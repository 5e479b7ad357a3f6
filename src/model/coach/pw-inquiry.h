/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-reason.h"
#include "model/coach/pw-hint-plan.h"

/* What is known about one position of a game, and the searches that add to it. */

typedef struct
{
  gboolean has_advice;
  PwAdvice advice;
  gint64 thinking_ends; /* monotonic time; 0 until an unknown verdict is taken up again */
  gboolean has_thought_on;
  gboolean has_reason;
  PwReason reason;
  gboolean is_par_judged;
  gboolean has_step;
  PwPlanStep step;
  gboolean has_rewind;
  int rewind;
  PwHole judged_peg;
  PwHoles winning;
  PwHoles off_target;
  PwHoles losing;
} PwFindings;

typedef struct
{
  PwGameState state;
  PwHole selection;
  PwSurvey survey;
  PwHintPlan plan;
  PwFindings found;
} PwInquiry;

/* Each is a PwSearchFunc for a PwInquiry, and all but the first need its advice. */

/* The verdict, and the reason for a loss. */
void pw_inquiry_advise (PwSearch *search, gpointer inquiry);

/* Tries again for a verdict that is unknown. If it finds one, all else is to be found anew. */
void pw_inquiry_think_on (PwSearch *search, gpointer inquiry);

void pw_inquiry_judge_par (PwSearch *search, gpointer inquiry);
void pw_inquiry_plan (PwSearch *search, gpointer inquiry);
void pw_inquiry_find_rewind (PwSearch *search, gpointer inquiry);
void pw_inquiry_judge_landings (PwSearch *search, gpointer inquiry);
