/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-challenge-progress.h"

#include "core/packs/pw-challenges.h"

PwChallengeProgress
pw_challenge_count_progress (PwResults *results, const PwChapter *chapter)
{
  const PwLevel *levels = chapter != NULL ? chapter->levels : pw_pack_challenges.levels;
  PwChallengeProgress progress = { .n_all = chapter != NULL ? chapter->n_levels
                                                            : pw_pack_challenges.n_levels };

  for (const PwLevel *level = levels; level < levels + progress.n_all; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);

      if (pw_results_has_pass (results, &puzzle))
        {
          progress.n_passed++;
          progress.n_crowned += pw_results_has_crown (results, &puzzle, level->par);
        }
      else if (progress.first_due == NULL)
        progress.first_due = level;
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
