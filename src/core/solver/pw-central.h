/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"
#include "core/solver/pw-space.h"

/* The English board's central game is the one most played, so its solutions are kept in a table. */
gboolean pw_central_is_goal (const PwSpaceGoal *goal);

/* Whether @pegs lie on a solution of the central game. @space is that of the central goal, and the
 * pegs are of the centre's class. */
gboolean pw_central_has (const PwSpace *space, PwHoles pegs);

/* If the start of @run does, fills in the rest of one. */
gboolean pw_central_solve (const PwSpace *space, PwRun *run);
