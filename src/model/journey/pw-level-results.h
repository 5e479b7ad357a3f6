/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/journey/pw-level-rules.h"

/* For each level of the Journey, the best run to its goal, assisted and not. Ticks and crowns are
 * derived from these. What this returns is valid until it next changes.
 *
 * Signal: changed () */
#define PW_TYPE_LEVEL_RESULTS (pw_level_results_get_type ())
G_DECLARE_FINAL_TYPE (PwLevelResults, pw_level_results, PW, LEVEL_RESULTS, GObject)

PwLevelResults *pw_level_results_new (PwStorage *storage);

/* @result must be of a level. It is passed over unless it reaches the goal. */
void pw_level_results_add (PwLevelResults *self, const PwResult *result);

/* An unassisted one if it is as good; NULL if there is none. */
const PwResult *pw_level_results_get_best (PwLevelResults *self, const PwLevel *level);

gboolean pw_level_results_has_pass (PwLevelResults *self, const PwLevel *level);
gboolean pw_level_results_has_crown (PwLevelResults *self, const PwLevel *level);
