/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"
#include "model/make/pw-remixer.h"

static void
assert_solves (const PwRun *remix, const PwBoard *board)
{
  PwRun replay = { remix->start };

  g_assert_true (remix->start.board == board);
  for (int i = 0; i < remix->n_jumps; i++)
    g_assert_cmpint (pw_run_append (&replay, remix->jumps[i].from, remix->jumps[i].to), ==,
                     PW_JUMP_LEGAL);
  g_assert_cmpint (pw_run_count_left (&replay), ==, pw_rules_winning_count (board));
}

static void
test_both_games (void)
{
  g_autoptr (PwRemixer) remixer = pw_remixer_new ();
  PwPosition starts[] = { pw_bank_get (5).solution.start, test_position ("english") };
  int n_finished = 0;

  test_count_signal (remixer, "finished", &n_finished);
  for (int i = 0; i < (int) G_N_ELEMENTS (starts); i++)
    {
      pw_remixer_start (remixer, &starts[i], PW_DIFFICULTY_MEDIUM, 1);
      g_assert_null (pw_remixer_get_remix (remixer));
      test_wait_until (n_finished > i);

      g_assert_nonnull (pw_remixer_get_remix (remixer));
      assert_solves (pw_remixer_get_remix (remixer), starts[i].board);
      g_assert_false (pw_position_equal (&pw_remixer_get_remix (remixer)->start, &starts[i]));
    }
}

static void
test_last_wish_wins (void)
{
  g_autoptr (PwRemixer) remixer = pw_remixer_new ();
  PwPosition first = test_position ("english");
  PwPosition last = test_position ("triangle-15");
  PwRun expected;
  int n_finished = 0;

  test_count_signal (remixer, "finished", &n_finished);
  pw_remixer_start (remixer, &first, PW_DIFFICULTY_EASY, 1);
  pw_remixer_start (remixer, &last, PW_DIFFICULTY_HARD, 2);
  test_wait_until (n_finished > 0);

  g_assert_true (pw_remix_classic (last.board, PW_DIFFICULTY_HARD, 2, NULL, &expected));
  g_assert_true (pw_run_equal (pw_remixer_get_remix (remixer), &expected));
}

static void
test_shapes (void)
{
  PwRemixer *remixer = pw_remixer_new ();
  int n_finished = 0;

  test_count_signal (remixer, "finished", &n_finished);
  for (int grid = 0; grid < PW_N_GRIDS; grid++)
    {
      g_auto (PwPosition) first = { 0 };

      pw_remixer_start_shape (remixer, grid, 1);
      pw_remixer_start_shape (remixer, grid, 2);
      test_wait_until (n_finished > 2 * grid);
      first = pw_remixer_get_remix (remixer)->start;
      pw_board_ref (first.board);
      g_assert_cmpint (first.board->grid, ==, grid);
      g_assert_cmpint (pw_position_vacancy (&first), !=, PW_NO_HOLE);
      assert_solves (pw_remixer_get_remix (remixer), first.board);

      pw_remixer_start (remixer, &first, PW_DIFFICULTY_EASY, 3);
      test_wait_until (n_finished > 2 * grid + 1);
      g_assert_true (pw_remixer_get_remix (remixer)->start.board != first.board);
      g_assert_cmpint (pw_remixer_get_remix (remixer)->start.board->grid, ==, grid);
    }

  g_object_unref (remixer);
  test_wait_for_boards_to_go ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remixer/both-games", test_both_games);
  g_test_add_func ("/remixer/last-wish-wins", test_last_wish_wins);
  g_test_add_func ("/remixer/shapes", test_shapes);
  return g_test_run ();
}
