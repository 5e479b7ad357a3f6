/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-rescue.h"

#include "core/coach/pw-grade.h"
#include "core/solver/pw-way-back.h"

#include <stdlib.h>

/* A full grade of every way would take seconds, so short heats first choose the finalists. */
#define GAMES_PER_HEAT 800
#define N_FINALISTS 3
#define GAMES_PER_FINALIST 1000

typedef struct
{
  const PwWayBack *way;
  int difficulty;
} Candidate;

static int
compare_candidates (const void *one, const void *other)
{
  const Candidate *a = one;
  const Candidate *b = other;

  return a->difficulty != b->difficulty ? a->difficulty - b->difficulty : (int) (a->way - b->way);
}

/* Puts the easiest first, unless the budget ends. */
static void
run_heat (Candidate *candidates, int n_candidates, PwGoal goal, const PwBudget *budget)
{
  int n_games = n_candidates > N_FINALISTS ? GAMES_PER_HEAT / n_candidates : GAMES_PER_FINALIST;

  for (int i = 0; i < n_candidates; i++)
    {
      PwPuzzle puzzle = { candidates[i].way->back.start, goal };

      candidates[i].difficulty = pw_grade_within (&puzzle, n_games, budget).difficulty;
      if (pw_budget_is_spent (budget))
        return;
    }
  qsort (candidates, n_candidates, sizeof *candidates, compare_candidates);
}

static const PwWayBack *
find_easiest (const GArray *ways, PwGoal goal, const PwBudget *budget)
{
  Candidate candidates[PW_MAX_WAYS_BACK] = { 0 };
  int n_left = (int) ways->len;

  for (int i = 0; i < n_left; i++)
    candidates[i].way = &g_array_index (ways, PwWayBack, i);
  while (n_left > 1)
    {
      run_heat (candidates, n_left, goal, budget);
      n_left = n_left > N_FINALISTS ? MAX (n_left / 3, N_FINALISTS) : 1;
    }
  return candidates[0].way;
}

PwRescue
pw_rescue_find (PwSolver *solver, const PwPuzzle *puzzle, const PwBudget *budget)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (PwWayBack));
  PwAnswer answer = pw_solver_solve (solver, puzzle, budget);
  PwRescue rescue = { answer.verdict, { puzzle->start }, answer.run };

  if (answer.verdict == PW_VERDICT_LOST)
    rescue.verdict = pw_way_back_list (solver, puzzle, budget, ways);
  if (ways->len > 0)
    {
      const PwWayBack *easiest = find_easiest (ways, puzzle->goal, budget);

      rescue.back = easiest->back;
      rescue.solution = easiest->solution;
    }
  return rescue;
}
