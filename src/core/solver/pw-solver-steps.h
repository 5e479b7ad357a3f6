/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-prover.h"
#include "core/solver/pw-solver.h"

/* The steps of pw_solver_solve(), for a search that shares its effort among many positions. */

#define PW_FIRST_WIDTH 16

/* For two pegs or more, the same as leaving one in any hole of @allowed, with as few finishes as
 * will do. */
PwSpaceGoal pw_solver_narrow_goal (const PwBoard *board, PwHoles allowed);

/* Good until the solver is asked about another goal. */
PwProver *pw_solver_get_prover (PwSolver *self, PwSpaceGoal goal);

/* One round. @run has jumps afterwards only if they reach the goal. */
PwVerdict pw_solver_attempt (PwSolver *self,
                             PwSpaceGoal goal,
                             gint64 width,
                             const PwBudget *budget,
                             PwRun *run);
