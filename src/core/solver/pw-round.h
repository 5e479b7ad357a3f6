/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-prover.h"

/* A round of deciding a position: a beam search of @width, then the prover for about as long. @run
 * has jumps afterwards only if they reach the goal. */

#define PW_ROUND_NODES_PER_WIDTH 64

PwVerdict pw_round_one_way (PwProver *prover, gint64 width, const PwBudget *budget, PwRun *run);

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
