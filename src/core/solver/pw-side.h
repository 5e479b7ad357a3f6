/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/solver/pw-moves.h"
#include "core/solver/pw-potential.h"
#include "core/solver/pw-sieve.h"
#include "core/solver/pw-team.h"

/* One end of a search for the fewest moves: the start, from which moves are made, or the goal, from
 * which they are taken back. */
typedef struct
{
  PwMoves *rules;
  const PwPotential *potential;
  GArray *roots; /* of PwHoles: the positions that take no move */
  int last_pegs; /* how many there are at the other end */
  PwSpaceGoal goal;
  struct
  {
    PwSieve *sieve;
    PwMove *moves;
  } workers[PW_MAX_WORKERS];
} PwSide;

/* The peg at @mover, which may be PW_NO_HOLE, jumps on at no cost. */
PwSide *pw_side_new_start (const PwSpace *space, PwHoles start, PwHole mover);
PwSide *pw_side_new_goal (const PwSpace *space, PwHoles start);
void pw_side_free (PwSide *self);

/* Gives a worker its sieve and its list, unless it has them. */
void pw_side_equip (PwSide *self, int worker);

/* The moves made so far plus a bound on those to come, in units of the potential and but for a
 * constant. No move lowers it. The scores of a position from both sides add up to the moves of a
 * solution through it. */
static inline int
pw_side_score (const PwSide *self, PwHoles pegs, int n_moves)
{
  int potential = pw_potential_of (self->potential, pegs);

  return n_moves * self->potential->per_move
         + (self->rules->inversion == 0 ? potential : -potential);
}

/* Fills the worker's list, as pw_moves_list() does. */
static inline int
pw_side_list (PwSide *self, int worker, PwHoles pegs)
{
  return pw_moves_list (self->rules, pegs, ABS (pw_holes_count (pegs) - self->last_pegs),
                        self->workers[worker].moves);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwSide, pw_side_free)
