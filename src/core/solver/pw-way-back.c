/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A sweep visits every position that lies so many jumps before the lost one, depth first, so that
 * its memory is bounded. All of them have one class and so one goal, and what the prover learns
 * from one serves the rest. A sweep that leaves some undecided is repeated with twice the effort,
 * since a single easy win makes every hard proof at that depth needless. */

#include "core/solver/pw-way-back.h"

#include "core/solver/pw-analysis.h"
#include "core/solver/pw-fast-path.h"
#include "core/solver/pw-search-layer.h"
#include "core/solver/pw-solver-steps.h"

/* Nearly all are lost, and most are proven so in less time than a beam would take. */
#define GLANCE_NODES 256

/* Once there is a way, its rivals get no more effort than this. */
#define RIVAL_WIDTH 128

/* Keeps the table of visited positions to 16 MiB. */
#define MOST_VISITS_TO_GROW_FOR (1 << 18)

typedef struct
{
  PwSolver *solver;
  PwProver *prover;
  PwAllowance allowance;
  GArray *ways;
  gint64 width;
  gint64 n_visits;

  PwDeadEnds visited; /* what it forgets is merely visited again */
  gboolean has_reached_depth;
  gboolean has_undecided;
  PwRun back; /* filled from its end */
} Sweep;

static gboolean
has_way_to (const Sweep *self, PwHoles key)
{
  for (guint i = 0; i < self->ways->len; i++)
    if (pw_space_key (self->prover->space, g_array_index (self->ways, PwWayBack, i).back.start.pegs)
        == key)
      return TRUE;
  return FALSE;
}

static void
decide (Sweep *self, PwHoles pegs, PwHoles key)
{
  PwProver *prover = self->prover;
  const PwBudget *budget = self->allowance.budget;
  PwRun run = { { prover->board, pegs } };
  PwVerdict verdict;

  if (pw_dead_ends_has (&prover->dead_ends, key) || has_way_to (self, key)
      || !pw_allowance_check (&self->allowance))
    return;

  verdict = pw_prover_search (prover, GLANCE_NODES, budget, &run);
  if (verdict == PW_VERDICT_UNKNOWN)
    verdict = pw_solver_attempt (self->solver, prover->space->goal, self->width, budget, &run);

  self->has_undecided |= verdict == PW_VERDICT_UNKNOWN;
  if (verdict == PW_VERDICT_LOST)
    {
      pw_dead_ends_add (&prover->dead_ends, key);
      pw_dead_ends_make_room (&prover->dead_ends, self->n_visits, budget);
    }
  else if (verdict == PW_VERDICT_WINNABLE)
    {
      PwWayBack way = { self->back, run };

      way.back.start = run.start;
      g_array_append_val (self->ways, way);
    }
}

static gboolean
is_first_visit (Sweep *self, PwHoles key)
{
  if (pw_dead_ends_has (&self->visited, key))
    return FALSE;

  self->n_visits++;
  pw_dead_ends_add (&self->visited, key);
  pw_dead_ends_make_room (&self->visited, MIN (self->n_visits, MOST_VISITS_TO_GROW_FOR),
                          self->allowance.budget);
  return TRUE;
}

/* Jumps that share no hole are taken back in one order only: the other is @asleep. */
PW_FAST_PATH static void
take_back (Sweep *self, PwHoles pegs, int n_more, PwJumpSet asleep)
{
  const PwSpace *space = self->prover->space;
  const PwBoard *board = space->goal.board;
  PwImages images = pw_space_images (space, pegs);
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_space_list_except (space, board->holes ^ pegs, &asleep, jumps);

  self->has_reached_depth |= n_more == 1 && n_jumps > 0;
  for (int i = 0;
       i < n_jumps && self->ways->len < PW_MAX_WAYS_BACK && pw_allowance_step (&self->allowance);
       i++)
    {
      PwHoles earlier = pegs ^ space->flip[jumps[i]].of[0];
      PwJumpSet still_asleep = asleep;
      PwHoles key;

      if (n_more == 1 && pw_sieve_rejects (self->prover->sieve, earlier))
        continue;

      key = pw_space_key_after (space, &images, jumps[i]);
      pw_jump_set_intersect (&still_asleep, &space->apart[jumps[i]]);
      pw_jump_set_add (&asleep, jumps[i]);
      if (!is_first_visit (self, key))
        continue;

      self->back.jumps[n_more - 1] = board->jumps[jumps[i]];
      if (n_more == 1)
        decide (self, earlier, key);
      else
        take_back (self, earlier, n_more - 1, still_asleep);
    }
}

/* Whether a position at the sweep's depth can be won. */
static PwVerdict
search_depth (Sweep *self, PwHoles pegs)
{
  self->has_reached_depth = FALSE;
  self->width = PW_FIRST_WIDTH;
  do
    {
      self->has_undecided = FALSE;
      pw_dead_ends_init (&self->visited);
      take_back (self, pegs, self->back.n_jumps, (PwJumpSet){ 0 });
      pw_dead_ends_clear (&self->visited);
      self->width *= 2;
    }
  while (self->has_undecided && !self->allowance.has_run_out
         && (self->ways->len == 0 || self->width <= RIVAL_WIDTH));

  if (self->ways->len > 0)
    return PW_VERDICT_WINNABLE;
  return self->allowance.has_run_out ? PW_VERDICT_UNKNOWN : PW_VERDICT_LOST;
}

/* @holes and all that a chain of jumps joins to them. No jump empties or fills such an island. */
static PwHoles
find_islands (const PwBoard *board, PwHoles holes)
{
  PwHoles before;

  do
    {
      before = holes;
      for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
        {
          PwHoles line =
              pw_holes_of (jump->from) | pw_holes_of (jump->over) | pw_holes_of (jump->to);

          holes |= (holes & line) != 0 ? line : 0;
        }
    }
  while (holes != before);
  return holes;
}

/* The goal of every earlier position. It has no finishes if the class or the islands, which they
 * all share, rule them out. */
static PwSpaceGoal
find_shared_goal (const PwPuzzle *puzzle)
{
  const PwPosition *start = &puzzle->start;
  const PwBoard *board = start->board;
  PwHoles pattern = pw_goal_get_pattern (puzzle->goal);
  PwHoles islands = find_islands (board, start->pegs);
  PwHoles finishes;

  if (pattern != 0)
    {
      gboolean is_allowed = pw_board_class_of (board, start->pegs ^ pattern) == 0
                            && find_islands (board, pattern) == islands;

      return (PwSpaceGoal){ board, is_allowed ? pattern : 0, pw_holes_count (pattern) };
    }

  finishes = pw_analysis_finishes_by_class (start, pw_goal_get_target (puzzle->goal)) & islands;
  if (find_islands (board, pw_holes_of (pw_holes_first (finishes))) != islands)
    finishes = 0;
  return pw_solver_narrow_goal (board, finishes);
}

PwVerdict
pw_way_back_list (PwSolver *solver, const PwPuzzle *puzzle, const PwBudget *budget, GArray *ways)
{
  PwSpaceGoal goal = find_shared_goal (puzzle);
  int n_pegs = pw_position_count (&puzzle->start);
  Sweep sweep = { .solver = solver, .allowance.budget = budget, .ways = ways };

  if (goal.finishes == 0)
    return PW_VERDICT_LOST;

  /* Nothing is won without a jump, so an earlier position needs more pegs than the goal. */
  sweep.prover = pw_solver_get_prover (solver, goal);
  for (int depth = MAX (goal.n_pegs - n_pegs, 0) + 1; n_pegs + depth < goal.board->n_holes; depth++)
    {
      PwVerdict verdict;

      sweep.back.n_jumps = depth;
      verdict = search_depth (&sweep, puzzle->start.pegs);
      if (verdict != PW_VERDICT_LOST || !sweep.has_reached_depth)
        return verdict;
    }
  return PW_VERDICT_LOST;
}
