/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-coach.h"
#include "model/pw-profile.h"

/* The game that one place shows, with its coach and perhaps a ghost. It saves every change, records
 * the result, and follows the game when it is played on elsewhere.
 *
 * Signal: opened ()  another game is in its place */
#define PW_TYPE_PLAY (pw_play_get_type ())
G_DECLARE_FINAL_TYPE (PwPlay, pw_play, PW, PLAY, GObject)

/* Opens on the place's last game or, if it has had none, on @fallback. */
PwPlay *pw_play_new (PwProfile *profile, PwPlace place, const PwSavedGame *fallback);

PwProfile *pw_play_get_profile (PwPlay *self);
PwPlace pw_play_get_place (PwPlay *self);
PwGame *pw_play_get_game (PwPlay *self);
PwCoach *pw_play_get_coach (PwPlay *self);
const PwSavedGame *pw_play_get_saved (PwPlay *self);

/* The name that a player gave the puzzle, or empty. A page goes by its own names. */
const char *pw_play_get_title (PwPlay *self);

/* NULL unless this is a level of the Journey. */
const PwLevel *pw_play_get_level (PwPlay *self);

/* NULL unless this is a race. */
PwGhost *pw_play_get_ghost (PwPlay *self);

/* The day on which the game was brought here. */
int pw_play_get_opened_on (PwPlay *self);

/* Whether this is the Daily page, and another day is on it. */
gboolean pw_play_lacks_todays_board (PwPlay *self);

/* Whether this is today's daily, and yesterday's board can still mend the streak. */
gboolean pw_play_offers_yesterday (PwPlay *self);

/* Whether the game can earn no crown, for help in it or earlier on today's daily. */
gboolean pw_play_is_assisted (PwPlay *self);

/* Whether @run meets the game's goal in proven par, so that it is to be matched, not beaten. */
gboolean pw_play_is_in_par (PwPlay *self, const PwRun *run);

/* Whether the game has just ended, and beat an earlier result. */
gboolean pw_play_is_new_best (PwPlay *self);

/* The result to set the game against, or NULL. */
const PwResult *pw_play_get_best (PwPlay *self);

/* The same on a daily, where any try counts and so does a race. NULL on other puzzles. */
const PwResult *pw_play_get_days_best (PwPlay *self);

/* The day's best if there is one, or else the game as it stands. */
PwResult pw_play_get_result_to_share (PwPlay *self);

/* Opens @game if it is a stored one, or else the game that is kept under its key, or else @game. */
void pw_play_resume (PwPlay *self, const PwSavedGame *game);

/* Each of these returns whether a begun game made way, for pw_play_restore() to bring back. */
gboolean pw_play_start (PwPlay *self, const PwSavedGame *fresh);
gboolean pw_play_restart (PwPlay *self);
gboolean pw_play_restore (PwPlay *self);

gboolean pw_play_can_restore (PwPlay *self);

/* The game that Restore would bring back, or NULL. */
const PwSavedGame *pw_play_find_restorable (PwPlay *self);
