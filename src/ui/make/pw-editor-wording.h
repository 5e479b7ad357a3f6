/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-appraisal.h"
#include "model/make/pw-tool.h"

/* How a tool is used on a classic board. */
const char *pw_editor_wording_tool (PwTool tool, PwGoal goal);

/* "Solvable · par 5", or why the draft is no puzzle. */
char *pw_editor_wording_verdict (const PwAppraisal *appraisal, const PwPuzzle *puzzle);

/* Where the last peg can end, or NULL if that is not known. */
char *pw_editor_wording_finishes (const PwAppraisal *appraisal,
                                  const PwBoard *board,
                                  gboolean names_holes);
