/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/companion/pw-studies.h"
#include "model/pw-game.h"

/* The rounds of a study, as they are played. It is no game, and earns no result.
 *
 * Signals:
 *   changed ()
 *   prompted ()  there is something new to say: a hint, a slip, or a round's start or end */
#define PW_TYPE_DRILL (pw_drill_get_type ())
G_DECLARE_FINAL_TYPE (PwDrill, pw_drill, PW, DRILL, GObject)

typedef enum
{
  PW_DRILL_PLAYING,
  PW_DRILL_SLIPPED, /* for a moment, until the jump is taken back */
  PW_DRILL_PASSED,
  PW_DRILL_HELPED, /* a round without cues has ended, but needed help, and comes again */
} PwDrillStage;

PwDrill *pw_drill_new (PwStudies *studies, const PwStudy *study);

PwGame *pw_drill_get_game (PwDrill *self);
PwDrillStage pw_drill_get_stage (PwDrill *self);

/* A round that is passed has moved the study on already. */
const PwStudy *pw_drill_get_study (PwDrill *self);
const PwStudyRound *pw_drill_get_round (PwDrill *self);

/* The line's next jump, or NULL unless the player is to jump. */
const PwJump *pw_drill_get_next (PwDrill *self);

/* How much is shown of that jump: the round's cue, or more after a hint or a slip. */
PwCue pw_drill_get_cue (PwDrill *self);

/* What was played in place of that jump, or NULL. */
const PwJump *pw_drill_get_slip (PwDrill *self);

/* The first shows one cue more, and the second the arrow. */
gboolean pw_drill_can_hint (PwDrill *self);
void pw_drill_nudge (PwDrill *self);
void pw_drill_hint (PwDrill *self);

/* Begins the study's round: the one in hand again or, if that is passed, the next. */
void pw_drill_begin_round (PwDrill *self);

/* These go to the first round and to the last. What is stored changes only once that is passed. */
void pw_drill_start_over (PwDrill *self);
void pw_drill_skip_to_end (PwDrill *self);
