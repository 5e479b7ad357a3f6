/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/coach/pw-review.h"
#include "ui/play/pw-comment.h"
#include "ui/pw-wording.h"

/* What is said while a solution is followed. */

/* "Jump from d2 over d3 to d4" */
char *pw_solution_wording_jump (const PwBoard *board, PwJump jump);

/* The next jump, and under it how far the solution has come. */
PwComment pw_solution_wording_comment (PwReview *review);

/* "18 moves", or "8 moves · ends with 3 pegs" */
void pw_solution_wording_add_length (PwPhrases *phrases, const PwPuzzle *puzzle, const PwRun *line);

/* "Solution", unless it is a line that is known not to win. */
const char *pw_solution_wording_title (PwReview *review);

/* "18 moves · par 18", or NULL while there is no line. */
char *pw_solution_wording_summary (PwReview *review);
