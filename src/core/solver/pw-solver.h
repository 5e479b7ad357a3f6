/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

/* The exact solver of the classic game; docs/solver.md explains its method. A solver keeps what it
 * has learnt from call to call, for any board, and is used by one thread at a time. */
typedef struct PwSolver PwSolver;

/* The simplest argument that proves a loss. */
typedef enum
{
  PW_PROOF_NONE,
  PW_PROOF_SEARCH,
  PW_PROOF_CLASS,    /* the position class alone */
  PW_PROOF_RESOURCE, /* the class together with pw_analysis_resource() */
} PwProof;

typedef struct
{
  PwVerdict verdict;
  PwProof proof; /* if lost */
  PwRun run;     /* from the position asked; a solution if winnable, else without jumps */
} PwAnswer;

typedef struct
{
  PwHoles reachable; /* each shown by a solution */
  PwHoles undecided; /* every other hole is proven out of reach */
} PwFinishes;

PwSolver *pw_solver_new (void);
void pw_solver_free (PwSolver *self);

/* Can the pattern be made, or else one peg be left, and in the target if there is one? */
PwAnswer pw_solver_solve (PwSolver *self, const PwPuzzle *puzzle, const PwBudget *budget);

/* The fewest pegs. The run is played to the end of the game, even if the budget is spent. */
PwBest pw_solver_best (PwSolver *self, const PwPosition *position, const PwBudget *budget);

/* A whole game that ends near the pattern, found in a moment. Another may end nearer. */
PwRun pw_solver_approach (const PwPuzzle *puzzle);

/* The win in the fewest moves. Where no win is found, the run has no jumps and is not proven. */
PwBest pw_solver_shortest (PwSolver *self, const PwPuzzle *puzzle, const PwBudget *budget);

/* The same from the end of @played, whose last peg jumps on at no cost. @known is a win from there.
 */
PwBest pw_solver_shorten (PwSolver *self,
                          PwGoal goal,
                          const PwRun *played,
                          const PwRun *known,
                          const PwBudget *budget);

/* The holes in which the last peg can stand. The easy ones are decided first. */
PwFinishes pw_solver_finishes (PwSolver *self, const PwPosition *position, const PwBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwSolver, pw_solver_free)
