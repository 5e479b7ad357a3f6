/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-classic-hunt.h"

typedef enum
{
  PW_DIFFICULTY_EASY,
  PW_DIFFICULTY_MEDIUM,
  PW_DIFFICULTY_HARD,
} PwDifficulty;

/* A size, and a grade that is drawn from the band of @difficulty. */
PwClassicWish
pw_remix_classic_wish (const PwBoard *board, PwDifficulty difficulty, PwRandom *random);

/* Makes a new puzzle on a classic board: the start of @solution, which plays it down to one peg.
 * The same seed gives the same puzzle. Returns FALSE only if the budget ends first. */
gboolean pw_remix_classic (const PwBoard *board,
                           PwDifficulty difficulty,
                           guint32 seed,
                           const PwBudget *budget,
                           PwRun *solution);
