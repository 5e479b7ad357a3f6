/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packs/pw-pack.h"
#include "model/pw-results.h"

/* How far the player has come with pw_pack_challenges. */

typedef struct
{
  int n_passed;
  int n_crowned;
  int n_all;
  const PwLevel *first_due; /* or NULL */
} PwChallengeProgress;

/* Of @chapter or, if that is NULL, of all. */
PwChallengeProgress pw_challenge_count_progress (PwResults *results, const PwChapter *chapter);

/* The first challenge that is not yet passed, or NULL. If @after is a challenge, the
 * search begins behind it and wraps round. It may be any puzzle, or NULL. */
const PwLevel *pw_challenge_find_next (PwResults *results, const PwPuzzle *after);
