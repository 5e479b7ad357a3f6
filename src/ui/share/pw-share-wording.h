/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-play.h"
#include "model/share/pw-leaderboard.h"
#include "model/share/pw-paste.h"

/* What Share copies: the puzzle, how the game stands and its code, but none of its jumps. A
 * daily gives the day's best, with its try, the streak and its pops as emoji. */
char *pw_share_wording_message (PwPlay *play);

/* "3 pegs left, 24 moves · assisted" */
char *pw_share_wording_run (PwNamedRun *named);

/* PW_NO_STARS unless it is a finished game of Peg Hop. */
int pw_share_wording_stars (PwNamedRun *named);

/* "12 runs" */
char *pw_share_wording_count (guint n_runs);

char *pw_share_wording_bar (const PwBar *bar);

/* All that is wrong with a text, in whole sentences; empty if nothing is. */
char *pw_share_wording_faults (const PwPaste *paste);
