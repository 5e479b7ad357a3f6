/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-grade.h"
#include "core/generator/pw-remix-hop.h"
#include "core/hop/pw-bank.h"
#include "core/hop/pw-hop-set.h"
#include "core/hop/pw-hop-solver.h"
#include "support.h"

#include <stdlib.h>

/* Remixes @like, checks all that a remix promises, and returns the new puzzle's difficulty. */
static int
remix (const PwPosition *like, guint32 seed)
{
  g_autoptr (PwHopSet) set = pw_hop_set_new ();
  PwRun solution;

  g_assert_true (pw_remix_hop (like, seed, NULL, &solution));
  g_assert_true (solution.start.board == like->board);
  g_assert_cmpuint (pw_rules_standing_lines (&solution.start), ==, 0);
  g_assert_cmpint (pw_run_count_left (&solution), ==, 0);
  g_assert_cmpint (solution.n_jumps, >, 0);
  g_assert_cmpint (solution.n_jumps, ==, pw_hop_solve (&solution.start, NULL).run.n_jumps);

  pw_hop_set_add (set, like);
  g_assert_false (pw_hop_set_has (set, &solution.start));

  return pw_grade (&(PwPuzzle){ solution.start }).difficulty;
}

static void
test_difficulty_is_kept (void)
{
  int n_near = 0;

  for (int day = 1; day <= 7; day++)
    {
      PwDaily daily = pw_bank_get (day);
      int model = pw_grade (&(PwPuzzle){ daily.solution.start }).difficulty;

      n_near += abs (remix (&daily.solution.start, day) - model) <= PW_GRADE_DOUBLING / 2;
    }
  g_assert_cmpint (n_near, >=, 5);
}

static void
test_awkward_models (void)
{
  static const char *const models[] = {
    "hop-donut:1.2/1.2./2122/121./121", /* lost */
    "hop-star:1/2211/232/1133/3",       /* full */
    "hop-triangle:./../.../..../.....", /* empty */
    "hop-triangle:./../.../..../12.11", /* one move */
    "hop-diamond:1/../.../..../.../../.", "hop-hexagon:123/4123/23.41/4123/234",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (models); i++)
    {
      PwPosition like = test_position (models[i]);

      remix (&like, 1);
    }
}

static void
test_seeds (void)
{
  PwPosition like = test_position ("hop-diamond:3/12/13./2112/.31/.1/2");
  PwRun first, again, other;

  pw_remix_hop (&like, 1, NULL, &first);
  pw_remix_hop (&like, 1, NULL, &again);
  pw_remix_hop (&like, 2, NULL, &other);
  g_assert_true (pw_run_equal (&first, &again));
  g_assert_false (pw_position_equal (&first.start, &other.start));
}

static void
test_budget (void)
{
  PwDaily daily = pw_bank_get (1);
  int asks_left = 0;
  PwRun solution;

  g_assert_false (pw_remix_hop (&daily.solution.start, 1,
                                &(PwBudget){ test_count_down, &asks_left }, &solution));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/remix-hop/difficulty-is-kept", test_difficulty_is_kept);
  g_test_add_func ("/remix-hop/awkward-models", test_awkward_models);
  g_test_add_func ("/remix-hop/seeds", test_seeds);
  g_test_add_func ("/remix-hop/budget", test_budget);
  return g_test_run ();
}
