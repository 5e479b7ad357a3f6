/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-side.h"

static PwSide *
side_new (PwMoves *rules, PwSpaceGoal goal, int last_pegs)
{
  PwSide *self = g_new0 (PwSide, 1);

  self->rules = rules;
  self->roots = g_array_new (FALSE, FALSE, sizeof (PwHoles));
  self->goal = goal;
  self->last_pegs = last_pegs;
  return self;
}

static void
add_root (PwSide *self, PwHoles pegs)
{
  for (guint i = 0; i < self->roots->len; i++)
    if (g_array_index (self->roots, PwHoles, i) == pegs)
      return;
  g_array_append_val (self->roots, pegs);
}

static void
add_free_jumps (PwSide *self, PwPosition position, PwHole mover)
{
  const PwBoard *board = position.board;

  add_root (self, position.pegs);
  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    if (jump->from == mover && pw_rules_allow (&position, *jump)
        && pw_position_count (&position) > self->last_pegs)
      {
        PwPosition next = position;

        pw_rules_apply (&next, *jump, NULL);
        add_free_jumps (self, next, jump->to);
      }
}

PwSide *
pw_side_new_start (const PwSpace *space, PwHoles start, PwHole mover)
{
  PwSide *self = side_new (pw_moves_new (space, FALSE), space->goal, space->goal.n_pegs);

  add_free_jumps (self, (PwPosition){ space->goal.board, start }, mover);
  return self;
}

PwSide *
pw_side_new_goal (const PwSpace *space, PwHoles start)
{
  PwSpaceGoal goal = pw_space_goal_backward (&(PwPosition){ space->goal.board, start });
  PwSide *self = side_new (pw_moves_new (space, TRUE), goal, pw_holes_count (start));

  if (pw_space_goal_is_pattern (&space->goal))
    add_root (self, space->goal.finishes);
  else
    PW_FOREACH_HOLE (hole, space->goal.finishes)
      add_root (self, pw_holes_of (hole));
  return self;
}

void
pw_side_free (PwSide *self)
{
  for (int i = 0; i < PW_MAX_WORKERS; i++)
    {
      g_clear_pointer (&self->workers[i].sieve, pw_sieve_free);
      g_free (self->workers[i].moves);
    }
  g_array_unref (self->roots);
  g_free (self->rules);
  g_free (self);
}

void
pw_side_equip (PwSide *self, int worker)
{
  if (self->workers[worker].sieve != NULL)
    return;

  self->workers[worker].sieve = pw_sieve_new (self->goal);
  self->workers[worker].moves = g_new (PwMove, PW_MAX_MOVES);
}
