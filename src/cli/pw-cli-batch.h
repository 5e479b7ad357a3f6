/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The fields of a line of "solve --batch". They point into it, and are NULL where it has none. */
typedef struct
{
  const char *puzzle;
  const char *finish;
  const char *extra; /* the first of any that follow */
} PwBatchRow;

/* Cuts up @line, which is valid UTF-8 and may come from a spreadsheet. */
PwBatchRow pw_cli_batch_split (char *line);

/* Whether a batch's first @row names its columns, rather than a puzzle that may be mistyped. */
gboolean pw_cli_batch_is_header (const PwBatchRow *row);
