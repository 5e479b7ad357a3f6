/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

typedef enum
{
  PW_READING_UNEXPECTED_TEXT,
  PW_READING_UNFINISHED_JUMP,
  PW_READING_UNMATCHED_BRACKET,
  PW_READING_ILLEGAL_JUMP,
} PwReadingFault;

/* Where and why reading stopped, in parts, so that the window can say it in any language. */
typedef struct
{
  PwReadingFault fault;
  PwJumpFault jump_fault; /* for PW_READING_ILLEGAL_JUMP */
  int line;               /* from 1 */
  int column;             /* from 1, in characters */
  int jump_number;        /* from 1 */
  char text[96];          /* the jump, or the text that was not understood */
} PwReadingError;

/* Reads jumps as people write them (docs/notation.md) and adds them to @run. @text comes from
 * pw_text_decode(). On failure the run holds the jumps before the fault. @error may be NULL. */
gboolean pw_jump_reader_read (const char *text, PwGoal goal, PwRun *run, PwReadingError *error);

/* The place and the cause, in English. */
char *pw_reading_error_describe (const PwReadingError *error);
