/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/coach/pw-plan.h"
#include "ui/board/pw-scene.h"

/* A step of a plan, on the board and in words, for hints and for levels. */

/* Outlines the package that is under way in @position. A single jump adds nothing. */
void pw_plan_wording_mark (const PwPlanStep *step, const PwPosition *position, PwMarks *marks);

/* "A three", "A six", "An L" or "A single jump" */
const char *pw_plan_wording_name (const PwPlanStep *step);

/* What to do with a package, in two sentences. Without @names_holes they point to the board. */
char *pw_plan_wording_task (const PwPlanStep *step, const PwBoard *board, gboolean names_holes);

/* The same in one sentence, for a package whose helper is on its way. */
char *pw_plan_wording_rest (const PwPlanStep *step, const PwBoard *board, gboolean names_holes);
