/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-random.h"
#include "core/hop/pw-hop-grader.h"
#include "core/hop/pw-hop-set.h"

/* Whether the simulated player tries a candidate before or after all its games are played out. The
 * cheaper test should come first. */
typedef enum
{
  PW_AIMING_NONE,
  PW_AIMING_FIRST,
  PW_AIMING_LAST,
} PwAiming;

/* The puzzle that a hunt is after. It should also allow a clear in more moves than par. */
typedef struct
{
  guint64 lowest_odds;
  guint64 highest_odds;
  int lowest_par;
  int highest_par;
  int fewest_pops;
  PwAiming aiming;
  int difficulty;          /* see pw_grade() */
  gboolean is_only_solved; /* quicker for a large one, but its odds and its longest clear stay 0 */

  /* These two are never bent. */
  guint max_positions;
  const PwHopSet *taken;

  guint patience; /* how many swaps in a row may bring it no nearer before the hunt starts afresh */
} PwHopWish;

typedef enum
{
  PW_HUNT_NOTHING,
  PW_HUNT_NEAR_MISS, /* a puzzle that can be cleared, the nearest to the wish that was found */
  PW_HUNT_AS_WISHED,
} PwHuntResult;

/* A nearly even mix of colours that fills all but @n_empty holes, for a hunt to rearrange. */
PwPosition pw_hop_hunt_mix (const PwBoard *board, int n_colours, int n_empty, PwRandom *random);

/* Rearranges @pegs until they meet the wish, the budget ends, or about @effort positions have been
 * graded. Unless the budget ends, the result depends on the arguments alone. */
PwHuntResult pw_hop_hunt (const PwPosition *pegs,
                          const PwHopWish *wish,
                          guint effort,
                          PwRandom *random,
                          const PwBudget *budget,
                          PwHopGrade *found);
