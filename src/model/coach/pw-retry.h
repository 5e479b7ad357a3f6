/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-diagnosis.h"
#include "model/pw-game.h"

/* The player looks for a better jump than the one that lost, and each try is judged. A try that
 * fails is taken back: by itself, unless it has a reason to look at first.
 *
 * Signal: changed () */
#define PW_TYPE_RETRY (pw_retry_get_type ())
G_DECLARE_FINAL_TYPE (PwRetry, pw_retry, PW, RETRY, GObject)

typedef enum
{
  PW_RETRY_ASKING,
  PW_RETRY_JUDGING,
  PW_RETRY_RIGHT,
  PW_RETRY_WRONG,
  PW_RETRY_UNKNOWN,
  PW_RETRY_TOLD, /* the player gave up, and sees a better jump */
} PwRetryState;

/* For a @run that went wrong. */
PwRetry *pw_retry_new (const PwRun *run, const PwDiagnosis *diagnosis);

/* Starts at the turning point. It takes a jump only while the retry is open. */
PwGame *pw_retry_get_game (PwRetry *self);
gboolean pw_retry_is_open (PwRetry *self);

PwRetryState pw_retry_get_state (PwRetry *self);

/* Of the try on the board. */
const PwReason *pw_retry_get_reason (PwRetry *self);

/* The try that was right, or the jump that was told. Otherwise NULL. */
const PwJump *pw_retry_get_better (PwRetry *self);

/* Both take back the try on the board. */
void pw_retry_ask (PwRetry *self);
void pw_retry_tell (PwRetry *self);
