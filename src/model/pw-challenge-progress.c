/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-challenge-progress.h"

#include "core/packs/pw-challenges.h"

PwChallengeProgress
pw_challenge_count_progress (PwResults *results)
{
  PwChallengeProgress progress = { .n_all = pw_pack_challenges.n_levels };

  for (int i = 0; i < progress.n_all; i++)
    {
      const PwLevel *level = &pw_pack_challenges.levels[i];
      PwPuzzle puzzle = pw_level_get_puzzle (level);

      progress.n_passed += pw_results_has_pass (results, &puzzle);
      progress.n_crowned += pw_results_has_crown (results, &puzzle, level->par);
    }
  return progress;
}

const PwLevel *
pw_challenge_find_next (PwResults *results, const PwPuzzle *after)
{
  const PwPack *pack = &pw_pack_challenges;
  const PwLevel *last = after != NULL && after->is_challenge ? pw_challenge_find (after) : NULL;
  int first = last != NULL ? (int) (last - pack->levels) + 1 : 0;

  for (int i = 0; i < pack->n_levels; i++)
    {
      const PwLevel *level = &pack->levels[(first + i) % pack->n_levels];
      PwPuzzle puzzle = pw_level_get_puzzle (level);

      if (!pw_results_has_pass (results, &puzzle))
        return level;
    }
  return NULL;
}
