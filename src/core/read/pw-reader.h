/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-readings.h"

/* Reads solutions and positions as people write them: see docs/notation.md. A text comes from
 * pw_text_decode(). Both take time in step with it, and any thread may call them. */

/* In a longer text only the plain notation is read, and only on a given puzzle. */
#define PW_MAX_FREE_TEXT ((gsize) 1024 * 1024)

/* Finds the puzzle too. Jumps are also tried on @in_view and on @today's, which may be NULL. */
PwReadings *pw_read (const char *text, const PwPuzzle *in_view, const PwPuzzle *today);

/* Reads jumps on @puzzle alone. An empty text is a game without jumps. */
PwReadings *pw_read_jumps (const char *text, const PwPuzzle *puzzle);
