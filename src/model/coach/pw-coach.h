/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-advice.h"
#include "model/pw-game.h"

/* Watches a game and knows what the solver says about it. Whatever it returns is about the game's
 * present position: answers are dropped the moment that changes.
 *
 * Signals:
 *   changed ()  it knows something new
 *   hinted ()   the hint that was asked for is ready */
#define PW_TYPE_COACH (pw_coach_get_type ())
G_DECLARE_FINAL_TYPE (PwCoach, pw_coach, PW, COACH, GObject)

PwCoach *pw_coach_new (PwGame *game);

const PwSurvey *pw_coach_get_survey (PwCoach *self);
gboolean pw_coach_is_busy (PwCoach *self);

/* The hint lasts until the position changes. Giving it makes the game assisted. */
void pw_coach_request_hint (PwCoach *self);
gboolean pw_coach_wants_hint (PwCoach *self);

/* NULL unless a hint was asked for or Practice is on, and while the search runs. */
const PwAdvice *pw_coach_get_advice (PwCoach *self);

/* The advised jump, if a hint was asked for and is ready. */
const PwJump *pw_coach_get_hint (PwCoach *self);

/* For a game that has lost the win, or else the target, the number of jumps to go back to.
 * Otherwise, or until it is known, -1. */
int pw_coach_get_rewind (PwCoach *self);

/* In Practice, the selected peg's landings that are proven to win and to lose. */
PwHoles pw_coach_get_winning_landings (PwCoach *self);
PwHoles pw_coach_get_losing_landings (PwCoach *self);

/* Those of the winning ones that are proven to give up a target that was still in reach. */
PwHoles pw_coach_get_off_target_landings (PwCoach *self);
