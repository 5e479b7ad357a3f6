/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"
#include "core/solver/pw-sieve.h"

/* Needs about 35 MB. */
#define PW_BEAM_MAX_WIDTH 32768

/* The quick search: it follows only the @width most promising positions after each jump, so it
 * finds wins but proves no loss. Fills in @run, from its start, with the longest line that it saw,
 * and returns whether that reaches the goal. Without a @sieve the line ends the game, unless the
 * budget ends first. */
gboolean pw_beam_search (const PwSpace *space,
                         PwSieve *sieve,
                         int width,
                         const PwBudget *budget,
                         PwRun *run);
