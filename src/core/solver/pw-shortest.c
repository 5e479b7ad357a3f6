/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works up from the finishes. For each position it is enough to know the fewest moves that remain
 * and which pegs can begin them: a jump is free if it lands such a peg, and costs a move otherwise.
 * A longer way on is never better, since it could save no more than that one move. */

#include "core/solver/pw-shortest.h"

#define NO_WAY G_MAXINT

/* The fewest moves that begin with @jump. @next is the table of the layer below. */
static int
moves_through (const PwSpace *space, const PwSearchLayer *next, const PwImages *images, int jump)
{
  PwHoles key = pw_space_key_after (space, images, jump);
  gsize slot = pw_search_layer_find (next, key);
  PwOutlook outlook;
  int symmetry = 0;

  if (next->keys[slot] == 0)
    return NO_WAY;

  while ((images->of[symmetry] ^ space->flip[jump].of[symmetry]) != key)
    symmetry++;
  outlook = next->values[slot].outlook;

  /* Of the jump's three holes, only the one where it lands now has a peg. */
  return outlook.moves + ((outlook.movers & space->flip[jump].of[symmetry]) == 0);
}

/* Sets @best to a first jump of a shortest solution: one by the peg at @mover, if there is one. */
static PwOutlook
look_ahead (const PwSpace *space,
            const PwSearchLayer *next,
            PwHoles pegs,
            PwHole mover,
            PwJump *best)
{
  PwImages images = pw_space_images (space, pegs);
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_space_list (space, pegs, jumps);
  PwOutlook outlook = { NO_WAY };

  for (int i = 0; i < n_jumps; i++)
    pw_search_layer_prefetch (next, pw_space_key_after (space, &images, jumps[i]));
  for (int i = 0; i < n_jumps; i++)
    {
      PwJump jump = space->goal.board->jumps[jumps[i]];
      int moves = moves_through (space, next, &images, jumps[i]);

      if (moves > outlook.moves)
        continue;
      if (moves < outlook.moves || jump.from == mover)
        *best = jump;
      if (moves < outlook.moves)
        outlook = (PwOutlook){ moves };
      outlook.movers |= pw_holes_of (jump.from);
    }
  return outlook;
}

/* Turns a packed layer into a table of outlooks. */
static void
add_outlooks (PwGraph *graph, PwSearchLayer *layer)
{
  PwSearchLayer table = pw_search_layer_new (&graph->allowance, layer->n_keys, TRUE);
  PwJump unused;

  pw_search_layer_reserve (&table, layer->n_keys);
  for (gsize i = 0; i < layer->n_keys && pw_allowance_step (&graph->allowance); i++)
    {
      PwHoles pegs = pw_space_key (graph->space, layer->keys[i]);
      PwOutlook outlook = { 0 };

      pw_search_layer_prefetch (&table, pegs);
      if (layer > &graph->layers[graph->space->goal.n_pegs])
        outlook = look_ahead (graph->space, &layer[-1], pegs, PW_NO_HOLE, &unused);
      table.values[pw_search_layer_add (&table, pegs)].outlook = outlook;
    }
  pw_search_layer_clear (layer);
  *layer = table;
}

gboolean
pw_shortest_find (PwGraph *graph, PwHole mover, PwRun *run)
{
  PwPosition position = run->start;
  int n_pegs = pw_position_count (&position);
  int n_last = graph->space->goal.n_pegs;
  PwJump jump = { .to = mover };

  for (int i = n_last; i < n_pegs; i++)
    add_outlooks (graph, &graph->layers[i]);
  if (graph->allowance.has_run_out)
    return FALSE;

  for (run->n_jumps = 0; n_pegs > n_last; n_pegs--)
    {
      look_ahead (graph->space, &graph->layers[n_pegs - 1], position.pegs, jump.to, &jump);
      pw_rules_apply (&position, jump, NULL);
      run->jumps[run->n_jumps++] = jump;
    }
  return TRUE;
}
