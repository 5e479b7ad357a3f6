/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boards that the catalogue does not list, each for as long as someone holds it. */

#include "core/pw-board-builder.h"

typedef struct
{
  PwBoard board;
  guint n_refs;
} Pooled;

/* By shape. A tree, since a stranger's shapes could make a hash table quadratic. */
static GTree *pool;
G_LOCK_DEFINE_STATIC (pool);

static const PwBoard *
find_listed (const PwShape *shape)
{
  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      if (board->rules == PW_RULES_CLASSIC && !board->has_missing_lines
          && pw_shape_compare (&board->shape, shape) == 0)
        return board;
    }
  return NULL;
}

PwBoard *
pw_board_new (const PwShape *shape)
{
  const PwBoard *listed = find_listed (shape);
  Pooled *pooled;

  if (listed != NULL)
    return pw_board_ref (listed);

  G_LOCK (pool);
  if (pool == NULL)
    pool = g_tree_new ((GCompareFunc) pw_shape_compare);
  pooled = g_tree_lookup (pool, shape);
  if (pooled == NULL)
    {
      pooled = g_new0 (Pooled, 1);
      pw_board_build (&pooled->board, shape, NULL);
      g_tree_insert (pool, &pooled->board.shape, pooled);
    }
  pooled->n_refs++;
  G_UNLOCK (pool);
  return &pooled->board;
}

PwBoard *
pw_board_ref (const PwBoard *self)
{
  if (self != NULL && !pw_board_is_listed (self))
    {
      G_LOCK (pool);
      ((Pooled *) self)->n_refs++;
      G_UNLOCK (pool);
    }
  return (PwBoard *) self;
}

void
pw_board_unref (const PwBoard *self)
{
  Pooled *pooled = (Pooled *) self;

  if (self == NULL || pw_board_is_listed (self))
    return;

  G_LOCK (pool);
  if (--pooled->n_refs == 0)
    {
      g_tree_remove (pool, &self->shape);
      g_free (pooled);
    }
  G_UNLOCK (pool);
}

void
pw_board_hold (PwBoard **held, const PwBoard *board)
{
  const PwBoard *old = *held;

  *held = pw_board_ref (board);
  pw_board_unref (old);
}

int
pw_board_count_unlisted (void)
{
  int n_boards;

  G_LOCK (pool);
  n_boards = pool != NULL ? g_tree_nnodes (pool) : 0;
  G_UNLOCK (pool);
  return n_boards;
}
