/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"
#include "model/store/pw-storage.h"

/* The player's results. For each start, or each daily, it keeps the best run to every finishing
 * hole, assisted and not: all that bests, stars, crowns and ticked challenges are derived from.
 *
 * Signal: changed () */
#define PW_TYPE_RESULTS (pw_results_get_type ())
G_DECLARE_FINAL_TYPE (PwResults, pw_results, PW, RESULTS, GObject)

typedef struct
{
  PwRun run;
  int daily; /* or 0 */
  gboolean assisted;
  PwScore score; /* from replaying the run */
} PwResult;

PwResults *pw_results_new (PwStorage *storage);

/* @run must be a finished game. */
void pw_results_add (PwResults *self, const PwRun *run, int daily, gboolean assisted);

/* The best result, an unassisted one if it is as good; NULL if there is none. The start is not
 * looked at when there is a @daily number. Results stay valid until the next is added. */
const PwResult *pw_results_get_best (PwResults *self, const PwPosition *start, int daily);

/* The same among the wins of a classic start that end in @finish. */
const PwResult *pw_results_get_best_at (PwResults *self, const PwPosition *start, PwHole finish);

/* The best result of each start and of each daily, in no order. */
GPtrArray *pw_results_list_bests (PwResults *self);

/* Whether the puzzle, or a mirror image or rotation of it, was won with the last peg in @finish. */
gboolean pw_results_has_finish (PwResults *self, const PwPosition *start, PwHole finish);

/* The same, unassisted and in @par moves. */
gboolean pw_results_has_crown (PwResults *self, const PwPosition *start, PwHole finish, int par);
gboolean pw_results_has_daily_crown (PwResults *self, int daily, int par);

/* A @finish of PW_NO_HOLE is any; a @par of 0 is unknown, and crowns nothing. */
gboolean pw_result_is_crowned (const PwResult *result, PwHole finish, int par);
