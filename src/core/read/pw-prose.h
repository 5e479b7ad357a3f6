/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-tokens.h"

/* Tells the numbers and letters of prose from holes. These change an array of PwToken in place. */

/* Makes words of counts, ranges, times, decimals and a drawing of the holes' names. */
void pw_prose_mark_words (GArray *tokens);

/* Makes colons of what numbers the moves. Returns whether it found any. */
gboolean pw_prose_mark_move_numbers (GArray *tokens, const char *text);
