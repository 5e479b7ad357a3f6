/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-hop-solver.h"

#include "core/hop/pw-hop-space.h"

/* An A* search. Positions wait in buckets by the moves that led to them plus a lower bound on the
 * moves still needed to clear them. No jump lowers that bound by more than one, so a position is
 * expanded only once its shortest way is known, and the first clear is a shortest one. If there is
 * no clear, the search meets every position that matters, and the best of them is the answer. */

/* Each move takes a peg and the bound never exceeds the pegs, so the sum is at most the holes. */
#define N_BUCKETS (PW_MAX_HOLES + 1)

/* The shortest known way to a position. */
typedef struct
{
  guint parent;
  guint8 from;
  guint8 to;
  guint8 moves;
  guint8 bucket;
} Arrival;

typedef struct
{
  PwHopSpace *space;
  GArray *arrivals;           /* by position number */
  GArray *buckets[N_BUCKETS]; /* stacks of position numbers */
  guint best;
  PwScore best_score;
  PwPuzzle puzzle;
} Search;

/* A move jumps one peg and pops at most one colour. So each faded peg takes a move, and so does
 * each colour, unless all its pegs, a line's worth at least, are jumped. */
static int
moves_needed (const PwPosition *position)
{
  PwHoles faded = position->pegs;
  int n_colours = 0;
  int n_faded;

  for (int i = 0; i < PW_N_COLOURS; i++)
    {
      faded &= ~position->coloured[i];
      n_colours += position->coloured[i] != 0;
    }
  n_faded = pw_holes_count (faded);
  return MAX (n_faded, MIN (n_colours, PW_SHORTEST_LINE));
}

/* Without pops, the best that can follow is to jump all pegs but one. */
static gboolean
might_improve (const Search *search, const PwPosition *position, int moves)
{
  if (search->best_score.left > 1 || !pw_hop_has_faded (position))
    return TRUE;
  return search->best_score.left == 1
         && moves + pw_position_count (position) - 1 < search->best_score.moves;
}

static void
arrive (Search *search, const PwPosition *position, Arrival arrival)
{
  PwScore score = { .moves = arrival.moves };
  guint number;

  if (pw_hop_space_add (search->space, position, &number))
    g_array_set_size (search->arrivals, number + 1);
  else if (g_array_index (search->arrivals, Arrival, number).moves <= arrival.moves)
    return;

  arrival.bucket = arrival.moves + moves_needed (position);
  g_array_index (search->arrivals, Arrival, number) = arrival;
  g_array_append_val (search->buckets[arrival.bucket], number);

  score.left = score.distance = pw_position_count (position);
  if (pw_puzzle_rank (&search->puzzle, &score, &search->best_score) < 0)
    {
      search->best = number;
      search->best_score = score;
    }
}

static void
expand (Search *search, guint parent)
{
  PwPosition position = pw_hop_space_get (search->space, parent);
  int moves = g_array_index (search->arrivals, Arrival, parent).moves;
  PwHopStep steps[PW_HOP_MAX_STEPS];
  int n_steps;

  if (!might_improve (search, &position, moves))
    return;

  n_steps = pw_hop_space_list (search->space, &position, steps);
  for (const PwHopStep *step = steps; step < steps + n_steps; step++)
    if (might_improve (search, &step->next, moves + 1))
      arrive (search, &step->next, (Arrival){ parent, step->jump.from, step->jump.to, moves + 1 });
}

/* Returns FALSE if the budget ended first. */
static gboolean
empty_buckets (Search *search, const PwBudget *budget)
{
  guint n_taken = 0;

  for (int i = 0; i < N_BUCKETS; i++)
    for (GArray *bucket = search->buckets[i]; bucket->len > 0 && search->best_score.left > 0;)
      {
        guint number = g_array_index (bucket, guint, bucket->len - 1);

        if (pw_hop_should_stop (budget, n_taken++))
          return FALSE;

        g_array_set_size (bucket, bucket->len - 1);
        /* A position that was reached again by a shorter way has moved to an earlier bucket. */
        if (g_array_index (search->arrivals, Arrival, number).bucket == i)
          expand (search, number);
      }
  return TRUE;
}

static void
retrace (const Search *search, guint number, PwRun *run)
{
  Arrival arrival;

  if (number == 0)
    return;

  arrival = g_array_index (search->arrivals, Arrival, number);
  retrace (search, arrival.parent, run);
  pw_run_append (run, arrival.from, arrival.to);
}

/* The best position of a search that was cut short may still have jumps. */
static void
play_out (PwRun *run)
{
  PwPosition position = pw_run_end (run);
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  while (pw_rules_list (&position, jumps) > 0)
    {
      run->jumps[run->n_jumps++] = jumps[0];
      pw_rules_apply (&position, jumps[0], NULL);
    }
}

PwBest
pw_hop_solve (const PwPosition *position, const PwBudget *budget)
{
  g_autoptr (PwHopSpace) space = pw_hop_space_new (position->board);
  g_autoptr (GArray) arrivals = g_array_new (FALSE, FALSE, sizeof (Arrival));
  Search search = { space, arrivals, .best_score = { G_MAXINT, G_MAXINT },
                    .puzzle.start = *position };
  PwPosition start = pw_hop_space_fade (space, position);
  PwBest best = { .run.start = *position };

  for (int i = 0; i < N_BUCKETS; i++)
    search.buckets[i] = g_array_new (FALSE, FALSE, sizeof (guint));

  arrive (&search, &start, (Arrival){ 0 });
  best.proven = empty_buckets (&search, budget);
  retrace (&search, search.best, &best.run);
  play_out (&best.run);

  for (int i = 0; i < N_BUCKETS; i++)
    g_array_unref (search.buckets[i]);
  return best;
}
