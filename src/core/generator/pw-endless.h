/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-classic-hunt.h"

/* What each level of Endless asks of a puzzle. docs/endless.md has the figures. */

#define PW_ENDLESS_TOP_LEVEL 30

/* The grade that a level aims at, from 1 on. */
int pw_endless_get_difficulty (int level);

/* Sets @solution to the win of a puzzle of that level that is not among @seen. The same arguments
 * give the same puzzle. Returns FALSE only if the budget ends first. */
gboolean pw_endless_make (int level,
                          const PwSeen *seen,
                          guint32 seed,
                          const PwBudget *budget,
                          PwRun *solution);

/* The puzzle of such a solution, whose target is where that ends. */
PwPuzzle pw_endless_get_puzzle (const PwRun *solution);
