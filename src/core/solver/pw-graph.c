/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One sweep goes down from the start and collects what can be reached, less what resource counts
 * reject. A second comes up from the finishes, keeps only what the first one saw, and carries the
 * number of ways to finish. A key's number is the sum over all the positions that share the key, so
 * that symmetry needs no weights.
 *
 * A game played backwards, with pegs and gaps exchanged, is again a game. So where the finish is
 * the start's one gap, the second half of the graph is the first half inverted, and the two sweeps
 * turn at the middle. */

#include "core/solver/pw-graph.h"

#include "core/solver/pw-analysis.h"
#include "core/solver/pw-spread.h"

#define MAX_BYTES ((gsize) 208 * 1024 * 1024)

static void
sweep_down (PwGraph *self, PwSpreader *spreader, PwHoles start, int last, gboolean counts_ways)
{
  PwLevel *level = &self->levels[pw_holes_count (start)];
  gsize slot;

  *level = pw_level_new (&self->allowance, 1, counts_ways);
  slot = pw_level_add (level, start);
  if (counts_ways)
    level->values[slot].ways.low = 1;
  pw_level_pack (level);

  for (; level > &self->levels[last]; level--)
    {
      level[-1] = pw_spreader_forwards (spreader, level);
      pw_level_drop_values (level);
      pw_level_pack (&level[-1]);
    }
}

/* Leaves in the packed level @reached what @table has too, with the table's values. */
static void
keep_common (PwGraph *self, PwLevel *reached, const PwLevel *table)
{
  gsize most = MIN (reached->n_keys, table->n_keys);
  PwLevel common = pw_level_new (&self->allowance, most, TRUE);

  self->allowance.has_run_out |= common.n_slots < most;
  for (gsize i = 0; i < reached->n_keys && pw_allowance_step (&self->allowance); i++)
    {
      gsize slot = pw_level_find (table, reached->keys[i]);

      pw_level_prefetch (table, reached->keys[MIN (i + PW_LEVEL_LOOKAHEAD, reached->n_keys - 1)]);
      if (table->keys[slot] != 0)
        {
          common.keys[common.n_keys] = table->keys[slot];
          common.values[common.n_keys++] = table->values[slot];
        }
    }
  pw_level_clear (reached);
  pw_level_pack (&common);
  *reached = common;
}

static void
sweep_up (PwGraph *self, PwSpreader *spreader, int first, int last)
{
  for (PwLevel *level = &self->levels[first]; level < &self->levels[last]; level++)
    {
      PwLevel earlier = pw_spreader_backwards (spreader, level, &level[1]);

      pw_level_drop_values (level);
      keep_common (self, &level[1], &earlier);
      pw_level_clear (&earlier);
    }
}

/* Replaces the level opposite @n_pegs with the inverse of that one, whose values it takes over. */
static void
invert (PwGraph *self, int n_pegs)
{
  const PwBoard *board = self->space->goal.board;
  PwLevel *level = &self->levels[n_pegs];
  PwLevel *opposite = &self->levels[board->n_holes - n_pegs];

  pw_level_clear (opposite);
  *opposite = pw_level_new (&self->allowance, level->n_keys, FALSE);
  self->allowance.has_run_out |= opposite->n_slots < level->n_keys;
  for (gsize i = 0; i < level->n_keys && pw_allowance_step (&self->allowance); i++)
    opposite->keys[i] = level->keys[i] ^ board->holes;
  pw_level_pack (opposite);
  if (!self->allowance.has_run_out)
    opposite->values = g_steal_pointer (&level->values);
}

static void
build_from_half (PwGraph *self, PwSpreader *spreader, PwHoles start)
{
  int n_pegs = pw_holes_count (start);
  int middle = n_pegs / 2 + 1;

  sweep_down (self, spreader, start, middle, TRUE);
  invert (self, middle);
  sweep_up (self, spreader, middle - 1, n_pegs);
  for (int i = middle; i <= n_pegs; i++)
    invert (self, i);
}

static void
build_whole (PwGraph *self, PwSpreader *spreader, PwHoles start)
{
  const PwSpaceGoal *goal = &self->space->goal;
  PwLevel ends = pw_level_new (&self->allowance, PW_MAX_HOLES, TRUE);

  if (pw_space_goal_is_pattern (goal))
    ends.values[pw_level_add (&ends, goal->finishes)].ways.low++;
  else
    PW_FOREACH_HOLE (hole, goal->finishes)
      ends.values[pw_level_add (&ends, pw_space_key (self->space, pw_holes_of (hole)))].ways.low++;

  sweep_down (self, spreader, start, goal->n_pegs, FALSE);
  keep_common (self, &self->levels[goal->n_pegs], &ends);
  pw_level_clear (&ends);
  sweep_up (self, spreader, goal->n_pegs, pw_holes_count (start));
}

PwGraph *
pw_graph_new (const PwPuzzle *puzzle, const PwBudget *budget)
{
  const PwPosition *start = &puzzle->start;
  PwHole finish = pw_goal_get_target (puzzle->goal);
  const PwBoard *board = start->board;
  PwSpaceGoal goal = pw_analysis_goal_by_class (puzzle);
  g_autoptr (PwGraph) self = g_new0 (PwGraph, 1);
  g_autoptr (PwSpreader) spreader = NULL;

  self->space = pw_space_new (goal, start->pegs);
  self->allowance = (PwAllowance){ budget, MAX_BYTES };
  if (goal.finishes == 0 || start->pegs == 0)
    return g_steal_pointer (&self);

  spreader = pw_spreader_new (self->space);
  if (goal.finishes == (board->holes ^ start->pegs) && finish != PW_NO_HOLE
      && board->n_holes % 2 == 1)
    build_from_half (self, spreader, start->pegs);
  else
    build_whole (self, spreader, start->pegs);
  if (self->allowance.has_run_out)
    return NULL;

  /* Values are left only at the start, or at its inverse. */
  for (PwLevel *level = self->levels; level <= &self->levels[PW_MAX_HOLES]; level++)
    {
      self->n_positions += level->n_keys;
      if (level->values != NULL)
        self->n_solutions = level->values[0].ways;
    }
  return g_steal_pointer (&self);
}

void
pw_graph_free (PwGraph *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->levels); i++)
    pw_level_clear (&self->levels[i]);
  g_free (self->space);
  g_free (self);
}
