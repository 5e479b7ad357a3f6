/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games are won by keeping the pegs together and clearing the far parts of the board first. So a
 * position's penalty falls with each pair of neighbouring pegs, and rises with each peg's distance
 * from the finish. With a pattern, the same goes for the holes that differ from it. */

#include "core/solver/pw-beam.h"

#include "core/solver/pw-fast-path.h"

#include <math.h>

#define NODES_PER_POLL 1024
#define NODES_PER_LESSON 32
#define PAIR_BONUS 16
#define DISTANCE_PENALTY 2
#define MISFIT_PENALTY 32
#define FEW 6

/* How many positions are weighed for each one that is kept, at most. */
#define CHOICE 12

typedef struct
{
  PwHoles pegs;
  guint32 parent;
  gint16 penalty; /* relative to the start */
  PwJumpIndex jump;
} Node;

typedef struct
{
  const PwSpace *space;
  PwSieve *sieve;
  const PwBudget *budget;
  int width;
  PwHoles pattern;
  int hole_penalty[PW_MAX_HOLES];

  Node *nodes; /* the kept ones of each depth, one depth after another */
  int n_nodes;
  Node *children;
  int n_children;
  PwHoles *seen; /* keys of children; a collision merely lets a twin through */
  int seen_bits;
} Beam;

static void
weigh_holes (Beam *self)
{
  const PwSpaceGoal *goal = &self->space->goal;
  const PwBoard *board = goal->board;
  double column = 0;
  double row = 0;

  PW_FOREACH_HOLE (hole, goal->finishes)
    {
      column += (double) board->column[hole] / pw_holes_count (goal->finishes);
      row += (double) board->row[hole] / pw_holes_count (goal->finishes);
    }
  PW_FOREACH_HOLE (hole, board->holes)
    {
      double x = board->column[hole] - column;
      double y = board->row[hole] - row;
      double squared = x * x + y * y - (board->grid == PW_GRID_HEX ? x * y : 0);

      self->hole_penalty[hole] = (int) (DISTANCE_PENALTY * sqrt (squared));
    }
}

/* For a hole's neighbours this beats a population count, which not every processor has. */
static inline int
count_few (PwHoles holes)
{
  int n = 0;

#pragma GCC unroll 6
  for (int i = 0; i < FEW; i++, holes &= holes - 1)
    n += holes != 0;
  return G_LIKELY (holes == 0) ? n : n + pw_holes_count (holes);
}

static inline int
peg_penalty (const Beam *self, PwHole hole, PwHoles others)
{
  return self->hole_penalty[hole]
         - PAIR_BONUS * count_few (self->space->goal.board->neighbours[hole] & others);
}

/* What the penalty rises by with @jump. */
static inline int
jump_penalty (const Beam *self, PwJump jump, PwHoles before, PwHoles after)
{
  PwHoles wrong = before ^ self->pattern;
  PwHole changed[] = { jump.from, jump.over, jump.to };
  int rise = 0;

  if (self->pattern == 0)
    return peg_penalty (self, jump.to, after) - peg_penalty (self, jump.from, before)
           - peg_penalty (self, jump.over, after & ~pw_holes_of (jump.to));

  for (gsize i = 0; i < G_N_ELEMENTS (changed); i++)
    {
      int penalty = MISFIT_PENALTY + peg_penalty (self, changed[i], wrong);

      wrong ^= pw_holes_of (changed[i]);
      rise += pw_holes_has (wrong, changed[i]) ? penalty : -penalty;
    }
  return rise;
}

PW_FAST_PATH static void
expand (Beam *self, int index, int n_pegs)
{
  const PwSpace *space = self->space;
  Node parent = self->nodes[index];
  PwImages images = pw_space_images (space, parent.pegs);
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_space_list (space, parent.pegs, jumps);

  if (self->sieve != NULL)
    {
      PwTally slack = pw_sieve_slack (self->sieve, parent.pegs);

      n_jumps = pw_sieve_sift (self->sieve, &slack, n_pegs, jumps, n_jumps);
    }

  for (int i = 0; i < n_jumps; i++)
    {
      PwJump jump = space->goal.board->jumps[jumps[i]];
      PwHoles key = pw_space_key_after (space, &images, jumps[i]);
      PwHoles *seen = &self->seen[pw_space_hash (key) >> (64 - self->seen_bits)];
      PwHoles pegs = parent.pegs ^ space->flip[jumps[i]].of[0];
      int penalty;

      if (*seen == key)
        continue;
      *seen = key;
      penalty = parent.penalty + jump_penalty (self, jump, parent.pegs, pegs);
      self->children[self->n_children++] = (Node){ pegs, index, (gint16) penalty, jumps[i] };
    }
}

/* A counting sort that keeps only the best, with all the hopeless ones in the last bin. */
static void
keep_best (Beam *self)
{
  int place[256 + 1] = { 0 };
  int least = G_MAXINT;

  for (int i = 0; i < self->n_children; i++)
    least = MIN (least, self->children[i].penalty);
  for (int i = 0; i < self->n_children; i++)
    place[MIN (self->children[i].penalty - least, 255) + 1]++;
  for (int bin = 1; bin < 256; bin++)
    place[bin] += place[bin - 1];

  for (int i = 0; i < self->n_children; i++)
    {
      int rank = place[MIN (self->children[i].penalty - least, 255)]++;

      if (rank < self->width)
        self->nodes[self->n_nodes + rank] = self->children[i];
    }
  self->n_nodes += MIN (self->n_children, self->width);
}

/* Adds the next depth, from the nodes from @first on. Returns FALSE if there is none. */
static gboolean
advance (Beam *self, int first)
{
  int n_pegs = pw_holes_count (self->nodes[first].pegs);

  self->n_children = 0;
  for (int i = first; i < self->n_nodes && self->n_children < CHOICE * self->width; i++)
    {
      if (i % NODES_PER_POLL == 0 && pw_budget_is_spent (self->budget))
        return FALSE;
      if (self->sieve != NULL && (i + 1) % NODES_PER_LESSON == 0)
        pw_sieve_learn (self->sieve, self->nodes[i].pegs);
      expand (self, i, n_pegs);
    }
  keep_best (self);
  return self->n_children > 0;
}

static int
count_strays (const PwSpace *space, PwHoles pegs)
{
  return count_few (pegs & ~space->goal.finishes);
}

gboolean
pw_beam_search (const PwSpace *space, PwSieve *sieve, int width, const PwBudget *budget, PwRun *run)
{
  int n_jumps = pw_position_count (&run->start) - space->goal.n_pegs;
  int seen_bits = (int) g_bit_storage (CHOICE * (gulong) width);
  Node *nodes = g_new (Node, 1 + (gsize) n_jumps * width);
  Node *children = g_new (Node, CHOICE * (gsize) width + PW_MAX_BOARD_JUMPS);
  PwHoles *seen = g_new0 (PwHoles, (gsize) 1 << seen_bits);
  PwHoles pattern = pw_space_goal_is_pattern (&space->goal) ? space->goal.finishes : 0;
  Beam beam = {
    space, sieve, budget, width, pattern, { 0 }, nodes, 1, children, 0, seen, seen_bits
  };
  gboolean has_won;
  int best = 0;

  weigh_holes (&beam);
  nodes[0] = (Node){ run->start.pegs };
  for (run->n_jumps = 0; run->n_jumps < n_jumps; run->n_jumps++)
    {
      int next = beam.n_nodes;

      if (!advance (&beam, best))
        break;
      best = next;
    }

  for (int i = best + 1; i < beam.n_nodes && run->n_jumps == n_jumps; i++)
    if (count_strays (space, nodes[i].pegs) < count_strays (space, nodes[best].pegs))
      best = i;
  has_won = run->n_jumps == n_jumps && count_strays (space, nodes[best].pegs) == 0;
  for (int i = run->n_jumps - 1; i >= 0; i--, best = (int) nodes[best].parent)
    run->jumps[i] = space->goal.board->jumps[nodes[best].jump];

  g_free (seen);
  g_free (children);
  g_free (nodes);
  return has_won;
}
