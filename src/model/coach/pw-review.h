/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-advice.h"
#include "model/pw-game.h"

/* A run to step through or play back.
 *
 * Signal: changed ()  playback started or stopped, or the analysis is in
 * Property: playing */
#define PW_TYPE_REVIEW (pw_review_get_type ())
G_DECLARE_FINAL_TYPE (PwReview, pw_review, PW, REVIEW, GObject)

typedef enum
{
  PW_REVIEW_OWN_GAME, /* the game in play: analysed, and can be taken up again */
  PW_REVIEW_NOTATION, /* analysed */
  PW_REVIEW_SOLUTION, /* the run as far as it is winnable, then played on to a win */
  PW_REVIEW_WATCH,    /* plays at once */
} PwReviewKind;

typedef struct
{
  PwSurvey survey;
  gboolean is_about_target; /* the run wins, but in another hole */
  PwTurningPoint turning_point;
} PwAnalysis;

/* Reviews the played jumps of @state. */
PwReview *pw_review_new (PwReviewKind kind, const PwGameState *state);

PwReviewKind pw_review_get_kind (PwReview *self);
PwGame *pw_review_get_game (PwReview *self);

/* NULL while it is worked out, and for a run that is only watched. */
const PwAnalysis *pw_review_get_analysis (PwReview *self);
gboolean pw_review_is_analysing (PwReview *self);

/* Stops the playback, too. */
void pw_review_seek (PwReview *self, int n_played);
void pw_review_set_playing (PwReview *self, gboolean playing);
gboolean pw_review_is_playing (PwReview *self);
