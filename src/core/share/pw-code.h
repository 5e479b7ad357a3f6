/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

/* Run codes: a puzzle and its jumps in a line of text. docs/run-codes.md gives the format. */

#define PW_CODE_MAX_LENGTH 175
#define PW_CODE_MAX_DAILY 0xffffff

typedef struct
{
  PwPuzzle puzzle;
  PwRun run; /* from its start */
  gboolean assisted;
} PwSharedRun;

typedef enum
{
  PW_CODE_VALID,
  PW_CODE_DAMAGED,
  PW_CODE_CUT_OFF,
  PW_CODE_ILLEGAL_MOVE,
  PW_CODE_NEWER,
} PwCodeStatus;

char *pw_code_encode (const PwSharedRun *shared);

/* Reads the code that @code starts with, and sets @shared only if it is valid. The caller then
 * holds its board. The daily number is kept only if the puzzle is that day's board. */
PwCodeStatus pw_code_decode (const char *code, PwSharedRun *shared);

static inline void
pw_shared_run_clear (PwSharedRun *self)
{
  pw_puzzle_clear (&self->puzzle);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwSharedRun, pw_shared_run_clear)

/* How many characters of @code belong to it, or 0 if it does not pass its checksum. */
gsize pw_code_length (const char *code);

/* The cause in English, as a clause: "it is cut off". */
const char *pw_code_status_describe (PwCodeStatus status);
