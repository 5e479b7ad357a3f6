/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-review.h"
#include "model/companion/pw-real-board.h"
#include "model/pw-profile.h"

/* Whatever shows a verdict or a winning jump for a game in progress is help, however it was
 * reached. On today's daily, help sticks to every game that ends later that day. */

/* A hint, Practice or a solution showed something about @position of @game. That game looks after
 * its own mark. */
void
pw_assistance_note_help (PwProfile *profile, const PwSavedGame *game, const PwPosition *position);

/* Something else showed a verdict on @position. */
void pw_assistance_note_verdict (PwProfile *profile, const PwPosition *position);

/* Solve My Board has judged its position, or shows the way back from it. */
void pw_assistance_note_answer (PwProfile *profile, PwRealBoard *real_board);

/* A solution or a best ending is followed or drilled. */
void pw_assistance_note_line (PwProfile *profile, const PwPuzzle *puzzle, const PwRun *run);

void pw_assistance_note_review (PwProfile *profile, PwReview *review);

/* Whether a game of @puzzle that ended now would be assisted, whatever was done in it. */
gboolean pw_assistance_sticks (PwProfile *profile, const PwPuzzle *puzzle);

/* Whether a run of @puzzle would give away today's daily, of which no game is finished yet. */
gboolean pw_assistance_is_spoiler (PwProfile *profile, const PwPuzzle *puzzle);
