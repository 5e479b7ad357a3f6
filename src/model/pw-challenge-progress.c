/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-challenge-progress.h"

#include "core/solver/pw-challenges.h"

PwChallengeProgress
pw_challenge_count_progress (PwResults *results)
{
  PwChallengeProgress progress = { .n_all = pw_challenge_count () };

  for (int i = 0; i < progress.n_all; i++)
    {
      PwChallenge challenge = pw_challenge_get (i);

      progress.n_passed += pw_results_has_pass (results, &challenge.puzzle);
      progress.n_crowned += pw_results_has_crown (results, &challenge.puzzle, challenge.par);
    }
  return progress;
}

int
pw_challenge_find_next (PwResults *results, const PwPuzzle *after)
{
  int first = after != NULL && after->is_challenge ? pw_challenge_find (after) + 1 : 0;

  for (int i = 0; i < pw_challenge_count (); i++)
    {
      int index = (first + i) % pw_challenge_count ();
      PwChallenge challenge = pw_challenge_get (index);

      if (!pw_results_has_pass (results, &challenge.puzzle))
        return index;
    }
  return -1;
}
