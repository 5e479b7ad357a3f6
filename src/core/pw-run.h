/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-rules.h"

/* Each jump takes a peg, so no game is longer than its board has holes. */
#define PW_MAX_RUN_JUMPS PW_MAX_HOLES

/* A game as a value: a start and legal jumps. Saves, replays, solutions and codes are all this. */
typedef struct
{
  PwPosition start;
  int n_jumps;
  PwJump jumps[PW_MAX_RUN_JUMPS];
} PwRun;

/* Adds the jump if it is legal at the end of the run. */
PwJumpFault pw_run_append (PwRun *self, PwHole from, PwHole to);

/* Adds the jumps of @rest, which starts where the run ends. */
void pw_run_extend (PwRun *self, const PwRun *rest);

/* The jumps from @first up to @end, as a run of their own. */
PwRun pw_run_slice (const PwRun *self, int first, int end);
PwRun pw_run_transform (const PwRun *self, int symmetry);

PwPosition pw_run_position_after (const PwRun *self, int n_jumps);
PwPosition pw_run_end (const PwRun *self);

/* Whether jump @index is part of the same move as the one before: a classic peg jumping on. */
gboolean pw_run_continues_move (const PwRun *self, int index);

int pw_run_count_left (const PwRun *self);
int pw_run_count_moves (const PwRun *self);
gboolean pw_run_equal (const PwRun *self, const PwRun *other);
