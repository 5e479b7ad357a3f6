/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-play.h"

/* What is said of a race. The game of @play must be one. */

const char *pw_race_wording_rival (const PwRival *rival);

/* "to beat: 3 pegs left, 24 moves", or "to match: cleared in 6 moves" */
char *pw_race_wording_goal (PwPlay *play);

/* Who won. */
const char *pw_race_wording_verdict (PwPlay *play);

/* A line for each side. */
char *pw_race_wording_scores (PwPlay *play);
