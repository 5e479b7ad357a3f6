/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-search-layer.h"

/* Every position that lies on some solution of a puzzle, up to the symmetries that keep its start
 * and its goal. */
typedef struct
{
  PwSpace *space;
  PwAllowance allowance;
  PwSearchLayer
      layers[PW_MAX_HOLES + 1]; /* packed, by number of pegs; any image may stand for a key */
  PwCount n_solutions;          /* sequences of jumps */
  gsize n_positions;
} PwGraph;

/* NULL if the budget ends or 256 MB would not be enough. */
PwGraph *pw_graph_new (const PwPuzzle *puzzle, const PwBudget *budget);
void pw_graph_free (PwGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwGraph, pw_graph_free)
