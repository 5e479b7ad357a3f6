/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-remix-classic.h"
#include "support.h"

#define N_SEEDS 8
#define N_GAMES 100

/* Returns the pegs that random play leaves, over all seeds. */
static int
check_level (const PwBoard *board, PwDifficulty difficulty)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PwHoles seen[N_SEEDS];
  int n_repeats = 0;
  int n_left = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      PwRun solution;

      g_assert_true (pw_remix_classic (board, difficulty, seed, NULL, &solution));
      g_assert_true (solution.start.board == board);
      test_assert_wins (&solution, &solution.start, PW_NO_HOLE);

      seen[seed] = solution.start.pegs;
      for (guint32 earlier = 0; earlier < seed; earlier++)
        n_repeats += seen[earlier] == seen[seed];
      for (int game = 0; game < N_GAMES; game++)
        n_left += solution.n_jumps + 1 - test_random_run (&solution.start, rand).n_jumps;
    }

  /* The smallest boards have only a handful of symmetric puzzles. */
  g_assert_cmpint (n_repeats, <, board->n_holes >= 15 ? N_SEEDS : N_SEEDS * (N_SEEDS - 1) / 2);
  return n_left;
}

static void
test_levels (void)
{
  for (int i = 0; i < pw_board_count (); i++)
    if (pw_board_get (i)->rules == PW_RULES_CLASSIC)
      {
        int easy = check_level (pw_board_get (i), PW_DIFFICULTY_EASY);
        int medium = check_level (pw_board_get (i), PW_DIFFICULTY_MEDIUM);
        int hard = check_level (pw_board_get (i), PW_DIFFICULTY_HARD);

        g_test_message ("%s: %d, %d, %d", pw_board_get (i)->id, easy, medium, hard);
        g_assert_cmpint (easy * 11 / 10, <, medium);
        g_assert_cmpint (medium * 11 / 10, <, hard);
      }
}

static void
test_seed_and_budget (void)
{
  const PwBoard *board = pw_board_lookup ("french");
  int asks_left = 1;
  PwBudget spent = { test_count_down, &asks_left };
  PwRun first, second;

  g_assert_true (pw_remix_classic (board, PW_DIFFICULTY_HARD, 7, NULL, &first));
  g_assert_true (pw_remix_classic (board, PW_DIFFICULTY_HARD, 7, NULL, &second));
  g_assert_true (pw_run_equal (&first, &second));
  g_assert_false (pw_remix_classic (board, PW_DIFFICULTY_HARD, 7, &spent, &first));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remix-classic/levels", test_levels);
  g_test_add_func ("/remix-classic/seed-and-budget", test_seed_and_budget);
  return g_test_run ();
}
