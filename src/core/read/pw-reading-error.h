/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-rules.h"
#include "core/read/pw-naming.h"

typedef enum
{
  PW_READING_NO_FAULT,
  PW_READING_NOTHING, /* no jumps and no position */
  PW_READING_TOO_LONG,
  PW_READING_UNEXPECTED_TEXT,
  PW_READING_UNFINISHED_JUMP,
  PW_READING_UNMATCHED_BRACKET,
  PW_READING_MIXED_NAMINGS,
  PW_READING_WRONG_PEG_TAKEN,
  PW_READING_JSON,
  PW_READING_BAD_DIAGRAM,
  PW_READING_BAD_PEGS_ID,
  PW_READING_BAD_PUZZLE,
  PW_READING_ILLEGAL_JUMP,
} PwReadingFault;

/* Where and why reading stopped, in parts, so that the window can say it in any language. */
typedef struct
{
  PwReadingFault fault;
  gsize offset; /* in bytes */

  /* For PW_READING_ILLEGAL_JUMP. */
  PwJumpFault jump_fault;
  int jump_number; /* from 1 */
  const PwNaming *naming;

  char text[96]; /* the jump, or the text that was not understood */
  int line;      /* from 1 */
  int column;    /* from 1, in characters */
} PwReadingError;

/* Sets the line and the column, and the text unless it has one. */
void pw_reading_error_locate (PwReadingError *self, const char *text);

/* The place and the cause, in English. */
char *pw_reading_error_describe (const PwReadingError *self);
