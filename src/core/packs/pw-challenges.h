/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packs/pw-pack.h"

/* Finds the levels of pw_pack_challenges by their puzzles, which is how they are stored. */

/* The challenge with just that start and goal, or NULL. */
const PwLevel *pw_challenge_find (const PwPuzzle *puzzle);

/* The title of a challenge that begins at @start, such as "Cross"; or NULL. */
const char *pw_challenge_find_title (const PwPosition *start);

/* The challenge of which @puzzle is a symmetric image, or NULL. Sets @solution to its shortest
 * known one, turned to fit. */
const PwLevel *pw_challenge_find_image (const PwPuzzle *puzzle, PwRun *solution);

/* The par of a challenge or of any symmetric image of one; 0 if not known. */
int pw_challenge_known_par (const PwPuzzle *puzzle);
