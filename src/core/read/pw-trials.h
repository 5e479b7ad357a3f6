/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-clues.h"
#include "core/read/pw-replay.h"

/* Tries scripts on starts, keeping the readings that hold and the likeliest of the faults. */
typedef struct
{
  const char *text;
  const PwClues *clues;
  PwReadings *readings;
  int error_score; /* 0 while there is no fault worth telling */
  int remark_line; /* of what may be a jump from a stated start, though it is not read */
} PwTrials;

/* A reading without jumps: a start with its merits. Without a puzzle in it, @board is tried with
 * any one hole empty. */
void pw_trials_run (PwTrials *self,
                    const PwScript *script,
                    const PwReading *start,
                    const PwBoard *board);
