/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/companion/pw-studies.h"
#include "model/endless/pw-rounds.h"
#include "model/journey/pw-level-results.h"
#include "model/make/pw-puzzle-store.h"
#include "model/pw-results.h"
#include "model/pw-saved-games.h"
#include "model/pw-streak.h"
#include "model/pw-today.h"
#include "model/pw-tries.h"
#include "model/share/pw-run-store.h"

/* All that is stored for the player: games, results, streak, puzzles, runs and settings. */
#define PW_TYPE_PROFILE (pw_profile_get_type ())
G_DECLARE_FINAL_TYPE (PwProfile, pw_profile, PW, PROFILE, GObject)

/* Reads the folder, which takes a while. It may be made on any thread before the main loop runs. */
PwProfile *pw_profile_new (PwFolder *folder, GSettings *settings, const PwTimer *timer);

GSettings *pw_profile_get_settings (PwProfile *self);
PwStorage *pw_profile_get_storage (PwProfile *self);
PwToday *pw_profile_get_today (PwProfile *self);
PwSavedGames *pw_profile_get_games (PwProfile *self);
PwResults *pw_profile_get_results (PwProfile *self);
PwLevelResults *pw_profile_get_level_results (PwProfile *self);
PwRounds *pw_profile_get_rounds (PwProfile *self);
PwTries *pw_profile_get_tries (PwProfile *self);
PwStreak *pw_profile_get_streak (PwProfile *self);
PwStudies *pw_profile_get_studies (PwProfile *self);
PwPuzzleStore *pw_profile_get_puzzle_store (PwProfile *self);
PwRunStore *pw_profile_get_run_store (PwProfile *self);

/* As shared messages carry it; empty if the player has none. */
char *pw_profile_get_nickname (PwProfile *self);

/* Looks at the clock and at the folder, either of which may have changed behind the app's back. */
void pw_profile_refresh (PwProfile *self);

/* Waits until all is saved that can be. */
void pw_profile_flush (PwProfile *self);

/* Gives the results and the streak what @game earned by its last jump, made on the day @when. */
void pw_profile_credit (PwProfile *self, const PwSavedGame *game, int when);

/* The streak as it stands today. */
int pw_profile_count_streak (PwProfile *self);

/* The streak that yesterday's board can still mend, or 0. */
int pw_profile_count_mendable_streak (PwProfile *self);
