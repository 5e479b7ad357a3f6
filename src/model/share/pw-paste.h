/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-readings.h"
#include "model/share/pw-named-run.h"

#include <gio/gio.h>

/* What a text that was pasted, dropped or given on the command line turns out to hold. */

typedef enum
{
  PW_PASTE_TOO_LONG,
  PW_PASTE_CODES, /* good, bad or both */
  PW_PASTE_OTHER, /* jumps, a position or nothing */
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

  GPtrArray *runs; /* of the good codes, one for each person who posted it */
  guint n_dropped; /* earlier ones, past the number of runs that is kept */
  PwBadCodes bad_codes[PW_N_CODE_STATUSES];

  PwReadings *readings; /* of any other text */
} PwPaste;

/* Bare jumps are also tried on @in_view and on the board of the daily @today. */
PwPaste *pw_paste_read (GBytes *bytes, const PwPuzzle *in_view, int today);
void pw_paste_free (PwPaste *self);

/* Takes in no more of @stream than the longest text allowed, and reads that on a worker. */
void pw_paste_read_async (GInputStream *stream,
                          const PwPuzzle *in_view,
                          int today,
                          GAsyncReadyCallback callback,
                          gpointer data);
PwPaste *pw_paste_read_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwPaste, pw_paste_free)
