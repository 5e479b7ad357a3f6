/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-named-run.h"

/* The kept runs at one moment, ranked by puzzle. Rankings never change: each change makes new ones,
 * on a worker, while the window goes on reading the old. */
typedef struct
{
  GPtrArray *puzzles; /* for each, the newest first, its runs from best to worst */
  GTree *by_key;
} PwRankings;

/* @runs has the oldest first, and each code once for a name. */
PwRankings *pw_rankings_new (GPtrArray *runs);
void pw_rankings_free (PwRankings *self);

/* NULL if the puzzle has no run. */
GPtrArray *pw_rankings_get (const PwRankings *self, const PwPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwRankings, pw_rankings_free)
