/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"
#include "ui/board/pw-scene.h"

/* All that the coach has to say about a game's position, on the board and in words. */

/* Adds the hint, the loss and the verdicts of Practice to @marks. */
void pw_hint_wording_mark (PwPlay *play, PwMarks *marks);

/* The hint or the loss, or NULL if there is neither. Without @names_holes it points to the marks.
 */
char *pw_hint_wording_prompt (PwPlay *play, gboolean names_holes);
