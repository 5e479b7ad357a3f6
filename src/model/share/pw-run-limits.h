/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-friends.h"

/* Which runs make way when there are too many. A friend's best run of a daily is part of a score,
 * and those are counted apart, so that no flood of other runs can change one. */

#define PW_MAX_KEPT_RUNS 20000
#define PW_MAX_SCORING_RUNS 50000

/* The runs to drop, as a set. @runs has the oldest first, and @friends are made from them. */
GHashTable *pw_run_limits_find_excess (GPtrArray *runs, const PwFriends *friends);
