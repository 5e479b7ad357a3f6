/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-shape.h"

/* One line of a text, as a row of a diagram. */

#define PW_MAX_GLYPHS (PW_MAX_SPAN + 5) /* with labels of two digits on both sides */
#define PW_MAX_SYMBOLS 3                /* a peg, a hole and neither */
#define PW_NO_LABEL (-1)

typedef struct
{
  gunichar symbol;
  int x; /* in the columns of a terminal */
  int row;
} PwGlyph;

typedef enum
{
  PW_ROW_OTHER,
  PW_ROW_BLANK,
  PW_ROW_RULE,
  PW_ROW_HEADER,
  PW_ROW_SYMBOLS,
} PwRowKind;

typedef struct
{
  PwRowKind kind;
  gsize start;
  gsize end;
  PwGlyph glyphs[PW_MAX_GLYPHS];
  int n_glyphs;
  int label; /* what its first glyphs are worth, if they are a label */
  int label_length;
} PwRow;

typedef struct
{
  gunichar symbols[PW_MAX_SYMBOLS];
  int n_symbols; /* counts on past those that are kept */
  gboolean is_not_hop;
} PwPalette;

/* The line of @text from @start to @end, less frames and any words beside its symbols. */
PwRow pw_row_read (const char *text, const char *start, const char *end);

gboolean pw_palette_has (const PwPalette *palette, gunichar symbol);

/* Returns whether a diagram could still be made of its symbols. */
gboolean pw_palette_add (PwPalette *palette, const PwGlyph *glyphs, int n_glyphs);
