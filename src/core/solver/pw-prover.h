/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-dead-ends.h"
#include "core/solver/pw-sieve.h"

/* The exhaustive search for one goal, with all that it has learnt about that goal. It outlasts
 * a question, so it holds its board. */
typedef struct
{
  PwBoard *board;
  PwSpace *space;
  PwSieve *sieve;
  PwDeadEnds dead_ends;
} PwProver;

PwProver *pw_prover_new (PwSpaceGoal goal);
void pw_prover_free (PwProver *self);

/* Searches from the start of @run, and fills in its jumps if they reach the goal. Gives up after
 * @max_nodes positions; another call then goes on from about where this one stopped. */
PwVerdict pw_prover_search (PwProver *self, gint64 max_nodes, const PwBudget *budget, PwRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwProver, pw_prover_free)
