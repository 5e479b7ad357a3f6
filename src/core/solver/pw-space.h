/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"
#include "core/solver/pw-jump-set.h"

/* What a search is after: so many pegs, all in the given holes. */
typedef struct
{
  const PwBoard *board;
  PwHoles finishes;
  int n_pegs;
} PwSpaceGoal;

static inline gboolean
pw_space_goal_is_pattern (const PwSpaceGoal *self)
{
  return self->n_pegs > 1 && self->n_pegs == pw_holes_count (self->finishes);
}

/* What a game from @start is after when it is played backwards, with pegs and gaps exchanged. */
static inline PwSpaceGoal
pw_space_goal_backward (const PwPosition *start)
{
  PwHoles gaps = start->board->holes ^ start->pegs;

  return (PwSpaceGoal){ start->board, gaps, pw_holes_count (gaps) };
}

/* Sums over the pegs are looked up four holes at a time. */
#define PW_MAX_NIBBLES (2 * sizeof (PwHoles))

typedef PwHoles PwImageQuad
    __attribute__ ((vector_size (4 * sizeof (PwHoles)), aligned (sizeof (PwHoles))));

/* A set of holes under each symmetry of a space. The first is the set itself, and so are any that
 * are left over. */
typedef union
{
  PwHoles of[PW_MAX_SYMMETRIES];
  PwImageQuad quads[PW_MAX_SYMMETRIES / 4];
} PwImages;

/* A board's rules and the symmetries of a goal, laid out as tables for the searches, in which a
 * position is just its pegs and a jump is its index on the board. */
typedef struct
{
  PwSpaceGoal goal;
  int n_symmetries;
  int n_nibbles;
  PwImages images[PW_MAX_NIBBLES][16]; /* by each nibble of the pegs */
  PwImages flip[PW_MAX_BOARD_JUMPS];   /* the three holes that a jump changes */
  PwJumpSet apart[PW_MAX_BOARD_JUMPS]; /* the jumps that share none of them */
  int n_bytes;
  int n_blocks;
  PwJumpBlock allowed[PW_MAX_JUMP_BLOCKS][sizeof (PwHoles)][256]; /* by each byte of the pegs */
} PwSpace;

/* Uses the symmetries that keep both the goal and the holes @kept. */
PwSpace *pw_space_new (PwSpaceGoal goal, PwHoles kept);

/* For hash tables: the high bits are the good ones. */
static inline guint64
pw_space_hash (PwHoles pegs)
{
  return (pegs ^ pegs >> 23) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
}

/* Lists the legal jumps but for those in @excluded, and returns their number. */
static inline int
pw_space_list_except (const PwSpace *self,
                      PwHoles pegs,
                      const PwJumpSet *excluded,
                      PwJumpIndex jumps[PW_MAX_BOARD_JUMPS])
{
  int n_jumps = 0;

  for (int block = 0; block < self->n_blocks; block++)
    {
      PwJumpBlock legal = self->allowed[block][0][pegs & 0xff];

      if (excluded != NULL)
        legal &= ~excluded->blocks[block];
      for (int i = 1; i < self->n_bytes; i++)
        legal &= self->allowed[block][i][pegs >> 8 * i & 0xff];
      n_jumps = pw_jump_block_list (legal, block, jumps, n_jumps);
    }
  return n_jumps;
}

static inline int
pw_space_list (const PwSpace *self, PwHoles pegs, PwJumpIndex jumps[PW_MAX_BOARD_JUMPS])
{
  return pw_space_list_except (self, pegs, NULL, jumps);
}

static inline void
pw_images_toggle (PwImages *self, const PwImages *other)
{
#pragma GCC unroll 3
  for (int i = 0; i < PW_MAX_SYMMETRIES / 4; i++)
    self->quads[i] ^= other->quads[i];
}

static inline PwImages
pw_space_images (const PwSpace *self, PwHoles pegs)
{
  PwImages images = self->images[0][pegs & 0xf];

  for (int i = 1; i < self->n_nibbles; i++)
    pw_images_toggle (&images, &self->images[i][pegs >> 4 * i & 0xf]);
  return images;
}

/* Positions that are images of each other share one key: the least of their images. */
static inline PwHoles
pw_space_key (const PwSpace *self, PwHoles pegs)
{
  PwImages images = pw_space_images (self, pegs);

  for (int i = 1; i < self->n_symmetries; i++)
    pegs = MIN (pegs, images.of[i]);
  return pegs;
}

/* The key of the position after @jump is made, or taken back. */
static inline PwHoles
pw_space_key_after (const PwSpace *self, const PwImages *images, int jump)
{
  const PwHoles *a = images->of;
  const PwHoles *b = self->flip[jump].of;
  PwHoles key = MIN (a[0] ^ b[0], a[1] ^ b[1]);

#pragma GCC unroll 5
  for (int i = 2; i < PW_MAX_SYMMETRIES; i += 2)
    if (i < self->n_symmetries)
      {
        PwHoles lesser = MIN (a[i] ^ b[i], a[i + 1] ^ b[i + 1]);

        key = MIN (key, lesser);
      }
  return key;
}
