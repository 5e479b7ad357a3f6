/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-reason.h"
#include "ui/board/pw-scene.h"

/* A reason in words and on the board. @puzzle is the one that it was found for, which starts at the
 * lost position. The words are NULL for PW_REASON_NONE. */

/* "This peg is stranded" */
const char *pw_reason_wording_title (const PwReason *reason, const PwPuzzle *puzzle);

/* Stands without the title. Without @names_holes it points to the marks instead. */
char *
pw_reason_wording_sentence (const PwReason *reason, const PwPuzzle *puzzle, gboolean names_holes);

/* Adds what the sentence speaks of to @marks. */
void pw_reason_wording_mark (const PwReason *reason, PwMarks *marks);
