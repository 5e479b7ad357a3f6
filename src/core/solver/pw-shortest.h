/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-graph.h"

/* Fills in @run, whose start is the graph's and can be won, with a solution in the fewest moves.
 * The peg at @mover, which may be PW_NO_HOLE, jumps on at no cost.
 * Uses up the graph. Returns FALSE, and leaves @run alone, if its allowance runs out. */
gboolean pw_shortest_find (PwGraph *graph, PwHole mover, PwRun *run);
