/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* Writes games and positions for people, so that pw_read() gives them back. */

/* "d2-d4 f3-d3", under a comment that spells the puzzle. */
char *pw_write_letters (const PwPuzzle *puzzle, const PwRun *run);

/* The same as "5-17, 12-10", with the holes numbered from 1. */
char *pw_write_numbers (const PwPuzzle *puzzle, const PwRun *run);

/* The start with its labels, and under it a goal of holes. */
char *pw_write_diagram (const PwPuzzle *puzzle);

/* The same under a comment that names the board, since some are drawn alike. */
char *pw_write_named_diagram (const PwPuzzle *puzzle);
