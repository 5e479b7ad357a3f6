/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "brute-force.h"

#include <string.h>

#define BIT(n) ((guint64) 1 << (n))
#define NO_WAY 100

typedef struct
{
  guint64 pegs;
  guint64 n_solutions;
  guint64 finishes;
  int fewest_pegs;
  guint8 moves[BRUTE_MAX_CELLS + 1]; /* the fewest, by the peg that has just jumped, or none */
} Node;

static gboolean
is_step (const char *grid, int x, int y)
{
  if (ABS (x) > 1 || ABS (y) > 1 || (x == 0 && y == 0))
    return FALSE;
  return x == 0 || y == 0 || g_str_equal (grid, "diagonal")
         || (g_str_equal (grid, "hex") && x == y);
}

static int
find_cell (const BruteCell *cells, int n_cells, int x, int y)
{
  while (n_cells-- > 0 && (cells[n_cells].x != x || cells[n_cells].y != y))
    continue;
  return n_cells;
}

/* A symmetry of a grid is a matrix that can be undone and turns steps into steps. */
static gboolean
keeps_grid (const char *grid, const int matrix[4])
{
  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++)
      if (is_step (grid, x, y)
          && !is_step (grid, matrix[0] * x + matrix[1] * y, matrix[2] * x + matrix[3] * y))
        return FALSE;
  return ABS (matrix[0] * matrix[3] - matrix[1] * matrix[2]) == 1;
}

/* Tries the matrix with the first cell sent to @anchor. */
static void
try_symmetry (BruteBoard *self, const BruteCell *cells, const int matrix[4], BruteCell anchor)
{
  guint8 image[BRUTE_MAX_CELLS] = { 0 };

  for (int i = 0; i < self->n_cells; i++)
    {
      int x = cells[i].x - cells[0].x;
      int y = cells[i].y - cells[0].y;
      int found = find_cell (cells, self->n_cells, anchor.x + matrix[0] * x + matrix[1] * y,
                             anchor.y + matrix[2] * x + matrix[3] * y);

      if (found < 0)
        return;
      image[i] = found;
    }
  for (int i = 0; i < self->n_symmetries; i++)
    if (memcmp (self->symmetries[i], image, sizeof image) == 0)
      return;
  memcpy (self->symmetries[self->n_symmetries++], image, sizeof image);
}

void
brute_board_init (BruteBoard *self, const char *grid, const BruteCell *cells, int n_cells)
{
  *self = (BruteBoard){ n_cells };
  for (int from = 0; from < n_cells; from++)
    for (int over = 0; over < n_cells; over++)
      {
        int x = cells[over].x - cells[from].x;
        int y = cells[over].y - cells[from].y;
        int to = is_step (grid, x, y)
                     ? find_cell (cells, n_cells, cells[over].x + x, cells[over].y + y)
                     : -1;

        if (to >= 0)
          memcpy (self->jumps[self->n_jumps++], (int[]){ from, over, to }, sizeof *self->jumps);
      }

  for (int digits = 0; digits < 3 * 3 * 3 * 3; digits++)
    {
      int matrix[] = { digits % 3 - 1, digits / 3 % 3 - 1, digits / 9 % 3 - 1, digits / 27 - 1 };

      if (keeps_grid (grid, matrix))
        for (int anchor = 0; anchor < n_cells; anchor++)
          try_symmetry (self, cells, matrix, cells[anchor]);
    }
}

static guint64
changed_by (const int jump[3])
{
  return BIT (jump[0]) | BIT (jump[1]) | BIT (jump[2]);
}

guint64 *
brute_list_classes (const BruteBoard *self)
{
  guint64 *least = g_new0 (guint64, BIT (self->n_cells));

  for (guint64 pegs = 0; pegs < BIT (self->n_cells); pegs++)
    least[pegs] = pegs;

  /* The order of changes does not matter, and making one twice undoes it, so one pass will do. */
  for (int i = 0; i < self->n_jumps; i++)
    for (guint64 pegs = 0; pegs < BIT (self->n_cells); pegs++)
      least[pegs] = MIN (least[pegs], least[pegs ^ changed_by (self->jumps[i])]);
  return least;
}

static void
add_way (const BruteBoard *self, Node *node, const int jump[3], const Node *next)
{
  node->finishes |= next->finishes;
  node->fewest_pegs = MIN (node->fewest_pegs, next->fewest_pegs);
  g_assert_true (g_uint64_checked_add (&node->n_solutions, node->n_solutions, next->n_solutions));
  for (int mover = 0; mover <= self->n_cells && next->n_solutions > 0; mover++)
    node->moves[mover] = MIN (node->moves[mover], next->moves[jump[2]] + (mover != jump[0]));
}

static const Node *
visit (const BruteBoard *self, GHashTable *nodes, guint64 pegs, guint64 goal)
{
  Node *node = g_hash_table_lookup (nodes, &pegs);
  int n_pegs = __builtin_popcountll (pegs);
  gboolean is_won = goal != 0 ? pegs == goal : n_pegs == 1;

  if (node != NULL)
    return node;

  node = g_new (Node, 1);
  *node = (Node){ pegs, is_won, n_pegs == 1 ? pegs : 0, n_pegs };
  memset (node->moves, is_won ? 0 : NO_WAY, sizeof node->moves);
  for (int i = 0; i < self->n_jumps; i++)
    {
      const int *jump = self->jumps[i];

      if ((pegs & changed_by (jump)) == (BIT (jump[0]) | BIT (jump[1])))
        add_way (self, node, jump, visit (self, nodes, pegs ^ changed_by (jump), goal));
    }
  g_hash_table_add (nodes, node);
  return node;
}

static guint64
image_of (const BruteBoard *self, int symmetry, guint64 pegs)
{
  guint64 image = 0;

  for (int i = 0; i < self->n_cells; i++)
    image |= (pegs >> i & 1) << self->symmetries[symmetry][i];
  return image;
}

static gboolean
is_least_image (const BruteBoard *self, guint64 pegs, guint64 start, guint64 goal)
{
  for (int i = 0; i < self->n_symmetries; i++)
    if (image_of (self, i, pegs) < pegs && image_of (self, i, start) == start
        && image_of (self, i, goal) == goal)
      return FALSE;
  return TRUE;
}

static guint
hash_pegs (gconstpointer pegs)
{
  return *(const guint64 *) pegs % G_MAXINT32;
}

BruteAnswer
brute_solve (const BruteBoard *self, guint64 start, guint64 goal)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (hash_pegs, g_int64_equal, g_free, NULL);
  const Node *node = visit (self, nodes, start, goal);
  BruteAnswer answer = { node->n_solutions, 0, node->moves[self->n_cells], node->fewest_pegs,
                         node->finishes };
  GHashTableIter iter;

  for (int i = 0; i < self->n_cells; i++)
    answer.fewest_after[i] = node->moves[i];
  g_hash_table_iter_init (&iter, nodes);
  while (g_hash_table_iter_next (&iter, (gpointer *) &node, NULL))
    answer.n_positions += node->n_solutions > 0 && is_least_image (self, node->pegs, start, goal);
  return answer;
}
