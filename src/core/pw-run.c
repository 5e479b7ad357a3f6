/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-run.h"

#include <string.h>

PwJumpFault
pw_run_append (PwRun *self, PwHole from, PwHole to)
{
  PwPosition end = pw_run_end (self);
  PwJump jump;
  PwJumpFault fault = pw_rules_check (&end, from, to, &jump);

  if (fault == PW_JUMP_LEGAL)
    self->jumps[self->n_jumps++] = jump;
  return fault;
}

void
pw_run_extend (PwRun *self, const PwRun *rest)
{
  for (int i = 0; i < rest->n_jumps; i++)
    self->jumps[self->n_jumps++] = rest->jumps[i];
}

PwRun
pw_run_slice (const PwRun *self, int first, int end)
{
  PwRun slice = { pw_run_position_after (self, first) };

  for (int i = first; i < MIN (end, self->n_jumps); i++)
    slice.jumps[slice.n_jumps++] = self->jumps[i];
  return slice;
}

PwRun
pw_run_transform (const PwRun *self, int symmetry)
{
  const PwBoard *board = self->start.board;
  PwRun image = { pw_position_transform (&self->start, symmetry), self->n_jumps };

  for (int i = 0; i < self->n_jumps; i++)
    image.jumps[i] = *pw_board_find_jump (board, board->symmetry[symmetry][self->jumps[i].from],
                                          board->symmetry[symmetry][self->jumps[i].to]);
  return image;
}

PwPosition
pw_run_position_after (const PwRun *self, int n_jumps)
{
  PwPosition position = self->start;

  for (int i = 0; i < MIN (n_jumps, self->n_jumps); i++)
    pw_rules_apply (&position, self->jumps[i], NULL);
  return position;
}

PwPosition
pw_run_end (const PwRun *self)
{
  return pw_run_position_after (self, self->n_jumps);
}

gboolean
pw_run_continues_move (const PwRun *self, int index)
{
  return index > 0 && index < self->n_jumps && !pw_position_is_hop (&self->start)
         && self->jumps[index].from == self->jumps[index - 1].to;
}

int
pw_run_count_left (const PwRun *self)
{
  return pw_holes_count (pw_run_end (self).pegs);
}

int
pw_run_count_moves (const PwRun *self)
{
  int moves = 0;

  for (int i = 0; i < self->n_jumps; i++)
    moves += !pw_run_continues_move (self, i);
  return moves;
}

gboolean
pw_run_equal (const PwRun *self, const PwRun *other)
{
  return pw_position_equal (&self->start, &other->start) && self->n_jumps == other->n_jumps
         && memcmp (self->jumps, other->jumps, self->n_jumps * sizeof (PwJump)) == 0;
}
