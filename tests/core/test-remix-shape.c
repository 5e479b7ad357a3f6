/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-remix-shape.h"
#include "support.h"

#define N_SEEDS 100

/* The same for all shapes that are turned or mirrored images of each other. */
static PwShape
least_image (const PwBoard *board)
{
  PwShape least = board->shape;

  for (int symmetry = 0; symmetry < pw_grid_count_symmetries (board->grid); symmetry++)
    {
      PwCell cells[PW_MAX_HOLES];
      PwShape image;

      PW_FOREACH_HOLE (hole, board->holes)
        cells[hole] = pw_grid_transform (board->grid, symmetry, pw_board_cell_of (board, hole));
      g_assert_true (pw_shape_init (&image, board->grid, cells, board->n_holes, NULL, NULL));
      if (pw_shape_compare (&image, &least) < 0)
        least = image;
    }
  return least;
}

static void
assert_is_sound (const PwBoard *board)
{
  PwHoles connected = pw_holes_of (0);
  PwHoles used = 0;

  for (int i = 0; i < board->n_holes; i++)
    PW_FOREACH_HOLE (hole, connected)
      connected |= board->neighbours[hole];
  for (int i = 0; i < board->n_jumps; i++)
    used |= pw_holes_of (board->jumps[i].from) | pw_holes_of (board->jumps[i].over);

  g_assert_cmphex (connected, ==, board->holes);
  g_assert_cmphex (used, ==, board->holes);
  g_assert_cmpint (board->n_holes, >=, 15);
  g_assert_cmpint (board->n_holes, <=, 45);
  g_assert_cmpint (MAX (board->n_columns, board->n_rows), <=, 9);
  g_assert_cmpint (board->n_symmetries, >=, 2);
}

static void
test_grid (gconstpointer data)
{
  PwGrid grid = GPOINTER_TO_INT (data);
  g_autoptr (GTree) seen = g_tree_new ((GCompareFunc) pw_shape_compare);
  PwShape shapes[N_SEEDS];

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (PwBoard) board = NULL;
      PwRun solution;

      g_assert_true (pw_remix_shape (grid, seed, NULL, &solution));
      board = (PwBoard *) solution.start.board;
      g_assert_cmpint (board->grid, ==, grid);
      g_assert_false (pw_board_is_listed (board));
      assert_is_sound (board);
      g_assert_cmpint (pw_position_vacancy (&solution.start), !=, PW_NO_HOLE);
      test_assert_wins (&solution, &solution.start, PW_NO_HOLE);

      shapes[seed] = least_image (board);
      g_tree_insert (seen, &shapes[seed], NULL);
    }
  g_test_message ("%d different shapes", g_tree_nnodes (seen));
  g_assert_cmpint (g_tree_nnodes (seen), >=, 90);
  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
}

static void
test_seed_and_budget (void)
{
  int asks_left = 1;
  PwBudget spent = { test_count_down, &asks_left };
  PwRun first, second;

  g_assert_true (pw_remix_shape (PW_GRID_HEX, 7, NULL, &first));
  g_assert_true (pw_remix_shape (PW_GRID_HEX, 7, NULL, &second));
  g_assert_true (pw_run_equal (&first, &second));
  pw_position_clear (&first.start);
  pw_position_clear (&second.start);

  g_assert_false (pw_remix_shape (PW_GRID_HEX, 7, &spent, &first));
  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    {
      g_autofree char *path = g_strconcat ("/remix-shape/", pw_grid_get_id (grid), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (grid), test_grid);
    }
  g_test_add_func ("/remix-shape/seed-and-budget", test_seed_and_budget);
  return g_test_run ();
}
