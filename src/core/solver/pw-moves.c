/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-moves.h"

PwMoves *
pw_moves_new (const PwSpace *space, gboolean is_backward)
{
  const PwBoard *board = space->goal.board;
  PwMoves *self = g_new (PwMoves, 1);

  self->space = space;
  self->inversion = is_backward ? board->holes : 0;
  for (int i = 0; i < board->n_jumps; i++)
    {
      PwJump jump = board->jumps[i];
      int n = 0;

      for (int k = 0; k < board->n_jumps; k++)
        {
          PwJump next = board->jumps[k];
          PwHoles flip = space->flip[k].of[0];

          if ((is_backward ? next.to != jump.from : next.from != jump.to) || next.over == jump.over)
            continue;
          self->sequels[i][n].flip = flip;
          self->sequels[i][n].wanted = (~pw_holes_of (next.to) ^ self->inversion) & flip;
          self->sequels[i][n++].jump = (PwJumpIndex) k;
        }
      self->n_sequels[i] = n;
    }
  return self;
}

int
pw_moves_list (const PwMoves *self, PwHoles pegs, int most_jumps, PwMove moves[PW_MAX_MOVES])
{
  PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
  int n = most_jumps > 0 ? pw_space_list (self->space, pegs ^ self->inversion, jumps) : 0;

  for (int i = 0; i < n; i++)
    moves[i] = (PwMove){ pegs ^ self->space->flip[jumps[i]].of[0], jumps[i], 1 };

  for (int i = 0; i < n && moves[i].n_jumps < most_jumps; i++)
    {
      PwMove move = moves[i];

      if (n > PW_MAX_MOVES - PW_MAX_DIRECTIONS)
        return -1;

      /* Each is written, and kept if it is legal: a branch here would be guessed wrongly. */
      for (int k = 0; k < self->n_sequels[move.last_jump]; k++)
        {
          PwHoles flip = self->sequels[move.last_jump][k].flip;

          moves[n] =
              (PwMove){ move.pegs ^ flip, self->sequels[move.last_jump][k].jump, move.n_jumps + 1 };
          n += (move.pegs & flip) == self->sequels[move.last_jump][k].wanted;
        }
    }
  return n;
}

static gboolean
jump_on (PwRun *run, PwPosition position, PwHole mover, PwHoles pegs)
{
  const PwBoard *board = position.board;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    if ((mover == PW_NO_HOLE || jump->from == mover) && !pw_holes_has (pegs, jump->over)
        && pw_rules_allow (&position, *jump))
      {
        PwPosition next = position;

        pw_rules_apply (&next, *jump, NULL);
        run->jumps[run->n_jumps++] = *jump;
        if (next.pegs == pegs || jump_on (run, next, jump->to, pegs))
          return TRUE;
        run->n_jumps--;
      }
  return FALSE;
}

gboolean
pw_moves_link (PwRun *run, PwHole mover, PwHoles pegs)
{
  return jump_on (run, pw_run_end (run), mover, pegs);
}

gboolean
pw_moves_are_linked (const PwBoard *board, PwHoles before, PwHoles after)
{
  PwHoles filled = after & ~before;

  return (filled & (filled - 1)) == 0
         && pw_moves_link (&(PwRun){ { board, before } }, PW_NO_HOLE, after);
}
