/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nearly every hole is changed by the first line that is tried, and then needs no search of its
 * own. For one that is left, a classic search marches the pegs towards it, and turns back where
 * Conway's count for his solitaire army shows that they are too few or too far to arrive. */

#include "core/coach/pw-reach.h"

#include "core/hop/pw-hop-space.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-dead-ends.h"

#define NODES_PER_POLL 512

/* A peg's worth by its distance. As each is the sum of the next two, no jump raises the total. */
static const int worth_at[] = { 233, 144, 89, 55, 34, 21, 13, 8, 5, 3, 2, 1, 1 };

typedef struct
{
  const PwSpace *space;
  const PwBudget *budget;
  PwHoles changed; /* in any line so far */
  gint64 n_nodes;

  PwHole hole;
  PwHoles partners; /* a peg in one of these must be left, for the hole to change */
  int cost[PW_MAX_BOARD_JUMPS];
  PwDeadEnds dead_ends;
} March;

/* The next jump to try: the cheapest, which it takes off the list. */
static int
take_cheapest (const March *self, PwJumpIndex *jumps, int n_jumps)
{
  int best = 0;
  int jump;

  for (int i = 1; i < n_jumps; i++)
    if (self->cost[jumps[i]] < self->cost[jumps[best]])
      best = i;
  jump = jumps[best];
  jumps[best] = jumps[n_jumps - 1];
  return jump;
}

/* Whether the hole is proven never to change. A jump that was in vain is @asleep for as long as its
 * holes are left alone, as in the prover. */
static gboolean
is_in_vain (March *self, PwHoles pegs, int n_to_go, int slack, PwJumpSet asleep)
{
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps;

  if (n_to_go <= 0 || slack < 0 || (pegs & self->partners) == 0
      || pw_dead_ends_has (&self->dead_ends, pegs))
    return TRUE;
  if (++self->n_nodes % NODES_PER_POLL == 0)
    {
      if (pw_budget_is_spent (self->budget))
        return FALSE;
      pw_dead_ends_make_room (&self->dead_ends, self->n_nodes, self->budget);
    }

  n_jumps = pw_space_list_except (self->space, pegs, &asleep, jumps);
  for (int i = 0; i < n_jumps; i++)
    self->changed |= self->space->flip[jumps[i]].of[0];
  if (pw_holes_has (self->changed, self->hole))
    return FALSE;

  for (; n_jumps > 0; n_jumps--)
    {
      int jump = take_cheapest (self, jumps, n_jumps);
      PwJumpSet still_asleep = asleep;

      pw_jump_set_intersect (&still_asleep, &self->space->apart[jump]);
      if (!is_in_vain (self, pegs ^ self->space->flip[jump].of[0], n_to_go - 1,
                       slack - self->cost[jump], still_asleep))
        return FALSE;
      pw_jump_set_add (&asleep, jump);
    }
  pw_dead_ends_add (&self->dead_ends, pegs);
  return TRUE;
}

static void
weigh_holes (const PwBoard *board, PwHole centre, int worth[PW_MAX_HOLES])
{
  PwHoles seen = 0;
  PwHoles ring = pw_holes_of (centre);

  for (gsize distance = 0; ring != 0; distance++)
    {
      PwHoles next = 0;

      PW_FOREACH_HOLE (hole, ring)
        {
          worth[hole] = worth_at[MIN (distance, G_N_ELEMENTS (worth_at) - 1)];
          next |= board->neighbours[hole];
        }
      seen |= ring;
      ring = next & ~seen;
    }
}

static gboolean
never_changes (March *self, const PwPuzzle *puzzle, PwHole hole)
{
  const PwBoard *board = puzzle->start.board;
  PwHoles pegs = puzzle->start.pegs;
  gboolean has_peg = pw_holes_has (pegs, hole);
  int worth[PW_MAX_HOLES] = { 0 };
  int slack = -worth_at[0] - (has_peg ? worth_at[1] : 0); /* a peg needs a neighbour */
  gboolean is_proven;

  weigh_holes (board, hole, worth);
  PW_FOREACH_HOLE (peg, pegs)
    slack += worth[peg];

  self->hole = hole;
  self->partners = has_peg ? 0 : pw_analysis_family (board, hole);
  for (int i = 0; i < board->n_jumps; i++)
    {
      PwJump jump = board->jumps[i];

      self->cost[i] = worth[jump.from] + worth[jump.over] - worth[jump.to];
      if (has_peg && (jump.from == hole || jump.over == hole))
        self->partners |= pw_analysis_family (board, jump.from == hole ? jump.over : jump.from);
    }

  pw_dead_ends_init (&self->dead_ends);
  is_proven = is_in_vain (self, pegs, pw_holes_count (pegs) - pw_goal_count_pegs (puzzle->goal),
                          slack, (PwJumpSet){ 0 });
  pw_dead_ends_clear (&self->dead_ends);
  return is_proven;
}

static PwHoles
find_unchanging_classic (const PwPuzzle *puzzle, PwHoles holes, const PwBudget *budget)
{
  const PwBoard *board = puzzle->start.board;
  g_autofree PwSpace *space = pw_space_new ((PwSpaceGoal){ board, board->holes, 1 }, 0);
  March march = { space, budget };
  PwHoles unchanging = 0;

  PW_FOREACH_HOLE (hole, holes)
    if (!pw_holes_has (march.changed, hole) && never_changes (&march, puzzle, hole))
      unchanging |= pw_holes_of (hole);
  return unchanging;
}

/* A walk through the games of Peg Hop, for as long as something is awaited. */
typedef struct
{
  PwHopSpace *space;
  const PwBudget *budget;
  PwHoles awaited_holes;
  gboolean awaits_pop;
} Walk;

/* Whether every game from @position was seen, with something still awaited. */
static gboolean
walk (Walk *self, const PwPosition *position)
{
  PwHopStep steps[PW_HOP_MAX_STEPS];
  guint number;
  int n_steps;

  if ((self->awaited_holes == 0 && pw_hop_has_faded (position))
      || !pw_hop_space_add (self->space, position, &number))
    return TRUE;
  if (pw_hop_should_stop (self->budget, number))
    return FALSE;

  n_steps = pw_hop_space_list (self->space, position, steps);
  for (const PwHopStep *step = steps; step < steps + n_steps; step++)
    {
      self->awaited_holes &= ~((position->pegs ^ step->next.pegs) | pw_holes_of (step->jump.to));
      self->awaits_pop &= pw_holes_has (step->next.pegs, step->jump.to);
    }
  if (self->awaited_holes == 0 && !self->awaits_pop)
    return FALSE;

  for (int i = 0; i < n_steps; i++)
    if (!walk (self, &steps[i].next))
      return FALSE;
  return TRUE;
}

static gboolean
walk_from (Walk *self, const PwPosition *position)
{
  g_autoptr (PwHopSpace) space = pw_hop_space_new (position->board);
  PwPosition faded = pw_hop_space_fade (space, position);
  gboolean is_complete;

  self->space = space;
  is_complete = walk (self, &faded);
  self->space = NULL;
  return is_complete;
}

PwHoles
pw_reach_find_unchanging (const PwPuzzle *puzzle, PwHoles holes, const PwBudget *budget)
{
  Walk hop = { .budget = budget, .awaited_holes = holes };

  if (holes == 0)
    return 0;
  if (!pw_position_is_hop (&puzzle->start))
    return find_unchanging_classic (puzzle, holes, budget);
  return walk_from (&hop, &puzzle->start) ? hop.awaited_holes : 0;
}

gboolean
pw_reach_never_pops (const PwPosition *position, const PwBudget *budget)
{
  Walk hop = { .budget = budget, .awaits_pop = TRUE };

  return walk_from (&hop, position);
}
