/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/companion/pw-drill.h"
#include "ui/board/pw-scene.h"
#include "ui/play/pw-comment.h"

/* What a drill says, in words and on the board. */

/* Without @names_holes it points to the marks instead. */
PwComment pw_drill_wording_comment (PwDrill *drill, gboolean names_holes);
PwMarks pw_drill_wording_marks (PwDrill *drill);

/* "Part 2 of 3", "Whole line" or "Learnt" */
char *pw_drill_wording_progress (const PwStudy *study);

/* What the button says that leads on from a round that has ended. */
const char *pw_drill_wording_way_on (PwDrill *drill);
