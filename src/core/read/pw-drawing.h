/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-row.h"

/* Finds rows of symbols in a text, less their labels and frames. See pw-diagram.h for what they
 * mean. */

typedef struct
{
  gsize start; /* of its lines, in bytes */
  gsize end;
  GArray *glyphs; /* PwGlyph, in reading order */
  int n_rows;

  /* The labels above the columns, if it has them and numbers beside the rows too. */
  int n_columns;
  int first_x;
  int label_pitch;
} PwDrawing;

/* An array of PwDrawing, of at most @max. Those that are too small for a board are left out. */
GArray *pw_drawings_find (const char *text, guint max);
