/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-play.h"
#include "ui/board/pw-scene.h"
#include "ui/pw-wording.h"

/* The lines of text around a game. Without @names_holes they point to the board instead. */

char *pw_play_wording_title (PwPlay *play);

/* "Daily 360 · tricky", or NULL. */
char *pw_play_wording_subtitle (PwPlay *play);

/* Over the board: "27 pegs · finish in the centre". */
char *pw_play_wording_status (PwPlay *play, gboolean names_holes);

/* Under that, the day's best and when the next board comes. NULL but on the Daily page. */
char *pw_play_wording_day (PwPlay *play);

/* Under the board: the hint if there is one, or else what to do next. */
char *pw_play_wording_prompt (PwPlay *play, gboolean names_holes);

/* Why the peg in @hole cannot move. */
const char *pw_play_wording_refusal (const PwPosition *position, PwHole hole);

/* The counts that go with an overlay, or NULL. */
char *pw_play_wording_legend (const PwPosition *position, PwOverlay overlay);

/* The label of the offer, while the coach has a rewind. */
const char *pw_play_wording_rewind (PwCoach *coach);

/* "your best, on try 2: cleared in 6 moves". Only a daily's has the try. */
void pw_play_wording_add_best (PwPhrases *phrases, const PwResult *best);
