/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-jump-reader.h"
#include "model/share/pw-named-run.h"

#include <gio/gio.h>

/* What a text that was pasted, dropped or given on the command line turns out to hold. */

typedef enum
{
  PW_PASTE_NOTHING,
  PW_PASTE_TOO_LONG,
  PW_PASTE_CODES, /* good, bad or both */
  PW_PASTE_PUZZLE,
  PW_PASTE_BAD_PUZZLE,
  PW_PASTE_JUMPS,
  PW_PASTE_BAD_JUMPS,
} PwPasteKind;

#define PW_N_CODE_STATUSES (PW_CODE_NEWER + 1)

typedef struct
{
  int count;
  int first_line;
} PwBadCodes;

typedef struct
{
  PwPasteKind kind;

  GPtrArray *runs; /* of the good codes */
  guint n_dropped; /* earlier ones, past the number of runs that is kept */
  PwBadCodes bad_codes[PW_N_CODE_STATUSES];

  PwPuzzle puzzle;
  PwRun run; /* from its start: the jumps as far as they are legal */
  GError *puzzle_error;
  PwReadingError jumps_error;
} PwPaste;

/* Jumps are read on the puzzle that the first line spells out. Without one they are tried on a
 * board that it mentions, on @in_view, and then on every classic board with any one hole empty. */
PwPaste *pw_paste_read (GBytes *bytes, const PwPuzzle *in_view);
void pw_paste_free (PwPaste *self);

/* Takes in no more of @stream than the longest text allowed, and reads that on a worker. */
void pw_paste_read_async (GInputStream *stream,
                          const PwPuzzle *in_view,
                          GAsyncReadyCallback callback,
                          gpointer data);
PwPaste *pw_paste_read_finish (GAsyncResult *result, GError **error);

/* Jump notation under a comment that names the puzzle, so that it can be pasted again. */
char *pw_paste_print_notation (const PwPuzzle *puzzle, const PwRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwPaste, pw_paste_free)
