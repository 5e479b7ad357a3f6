/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank-proof.h"
#include "core/hop/pw-hop-set.h"
#include "core/pw-notation.h"
#include "support.h"

/* A released board never changes. If this fails, mend the change; never the checksum. */
#define RELEASED_SHA256 "f3219eaed0d72a4a63c3dd99010a225f0a84c9157326ae3d3b7d8310c9d3fac4"

static void
test_checksum (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  /* In notation, so that a change to the boards' order or their jumps shows too. */
  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      PwDaily daily = pw_bank_get (day);
      g_autofree char *puzzle = pw_notation_print_position (&daily.solution.start);
      g_autofree char *jumps = pw_notation_print_jumps (&daily.solution);
      g_autofree char *line = g_strdup_printf ("%s %d %" G_GUINT64_FORMAT " %s\n", puzzle,
                                               daily.par, daily.odds, jumps);

      g_checksum_update (checksum, (const guchar *) line, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==, RELEASED_SHA256);
}

static void
test_every_solution (void)
{
  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      PwDaily daily = pw_bank_get (day);
      g_autofree char *puzzle = pw_notation_print_position (&daily.solution.start);
      g_autofree char *jumps = pw_notation_print_jumps (&daily.solution);
      PwRun run = test_run (puzzle, jumps);
      int n_pops = 0;

      g_assert_cmpint (pw_run_count_left (&run), ==, 0);
      g_assert_cmpint (run.n_jumps, ==, daily.par);
      g_assert_cmpint (daily.par, >=, 4);

      for (int i = 0; i < run.n_jumps; i++)
        n_pops += !pw_holes_has (pw_run_position_after (&run, i + 1).pegs, run.jumps[i].to);
      g_assert_cmpint (n_pops, >=, 2);
    }
}

static void
test_no_two_alike (void)
{
  g_autoptr (PwHopSet) set = pw_hop_set_new ();

  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      PwDaily daily = pw_bank_get (day);

      g_assert_true (pw_hop_set_add (set, &daily.solution.start));
    }
}

static void
test_sample_proven_afresh (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2026);

  for (int i = 0; i < 100; i++)
    {
      PwDaily daily = pw_bank_get (g_rand_int_range (rand, 1, PW_BANK_SIZE + 1));

      g_assert_cmpstr (pw_bank_find_flaw (&daily), ==, NULL);
    }
}

static void
assert_flaw (const char *puzzle, const char *jumps, const char *flaw)
{
  PwRun run = test_run (puzzle, jumps);

  g_assert_cmpstr (pw_bank_find_flaw (&(PwDaily){ run, run.n_jumps, .odds = 1 }), ==, flaw);
}

static void
test_flaws_are_found (void)
{
  PwDaily daily = pw_bank_get (1);

  assert_flaw ("hop-star:2/211./22./2121/1", "d5-d3", "its solution does not clear it in par");
  assert_flaw ("hop-star:2/211./22./2121/1", "d5-d3 b4-d4 d4-b2", "its par is too low");
  assert_flaw ("hop-star:2/211./22./2121/1", "b2-d2 d5-d3 b4-d4 e4-c2 d2-b2 a2-c2 b1-d3",
               "it can be cleared in fewer moves than par");
  assert_flaw ("hop-star:1/..../221/.221/1", "d4-b4 b4-b2 b1-b3 e4-c2 c2-c4",
               "every clear is in par");

  daily.odds++;
  g_assert_cmpstr (pw_bank_find_flaw (&daily), ==, "its odds are wrong");

  PW_FOREACH_HOLE (hole, daily.solution.start.pegs)
    pw_position_set (&daily.solution.start, hole, 1);
  g_assert_cmpstr (pw_bank_find_flaw (&daily), ==, "it starts with a line of three");
}

static void
test_any_day_has_a_board (void)
{
  static const int same[][2] = {
    { 3653, 1 }, { 7304, 3652 }, { 0, 3652 }, { -3651, 1 }, { G_MAXINT, 1739 }, { G_MININT, 1912 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (same); i++)
    {
      PwDaily daily = pw_bank_get (same[i][0]);
      PwDaily expected = pw_bank_get (same[i][1]);

      g_assert_true (pw_run_equal (&daily.solution, &expected.solution));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bank/checksum", test_checksum);
  g_test_add_func ("/bank/every-solution", test_every_solution);
  g_test_add_func ("/bank/no-two-alike", test_no_two_alike);
  g_test_add_func ("/bank/sample-proven-afresh", test_sample_proven_afresh);
  g_test_add_func ("/bank/flaws-are-found", test_flaws_are_found);
  g_test_add_func ("/bank/any-day-has-a-board", test_any_day_has_a_board);
  return g_test_run ();
}
