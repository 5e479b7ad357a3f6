/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-retry.h"

/* A run to step through or play back. Where it went wrong, there are two detours from it: to look
 * for a better jump, and to watch the best ending that was left.
 *
 * Signal: changed ()  playback started or stopped, the diagnosis is in, or a detour changed
 * Property: playing */
#define PW_TYPE_REVIEW (pw_review_get_type ())
G_DECLARE_FINAL_TYPE (PwReview, pw_review, PW, REVIEW, GObject)

typedef enum
{
  PW_REVIEW_OWN_GAME, /* the game in play: analysed, and can be taken up again */
  PW_REVIEW_NOTATION, /* analysed */
  PW_REVIEW_SOLUTION, /* the run as far as it is winnable, then played on to a win */
  PW_REVIEW_LINE,     /* a solution that is known, so that nothing is worked out */
  PW_REVIEW_WATCH,    /* plays at once */
} PwReviewKind;

typedef enum
{
  PW_PACE_FAST, /* to be watched; the others leave time to move a real peg */
  PW_PACE_MEDIUM,
  PW_PACE_SLOW,
} PwPace;

/* Reviews the played jumps of @state. */
PwReview *pw_review_new (PwReviewKind kind, const PwGameState *state);

PwReviewKind pw_review_get_kind (PwReview *self);

/* Whether it is a solution or a line, which the player follows jump by jump. */
gboolean pw_review_is_followed (PwReview *self);

/* For those: FALSE while a solution is looked for, and if none was found. */
gboolean pw_review_has_line (PwReview *self);

/* Whether the jumps of a sweep are shown and counted as one move. */
gboolean pw_review_goes_by_moves (PwReview *self);

/* The run under review, which waits at the turning point during a detour. */
PwGame *pw_review_get_game (PwReview *self);

/* That game, or the detour's, which starts at the turning point. */
PwGame *pw_review_get_shown_game (PwReview *self);

/* NULL while it is worked out, and for a run that is only watched. A solution's has only the survey
 * and the turning point. */
const PwDiagnosis *pw_review_get_diagnosis (PwReview *self);
gboolean pw_review_is_analysing (PwReview *self);

/* The diagnosis of a run that went wrong, and otherwise NULL. */
const PwDiagnosis *pw_review_get_mistake (PwReview *self);

/* The plain reason why the position shown is lost, or NULL. */
const PwReason *pw_review_get_reason (PwReview *self);

/* Both stop the playback. A seek ends any detour, and a step any but the ending. */
void pw_review_seek (PwReview *self, int n_played);
void pw_review_step (PwReview *self, int n_jumps);

void pw_review_set_playing (PwReview *self, gboolean playing);
gboolean pw_review_is_playing (PwReview *self);
void pw_review_set_pace (PwReview *self, PwPace pace);

/* The detours. Each does nothing unless the diagnosis allows it. */
void pw_review_ask_for_better (PwReview *self);
void pw_review_tell_better (PwReview *self);
void pw_review_play_ending (PwReview *self);

/* NULL unless that is the detour in hand. */
PwRetry *pw_review_get_retry (PwReview *self);
gboolean pw_review_shows_ending (PwReview *self);
