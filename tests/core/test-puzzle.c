/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "support.h"

#include <string.h>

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
assert_refused (const char *text, PwPuzzleError code, const char *cause)
{
  g_autoptr (GError) error = NULL;
  PwPuzzle puzzle;

  g_assert_false (pw_puzzle_read (text, &puzzle, &error));
  g_assert_error (error, PW_PUZZLE_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, cause));
  g_assert_cmpuint (strlen (error->message), <, 200);
  g_assert_cmpint (pw_board_count_unlisted (), ==, 0);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    PwPuzzleError code;
    const char *cause;
  } cases[] = {
    { "", PW_PUZZLE_ERROR_EMPTY, "empty" },
    { " =d4", PW_PUZZLE_ERROR_EMPTY, "empty" },
    { "hex", PW_PUZZLE_ERROR_NEEDS_ROWS, "empty" },
    { "hex: ", PW_PUZZLE_ERROR_NEEDS_ROWS, "empty" },
    { "hex@a1", PW_PUZZLE_ERROR_NEEDS_ROWS, "colon" },
    { "hex:--/-", PW_PUZZLE_ERROR_TOO_FEW_HOLES, "0 holes" },
    { "square:x.", PW_PUZZLE_ERROR_TOO_FEW_HOLES, "2 holes" },
    { "square:.xxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx/xxxxxxxx",
      PW_PUZZLE_ERROR_TOO_MANY_HOLES, "64 holes" },
    { "square:xx.------------x", PW_PUZZLE_ERROR_TOO_WIDE, "16 columns" },
    { "square:xx.///////////////x", PW_PUZZLE_ERROR_TOO_TALL, "16 rows" },
    { "hex:xx/1.x", PW_PUZZLE_ERROR_WRONG_PEG, "row 2 holds '1'" },
    { "hex:xx/–.x", PW_PUZZLE_ERROR_WRONG_PEG, "row 2 holds '–'" },
    { "english=a1", PW_PUZZLE_ERROR_UNKNOWN_HOLE, "'a1'" },
    { "hex:xx/x.x/-xx=a1,a3", PW_PUZZLE_ERROR_UNKNOWN_HOLE, "'a3'" },
    { "square:xx.=", PW_PUZZLE_ERROR_EMPTY_GOAL, "goal is empty" },
    { "square:xx.= , ", PW_PUZZLE_ERROR_EMPTY_GOAL, "goal is empty" },
    { "square:xx.x=a1,A1", PW_PUZZLE_ERROR_REPEATED_GOAL, "a1 twice" },
    { "square:xx.=a1,c1", PW_PUZZLE_ERROR_GOAL_TOO_LARGE, "it has 2 and the start has 2" },
    { "square:x..=c1", PW_PUZZLE_ERROR_GOAL_TOO_LARGE, "it has 1 and the start has 1" },
    { "hop-star:./..../21./..../.=b3", PW_PUZZLE_ERROR_TAKES_NO_GOAL, "Peg Hop" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i].text, cases[i].code, cases[i].cause);
}

static void
test_huge_descriptions (void)
{
  static const struct
  {
    const char *before;
    const char *after;
    char filler;
    PwPuzzleError code;
    const char *cause;
  } cases[] = {
    { "hex:", "", 'x', PW_PUZZLE_ERROR_TOO_MANY_HOLES, "1000000 holes" },
    { "hex:xx", ".", '-', PW_PUZZLE_ERROR_TOO_WIDE, "1000003 columns" },
    { "hex:xx", ".", '/', PW_PUZZLE_ERROR_TOO_TALL, "1000001 rows" },
    { "hex:xx.=", "", ',', PW_PUZZLE_ERROR_EMPTY_GOAL, "empty" },
    { "hex:xx.=a", "", '1', PW_PUZZLE_ERROR_UNKNOWN_HOLE, "no hole" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *middle = g_strnfill (1000000, cases[i].filler);
      g_autofree char *text = g_strconcat (cases[i].before, middle, cases[i].after, NULL);

      assert_refused (text, cases[i].code, cases[i].cause);
    }
}

static void
test_pattern (void)
{
  PwPuzzle puzzle = test_puzzle (CROSS "=d2,b3,d3,e3");
  PwRun made = test_run (CROSS, "d3-b3 d5-d3");
  PwRun missed = test_run (CROSS, "d3-f3 d5-d3");
  PwRun begun = test_run (CROSS, "d3-b3");
  PwScore win = pw_puzzle_score (&puzzle, &made);
  PwScore miss = pw_puzzle_score (&puzzle, &missed);
  PwScore open = pw_puzzle_score (&puzzle, &begun);

  assert_keys (puzzle, CROSS "=d2,b3,d3,e3", CROSS "=d2,b3,d3,e3");
  g_assert_true (win.over && pw_puzzle_is_passed (&puzzle, &win));
  g_assert_true (miss.over && !pw_puzzle_is_won (&puzzle, &miss));
  g_assert_true (!open.over && !pw_puzzle_is_won (&puzzle, &open));
  g_assert_cmpint (miss.distance, ==, 4);
  g_assert_cmpint (pw_puzzle_rank (&puzzle, &open, &miss), <, 0);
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
  g_assert_cmpint (pw_puzzle_rank (&puzzle, &(PwScore){ .distance = 6, .moves = 1 },
                                   &(PwScore){ .distance = 3 }),
                   <, 0);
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
  g_test_add_func ("/puzzle/refusals", test_refusals);
  g_test_add_func ("/puzzle/huge-descriptions", test_huge_descriptions);
  g_test_add_func ("/puzzle/pattern", test_pattern);
  g_test_add_func ("/puzzle/won-and-passed", test_won_and_passed);
  g_test_add_func ("/puzzle/no-jump-is-no-puzzle", test_no_jump_is_no_puzzle);
  g_test_add_func ("/puzzle/ranking", test_ranking);
  g_test_add_func ("/puzzle/stored-jumps", test_stored_jumps);
  return g_test_run ();
}
