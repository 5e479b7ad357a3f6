/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/read/pw-naming.h"

/* Cuts any text into what may be holes, what joins them, and the words around them. */

typedef enum
{
  PW_TOKEN_END,
  PW_TOKEN_LINE_END,
  PW_TOKEN_STOP, /* of a sentence, or a semicolon */
  PW_TOKEN_COLON,
  PW_TOKEN_COMMA,
  PW_TOKEN_OPEN,
  PW_TOKEN_CLOSE,
  PW_TOKEN_DASH,

  PW_TOKEN_CELL,
  PW_TOKEN_NUMBER,
  PW_TOKEN_LETTER,

  PW_TOKEN_TO,         /* or an arrow */
  PW_TOKEN_OVER,       /* the next hole is jumped over */
  PW_TOKEN_OVER_AFTER, /* the last hole is, as Turkish says it */
  PW_TOKEN_TAKES,      /* the next hole is jumped over or into */
  PW_TOKEN_DIRECTION,  /* its name holds the signs of its steps to the right and down */

  PW_TOKEN_BACK_ARROW,
  PW_TOKEN_FROM, /* a word like any other, but in "to d4 from d2" */

  PW_TOKEN_WORD,
} PwTokenKind;

/* What a Turkish ending makes of a hole. */
typedef enum
{
  PW_CASE_NONE,
  PW_CASE_FROM,
  PW_CASE_TO,
} PwCase;

/* What a word makes of a number before it. */
typedef enum
{
  PW_COUNTS_NOTHING,
  PW_COUNTS_THINGS,   /* "14 pegs" */
  PW_COUNTS_OR_MOVES, /* "13 jumps", but "13 jumps over 14" */
  PW_COUNTS_OR_NAMES, /* "1 peg", but "the 4 peg to the 1 hole" */
  PW_COUNTS_RANGE,    /* and after it: "pages 12-14" */
} PwCounting;

typedef struct
{
  PwTokenKind kind;
  gsize start; /* in bytes */
  gsize end;
  PwName name;
  guint hash; /* the same for the same word, in any case */
  PwCounting counting;
  PwCase ending;
} PwToken;

/* An array of PwToken that begins with a line end and has two PW_TOKEN_END after the last. Comments
 * are left out, but with @hashes_number a "#" before a number begins none. */
GArray *pw_tokens_read (const char *text, gboolean hashes_number);

static inline gboolean
pw_token_ends_clause (const PwToken *self)
{
  return self->kind <= PW_TOKEN_COMMA;
}

/* Whether it tells what the hole after it is to the hole before it. */
static inline gboolean
pw_token_joins (const PwToken *self)
{
  return self->kind == PW_TOKEN_DASH || self->kind == PW_TOKEN_TO || self->kind == PW_TOKEN_OVER
         || self->kind == PW_TOKEN_TAKES;
}

static inline gboolean
pw_token_touches_next (const PwToken *self)
{
  return self[0].end == self[1].start;
}
