/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-hop-hunt.h"

#include "core/generator/pw-aim.h"
#include "core/hop/pw-hop-solver.h"

/* Good puzzles can be rare: one shuffled donut in a hundred can be cleared at all. But they lie
 * close together. So the hunt shuffles until it has a puzzle that can be cleared, then swaps two
 * holes at a time and keeps each swap that brings it nearer to the wish. When its patience runs
 * out, it shuffles again. */

/* A miss is in percent by which the odds are off, or in points by which the difficulty is. Any
 * other flaw weighs as much as this. */
#define FLAW 100
#define HOPELESS G_MAXUINT64

/* A candidate whose difficulty is far off is not played out. It serves only as a stepping stone. */
#define FAR_OFF 200
#define UNPROVEN 1000

/* What it costs, in graded positions, to make a candidate and look at it, and for the simulated
 * player to make a jump. */
#define EFFORT_OF_A_GLANCE 2
#define EFFORT_OF_A_JUMP 3

/* The solver's work is counted by how often it asks its budget. */
#define EFFORT_OF_AN_ASK 3000
#define MAX_ASKS 12

static void
swap (PwPosition *position, PwHole a, PwHole b)
{
  PwPeg peg = pw_position_get (position, a);

  pw_position_set (position, a, pw_position_get (position, b));
  pw_position_set (position, b, peg);
}

static void
shuffle (PwPosition *position, PwRandom *random)
{
  for (PwHole hole = position->board->n_holes - 1; hole > 0; hole--)
    swap (position, hole, pw_random_below (random, hole + 1));
}

static void
swap_any_two (PwPosition *position, PwRandom *random)
{
  PwHole a = pw_random_below (random, position->board->n_holes);
  PwHole b = pw_random_below (random, position->board->n_holes);

  swap (position, a, b);
}

/* Never 0 if @larger is indeed larger. */
static guint64
percent_over (guint64 larger, guint64 smaller)
{
  return larger > smaller ? 1 + 100 * (larger - smaller) / MAX (smaller, 1) : 0;
}

static guint64
measure_miss (const PwHopGrade *grade, const PwHopWish *wish)
{
  int par = grade->solution.n_jumps;
  guint64 n_flaws = MAX (wish->lowest_par - par, 0) + MAX (par - wish->highest_par, 0)
                    + (grade->pops < wish->fewest_pops) + (grade->longest == par);

  return FLAW * n_flaws + percent_over (wish->lowest_odds, grade->odds)
         + percent_over (grade->odds, wish->highest_odds);
}

static guint64
measure_difficulty_miss (const PwPosition *candidate, const PwHopWish *wish, guint *spent)
{
  PwAim aim = pw_aim (&(PwPuzzle){ *candidate }, wish->difficulty);

  *spent += EFFORT_OF_A_JUMP * aim.effort;
  return aim.miss;
}

static gboolean
count_ask (gpointer n_asks)
{
  return ++*(guint *) n_asks > MAX_ASKS;
}

/* Fills in only the solution, its pops and the effort. */
static void
grade_by_solving (const PwPosition *candidate, PwHopGrade *grade)
{
  guint n_asks = 1;
  PwBest best = pw_hop_solve (candidate, &(PwBudget){ count_ask, &n_asks });
  PwPosition position = *candidate;

  grade->n_positions = n_asks * EFFORT_OF_AN_ASK;
  if (!best.proven || pw_run_count_left (&best.run) > 0)
    return;

  grade->solution = best.run;
  for (int i = 0; i < best.run.n_jumps; i++)
    {
      pw_rules_apply (&position, best.run.jumps[i], NULL);
      grade->pops += !pw_holes_has (position.pegs, best.run.jumps[i].to);
    }
}

/* Stops as soon as the miss has reached @to_beat. */
static guint64
judge (const PwPosition *candidate,
       const PwHopWish *wish,
       guint64 to_beat,
       const PwBudget *budget,
       PwHopGrade *grade,
       guint *spent)
{
  guint64 miss = 0;

  if (wish->aiming == PW_AIMING_FIRST)
    miss = measure_difficulty_miss (candidate, wish, spent);
  if (miss >= to_beat)
    return HOPELESS;
  if (miss > FAR_OFF)
    return UNPROVEN + miss;

  if (wish->is_only_solved)
    grade_by_solving (candidate, grade);
  else
    pw_hop_grade (candidate, wish->max_positions, budget, grade);
  *spent += grade->n_positions;
  if (grade->solution.n_jumps == 0)
    return HOPELESS;

  miss += measure_miss (grade, wish);
  if (wish->aiming == PW_AIMING_LAST && miss < to_beat)
    miss += measure_difficulty_miss (candidate, wish, spent);
  return miss;
}

PwPosition
pw_hop_hunt_mix (const PwBoard *board, int n_colours, int n_empty, PwRandom *random)
{
  PwPosition pegs = { .board = board };
  int n_pegs = board->n_holes - n_empty;
  int first = pw_random_below (random, n_colours);

  for (PwHole hole = 0; hole < n_pegs; hole++)
    pw_position_set (&pegs, hole, 1 + (first + hole) % n_colours);

  /* Half of the mixes lean to one colour, if the one that pays for it can still make a line. */
  if (n_pegs / n_colours > PW_SHORTEST_LINE && pw_random_below (random, 2) == 0)
    pw_position_set (&pegs, 1, 1 + first);
  return pegs;
}

PwHuntResult
pw_hop_hunt (const PwPosition *pegs,
             const PwHopWish *wish,
             guint effort,
             PwRandom *random,
             const PwBudget *budget,
             PwHopGrade *found)
{
  PwPosition current = *pegs;
  guint64 current_miss = HOPELESS;
  guint64 best_miss = HOPELESS;
  guint n_failures = 0;

  for (guint spent = 0; spent < effort && best_miss > 0 && !pw_budget_is_spent (budget);)
    {
      PwPosition candidate = current;
      PwHopGrade grade = { 0 };
      guint64 miss = HOPELESS;

      if (current_miss == HOPELESS)
        shuffle (&candidate, random);
      else
        swap_any_two (&candidate, random);

      if (!pw_position_equal (&candidate, &current) && pw_rules_standing_lines (&candidate) == 0
          && !pw_hop_set_has (wish->taken, &candidate))
        miss = judge (&candidate, wish, current_miss, budget, &grade, &spent);
      spent += EFFORT_OF_A_GLANCE;

      if (miss < best_miss && grade.solution.n_jumps > 0)
        {
          best_miss = miss;
          *found = grade;
        }

      if (miss < current_miss)
        {
          current = candidate;
          current_miss = miss;
          n_failures = 0;
        }
      else if (++n_failures >= wish->patience)
        current_miss = HOPELESS;
    }

  if (best_miss == HOPELESS)
    return PW_HUNT_NOTHING;
  return best_miss == 0 ? PW_HUNT_AS_WISHED : PW_HUNT_NEAR_MISS;
}
