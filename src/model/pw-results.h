/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-storage.h"

/* The player's results. For each start and pattern, and each day on which it is the daily, it keeps
 * the best run to every finishing hole, assisted and not: all that bests, stars, crowns and ticked
 * challenges are derived from. What this returns is valid until it next changes.
 *
 * Signal: changed () */
#define PW_TYPE_RESULTS (pw_results_get_type ())
G_DECLARE_FINAL_TYPE (PwResults, pw_results, PW, RESULTS, GObject)

typedef struct
{
  PwPuzzle puzzle; /* a kept result has no target, since that splits nothing */
  PwRun run;
  gboolean assisted;
  int try_number; /* or 0 if it is not known */
  PwScore score;  /* from replaying the run */
} PwResult;

PwResult pw_result_new (const PwPuzzle *puzzle, const PwRun *run, gboolean assisted);

/* Unassisted, and on the goal of @puzzle in @par moves. A @par of 0 is unknown. */
gboolean pw_result_is_crowned (const PwResult *self, const PwPuzzle *puzzle, int par);

/* By rank or, if they are as good, by being unassisted. @other may be NULL. */
gboolean pw_result_beats (const PwResult *self, const PwResult *other);

/* For the journals that keep results. Only that of a finished game makes sense. */
void pw_result_write (const PwResult *self, PwRecord *record);
gboolean pw_result_read (PwResult *self, PwRecord *record);
int pw_result_compare_records (const PwRecord *one, const PwRecord *other);

PwResults *pw_results_new (PwStorage *storage);

/* @result must be of a finished game. */
void pw_results_add (PwResults *self, const PwResult *result);

/* The best result, an unassisted one if it is as good; NULL if there is none. A daily has only
 * those of its day. */
const PwResult *pw_results_get_best (PwResults *self, const PwPuzzle *puzzle);

/* The same among those that pass it. */
const PwResult *pw_results_get_best_pass (PwResults *self, const PwPuzzle *puzzle);

/* The best result of each start and of each daily, in no order. */
GPtrArray *pw_results_list_bests (PwResults *self);

/* Whether it was passed or, unless it is a daily, a mirror image or rotation of it. */
gboolean pw_results_has_pass (PwResults *self, const PwPuzzle *puzzle);

/* The same, unassisted and in @par moves. */
gboolean pw_results_has_crown (PwResults *self, const PwPuzzle *puzzle, int par);
