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
#include "core/solver/pw-key-filter.h"
#include "core/solver/pw-spread.h"

#define MAX_BYTES ((gsize) 208 * 1024 * 1024)

static void
sweep_down (PwGraph *self, PwSpreader *spreader, PwHoles start, int last, gboolean counts_ways)
{
  PwSearchLayer *layer = &self->layers[pw_holes_count (start)];
  gsize slot;

  *layer = pw_search_layer_new (&self->allowance, 1, counts_ways);
  slot = pw_search_layer_add (layer, start);
  if (counts_ways)
    layer->values[slot].low = 1;
  pw_search_layer_pack (layer);

  for (; layer > &self->layers[last]; layer--)
    {
      layer[-1] = pw_spreader_forwards (spreader, layer);
      pw_search_layer_drop_values (layer);
      pw_search_layer_pack (&layer[-1]);
    }
}

/* Spares most of the lookups that would fail. */
static void
drop_strangers (PwSearchLayer *reached, const PwSearchLayer *table)
{
  PwKeyFilter filter = pw_key_filter_new (table);
  gsize n_kept = 0;

  for (gsize i = 0; i < reached->n_keys && pw_allowance_step (reached->allowance); i++)
    {
      reached->keys[n_kept] = reached->keys[i];
      n_kept += pw_key_filter_passes (filter, reached->keys[i]);
    }
  reached->n_keys = n_kept;
  g_free (filter.words);
}

/* Leaves in the packed layer @reached what @table has too, with the table's values. */
static void
keep_common (PwGraph *self, PwSearchLayer *reached, const PwSearchLayer *table)
{
  gsize most = MIN (reached->n_keys, table->n_keys);
  PwSearchLayer common = pw_search_layer_new (&self->allowance, most, TRUE);

  self->allowance.has_run_out |= common.n_slots < most;
  drop_strangers (reached, table);
  for (gsize i = 0; i < reached->n_keys && pw_allowance_step (&self->allowance); i++)
    {
      gsize slot = pw_search_layer_find (table, reached->keys[i]);

      pw_search_layer_prefetch (
          table, reached->keys[MIN (i + PW_SEARCH_LAYER_LOOKAHEAD, reached->n_keys - 1)]);
      if (table->keys[slot] != 0)
        {
          common.keys[common.n_keys] = table->keys[slot];
          common.values[common.n_keys++] = table->values[slot];
        }
    }
  pw_search_layer_clear (reached);
  pw_search_layer_pack (&common);
  *reached = common;
}

static void
sweep_up (PwGraph *self, PwSpreader *spreader, int first, int last)
{
  for (PwSearchLayer *layer = &self->layers[first]; layer < &self->layers[last]; layer++)
    {
      PwSearchLayer earlier = pw_spreader_backwards (spreader, layer, &layer[1]);

      pw_search_layer_drop_values (layer);
      keep_common (self, &layer[1], &earlier);
      pw_search_layer_clear (&earlier);
    }
}

/* Replaces the layer opposite @n_pegs with the inverse of that one, whose values it takes over. */
static void
invert (PwGraph *self, int n_pegs)
{
  const PwBoard *board = self->space->goal.board;
  PwSearchLayer *layer = &self->layers[n_pegs];
  PwSearchLayer *opposite = &self->layers[board->n_holes - n_pegs];

  pw_search_layer_clear (opposite);
  *opposite = pw_search_layer_new (&self->allowance, layer->n_keys, FALSE);
  self->allowance.has_run_out |= opposite->n_slots < layer->n_keys;
  for (gsize i = 0; i < layer->n_keys && pw_allowance_step (&self->allowance); i++)
    opposite->keys[i] = layer->keys[i] ^ board->holes;
  pw_search_layer_pack (opposite);
  if (!self->allowance.has_run_out)
    opposite->values = g_steal_pointer (&layer->values);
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
  PwSearchLayer ends = pw_search_layer_new (&self->allowance, PW_MAX_HOLES, TRUE);

  if (pw_space_goal_is_pattern (goal))
    ends.values[pw_search_layer_add (&ends, goal->finishes)].low++;
  else
    PW_FOREACH_HOLE (hole, goal->finishes)
      ends.values[pw_search_layer_add (&ends, pw_space_key (self->space, pw_holes_of (hole)))]
          .low++;

  sweep_down (self, spreader, start, goal->n_pegs, FALSE);
  keep_common (self, &self->layers[goal->n_pegs], &ends);
  pw_search_layer_clear (&ends);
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
  for (PwSearchLayer *layer = self->layers; layer <= &self->layers[PW_MAX_HOLES]; layer++)
    {
      self->n_positions += layer->n_keys;
      if (layer->values != NULL)
        self->n_solutions = layer->values[0];
    }
  return g_steal_pointer (&self);
}

void
pw_graph_free (PwGraph *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->layers); i++)
    pw_search_layer_clear (&self->layers[i]);
  g_free (self->space);
  g_free (self);
}
