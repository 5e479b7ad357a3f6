/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-planner.h"

#include "core/coach/pw-grade.h"
#include "core/coach/pw-package-search.h"

/* So many jumps are left over when packages, which take their pegs in threes, do all they can. */
#define UNAVOIDABLE_LOOSE 2
#define MOST_LOOSE 8

/* How often each kind of search may ask its budget: once a position for the search for packages,
 * and once in some hundreds for the solver. */
#define PACKAGES_EFFORT 50000
#define BEGUN_EFFORT 10000
#define SOLVER_EFFORT 120

/* The simulated player makes about so many jumps in all, to compare the steps from one position. */
#define GRADING_JUMPS 2400

typedef struct
{
  PwBudget budget;
  const PwBudget *outer;
  int n_left;
} Effort;

/* A package or a single jump, from the position in question. */
typedef struct
{
  PwRun run;
  int difficulty; /* of what it leaves */
} Candidate;

static gboolean
is_used_up (gpointer data)
{
  Effort *effort = data;

  return --effort->n_left < 0 || pw_budget_is_spent (effort->outer);
}

static const PwBudget *
allow (Effort *effort, int n_polls, const PwBudget *outer)
{
  *effort = (Effort){ { is_used_up, effort }, outer, n_polls };
  return &effort->budget;
}

/* Adds to @run a way from its end, in packages and at most @max_loose other jumps. */
static gboolean
complete (PwRun *run, PwGoal goal, GArray *packages, int max_loose, const PwBudget *budget)
{
  PwRun rest;

  if (!pw_package_search (&(PwPuzzle){ pw_run_end (run), goal }, packages, max_loose, budget,
                          &rest))
    return FALSE;

  pw_run_extend (run, &rest);
  return TRUE;
}

/* Looks for a package that the last jumps have begun, and that leaves a game of packages. */
static gboolean
finish_begun (const PwPlanRequest *request, GArray *packages, const PwBudget *budget, PwRun *run)
{
  const PwRun *played = &request->played;

  for (int n_made = MIN (played->n_jumps, PW_MAX_PACKAGE_JUMPS - 1); n_made > 0; n_made--)
    {
      PwRun begun = pw_run_slice (played, played->n_jumps - n_made, played->n_jumps);

      for (guint i = 0; i < packages->len; i++)
        {
          *run = begun;
          if (pw_package_finish (&g_array_index (packages, PwPackage, i), run)
              && complete (run, request->goal, packages, UNAVOIDABLE_LOOSE, budget))
            return TRUE;
        }
    }
  return FALSE;
}

/* A run of loose jumps alone is no plan: those are better chosen one by one. */
static gboolean
plan_whole_game (const PwPlanRequest *request, GArray *packages, const PwBudget *budget, PwRun *run)
{
  PwRun mixed = { request->line.start };
  PwPlan plan = { 0 };
  Effort effort;
  int n_packages;

  if (complete (&mixed, request->goal, packages, MOST_LOOSE,
                allow (&effort, PACKAGES_EFFORT, budget)))
    plan = pw_plan_new (&mixed);

  n_packages = pw_plan_count_packages (&plan);
  if ((n_packages == 0 || plan.n_steps - n_packages > UNAVOIDABLE_LOOSE)
      && finish_begun (request, packages, allow (&effort, BEGUN_EFFORT, budget), run))
    return TRUE;

  *run = mixed;
  return n_packages > 0;
}

/* Each block once, in the first of its ways. */
static GArray *
list_ready_packages (const PwPosition *position, GArray *packages)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < packages->len; i++)
    {
      const PwPackage *package = &g_array_index (packages, PwPackage, i);
      Candidate candidate = { { *position } };
      gboolean is_new = pw_package_finish (package, &candidate.run);

      for (guint k = 0; k < candidates->len && is_new; k++)
        is_new = pw_run_end (&g_array_index (candidates, Candidate, k).run).pegs
                 != (position->pegs ^ package->block);
      if (is_new)
        g_array_append_val (candidates, candidate);
    }
  return candidates;
}

static GArray *
list_jumps (const PwPosition *position)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (position, jumps);

  for (int i = 0; i < n_jumps; i++)
    g_array_append_vals (candidates, &(Candidate){ { *position, 1, { jumps[i] } } }, 1);
  return candidates;
}

static int
compare_difficulties (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) a)->difficulty - ((const Candidate *) b)->difficulty;
}

static void
sort_by_ease (GArray *candidates, PwGoal goal)
{
  for (guint i = 0; i < candidates->len && candidates->len > 1; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);
      PwPuzzle rest = { pw_run_end (&candidate->run), goal };
      int n_games = GRADING_JUMPS / (int) candidates->len / pw_position_count (&rest.start);

      candidate->difficulty = pw_grade_roughly (&rest, n_games).difficulty;
    }
  g_array_sort (candidates, compare_difficulties);
}

/* Takes the easiest of @candidates that is shown to win. */
static gboolean
choose_step (PwSolver *solver,
             const PwPlanRequest *request,
             GArray *candidates,
             const PwBudget *budget,
             PwChoice *choice)
{
  Effort effort;

  allow (&effort, SOLVER_EFFORT, budget);
  sort_by_ease (candidates, request->goal);
  for (guint i = 0; i < candidates->len && effort.n_left > 0; i++)
    {
      const PwRun *step = &g_array_index (candidates, Candidate, i).run;
      PwPuzzle rest = { pw_run_end (step), request->goal };
      PwAnswer answer = { PW_VERDICT_WINNABLE, .run = pw_run_slice (&request->line, step->n_jumps,
                                                                    request->line.n_jumps) };
      Effort share;

      if (!pw_position_equal (&answer.run.start, &rest.start))
        answer = pw_solver_solve (solver, &rest, allow (&share, SOLVER_EFFORT / 3, &effort.budget));
      if (answer.verdict == PW_VERDICT_WINNABLE)
        {
          *choice = (PwChoice){ *step, step->n_jumps };
          pw_run_extend (&choice->run, &answer.run);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
choose_packages (PwSolver *solver,
                 const PwPlanRequest *request,
                 const PwBudget *budget,
                 PwChoice *choice)
{
  g_autoptr (GArray) packages = pw_package_list (request->line.start.board);
  g_autoptr (GArray) ready = NULL;
  PwRun run;

  if (packages->len == 0)
    return FALSE;

  if (plan_whole_game (request, packages, budget, &run))
    {
      *choice = (PwChoice){ run, run.n_jumps };
      return TRUE;
    }

  ready = list_ready_packages (&request->line.start, packages);
  return choose_step (solver, request, ready, budget, choice);
}

PwChoice
pw_planner_choose (PwSolver *solver, const PwPlanRequest *request, const PwBudget *budget)
{
  g_autoptr (GArray) jumps = list_jumps (&request->line.start);
  PwChoice choice;

  if ((request->uses_packages && choose_packages (solver, request, budget, &choice))
      || choose_step (solver, request, jumps, budget, &choice))
    return choice;
  return (PwChoice){ request->line, 1 };
}
