/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-board.h"

#define PW_JUMPS_PER_BLOCK 128
#define PW_MAX_JUMP_BLOCKS (PW_MAX_BOARD_JUMPS / PW_JUMPS_PER_BLOCK)

/* A jump's place on its board. */
typedef guint16 PwJumpIndex;

/* Most boards have one block of jumps, and pay next to nothing for those that have three. */
typedef guint64 PwJumpBlock
    __attribute__ ((vector_size (PW_JUMPS_PER_BLOCK / 8), aligned (sizeof (guint64))));

/* A set of jumps: bit n stands for the board's jump n. */
typedef union
{
  PwJumpBlock blocks[PW_MAX_JUMP_BLOCKS];
  guint64 words[PW_MAX_BOARD_JUMPS / 64];
} PwJumpSet;

static inline void
pw_jump_set_add (PwJumpSet *self, int jump)
{
  self->words[(guint) jump / 64] |= (guint64) 1 << (guint) jump % 64;
}

static inline void
pw_jump_set_intersect (PwJumpSet *self, const PwJumpSet *other)
{
#pragma GCC unroll 3
  for (int i = 0; i < PW_MAX_JUMP_BLOCKS; i++)
    self->blocks[i] &= other->blocks[i];
}

static inline void
pw_jump_set_subtract (PwJumpSet *self, const PwJumpSet *other)
{
#pragma GCC unroll 3
  for (int i = 0; i < PW_MAX_JUMP_BLOCKS; i++)
    self->blocks[i] &= ~other->blocks[i];
}

/* Adds the jumps of the block at @place to a list of @n, in rising order. Returns its new length.
 */
static inline int
pw_jump_block_list (PwJumpBlock block, int place, PwJumpIndex jumps[PW_MAX_BOARD_JUMPS], int n)
{
#pragma GCC unroll 2
  for (int i = 0; i < PW_JUMPS_PER_BLOCK / 64; i++)
    for (guint64 rest = block[i]; rest != 0; rest &= rest - 1)
      jumps[n++] = (PwJumpIndex) (PW_JUMPS_PER_BLOCK * place + 64 * i + __builtin_ctzll (rest));
  return n;
}
