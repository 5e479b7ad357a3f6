/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

/* With what else a solver holds, this stays under 256 MB. */
#define PW_SHORTEST_USUAL_BYTES ((gsize) 192 * 1024 * 1024)

typedef struct
{
  PwRun run;    /* the shortest solution that is known; without jumps if none is */
  int n_moves;  /* of that run; if there is none, one more than the most that were asked for */
  int at_least; /* proven: no solution has fewer moves. The question is settled at n_moves */
} PwShortest;

/* All may be left zero. */
typedef struct
{
  const PwRun *known;  /* a solution to improve on */
  const PwRun *played; /* ends at the puzzle's start. Its last peg jumps on at no cost */
  int fewer_than;      /* longer solutions are of no interest */
  gsize most_bytes;
  void (*report) (const PwShortest *so_far, gpointer data); /* is told of each better bound */
  gpointer data;
} PwShortestOptions;

/* The fewest moves that reach the goal of a classic puzzle. docs/solver.md explains the method. */
PwShortest
pw_shortest_find (const PwPuzzle *puzzle, const PwShortestOptions *options, const PwBudget *budget);

static inline gboolean
pw_shortest_is_settled (const PwShortest *self)
{
  return self->at_least >= self->n_moves;
}
