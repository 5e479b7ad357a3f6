/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "support.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define ON_TARGET "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"
#define OFF_TARGET "d3-b3 d5-d3 e3-c3 b3-d3-d1"

static void
assert_keys (PwPuzzle puzzle, const char *results_key, const char *game_key)
{
  g_autofree char *results = pw_puzzle_get_results_key (&puzzle);
  g_autofree char *game = pw_puzzle_get_game_key (&puzzle);

  g_assert_cmpstr (results, ==, results_key);
  g_assert_cmpstr (game, ==, game_key);
}

static PwScore
score (const char *jumps)
{
  PwRun run = test_run (CROSS, jumps);

  return test_score (&run);
}

/* Players' files hold these very texts. */
static void
test_keys (void)
{
  PwPuzzle challenge = test_puzzle ("english=d4");

  challenge.is_challenge = TRUE;
  assert_keys (test_puzzle ("english"), "english@d4", "english@d4");
  assert_keys (test_puzzle (" English@D4 = D1 "), "english@d4", "english@d4=d1");
  assert_keys (test_puzzle ("english=ANY"), "english@d4", "english@d4=any");
  assert_keys (challenge, "english@d4", "challenge english@d4=d4");
  assert_keys (test_puzzle (CROSS), CROSS, CROSS);
  assert_keys (pw_puzzle_new_daily (100), "hop-hexagon:311/3313/.22.1/1131/2.2", "day 100");
}

static void
test_bad_goals (void)
{
  g_autoptr (GError) off_board = NULL;
  g_autoptr (GError) hop = NULL;
  PwPuzzle puzzle;

  g_assert_false (pw_puzzle_read ("english=a1", &puzzle, &off_board));
  g_assert_error (off_board, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_UNKNOWN_HOLE);
  g_assert_false (pw_puzzle_read ("hop-star:./..../21./..../.=b3", &puzzle, &hop));
  g_assert_error (hop, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_TAKES_NO_GOAL);
}

static void
test_won_and_passed (void)
{
  PwPuzzle usual = test_puzzle (CROSS);
  PwPuzzle centre = test_puzzle (CROSS "=d4");
  PwScore hit = score (ON_TARGET);
  PwScore miss = score (OFF_TARGET);
  PwScore loss = score ("d4-d6 d3-d1");

  g_assert_true (pw_puzzle_is_won (&centre, &miss) && pw_puzzle_is_passed (&usual, &miss));
  g_assert_false (pw_puzzle_is_passed (&centre, &miss) || pw_puzzle_is_won (&usual, &loss));
  g_assert_true (pw_puzzle_is_in_par (&centre, &hit, 5));
  g_assert_false (pw_puzzle_is_in_par (&centre, &hit, 4) || pw_puzzle_is_in_par (&centre, &hit, 0));
  g_assert_false (pw_puzzle_is_in_par (&centre, &miss, 5));
}

static void
test_no_jump_is_no_puzzle (void)
{
  static const char *const starts[] = { "hop-star:./..../.../..../.", "hop-star:1/..../.../..../.",
                                        "triangle-15:x/../.../..../....." };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      PwPuzzle puzzle = test_puzzle (starts[i]);
      PwScore nothing = pw_puzzle_score (&puzzle, &(PwRun){ puzzle.start });

      g_assert_false (pw_puzzle_is_playable (&puzzle) || pw_puzzle_is_won (&puzzle, &nothing));
    }
}

static void
test_ranking (void)
{
  PwPuzzle puzzle = test_puzzle (CROSS "=d4");
  PwScore best_first[] = { score (OFF_TARGET), score (ON_TARGET), score ("d3-b3 d5-d3 e3-c3 b3-d3"),
                           score ("d4-d6 d3-d1") };

  for (gsize i = 1; i < G_N_ELEMENTS (best_first); i++)
    g_assert_cmpint (pw_puzzle_rank (&puzzle, &best_first[i - 1], &best_first[i]), <, 0);
  g_assert_true (!best_first[2].over && best_first[3].over);
}

static void
test_stored_jumps (void)
{
  static const char *const bad[] = { "d2",           "d2-",   "d2-d4-",   "d2 d4",    " d2-d4",
                                     "d2-d4  f3-d3", "d1-d3", "d2-d4444", "d2-d4 # x" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PwRun read = { test_position ("english") };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_false (pw_notation_read_jumps (bad[i], &read));

  for (int i = 0; i < 20 * pw_board_count (); i++)
    {
      PwPosition start = test_random_start (pw_board_get (i % pw_board_count ()), rand);
      PwRun run = test_random_run (&start, rand);
      g_autofree char *text = pw_notation_print_jumps (&run);

      read.start = start;
      g_assert_true (pw_notation_read_jumps (text, &read) && pw_run_equal (&read, &run));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/keys", test_keys);
  g_test_add_func ("/puzzle/bad-goals", test_bad_goals);
  g_test_add_func ("/puzzle/won-and-passed", test_won_and_passed);
  g_test_add_func ("/puzzle/no-jump-is-no-puzzle", test_no_jump_is_no_puzzle);
  g_test_add_func ("/puzzle/ranking", test_ranking);
  g_test_add_func ("/puzzle/stored-jumps", test_stored_jumps);
  return g_test_run ();
}
