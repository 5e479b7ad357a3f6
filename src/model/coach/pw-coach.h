/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-plan.h"
#include "core/coach/pw-reason.h"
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

/* Help comes in steps. A nudge gives the next: first the peg or the package, or why the game is
 * lost, and then the jump. A hint goes straight to the jump. Either makes the game assisted, and
 * lasts until the position changes; a package stays until it is cleared or left. */
void pw_coach_nudge (PwCoach *self);
void pw_coach_request_hint (PwCoach *self);
gboolean pw_coach_wants_hint (PwCoach *self);

/* NULL unless a hint was asked for or Practice is on, and while the search runs. */
const PwAdvice *pw_coach_get_advice (PwCoach *self);

/* Whether that advice leaves the goal or its target unknown, and the search for it goes on. A
 * position gets so many more seconds. */
#define PW_COACH_THINKING_SECONDS 30
gboolean pw_coach_is_thinking_on (PwCoach *self);

/* Whether all that was asked for is there. A level that cannot be passed has no step and no jump.
 */
gboolean pw_coach_has_answered (PwCoach *self);

/* The step of the plan that help was asked for, once it is ready. The advice's line begins with it.
 */
const PwPlanStep *pw_coach_get_step (PwCoach *self);

/* The advised jump, if that was asked for too. */
const PwJump *pw_coach_get_hint (PwCoach *self);

/* Not NULL once the goal, its target or a par that is needed is proven out of reach, and that may
 * be told: with the advice, and always in a chapter's opening levels, where it is not help. */
const PwReason *pw_coach_get_loss (PwCoach *self);

/* Whether that loss is of par alone: the goal can still be reached, but in too many moves. */
gboolean pw_coach_has_lost_par (PwCoach *self);

/* What the loss is about: the game's position and its goal. */
PwPuzzle pw_coach_get_question (PwCoach *self);

/* For a game that has lost the win, or else the target or the known ways to par, the number of
 * jumps to go back to. Otherwise, or until it is known, -1. */
int pw_coach_get_rewind (PwCoach *self);

/* Goes back there. That is help, but for a loss that a level tells by itself. */
void pw_coach_rewind (PwCoach *self);

/* In Practice, the selected peg's landings that are proven to win and to lose. */
PwHoles pw_coach_get_winning_landings (PwCoach *self);
PwHoles pw_coach_get_losing_landings (PwCoach *self);

/* Those of the winning ones that are proven to give up a target that was still in reach. */
PwHoles pw_coach_get_off_target_landings (PwCoach *self);
