/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-grade.h"
#include "core/generator/pw-remix-classic.h"
#include "support.h"

static int
grade_remix (const PwBoard *board, PwDifficulty difficulty)
{
  PwRun solution;

  g_assert_true (pw_remix_classic (board, difficulty, 1, NULL, &solution));
  g_assert_true (solution.start.board == board);
  test_assert_wins (&solution, &solution.start, PW_NO_HOLE);
  return pw_grade_roughly (&(PwPuzzle){ solution.start }, 1000).difficulty;
}

static void
check_bands (const PwBoard *board)
{
  int easy = grade_remix (board, PW_DIFFICULTY_EASY);
  int medium = grade_remix (board, PW_DIFFICULTY_MEDIUM);
  int hard = grade_remix (board, PW_DIFFICULTY_HARD);

  g_test_message ("%s: %d, %d, %d", board->id, easy, medium, hard);
  g_assert_cmpint (easy, <, medium);
  g_assert_cmpint (medium, <, hard);
}

/* The quick run takes the English board, and the smallest, where puzzles are scarce. */
static void
test_bands (void)
{
  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      if (board->rules == PW_RULES_CLASSIC
          && (g_test_slow () || board->n_holes <= 15 || g_str_equal (board->id, "english")))
        check_bands (board);
    }
}

static void
test_seed_and_budget (void)
{
  const PwBoard *board = pw_board_lookup ("french");
  int asks_left = 1;
  PwBudget spent = { test_count_down, &asks_left };
  PwRun first, second;

  g_assert_true (pw_remix_classic (board, PW_DIFFICULTY_EASY, 7, NULL, &first));
  g_assert_true (pw_remix_classic (board, PW_DIFFICULTY_EASY, 7, NULL, &second));
  g_assert_true (pw_run_equal (&first, &second));
  g_assert_true (pw_remix_classic (board, PW_DIFFICULTY_EASY, 8, NULL, &second));
  g_assert_false (pw_run_equal (&first, &second));
  g_assert_false (pw_remix_classic (board, PW_DIFFICULTY_EASY, 7, &spent, &first));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remix-classic/bands", test_bands);
  g_test_add_func ("/remix-classic/seed-and-budget", test_seed_and_budget);
  return g_test_run ();
}
