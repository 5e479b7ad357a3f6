/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-package.h"
#include "core/pw-search.h"

/* Looks for a way to the goal of a classic puzzle that is made of @packages, in any order, and as
 * few other jumps as can be, @max_loose at most. With as many, it prefers a way that needs only the
 * usual packages, which come first in the list. Sets @run if it finds one. */
gboolean pw_package_search (const PwPuzzle *puzzle,
                            GArray *packages,
                            int max_loose,
                            const PwBudget *budget,
                            PwRun *run);
