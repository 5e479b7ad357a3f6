/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"
#include "core/read/pw-script.h"

/* How much of a script is taken for remarks. Each passes over more than the one before. */
typedef enum
{
  PW_SKIP_NOTHING,
  PW_SKIP_WEAK,
  PW_SKIP_ASIDES,
} PwSkip;

/* What comes of playing a script on one puzzle, with one naming of its holes. */
typedef struct
{
  PwRun run;            /* as far as it is legal */
  PwReadingError error; /* without a fault if the reading holds */
  gboolean is_won;
  int n_strong; /* the jumps that were written as such */
  int n_weak;   /* the others, played or not */

  gboolean has_remark; /* something like a jump was passed over */
  gsize remark_offset;
  gboolean drops_tail; /* what is written as a jump follows the last that was played */
} PwReplay;

/* Without a @puzzle, @board is full but for the hole in which the first jump lands. */
PwReplay pw_replay (const PwScript *script,
                    const char *text,
                    const PwNaming *naming,
                    const PwBoard *board,
                    const PwPuzzle *puzzle,
                    PwSkip skip);
