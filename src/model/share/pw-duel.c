/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-duel.h"

PwDuel
pw_duel_judge (PwResults *results, PwNamedRun *run)
{
  const PwPuzzle *puzzle = pw_named_run_get_puzzle (run);
  const PwResult *own = pw_results_get_best (results, puzzle);
  int order;

  if (own == NULL)
    return (PwDuel){ PW_DUEL_OPEN };

  order = pw_puzzle_rank (puzzle, &own->score, pw_named_run_get_score (run));
  if (order == 0)
    return (PwDuel){ PW_DUEL_DRAWN, own };
  return (PwDuel){ order < 0 ? PW_DUEL_WON : PW_DUEL_LOST, own };
}

PwTally
pw_duel_tally (PwResults *results, const PwFriend *friend)
{
  PwTally tally = { 0 };

  for (guint i = 0; friend != NULL && i < friend->n_dailies; i++)
    {
      PwNamedRun *run = friend->bests->pdata[i];
      PwDuel duel = pw_duel_judge (results, run);

      tally.n_dailies[duel.outcome]++;
      if (duel.own != NULL)
        {
          tally.n_played++;
          tally.n_assisted += duel.own->assisted || pw_named_run_get_shared (run)->assisted;
        }
    }
  return tally;
}
