/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-remix-hop.h"

#include "core/coach/pw-grade.h"
#include "core/generator/pw-hop-hunt.h"

/* Work is counted in graded positions, so that the result does not depend on the machine's speed.
 * Only the fullest hexagons lead to more than MAX_POSITIONS. */
#define MAX_POSITIONS 350000
#define EFFORT 900000
#define PATIENCE 60

/* The simulated player is the quicker judge of a large puzzle, and of any that it often wins. One
 * that it seldom wins looks to it like one that cannot be cleared. */
#define MANY_POSITIONS 15000
#define SELDOM_WON 600

/* For a model that cannot be graded, or whose pegs make no other puzzle. */
#define STAND_IN_EMPTY_HOLES 2
#define STAND_IN_EFFORT 200000

static void
wish_for_the_like (PwHopWish *wish, const PwHopGrade *model)
{
  wish->difficulty = pw_grade (&(PwPuzzle){ model->solution.start }).difficulty;
  wish->aiming = model->n_positions > MANY_POSITIONS || wish->difficulty < SELDOM_WON
                     ? PW_AIMING_FIRST
                     : PW_AIMING_LAST;
  wish->is_only_solved = model->n_positions > MANY_POSITIONS;
  wish->lowest_odds = 0;
  wish->highest_odds = G_MAXUINT64;
  wish->lowest_par = model->solution.n_jumps - 1;
  wish->highest_par = model->solution.n_jumps + 1;
  wish->fewest_pops = MIN (model->pops, 2);
}

gboolean
pw_remix_hop (const PwPosition *like, guint32 seed, const PwBudget *budget, PwRun *solution)
{
  g_autoptr (PwHopSet) taken = pw_hop_set_new ();
  PwRandom random = { seed };
  PwHuntResult result = PW_HUNT_NOTHING;
  PwHopGrade model, found;

  /* A model that is lost, or too big to grade, counts as hard. */
  PwHopWish wish = {
    .lowest_odds = 200,
    .highest_odds = 1000000,
    .lowest_par = 4,
    .highest_par = PW_MAX_RUN_JUMPS,
    .max_positions = MAX_POSITIONS,
    .taken = taken,
    .patience = PATIENCE,
  };

  pw_hop_set_add (taken, like);
  if (pw_hop_grade (like, MAX_POSITIONS, budget, &model) && model.odds > 0)
    {
      wish_for_the_like (&wish, &model);
      result = pw_hop_hunt (like, &wish, EFFORT - model.n_positions, &random, budget, &found);
      wish.aiming = PW_AIMING_LAST;
    }

  /* Three colours look best, but two are far quicker to find on the donut. */
  for (int n_colours = 3; result == PW_HUNT_NOTHING; n_colours = 2)
    {
      PwPosition pegs = pw_hop_hunt_mix (like->board, n_colours, STAND_IN_EMPTY_HOLES, &random);

      if (pw_budget_is_spent (budget))
        return FALSE;
      result = pw_hop_hunt (&pegs, &wish, STAND_IN_EFFORT, &random, budget, &found);
    }

  *solution = found.solution;
  return TRUE;
}
