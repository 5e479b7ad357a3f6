/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "support.h"

static void
test_stored_solutions (void)
{
  g_autoptr (GPtrArray) rows = test_load_table ("solutions.tsv");

  g_assert_cmpuint (rows->len, ==, 37 + 18);
  for (guint i = 0; i < rows->len; i++)
    {
      char **row = rows->pdata[i];
      PwRun run = test_run (row[0], row[2]);
      PwScore score = test_score (&run);

      g_assert_true (score.over);
      g_assert_cmpint (score.finish, ==, test_hole (run.start.board, row[1]));
      if (i == 0)
        g_assert_cmpint (score.moves, ==, 18);
    }
}

static void
test_dead_end (void)
{
  PwRun run = test_run ("english", "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");

  g_assert_true (test_score (&run).over);
  g_assert_cmpint (pw_run_count_left (&run), ==, 26);
  run.n_jumps--;
  g_assert_false (test_score (&run).over);
}

static void
test_no_jumps_along_the_sides (void)
{
  const PwBoard *hexagon = pw_board_lookup ("hexagon-37");
  const PwBoard *board = pw_board_lookup ("think-and-jump");
  int n_refused = 0;

  for (int i = 0; i < hexagon->n_jumps; i++)
    {
      PwJump jump = hexagon->jumps[i];
      PwPosition position = pw_position_full (board, jump.to);
      gboolean on_side = pw_holes_count (hexagon->neighbours[jump.over]) < 6;

      g_assert_cmpint (pw_rules_check (&position, jump.from, jump.to, NULL), ==,
                       on_side ? PW_JUMP_NO_LINE : PW_JUMP_LEGAL);
      n_refused += on_side;
    }
  g_assert_cmpint (n_refused, ==, 24);
}

static void
test_faults (void)
{
  static const struct
  {
    const char *from;
    const char *to;
    PwJumpFault fault;
  } cases[] = {
    { "d5", "d3", PW_JUMP_LEGAL },           { "d5", "d5", PW_JUMP_SAME_HOLE },
    { "a1", "c1", PW_JUMP_OFF_BOARD },       { "f5", "d3", PW_JUMP_NOT_IN_LINE },
    { "d2", "d4", PW_JUMP_NO_PEG },          { "a4", "c4", PW_JUMP_OCCUPIED },
    { "d1", "d3", PW_JUMP_NOTHING_TO_JUMP },
  };
  PwRun run = test_run ("english", "d2-d4");
  PwPosition position = pw_run_end (&run);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (pw_rules_check (&position, pw_board_hole_named (position.board, cases[i].from),
                                     pw_board_hole_named (position.board, cases[i].to), NULL),
                     ==, cases[i].fault);
}

static void
test_jumps_keep_the_class (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int game = 0; game < 1500; game++)
    {
      const PwBoard *board = pw_board_get (game % pw_board_count ());
      PwPosition start = test_random_start (board, rand);
      PwRun run = test_random_run (&start, rand);

      for (int i = 1; i <= run.n_jumps && board->rules == PW_RULES_CLASSIC; i++)
        g_assert_cmpuint (pw_board_class_of (board, pw_run_position_after (&run, i).pegs), ==,
                          pw_board_class_of (board, start.pegs));
    }
}

static void
test_pops_come_in_waves (void)
{
  static const char *const waves[] = { "c3 d3 e3", "c4", "d5" };
  PwRun run = test_run ("hop-hexagon:1.2/..2./12.11/.12./.1.", "a3-c3");
  PwPosition position = run.start;
  PwPosition expected = test_position ("hop-hexagon:1.2/..2./...../..2./...");
  PwPops pops;

  pw_rules_apply (&position, run.jumps[0], &pops);
  g_assert_true (pw_position_equal (&position, &expected));
  g_assert_cmpint (pops.n_waves, ==, G_N_ELEMENTS (waves));
  for (gsize i = 0; i < G_N_ELEMENTS (waves); i++)
    {
      g_autofree char *holes = pw_notation_print_holes (position.board, pops.waves[i]);

      g_assert_cmpstr (holes, ==, waves[i]);
    }
}

static void
test_stars (void)
{
  static const int stars[] = { 3, 2, 2, 1, 1, 0, 0 };

  for (int left = 0; left < (int) G_N_ELEMENTS (stars); left++)
    g_assert_cmpint (pw_rules_stars (left), ==, stars[left]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/stored-solutions", test_stored_solutions);
  g_test_add_func ("/rules/dead-end", test_dead_end);
  g_test_add_func ("/rules/no-jumps-along-the-sides", test_no_jumps_along_the_sides);
  g_test_add_func ("/rules/faults", test_faults);
  g_test_add_func ("/rules/jumps-keep-the-class", test_jumps_keep_the_class);
  g_test_add_func ("/rules/pops-come-in-waves", test_pops_come_in_waves);
  g_test_add_func ("/rules/stars", test_stars);
  return g_test_run ();
}
