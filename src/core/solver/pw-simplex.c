/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forget the order of the jumps, and allow fractions of them. What remains is a linear system,
 *
 *   sum of x[jump] (from + over - to) + sum of y[ending] ending = pegs,
 *   sum of y[ending] = 1,                                          x, y >= 0,
 *
 * which every winnable position satisfies. By Farkas's lemma it has no solution exactly when some
 * resource count proves the loss, and the dual simplex method ends on that count: a row of the
 * basis's inverse. Only the right side changes between positions, so each call starts from the
 * last one's basis and needs few pivots.
 *
 * The endings are the few positions from which the goal is at most four jumps away. They bind more
 * tightly than the finishes would, because a last peg at the edge is costly to bring there. A
 * pattern has such endings too. For a goal of any n pegs, each finish is an ending and the y add up
 * to n.
 *
 * The arithmetic is floating point and merely proposes: a count is rounded to integers and checked
 * exactly before it is used. An error here can cost time, but never give a wrong answer. */

#include "core/solver/pw-simplex.h"

#include "core/pw-rules.h"
#include "core/solver/pw-fast-path.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ROWS (PW_MAX_HOLES + 1)
#define MAX_ENDING_JUMPS 4
#define MAX_ENDINGS 64
#define MAX_COLUMNS (PW_MAX_BOARD_JUMPS + MAX_ENDINGS)
#define MAX_PIVOTS_PER_CALL 200
#define MAX_PIVOTS_PER_RESTART 20000 /* rounding errors add up */
#define MAX_MAGNITUDE (G_MAXINT16 / 2)
#define EPSILON 1e-6

typedef double Quad __attribute__ ((vector_size (4 * sizeof (double)), aligned (sizeof (double))));

typedef union
{
  double at[MAX_ROWS];
  Quad quads[MAX_ROWS / 4];
} Row;

typedef struct
{
  PwHoles pegs[MAX_ENDINGS];
  int length;
} Endings;

/* The rows are the holes and then the sum of the y. The columns are the jumps, then the endings. */
struct PwSimplex
{
  PwSpaceGoal goal;
  Endings endings;
  int n_endings_wanted; /* the sum of the y */
  int min_pegs;
  int n_rows;
  int n_columns;
  int n_pivots;
  double determinant;
  double cost[MAX_COLUMNS]; /* reduced */
  double value[MAX_ROWS];
  Row inverse[MAX_ROWS];
};

static inline double
times_column (const PwSimplex *self, const Row *row, int column)
{
  const PwBoard *board = self->goal.board;
  double sum = row->at[board->n_holes];

  if (column < board->n_jumps)
    {
      const PwJump *jump = &board->jumps[column];

      return row->at[jump->from] + row->at[jump->over] - row->at[jump->to];
    }
  for (PwHoles rest = self->endings.pegs[column - board->n_jumps]; rest != 0; rest &= rest - 1)
    sum += row->at[pw_holes_first (rest)];
  return sum;
}

PW_FAST_PATH static void
pivot (PwSimplex *self, int row, int column)
{
  Row *lead = &self->inverse[row];
  double element = times_column (self, lead, column);
  int n_quads = (self->n_rows + 3) / 4;

  for (int k = 0; k < n_quads; k++)
    lead->quads[k] *= 1 / element;
  self->value[row] /= element;

  for (int i = 0; i < self->n_rows; i++)
    {
      double factor = times_column (self, &self->inverse[i], column);

      if (i == row || fabs (factor) < EPSILON * EPSILON)
        continue;
#pragma GCC unroll 4
      for (int k = 0; k < n_quads; k++)
        self->inverse[i].quads[k] -= factor * lead->quads[k];
      self->value[i] -= factor * self->value[row];
    }
  self->determinant *= fabs (element);
  self->n_pivots++;
}

/* Any basis will do, with any positive costs: they serve only to keep the method from cycling. */
static void
restart (PwSimplex *self)
{
  memset (self->inverse, 0, sizeof self->inverse);
  for (int row = 0; row < self->n_rows; row++)
    self->inverse[row].at[row] = 1;
  for (int column = 0; column < self->n_columns; column++)
    self->cost[column] = 1 + (double) (pw_space_hash (column) >> 54) / 1024;
  self->determinant = 1;
  self->n_pivots = 0;

  for (int row = 0; row < self->n_rows; row++)
    for (int column = 0; column < self->n_columns; column++)
      if (fabs (times_column (self, &self->inverse[row], column)) > EPSILON)
        {
          pivot (self, row, column);
          self->cost[column] = 0;
          break;
        }
}

/* Replaces the endings with those one jump earlier, unless they are too many. */
static gboolean
lengthen (Endings *endings, const PwBoard *board)
{
  Endings earlier = { 0 };

  for (int i = 0; i < endings->length; i++)
    {
      PwPosition gaps = { board, board->holes ^ endings->pegs[i] };
      PwJump jumps[PW_MAX_BOARD_JUMPS];

      for (int n = pw_rules_list (&gaps, jumps); n-- > 0;)
        {
          PwPosition before = gaps;
          int place = 0;

          pw_rules_apply (&before, jumps[n], NULL);
          before.pegs ^= board->holes;
          while (place < earlier.length && earlier.pegs[place] != before.pegs)
            place++;
          if (place == MAX_ENDINGS)
            return FALSE;
          earlier.pegs[place] = before.pegs;
          earlier.length = MAX (earlier.length, place + 1);
        }
    }
  *endings = earlier;
  return TRUE;
}

PwSimplex *
pw_simplex_new (PwSpaceGoal goal)
{
  PwSimplex *self = g_new0 (PwSimplex, 1);

  self->goal = goal;
  self->min_pegs = goal.n_pegs;
  self->n_endings_wanted = pw_space_goal_is_pattern (&goal) ? 1 : goal.n_pegs;
  if (pw_space_goal_is_pattern (&goal))
    self->endings.pegs[self->endings.length++] = goal.finishes;
  else
    PW_FOREACH_HOLE (hole, goal.finishes)
      self->endings.pegs[self->endings.length++] = pw_holes_of (hole);
  while (self->n_endings_wanted == 1 && self->min_pegs < goal.n_pegs + MAX_ENDING_JUMPS
         && lengthen (&self->endings, goal.board))
    self->min_pegs++;

  self->n_rows = goal.board->n_holes + 1;
  self->n_columns = goal.board->n_jumps + self->endings.length;
  restart (self);
  return self;
}

int
pw_simplex_min_pegs (const PwSimplex *self)
{
  return self->min_pegs;
}

void
pw_simplex_free (PwSimplex *self)
{
  g_free (self);
}

/* The steepest edge: the row that is furthest below zero for its length. -1 if none is. */
PW_FAST_PATH static int
choose_row (const PwSimplex *self)
{
  double steepest = 0;
  int best = -1;

  for (int row = 0; row < self->n_rows; row++)
    if (self->value[row] <= -EPSILON)
      {
        Quad squares = { 0 };
        double slope;

        for (int k = 0; k < (self->n_rows + 3) / 4; k++)
          squares += self->inverse[row].quads[k] * self->inverse[row].quads[k];
        slope = self->value[row] * self->value[row]
                / (squares[0] + squares[1] + squares[2] + squares[3]);
        best = slope > steepest ? row : best;
        steepest = MAX (steepest, slope);
      }
  return best;
}

/* The ratio test. Returns -1 if no column can mend the row. */
PW_FAST_PATH static int
enter_column (PwSimplex *self, int row)
{
  double element[MAX_COLUMNS];
  int candidates[MAX_COLUMNS];
  int n_candidates = 0;
  double ratio = G_MAXDOUBLE;
  int n_columns = self->n_columns;
  int best = -1;

  for (int column = 0; column < n_columns; column++)
    {
      element[column] = times_column (self, &self->inverse[row], column);
      candidates[n_candidates] = column;
      n_candidates = element[column] < -EPSILON ? n_candidates + 1 : n_candidates;
    }
  for (int i = 0; i < n_candidates; i++)
    {
      double own = self->cost[candidates[i]] / -element[candidates[i]];

      best = own < ratio ? candidates[i] : best;
      ratio = MIN (own, ratio);
    }
  if (best >= 0)
    for (int column = 0; column < n_columns; column++)
      self->cost[column] += ratio * element[column];
  return best;
}

static int
greatest_common_divisor (int a, int b)
{
  while (b != 0)
    {
      int rest = a % b;

      a = b;
      b = rest;
    }
  return abs (a);
}

/* By Cramer's rule the row times the determinant is whole. */
static gboolean
round_weights (const PwSimplex *self, const Row *row, int weight[PW_MAX_HOLES])
{
  int n_holes = self->goal.board->n_holes;
  int magnitude = 0;
  int divisor = 0;

  for (PwHole hole = 0; hole < n_holes; hole++)
    {
      double whole = round (row->at[hole] * self->determinant);

      if (!(fabs (whole) < G_MAXINT / PW_MAX_HOLES))
        return FALSE;
      weight[hole] = (int) whole;
      divisor = greatest_common_divisor (weight[hole], divisor);
    }
  for (PwHole hole = 0; hole < n_holes; hole++)
    {
      weight[hole] /= MAX (divisor, 1);
      magnitude += abs (weight[hole]);
    }
  return magnitude < MAX_MAGNITUDE;
}

static int
sum_weights (const int weight[PW_MAX_HOLES], PwHoles pegs)
{
  int sum = 0;

  PW_FOREACH_HOLE (hole, pegs)
    sum += weight[hole];
  return sum;
}

/* The least sum that an ending has. No position's sum lies beyond the limits that it is cut to. */
static int
find_floor (const PwSimplex *self, const int weight[PW_MAX_HOLES])
{
  int least = MAX_MAGNITUDE;

  for (int i = 0; i < self->endings.length; i++)
    {
      int sum = self->n_endings_wanted * sum_weights (weight, self->endings.pegs[i]);

      least = MIN (least, sum);
    }
  return MAX (least, -MAX_MAGNITUDE);
}

static gboolean
proves_loss (const PwBoard *board, const PwResource *resource, PwHoles pegs)
{
  const int *weight = resource->weight;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    if (weight[jump->to] > weight[jump->from] + weight[jump->over])
      return FALSE;
  return sum_weights (weight, pegs) < resource->floor;
}

static void
set_right_side (PwSimplex *self, PwHoles pegs)
{
  for (int row = 0; row < self->n_rows; row++)
    self->value[row] = self->n_endings_wanted * self->inverse[row].at[self->n_rows - 1];
  PW_FOREACH_HOLE (hole, pegs)
    for (int row = 0; row < self->n_rows; row++)
      self->value[row] += self->inverse[row].at[hole];
}

gboolean
pw_simplex_refute (PwSimplex *self, PwHoles pegs, PwResource *resource)
{
  if (pw_holes_count (pegs) < self->min_pegs)
    return FALSE;
  if (self->n_pivots > MAX_PIVOTS_PER_RESTART)
    restart (self);
  set_right_side (self, pegs);

  for (int i = 0; i < MAX_PIVOTS_PER_CALL; i++)
    {
      int worst = choose_row (self);
      int column;

      if (worst < 0)
        return FALSE;

      column = enter_column (self, worst);
      if (column < 0)
        {
          *resource = (PwResource){ 0 };
          if (!round_weights (self, &self->inverse[worst], resource->weight))
            return FALSE;
          resource->floor = find_floor (self, resource->weight);
          return proves_loss (self->goal.board, resource, pegs);
        }
      pivot (self, worst, column);
    }
  return FALSE;
}
