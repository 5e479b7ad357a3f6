/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"
#include "ui/board/pw-scene.h"

/* The lines of text around a game. */

/* Under the title: "27 pegs · finish in the centre". */
char *pw_play_wording_status (PwPlay *play);

/* Under the board: the hint if there is one, or else what to do next. */
char *pw_play_wording_prompt (PwPlay *play);

/* What help would cost, or has cost. */
const char *pw_play_wording_crown_notice (PwPlay *play);

/* The counts that go with an overlay, or NULL. */
char *pw_play_wording_legend (const PwPosition *position, PwOverlay overlay);

/* The label of the offer, while the coach has a rewind. */
const char *pw_play_wording_rewind (PwCoach *coach);
