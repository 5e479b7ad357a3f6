/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"

/* Where the player stands in the Journey, and what comes next. */

typedef struct
{
  int n_passed;
  int n_crowned;
  int n_all;
  const PwLevel *first_due; /* or NULL */
} PwJourneyProgress;

/* Of @chapter or, if that is NULL, of the whole Journey. A level is due until it is passed, but for
 * the opening levels that teach what the player knows from release 1.0. */
PwJourneyProgress pw_journey_count_progress (PwProfile *profile, const PwChapter *chapter);

/* The first level that is due behind @level, wrapping round; or NULL. */
const PwLevel *pw_journey_find_next_after (PwProfile *profile, const PwLevel *level);

/* The one level that is next: the first that is due, from the one last played on; or NULL. */
const PwLevel *pw_journey_find_next (PwProfile *profile);

/* The same if it is in @chapter, or else the first that is due there. */
const PwLevel *pw_journey_find_next_in (PwProfile *profile, const PwChapter *chapter);

/* The chapter that teaches a game from its first jump. */
const PwChapter *pw_journey_get_introduction (PwRules rules);

/* Whether the player learned that game in release 1.0. */
gboolean pw_journey_knows_basics (PwProfile *profile, PwRules rules);

/* Everyone is invited to the Journey, and to the chapter on Peg Hop until they have played that. */
gboolean pw_journey_invites (PwProfile *profile, PwRules rules);
void pw_journey_withdraw_invitation (PwProfile *profile, PwRules rules);
