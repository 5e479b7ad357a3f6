/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"

#define PW_PUZZLE_ERROR (pw_puzzle_error_quark ())

typedef enum
{
  PW_PUZZLE_ERROR_UNKNOWN_BOARD,
  PW_PUZZLE_ERROR_UNKNOWN_HOLE,
  PW_PUZZLE_ERROR_NEEDS_PEGS,
  PW_PUZZLE_ERROR_WRONG_SHAPE,
  PW_PUZZLE_ERROR_WRONG_PEG,
  PW_PUZZLE_ERROR_STANDING_LINE,
  PW_PUZZLE_ERROR_TAKES_NO_GOAL,
} PwPuzzleError;

GQuark pw_puzzle_error_quark (void);

/* Reads "english", "english@c3" or "triangle-15:./xx/xxx/xxxx/xxxxx". */
gboolean pw_notation_read_position (const char *text, PwPosition *position, GError **error);

/* PW_NO_HOLE, with @error set, if the board has no such hole. */
PwHole pw_notation_read_hole (const PwBoard *board, const char *name, GError **error);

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
