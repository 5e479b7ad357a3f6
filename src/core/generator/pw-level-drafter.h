/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-random.h"
#include "core/generator/pw-recipe.h"
#include "core/pw-puzzle.h"

/* Draws a start and a goal by a recipe, with no search. FALSE if the draft came out wrong; one that
 * did not may still be lost. @packages are the usual ones of the board, and @route gets the jumps
 * of a draft that is built of them. */
gboolean pw_level_draft (const PwRecipe *recipe,
                         GArray *packages,
                         PwRandom *random,
                         PwPuzzle *puzzle,
                         PwRun *route);
