/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-hop-space.h"

#include "core/solver/pw-analysis.h"

#define PLANE_BITS 21
#define PLANE_MASK (((guint64) 1 << PLANE_BITS) - 1)
#define FIRST_SLOT_BITS 10

struct PwHopSpace
{
  const PwBoard *board;
  PwHoles families[PW_N_FAMILIES]; /* the holes by the parity of their column and row */

  guint size;
  guint64 *keys; /* by number */
  int slot_bits;
  guint32 *slots; /* a hash table, at most half full, of numbers plus one */
};

/* Three bits for each hole, in three planes: 0 is empty, 1 to 4 a colour and 5 a plain peg. */
static guint64
pack (const PwPosition *position)
{
  const PwHoles *coloured = position->coloured;
  PwHoles ones = position->pegs & ~coloured[1] & ~coloured[3];
  PwHoles twos = coloured[1] | coloured[2];
  PwHoles fours = position->pegs & ~coloured[0] & ~twos;

  return ones | twos << PLANE_BITS | fours << 2 * PLANE_BITS;
}

static PwPosition
unpack (const PwBoard *board, guint64 key)
{
  PwHoles ones = key & PLANE_MASK;
  PwHoles twos = key >> PLANE_BITS & PLANE_MASK;
  PwHoles fours = key >> 2 * PLANE_BITS;

  return (PwPosition){
    .board = board,
    .pegs = ones | twos | fours,
    .coloured = { ones & ~twos & ~fours, twos & ~ones, ones & twos, fours & ~ones },
  };
}

/* A peg moves two holes at a time, so it never leaves its family. The ends of a line of three are
 * on one family and its middle is on another: a colour without such pegs will never pop. */
static PwHoles
fade (const PwHopSpace *self, PwHoles colour)
{
  PwHoles spare = 0;
  gboolean is_spread = TRUE;

  for (int i = 0; i < PW_N_FAMILIES; i++)
    {
      PwHoles pegs = colour & self->families[i];

      spare |= pegs & (pegs - 1);
      is_spread &= pegs != colour;
    }
  return spare != 0 && is_spread ? colour : 0;
}

/* Any colour will do for a plain peg. Having no branch saves many mispredictions. */
static int
colour_index_at (const PwPosition *position, PwHole hole)
{
  int index = 0;

  for (int i = 1; i < PW_N_COLOURS; i++)
    index += i * (int) (position->coloured[i] >> hole & 1);
  return index;
}

static gsize
home_slot (const PwHopSpace *self, guint64 key)
{
  return key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - self->slot_bits);
}

/* The slot that holds @key, or the free one where it belongs. */
static guint32 *
find_slot (const PwHopSpace *self, guint64 key)
{
  gsize last = ((gsize) 1 << self->slot_bits) - 1;
  gsize slot = home_slot (self, key);

  while (self->slots[slot] != 0 && self->keys[self->slots[slot] - 1] != key)
    slot = (slot + 1) & last;
  return &self->slots[slot];
}

static void
resize (PwHopSpace *self, int slot_bits)
{
  gsize n_slots = (gsize) 1 << slot_bits;

  g_free (self->slots);
  self->slots = g_new0 (guint32, n_slots);
  self->keys = g_renew (guint64, self->keys, n_slots / 2);
  self->slot_bits = slot_bits;
  for (guint number = 0; number < self->size; number++)
    *find_slot (self, self->keys[number]) = number + 1;
}

PwHopSpace *
pw_hop_space_new (const PwBoard *board)
{
  PwHopSpace *self = g_new0 (PwHopSpace, 1);

  g_assert (board->n_holes <= PLANE_BITS && board->n_jumps <= PW_HOP_MAX_STEPS);

  self->board = board;
  PW_FOREACH_HOLE (hole, board->holes)
    self->families[pw_analysis_family_index (board, hole)] |= pw_holes_of (hole);
  resize (self, FIRST_SLOT_BITS);
  return self;
}

void
pw_hop_space_free (PwHopSpace *self)
{
  g_free (self->keys);
  g_free (self->slots);
  g_free (self);
}

PwPosition
pw_hop_space_get (const PwHopSpace *self, guint number)
{
  return unpack (self->board, self->keys[number]);
}

PwPosition
pw_hop_space_fade (const PwHopSpace *self, const PwPosition *position)
{
  PwPosition faded = *position;

  for (int i = 0; i < PW_N_COLOURS; i++)
    faded.coloured[i] = fade (self, faded.coloured[i]);
  return faded;
}

int
pw_hop_space_list (const PwHopSpace *self,
                   const PwPosition *position,
                   PwHopStep steps[PW_HOP_MAX_STEPS])
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_steps = pw_rules_list (position, jumps);

  for (int i = 0; i < n_steps; i++)
    {
      PwPosition *next = &steps[i].next;
      PwHoles *jumped = &next->coloured[colour_index_at (position, jumps[i].over)];

      steps[i] = (PwHopStep){ jumps[i], *position };
      pw_rules_apply (next, jumps[i], NULL);
      *jumped = fade (self, *jumped);
      if (!pw_holes_has (next->pegs, jumps[i].to))
        *next = pw_hop_space_fade (self, next);

      /* The caller is about to look each of them up; this way they wait for memory together. */
      __builtin_prefetch (&self->slots[home_slot (self, pack (next))]);
    }
  return n_steps;
}

gboolean
pw_hop_space_add (PwHopSpace *self, const PwPosition *position, guint *number)
{
  guint64 key = pack (position);
  guint32 *slot = find_slot (self, key);

  if (*slot != 0)
    {
      *number = *slot - 1;
      return FALSE;
    }

  *number = self->size++;
  *slot = self->size;
  self->keys[*number] = key;
  if (self->size == 1U << (self->slot_bits - 1))
    resize (self, self->slot_bits + 1);
  return TRUE;
}
