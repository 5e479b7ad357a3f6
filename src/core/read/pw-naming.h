/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

/* How the name of a hole is written, whatever board it is on. */
typedef enum
{
  PW_SPELLING_CELL,    /* d2 */
  PW_SPELLING_PAIR,    /* (3,5) */
  PW_SPELLING_NUMBER,  /* 17 */
  PW_SPELLING_LETTER,  /* C */
  PW_SPELLING_DIGRAPH, /* the same, but with the two letters of a jump in one word */
} PwSpelling;

#define PW_N_SPELLINGS (PW_SPELLING_DIGRAPH + 1)

/* A cell's letter counted from 0 and its number, the numbers of a pair, or one number or letter. */
typedef struct
{
  int first;
  int second;
} PwName;

/* A way to name the holes of a board. */
typedef struct PwNaming PwNaming;

struct PwNaming
{
  const char *words; /* in English; translated in the context "naming" */
  PwSpelling spelling;
  int origin; /* the number that its counting starts from */
  PwHole (*find) (const PwNaming *self, const PwBoard *board, PwName name); /* or PW_NO_HOLE */
  const char *hint; /* a pattern for the words by which a text says that it uses this, or NULL */
};

/* The commoner come first, and the very first is Pegwise's own. */
int pw_naming_count (void);
const PwNaming *pw_naming_get (int index);

gboolean pw_naming_fits (const PwNaming *self, PwSpelling spelling);
