/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-endless.h"
#include "model/pw-profile.h"

/* The rules of Endless: the level that follows from all the rounds, and what a skip costs. */

/* From 1 to PW_ENDLESS_TOP_LEVEL. Until a puzzle is dealt, it follows from the Journey. */
int pw_ladder_get_level (PwProfile *profile);

/* By how many levels @round has moved the player, up or down. */
int pw_ladder_count_climb (const PwRound *round);

/* The last round, if the player is not done with it; or NULL. */
const PwRound *pw_ladder_find_unfinished (PwProfile *profile);

/* All that were dealt, for the next to differ from. */
PwSeen pw_ladder_list_seen (PwProfile *profile);

/* To skip a puzzle that is begun and still open is to lose it. */
gboolean pw_ladder_skip_costs_level (PwProfile *profile, const PwPuzzle *puzzle);
void pw_ladder_skip (PwProfile *profile, const PwPuzzle *puzzle);
