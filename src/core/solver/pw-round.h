/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-prover.h"

/* A round of deciding a position: a beam search of @width, then the prover for about as long. @run
 * has jumps afterwards only if they reach the goal. */

PwVerdict pw_round_one_way (PwProver *prover, gint64 width, const PwBudget *budget, PwRun *run);

/* What a game from @start is after when it is played backwards. */
PwSpaceGoal pw_round_backward_goal (const PwPosition *start);

/* From each ending of @goal, with a @prover for the backward goal of the run's start. */
PwVerdict pw_round_backwards (PwProver *prover,
                              PwSpaceGoal goal,
                              gint64 width,
                              const PwBudget *budget,
                              PwRun *run);

/* Plays the round from both ends, side by side if there are two cores. */
PwVerdict pw_round_both_ways (PwProver *forward,
                              PwProver *backward,
                              gint64 width,
                              const PwBudget *budget,
                              PwRun *run);
