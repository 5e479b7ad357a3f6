/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Two fronts grow towards each other, in the order of their scores. Along a solution of n moves the
 * two scores of each position add up to n. So while n is less than the sum of the fronts' next
 * scores, every position of it is in one front or the other, and it shows as a move between them.
 *
 * A front is built anew for each higher score, and always the one that cost less. */

#include "core/solver/pw-shortest.h"

#include "core/solver/pw-analysis.h"
#include "core/solver/pw-front.h"
#include "core/solver/pw-move-beam.h"

#define FIRST_WORK 4096
#define GROWTH 8            /* how much more than the dearer front a new one may take */
#define TRIAL_WORK 20000    /* for the potential of regions alone */
#define WORK_PER_WIDTH 2048 /* of a front, for each position of the beam's width */
#define FIRST_WIDTH 64
#define FIRST_KEYS 512

enum
{
  START,
  GOAL,
  N_ENDS
};

typedef struct
{
  PwSide *side;
  PwFront front;
  gint64 cost; /* of the last try, whether or not that gave a front */
  gsize size;
  gboolean has_failed;
  gboolean is_stuck;
} End;

typedef struct
{
  const PwSpace *space;
  const PwShortestOptions *options;
  const PwBudget *budget;
  PwHole mover;
  End ends[N_ENDS];
  gsize width; /* of the last beam */
  PwShortest result;
} Search;

static void
report (const Search *self)
{
  if (self->options->report != NULL)
    self->options->report (&self->result, self->options->data);
}

/* The first stop may be any image of a root. */
static void
take_solution (Search *self, const PwHoles *stops, int n_moves)
{
  PwRun run = { self->result.run.start };
  PwImages roots = pw_space_images (self->space, stops[0]);
  int symmetry = 0;

  while (roots.of[symmetry] != run.start.pegs
         && (self->mover == PW_NO_HOLE || !pw_moves_link (&run, self->mover, roots.of[symmetry])))
    symmetry++;
  for (int i = 1; i <= n_moves; i++)
    pw_moves_link (&run, PW_NO_HOLE, pw_space_images (self->space, stops[i]).of[symmetry]);

  self->result.run = run;
  self->result.n_moves = n_moves;
  report (self);
}

static void
take_meeting (Search *self, int own, const PwFront *front, PwMeeting meeting)
{
  const PwMoveTable *tables[N_ENDS];
  PwHoles stops[N_ENDS][PW_MAX_RUN_JUMPS + 1];
  int n_moves[N_ENDS];

  tables[own] = &front->table;
  tables[!own] = &self->ends[!own].front.table;
  n_moves[own] = meeting.own_moves;
  n_moves[!own] = meeting.opposite_moves;
  if (n_moves[START] + n_moves[GOAL] >= self->result.n_moves)
    return;

  for (int end = 0; end < N_ENDS; end++)
    pw_move_table_trace (tables[end], self->ends[end].side->rules, meeting.pegs, n_moves[end],
                         stops[end]);
  for (int i = 1; i <= n_moves[GOAL]; i++)
    stops[START][n_moves[START] + i] = stops[GOAL][n_moves[GOAL] - i];
  take_solution (self, stops[START], n_moves[START] + n_moves[GOAL]);
}

static gsize
count_spare_bytes (const Search *self)
{
  gsize most = self->options->most_bytes != 0 ? self->options->most_bytes : PW_SHORTEST_USUAL_BYTES;
  gsize n_slots = self->ends[START].front.table.n_slots + self->ends[GOAL].front.table.n_slots;

  return most - MIN (most, n_slots * PW_MOVE_TABLE_SLOT_SIZE);
}

static int
add_next_scores (const Search *self)
{
  return self->ends[START].front.next_score + self->ends[GOAL].front.next_score;
}

/* Goes half the way to the next move, and leaves the rest to whichever front is then the smaller.
 */
static int
choose_horizon (const Search *self, int own)
{
  const End *end = &self->ends[own];
  int per_move = end->side->potential->per_move;
  int step = self->result.at_least * per_move + 1 - add_next_scores (self);

  if (step > per_move * 2 / 3)
    step = MIN (step + 1, per_move) / 2;
  return end->front.next_score - 1 + (end->has_failed ? 1 : MAX (step, 1));
}

static void
raise_bound (Search *self)
{
  int per_move = self->ends[START].side->potential->per_move;
  int bound = MIN ((add_next_scores (self) + per_move - 1) / per_move, self->result.n_moves);

  if (bound > self->result.at_least)
    {
      self->result.at_least = bound;
      report (self);
    }
}

static void
advance (Search *self, int own)
{
  End *end = &self->ends[own];
  const End *other = &self->ends[!own];
  gsize room = MIN (count_spare_bytes (self) / PW_FRONT_BYTES_PER_KEY, G_MAXINT32);
  PwFrontOrder order = {
    .horizon = choose_horizon (self, own),
    .opposite = &other->front,
    .most_moves = self->result.n_moves - 1,
    .enough_moves = self->result.at_least,
    .most_work = GROWTH * MAX (FIRST_WORK, MAX (end->cost, other->cost)),
    .most_keys = MIN (room, GROWTH * MAX (FIRST_KEYS, MAX (end->size, other->size))),
    .budget = self->budget,
  };
  PwMeeting meeting;
  PwFront front;
  PwFrontEnding ending = pw_front_build (&front, end->side, &order, &meeting);

  if (meeting.pegs != 0)
    take_meeting (self, own, &front, meeting);

  if (ending == PW_FRONT_WHOLE)
    {
      pw_front_clear (&end->front);
      *end = (End){ end->side, front, front.work, front.n_keys };
      raise_bound (self);
      return;
    }

  end->is_stuck = order.horizon == end->front.next_score
                  && (ending == PW_FRONT_TOO_MANY_MOVES
                      || (ending == PW_FRONT_FULL && order.most_keys == room));
  end->has_failed = TRUE;
  end->cost = MAX (end->cost, front.work);
  end->size = MAX (end->size, front.n_keys);
  pw_front_clear (&front);
}

/* Returns FALSE if memory allows no wider beam than the last. */
static gboolean
try_beam (Search *self, gsize width)
{
  gsize n_jumps = pw_position_count (&self->result.run.start) - self->space->goal.n_pegs;
  PwHoles stops[PW_MAX_RUN_JUMPS + 1];
  int n_moves;

  width = MIN (width, count_spare_bytes (self) / PW_MOVE_BEAM_BYTES_PER_POSITION / n_jumps);
  if (width < 2 * self->width)
    return FALSE;

  self->width = width;
  n_moves = pw_move_beam_search (self->ends[START].side, width, self->result.n_moves - 1,
                                 self->budget, stops);
  if (n_moves >= 0)
    take_solution (self, stops, n_moves);
  return TRUE;
}

static gboolean
goes_on (const Search *self)
{
  return !pw_shortest_is_settled (&self->result) && !pw_budget_is_spent (self->budget);
}

/* Grows the fronts until the next would cost more than @most_work, or neither can grow. */
static void
close_in (Search *self, gint64 most_work)
{
  const End *start = &self->ends[START];
  const End *goal = &self->ends[GOAL];

  while (goes_on (self) && !(start->is_stuck && goal->is_stuck))
    {
      int own = start->is_stuck || (!goal->is_stuck && goal->cost < start->cost) ? GOAL : START;

      if (self->ends[own].cost > most_work)
        break;
      if (!try_beam (self, self->ends[own].cost / WORK_PER_WIDTH))
        advance (self, own);
    }
}

static void
search_with (Search *self, PwPotentialKind kind, gint64 most_work)
{
  g_autofree PwPotential *potential =
      pw_potential_new (self->space, self->result.run.start.pegs, kind);

  for (End *end = self->ends; end < self->ends + N_ENDS; end++)
    {
      end->side->potential = potential;
      *end = (End){ end->side, pw_front_new (end->side) };
    }
  close_in (self, most_work);
  for (End *end = self->ends; end < self->ends + N_ENDS; end++)
    pw_front_clear (&end->front);

  /* No proof is to be had, but a shorter solution may be. */
  if (self->ends[START].is_stuck && self->ends[GOAL].is_stuck)
    while (goes_on (self) && try_beam (self, GROWTH * self->width))
      ;
}

/* The fronts meet only by a move, and this puzzle may need none. */
static void
take_free_finish (Search *self)
{
  const PwSpaceGoal *goal = &self->space->goal;
  const GArray *roots = self->ends[START].side->roots;

  for (guint i = 0; i < roots->len; i++)
    {
      const PwHoles *root = &g_array_index (roots, PwHoles, i);

      if (pw_holes_count (*root) == goal->n_pegs && (*root & ~goal->finishes) == 0)
        take_solution (self, root, 0);
    }
}

static PwShortest
assume (const PwPuzzle *puzzle, const PwShortestOptions *options, PwHole mover)
{
  const PwRun *known = options->known;
  PwShortest result = { { puzzle->start }, PW_MAX_RUN_JUMPS + 1 };

  if (options->fewer_than > 0)
    result.n_moves = options->fewer_than;
  if (known != NULL)
    {
      result.run = *known;
      result.n_moves =
          pw_run_count_moves (known) - (known->n_jumps > 0 && known->jumps[0].from == mover);
    }
  return result;
}

PwShortest
pw_shortest_find (const PwPuzzle *puzzle, const PwShortestOptions *options, const PwBudget *budget)
{
  const PwRun *played = options->played;
  PwHole mover =
      played != NULL && played->n_jumps > 0 ? played->jumps[played->n_jumps - 1].to : PW_NO_HOLE;
  PwSpaceGoal goal = pw_analysis_goal_by_class (puzzle);
  PwHoles pegs = puzzle->start.pegs;
  g_autofree PwSpace *space = pw_space_new (goal, pegs);
  g_autoptr (PwSide) start = pw_side_new_start (space, pegs, mover);
  g_autoptr (PwSide) finish = pw_side_new_goal (space, pegs);
  Search self = {
    space,
    options,
    budget,
    mover,
    { { start }, { finish } },
    FIRST_WIDTH / 2,
    assume (puzzle, options, mover),
  };

  take_free_finish (&self);
  if (goal.finishes == 0 || pw_holes_count (pegs) <= goal.n_pegs || pegs == goal.board->holes)
    self.result.at_least = self.result.n_moves;

  if (goes_on (&self))
    search_with (&self, PW_POTENTIAL_REGIONS, TRIAL_WORK);
  if (goes_on (&self))
    search_with (&self, PW_POTENTIAL_BLEND, G_MAXINT64);
  return self.result;
}
