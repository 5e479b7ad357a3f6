/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"
#include "core/read/pw-reading-error.h"

/* What speaks for a reading. Each outweighs all that stand before it. */
typedef enum
{
  PW_MERIT_USUAL = 1 << 0,    /* a diagram's symbols and lines mean what they mostly do */
  PW_MERIT_PLAYABLE = 1 << 1, /* a diagram has a jump left */
  PW_MERIT_TODAY = 1 << 2,
  PW_MERIT_IN_VIEW = 1 << 3,
  PW_MERIT_PASSES = 1 << 4,
  PW_MERIT_WINS = 1 << 5,
  PW_MERIT_HINTED = 1 << 6, /* the text says how it names the holes, or draws a peg */
  PW_MERIT_WHOLE = 1 << 7,  /* no jump follows its win, or a diagram is first taken so */
  PW_MERIT_NAMED = 1 << 8,  /* the text names the board */
  PW_MERIT_STATED = 1 << 9, /* the text spells or draws the start */
} PwMerit;

/* Where the start of a reading comes from. */
typedef enum
{
  PW_START_INFERRED,
  PW_START_DRAWN,
  PW_START_PEGS_ID,
  PW_START_SPELT, /* in notation, by the text or the caller */
} PwStartSource;

/* One thing that a text may mean: a game or, without jumps, a puzzle. */
typedef struct
{
  PwPuzzle puzzle;
  PwRun run;
  PwStartSource source;
  const PwNaming *naming; /* NULL without jumps */
  char peg[8];            /* the symbol of a diagram that was taken for a peg, or "" */
  guint merits;           /* PwMerit */
  int remark_line;        /* where something like a jump was taken for a remark, or 0 */
} PwReading;

#define PW_MAX_READINGS 24

/* All that a text may mean, or why it means nothing. It holds the boards. */
typedef struct
{
  GArray *all;    /* PwReading, the best first, and none a mirror image of another */
  guint n_likely; /* so many at the head are as good as the first */

  /* Without a reading. */
  PwReadingError error;
  PwBoard *error_board; /* on which a jump is illegal, if the text was surely meant for it */
  GError *puzzle_error; /* for PW_READING_BAD_PUZZLE */
} PwReadings;

PwReadings *pw_readings_new (void);
PwReadings *pw_readings_ref (PwReadings *self);
void pw_readings_unref (PwReadings *self);

/* Keeps a copy of @reading in its place. Of equals, the first that was added stays ahead. */
void pw_readings_add (PwReadings *self, const PwReading *reading);

/* Counts the likely ones, once all are added. */
void pw_readings_settle (PwReadings *self);

static inline const PwReading *
pw_readings_get (const PwReadings *self, guint index)
{
  return &g_array_index (self->all, PwReading, index);
}

/* Whether the start or the naming of the holes was inferred, so that the player should be told. */
gboolean pw_reading_is_inferred (const PwReading *self);

/* How it was written, in English. */
char *pw_reading_describe_notation (const PwReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwReadings, pw_readings_unref)
