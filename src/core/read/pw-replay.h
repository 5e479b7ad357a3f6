/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"
#include "core/read/pw-script.h"

/* What comes of playing a script on one puzzle, with one naming of its holes. */
typedef struct
{
  PwRun run;            /* as far as it is legal */
  PwReadingError error; /* without a fault if the reading holds */
  int n_strong;         /* the jumps that were written as such */

  /* A won game has no room for another jump, so what looks like one is a remark. This is the first
   * such, if it has a fault. */
  PwReadingError remark;
} PwReplay;

/* Without a @puzzle, @board is full but for the hole in which the first jump lands. */
PwReplay pw_replay (const PwScript *script,
                    const char *text,
                    const PwNaming *naming,
                    const PwBoard *board,
                    const PwPuzzle *puzzle);
