/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nobody knows beforehand whether a position needs the quick search for wins or the exhaustive one
 * for losses, so they take turns, in rounds that each get twice the effort of the one before. */

#include "core/solver/pw-solver.h"

#include "core/solver/pw-analysis.h"
#include "core/solver/pw-beam.h"
#include "core/solver/pw-central-table.h"
#include "core/solver/pw-central.h"
#include "core/solver/pw-round.h"
#include "core/solver/pw-shortest.h"
#include "core/solver/pw-solver-steps.h"

#define APPROACH_WIDTH 512

/* What may be kept for goals other than the one in hand. */
#define MAX_IDLE_PROVERS 15
#define MAX_IDLE_BYTES ((gsize) 20 * 1024 * 1024)

struct PwSolver
{
  GQueue provers;     /* the last used first */
  PwProver *backward; /* serves one start only */
};

PwSolver *
pw_solver_new (void)
{
  return g_new0 (PwSolver, 1);
}

void
pw_solver_free (PwSolver *self)
{
  g_queue_clear_full (&self->provers, (GDestroyNotify) pw_prover_free);
  g_clear_pointer (&self->backward, pw_prover_free);
  g_free (self);
}

static void
trim_provers (PwSolver *self)
{
  gsize idle_bytes = 0;
  GList *next;

  for (GList *link = self->provers.head; link != NULL; link = next)
    {
      PwProver *prover = link->data;
      gsize size = sizeof (PwHoles) << prover->dead_ends.bits;

      next = link->next;
      if (idle_bytes + size <= MAX_IDLE_BYTES
          && g_queue_link_index (&self->provers, link) < MAX_IDLE_PROVERS)
        {
          idle_bytes += size;
          continue;
        }
      pw_prover_free (prover);
      g_queue_delete_link (&self->provers, link);
    }
}

static int
differs_in_goal (gconstpointer prover, gconstpointer goal)
{
  const PwSpaceGoal *a = &((const PwProver *) prover)->space->goal;
  const PwSpaceGoal *b = goal;

  return a->board != b->board || a->finishes != b->finishes || a->n_pegs != b->n_pegs;
}

PwProver *
pw_solver_get_prover (PwSolver *self, PwSpaceGoal goal)
{
  GList *link = g_queue_find_custom (&self->provers, &goal, differs_in_goal);
  PwProver *prover = link != NULL ? link->data : pw_prover_new (goal);

  g_queue_remove (&self->provers, prover);
  trim_provers (self);
  g_queue_push_head (&self->provers, prover);
  return prover;
}

static PwProver *
backward_prover_for (PwSolver *self, const PwPosition *start)
{
  PwSpaceGoal goal = pw_space_goal_backward (start);

  if (self->backward != NULL && differs_in_goal (self->backward, &goal))
    g_clear_pointer (&self->backward, pw_prover_free);
  if (self->backward == NULL)
    self->backward = pw_prover_new (goal);
  return self->backward;
}

/* The last two pegs can often jump either way. A finish adds nothing to the goal if that is always
 * so, and the other way leads to a finish too. */
static gboolean
is_redundant (const PwBoard *board, PwHoles finishes, PwHole finish)
{
  for (int direction = 0; direction < board->n_directions; direction++)
    {
      PwHole hole = finish;
      int distance = 0;

      while (distance < 3 && (hole = board->neighbour[hole][direction]) != PW_NO_HOLE)
        distance++;
      if (distance >= 2 && !pw_holes_has (finishes, hole))
        return FALSE;
    }
  return TRUE;
}

PwSpaceGoal
pw_solver_narrow_goal (const PwBoard *board, PwHoles allowed)
{
  PwSpaceGoal goal = { board, allowed, 1 };

  /* Outer holes go first, which leaves a small and symmetric goal. */
  for (int n = 0; n <= PW_MAX_DIRECTIONS; n++)
    PW_FOREACH_HOLE (hole, allowed)
      if (pw_holes_count (goal.board->neighbours[hole]) == n
          && is_redundant (goal.board, goal.finishes, hole))
        goal.finishes &= ~pw_holes_of (hole);
  return goal;
}

/* A goal of one peg, with as few finishes as will do: none if a simple proof shows the loss. */
static PwSpaceGoal
winning_goal (const PwPosition *position, PwHole finish)
{
  PwHoles allowed =
      pw_analysis_finishes_by_resource (position, pw_analysis_finishes_by_class (position, finish));

  if (pw_position_count (position) > 1)
    return pw_solver_narrow_goal (position->board, allowed);
  return (PwSpaceGoal){ position->board, allowed, 1 };
}

/* The table has every winnable position that the central game can reach, so one that it lacks is
 * lost if it can be reached. That is the same as winning its inverse, which has fewer pegs. Where
 * that win is hard to find the loss is mostly easy to prove, so the two get a turn each. */
static PwVerdict
look_up_central (PwProver *prover, const PwBudget *budget, PwRun *run)
{
  PwRun inverse = { { run->start.board, run->start.board->holes ^ run->start.pegs } };
  PwVerdict verdict;

  if (pw_central_solve (prover->space, run))
    return PW_VERDICT_WINNABLE;
  if (pw_position_count (&run->start) < PW_CENTRAL_MIN_PEGS || inverse.start.pegs == 0)
    return PW_VERDICT_UNKNOWN;
  if (pw_beam_search (prover->space, prover->sieve, PW_FIRST_WIDTH / 2, budget, &inverse))
    return PW_VERDICT_LOST;

  verdict =
      pw_prover_search (prover, (gint64) PW_FIRST_WIDTH * PW_ROUND_NODES_PER_WIDTH, budget, run);
  if (verdict == PW_VERDICT_UNKNOWN
      && (pw_beam_search (prover->space, prover->sieve, 4 * PW_FIRST_WIDTH, budget, &inverse)
          || pw_prover_search (prover, G_MAXINT64, budget, &inverse) == PW_VERDICT_WINNABLE))
    return PW_VERDICT_LOST;
  return verdict;
}

PwVerdict
pw_solver_attempt (PwSolver *self,
                   PwSpaceGoal goal,
                   gint64 width,
                   const PwBudget *budget,
                   PwRun *run)
{
  PwVerdict verdict = PW_VERDICT_UNKNOWN;
  PwProver *prover;

  run->n_jumps = 0;
  if (goal.finishes == 0 || run->start.pegs == 0)
    return PW_VERDICT_LOST;

  prover = pw_solver_get_prover (self, goal);
  if (width == PW_FIRST_WIDTH && pw_central_is_goal (&goal))
    verdict = look_up_central (prover, budget, run);
  if (verdict != PW_VERDICT_UNKNOWN)
    return verdict;

  /* Most questions end here, and are spared the making of a second prover. */
  if (width == PW_FIRST_WIDTH)
    return pw_round_one_way (prover, width, budget, run);
  return pw_round_both_ways (prover, backward_prover_for (self, &run->start), width, budget, run);
}

static PwProof
simplest_proof (const PwPuzzle *puzzle)
{
  PwHoles allowed = pw_analysis_goal_by_class (puzzle).finishes;

  if (allowed == 0)
    return pw_goal_ends_game (puzzle->goal, &puzzle->start) ? PW_PROOF_SEARCH : PW_PROOF_CLASS;
  if (!pw_goal_is_pattern (puzzle->goal)
      && pw_analysis_finishes_by_resource (&puzzle->start, allowed) == 0)
    return PW_PROOF_RESOURCE;
  return PW_PROOF_SEARCH;
}

PwAnswer
pw_solver_solve (PwSolver *self, const PwPuzzle *puzzle, const PwBudget *budget)
{
  const PwPosition *position = &puzzle->start;
  PwSpaceGoal goal = pw_goal_is_pattern (puzzle->goal)
                         ? pw_analysis_goal_by_class (puzzle)
                         : winning_goal (position, pw_goal_get_target (puzzle->goal));
  PwAnswer answer = { .run.start = *position };
  gint64 width = PW_FIRST_WIDTH;

  g_return_val_if_fail (!pw_position_is_hop (position), answer);

  do
    {
      answer.verdict = pw_solver_attempt (self, goal, width, budget, &answer.run);
      width *= 2;
    }
  while (answer.verdict == PW_VERDICT_UNKNOWN && !pw_budget_is_spent (budget));

  if (answer.verdict == PW_VERDICT_LOST)
    answer.proof = simplest_proof (puzzle);
  return answer;
}

/* Plays @run on to the end of the game, and keeps it if it is longer than the best so far. */
static void
offer (PwBest *best, PwRun *run)
{
  PwPosition end = pw_run_end (run);
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  while (pw_rules_list (&end, jumps) > 0)
    {
      run->jumps[run->n_jumps++] = jumps[0];
      pw_rules_apply (&end, jumps[0], NULL);
    }
  if (run->n_jumps > best->run.n_jumps)
    best->run = *run;
}

PwBest
pw_solver_best (PwSolver *self, const PwPosition *position, const PwBudget *budget)
{
  const PwBoard *board = position->board;
  PwBest best = { .run.start = *position, .proven = pw_rules_is_over (position) };
  PwRun run = best.run;
  int floor = 1; /* no fewer pegs can be left */

  g_return_val_if_fail (!pw_position_is_hop (position), best);

  for (gint64 width = PW_FIRST_WIDTH; !best.proven; width *= 2)
    {
      int left;

      /* The first round is so short that it may ignore the budget, and give a fair run. */
      if (width > PW_FIRST_WIDTH && pw_budget_is_spent (budget))
        break;

      if (floor == 1)
        {
          if (pw_solver_attempt (self, winning_goal (position, PW_NO_HOLE), width, budget, &run)
              == PW_VERDICT_LOST)
            floor = 2;
          offer (&best, &run);
        }
      if (width <= PW_BEAM_MAX_WIDTH && pw_run_count_left (&best.run) > floor)
        {
          g_autofree PwSpace *space = pw_space_new ((PwSpaceGoal){ board, board->holes, floor }, 0);

          pw_beam_search (space, NULL, (int) width, width > PW_FIRST_WIDTH ? budget : NULL, &run);
          offer (&best, &run);
        }

      left = pw_run_count_left (&best.run);
      if (floor > 1 && left > floor)
        {
          PwProver *prover =
              pw_solver_get_prover (self, (PwSpaceGoal){ board, board->holes, left - 1 });

          if (pw_prover_search (prover, width * PW_ROUND_NODES_PER_WIDTH, budget, &run)
              == PW_VERDICT_LOST)
            floor = left;
          offer (&best, &run);
        }
      best.proven = pw_run_count_left (&best.run) == floor;
    }
  return best;
}

PwRun
pw_solver_approach (const PwPuzzle *puzzle)
{
  PwSpaceGoal goal = { puzzle->start.board, puzzle->goal.holes, pw_goal_count_pegs (puzzle->goal) };
  g_autofree PwSpace *space = pw_space_new (goal, 0);
  PwRun run = { puzzle->start };

  g_return_val_if_fail (pw_goal_is_pattern (puzzle->goal), run);

  if (!pw_goal_ends_game (puzzle->goal, &puzzle->start))
    pw_beam_search (space, NULL, APPROACH_WIDTH, NULL, &run);
  return run;
}

PwBest
pw_solver_shorten (PwSolver *self,
                   PwGoal goal,
                   const PwRun *played,
                   const PwRun *known,
                   const PwBudget *budget)
{
  PwShortest shortest;

  /* Its tables need the room. */
  trim_provers (self);
  g_clear_pointer (&self->backward, pw_prover_free);
  shortest = pw_shortest_find (&(PwPuzzle){ known->start, goal },
                               &(PwShortestOptions){ known, played }, budget);
  return (PwBest){ shortest.run, pw_shortest_is_settled (&shortest) };
}

PwBest
pw_solver_shortest (PwSolver *self, const PwPuzzle *puzzle, const PwBudget *budget)
{
  PwAnswer answer = pw_solver_solve (self, puzzle, budget);

  if (answer.verdict != PW_VERDICT_WINNABLE)
    return (PwBest){ answer.run };
  return pw_solver_shorten (self, puzzle->goal, NULL, &answer.run, budget);
}

/* @hole and its images under the symmetries of the position. */
static PwHoles
like_holes (const PwPosition *position, PwHole hole)
{
  const PwBoard *board = position->board;
  PwHoles holes = 0;

  for (int symmetry = 0; symmetry < board->n_symmetries; symmetry++)
    if (pw_board_transform (board, symmetry, position->pegs) == position->pegs)
      holes |= pw_holes_of (board->symmetry[symmetry][hole]);
  return holes;
}

PwFinishes
pw_solver_finishes (PwSolver *self, const PwPosition *position, const PwBudget *budget)
{
  PwFinishes finishes = { 0, pw_analysis_finishes_by_class (position, PW_NO_HOLE) };
  PwRun run = { *position };

  g_return_val_if_fail (!pw_position_is_hop (position), finishes);

  for (gint64 width = PW_FIRST_WIDTH; finishes.undecided != 0; width *= 2)
    {
      /* One proof for all finishes together is cheaper than one for each. */
      if (finishes.reachable == 0
          && pw_solver_attempt (self, winning_goal (position, PW_NO_HOLE), width, budget, &run)
                 == PW_VERDICT_LOST)
        return (PwFinishes){ 0 };

      PW_FOREACH_HOLE (hole, finishes.undecided)
        {
          PwHoles like = like_holes (position, hole);
          PwVerdict verdict;

          if (pw_budget_is_spent (budget))
            return finishes;
          if (hole != pw_holes_first (like))
            continue;

          verdict = pw_solver_attempt (self, winning_goal (position, hole), width, budget, &run);
          if (verdict != PW_VERDICT_UNKNOWN)
            finishes.undecided &= ~like;
          if (verdict == PW_VERDICT_WINNABLE)
            finishes.reachable |= like;
        }
    }
  return finishes;
}
