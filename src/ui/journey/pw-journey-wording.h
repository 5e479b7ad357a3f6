/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/journey/pw-journey.h"
#include "model/pw-outcome.h"

/* What is said of the Journey, its chapters and its levels. */

/* One of the pack's texts, in the present language. */
const char *pw_journey_wording_text (const char *text);

/* Its title, or else "Level 7". */
char *pw_journey_wording_level (const PwLevel *level);

/* "6 of 14 done · 2 crowns" */
char *pw_journey_wording_progress (const PwJourneyProgress *progress);

/* For the ending of a level. Each is NULL where there is no more to say than of any game. */
const char *pw_journey_wording_headline (PwProfile *profile, const PwOutcome *outcome);
char *pw_journey_wording_ending (PwProfile *profile, const PwOutcome *outcome);
