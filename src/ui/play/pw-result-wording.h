/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/pw-outcome.h"

/* What is said of a game that has ended. A line that does not apply is NULL. */

char *pw_result_wording_headline (PwPlay *play, const PwOutcome *outcome);

/* A whole classic game's rank, as the Solo Test toy gives one. */
char *pw_result_wording_rank (const PwOutcome *outcome);

/* "7 moves · par 7 · try 2" */
char *pw_result_wording_detail (PwPlay *play, const PwOutcome *outcome);

/* Who won a race. */
char *pw_result_wording_verdict (PwPlay *play);

/* The scores of a race, or what the ending of a level means. */
char *pw_result_wording_note (PwPlay *play, const PwOutcome *outcome);

/* "5-day streak · milestone at 7 · next board at 08:00", or how to mend the streak. */
char *pw_result_wording_streak (PwPlay *play);

int pw_result_wording_stars (const PwOutcome *outcome);

/* All of it, for a screen reader. */
char *pw_result_wording_all (PwPlay *play);
