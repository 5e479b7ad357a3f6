/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-random.h"
#include "core/generator/pw-seen.h"
#include "core/pw-search.h"

/* The puzzle that a hunt is after. */
typedef struct
{
  const PwBoard *board;
  int fewest_pegs;
  int most_pegs;
  int difficulty;      /* see pw_grade() */
  gboolean has_target; /* which then lies on the puzzle's axis */
  const PwSeen *seen;  /* starts that it must not be, or NULL */
} PwClassicWish;

/* Sets @solution to a win of the puzzle that came nearest in a fixed amount of work. A target is
 * where that ends. Returns FALSE only if the budget ended before there was one. */
gboolean pw_classic_hunt (const PwClassicWish *wish,
                          PwRandom *random,
                          const PwBudget *budget,
                          PwRun *solution);
