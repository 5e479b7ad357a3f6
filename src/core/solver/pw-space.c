/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-space.h"

#include <string.h>

static void
add_symmetries (PwSpace *self, PwHoles kept)
{
  const PwBoard *board = self->goal.board;
  int used[PW_MAX_SYMMETRIES] = { 0 };

  for (int symmetry = 0; symmetry < board->n_symmetries; symmetry++)
    if (pw_board_transform (board, symmetry, self->goal.finishes) == self->goal.finishes
        && pw_board_transform (board, symmetry, kept) == kept)
      used[self->n_symmetries++] = symmetry;

  self->n_nibbles = (board->n_holes + 3) / 4;
  PW_FOREACH_HOLE (hole, board->holes)
    {
      PwImages *images = self->images[hole / 4];
      int bit = 1 << hole % 4;

      for (int low = 0; low < bit; low++)
        for (int i = 0; i < PW_MAX_SYMMETRIES; i++)
          images[low | bit].of[i] =
              images[low].of[i] | pw_holes_of (board->symmetry[used[i]][hole]);
    }
}

static void
add_jumps (PwSpace *self)
{
  const PwBoard *board = self->goal.board;
  PwJumpSet need_peg[8 * sizeof (PwHoles)] = { 0 };
  PwJumpSet need_gap[8 * sizeof (PwHoles)] = { 0 };
  PwJumpSet all = { 0 };

  for (int i = 0; i < board->n_jumps; i++)
    {
      PwJump jump = board->jumps[i];

      self->flip[i] = pw_space_images (self, pw_holes_of (jump.from) | pw_holes_of (jump.over)
                                                 | pw_holes_of (jump.to));
      pw_jump_set_add (&need_peg[jump.from], i);
      pw_jump_set_add (&need_peg[jump.over], i);
      pw_jump_set_add (&need_gap[jump.to], i);
      pw_jump_set_add (&all, i);
    }

  for (int i = 0; i < board->n_jumps; i++)
    {
      self->apart[i] = all;
      PW_FOREACH_HOLE (hole, self->flip[i].of[0])
        {
          pw_jump_set_subtract (&self->apart[i], &need_peg[hole]);
          pw_jump_set_subtract (&self->apart[i], &need_gap[hole]);
        }
    }

  /* Each hole of a byte doubles its table: one half without the peg, one half with it. */
  self->n_bytes = (board->n_holes + 7) / 8;
  self->n_blocks = (board->n_jumps + PW_JUMPS_PER_BLOCK - 1) / PW_JUMPS_PER_BLOCK;
  for (int block = 0; block < self->n_blocks; block++)
    for (int byte = 0; byte < self->n_bytes; byte++)
      {
        PwJumpBlock *allowed = self->allowed[block][byte];

        allowed[0] = all.blocks[block];
        for (int bit = 0; bit < 8; bit++)
          for (int low = 0; low < 1 << bit; low++)
            {
              allowed[low | 1 << bit] = allowed[low] & ~need_gap[8 * byte + bit].blocks[block];
              allowed[low] &= ~need_peg[8 * byte + bit].blocks[block];
            }
      }
}

PwSpace *
pw_space_new (PwSpaceGoal goal, PwHoles kept)
{
  PwSpace *self = g_new (PwSpace, 1);

  /* Most of the later tables is never used, and costs nothing if it is left alone. */
  memset (self, 0, G_STRUCT_OFFSET (PwSpace, flip));
  self->goal = goal;
  add_symmetries (self, kept);
  add_jumps (self);
  return self;
}
