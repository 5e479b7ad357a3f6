/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"

#define PW_NOTATION_NO_HOLE '-'

/* Reads "english", "english@c3", "triangle-15:./xx/xxx/xxxx/xxxxx" or "hex:xx/x.x/-xx". Sets
 * @position only on success, and the caller then holds its board: see pw_position_clear(). */
gboolean pw_notation_read_position (const char *text, PwPosition *position, GError **error);

/* PW_NO_HOLE, with @error set, if the board has no such hole. */
PwHole pw_notation_read_hole (const PwBoard *board, const char *name, GError **error);

char pw_notation_print_peg (PwPeg peg);

/* The id, a colon and every hole. */
char *pw_notation_print_position (const PwPosition *position);

/* The same, but "english@d4" where that says as much. */
char *pw_notation_print_position_short (const PwPosition *position);

/* "d2-d4 g5-g3-e3" */
char *pw_notation_print_jumps (const PwRun *run);

/* Reads just what that prints, as stored files hold it, into a @run that has its start. */
gboolean pw_notation_read_jumps (const char *text, PwRun *run);

/* "d1 a4 d4" */
char *pw_notation_print_holes (const PwBoard *board, PwHoles holes);

/* The board on several lines, with its letters and numbers. */
char *pw_notation_print_diagram (const PwPosition *position);
