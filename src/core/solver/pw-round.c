/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game played backwards, with pegs and gaps exchanged, is again a game, of the same jumps. One of
 * the two is often many times easier to decide, and nobody knows beforehand which. */

#include "core/solver/pw-round.h"

#include "core/solver/pw-beam.h"
#include "core/solver/pw-team.h"

#define ENDLESS G_MAXINT32

/* Most wins need only a narrow beam, so from here on the prover gets more and more of a round.
 * A beam no wider than one that has failed is left out. */
#define WIDE 256
#define WIDE_SHARE 4

enum
{
  FORWARD,
  BACKWARD,
  N_WAYS
};

typedef struct
{
  PwProver *provers[N_WAYS];
  gint64 width;
  const PwBudget *budget;

  GMutex lock; /* guards the rest, and the budget */
  int n_taken;
  int n_finished;
  PwVerdict verdict;
  PwRun *run;
} Round;

PwVerdict
pw_round_one_way (PwProver *prover, gint64 width, const PwBudget *budget, PwRun *run)
{
  gint64 beam_width = width <= WIDE ? width : width / WIDE_SHARE;

  if ((width <= WIDE || beam_width > WIDE) && beam_width <= PW_BEAM_MAX_WIDTH
      && pw_beam_search (prover->space, prover->sieve, (int) beam_width, budget, run))
    return PW_VERDICT_WINNABLE;
  return pw_prover_search (prover, width * PW_ROUND_NODES_PER_WIDTH, budget, run);
}

static PwVerdict
search_back_from (PwProver *prover,
                  PwHoles ending,
                  gint64 width,
                  const PwBudget *budget,
                  PwRun *run)
{
  PwRun inverse = { { run->start.board, run->start.board->holes ^ ending } };
  PwVerdict verdict = pw_round_one_way (prover, width, budget, &inverse);

  for (run->n_jumps = 0; run->n_jumps < inverse.n_jumps; run->n_jumps++)
    run->jumps[run->n_jumps] = inverse.jumps[inverse.n_jumps - 1 - run->n_jumps];
  return verdict;
}

PwVerdict
pw_round_backwards (PwProver *prover,
                    PwSpaceGoal goal,
                    gint64 width,
                    const PwBudget *budget,
                    PwRun *run)
{
  gint64 share = MAX (width / pw_holes_count (goal.finishes), 1);
  PwVerdict for_all = PW_VERDICT_LOST;

  if (pw_space_goal_is_pattern (&goal))
    return search_back_from (prover, goal.finishes, width, budget, run);

  PW_FOREACH_HOLE (hole, goal.finishes)
    {
      PwVerdict verdict = search_back_from (prover, pw_holes_of (hole), share, budget, run);

      if (verdict == PW_VERDICT_WINNABLE)
        return verdict;
      if (verdict == PW_VERDICT_UNKNOWN)
        for_all = verdict;
    }
  return for_all;
}

static gboolean
is_over (gpointer data)
{
  Round *self = data;
  gboolean has_ended;

  g_mutex_lock (&self->lock);
  has_ended = self->verdict != PW_VERDICT_UNKNOWN || self->n_finished == N_WAYS
              || pw_budget_is_spent (self->budget);
  g_mutex_unlock (&self->lock);
  return has_ended;
}

/* Is called with the lock, and lets go of it meanwhile. */
static void
take_turn (Round *self, int way, gint64 width)
{
  const PwBudget budget = { is_over, self };
  PwRun run = { self->run->start };
  PwVerdict verdict;

  if (self->verdict != PW_VERDICT_UNKNOWN)
    return;

  g_mutex_unlock (&self->lock);
  verdict = way == FORWARD
                ? pw_round_one_way (self->provers[way], width, &budget, &run)
                : pw_round_backwards (self->provers[way], self->provers[FORWARD]->space->goal,
                                      width, &budget, &run);
  g_mutex_lock (&self->lock);

  if (verdict != PW_VERDICT_UNKNOWN)
    {
      self->verdict = verdict;
      *self->run = run;
    }
}

static void
work (gpointer data, int number)
{
  Round *self = data;

  g_mutex_lock (&self->lock);
  while (self->n_taken < N_WAYS)
    {
      int way = self->n_taken++;

      take_turn (self, way, self->width);

      /* It may as well go on while it waits for the other thread. */
      if (++self->n_finished < N_WAYS && self->n_taken == N_WAYS)
        take_turn (self, way, ENDLESS);
    }
  g_mutex_unlock (&self->lock);
}

PwVerdict
pw_round_both_ways (PwProver *forward,
                    PwProver *backward,
                    gint64 width,
                    const PwBudget *budget,
                    PwRun *run)
{
  Round round = { { forward, backward }, width, budget, .run = run };

  run->n_jumps = 0;
  g_mutex_init (&round.lock);
  pw_team_run (MIN (pw_team_count (), N_WAYS), work, &round);
  g_mutex_clear (&round.lock);
  return round.verdict;
}
