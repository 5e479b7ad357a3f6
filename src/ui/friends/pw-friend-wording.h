/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"
#include "model/share/pw-duel.h"
#include "ui/pw-wording.h"

/* What is said of friends. All of it is plain text, from the player's side. */

/* A name to stand in a sentence, whose direction it then cannot turn. */
char *pw_friend_wording_name (const char *name);

/* "Ada won with fewer moves." NULL while the duel is open. */
char *pw_friend_wording_verdict (const PwDuel *duel, PwNamedRun *run);

/* "You won", "Drawn" or "Your turn" */
const char *pw_friend_wording_outcome (PwDuelOutcome outcome);

/* "3 won · 1 drawn · 2 lost · 1 assisted" */
char *pw_friend_wording_tally (const PwTally *tally);
void pw_friend_wording_add_assisted (PwPhrases *phrases, const PwTally *tally);

/* "You beat Bo, Cem · Ada beat you": how the friends who have played a daily did. NULL without
 * friends. */
char *pw_friend_wording_day (PwProfile *profile, int day);
