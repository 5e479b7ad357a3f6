/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-hop-grader.h"
#include "core/hop/pw-hop-set.h"
#include "support.h"

#include <math.h>

#define HEXAGON "hop-hexagon:123/3123/23.12/3123/231"

typedef struct
{
  double chance;
  int par;
  int pops;
  int longest;
} Clears;

/* Plays every game, with no table and no fading. */
static void
brute_force (const PwPosition *position, double chance, int moves, int pops, Clears *clears)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (position, jumps);

  if (position->pegs == 0)
    {
      if (clears->chance == 0 || moves < clears->par
          || (moves == clears->par && pops > clears->pops))
        {
          clears->par = moves;
          clears->pops = pops;
        }
      clears->chance += chance;
      clears->longest = MAX (clears->longest, moves);
    }

  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition next = *position;
      PwPops popped;

      pw_rules_apply (&next, jumps[i], &popped);
      brute_force (&next, chance / n_jumps, moves + 1, pops + (popped.all != 0), clears);
    }
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  int n_clearable = 0;

  for (int i = 0; i < 500; i++)
    {
      PwPosition position = test_small_hop_position (rand);
      Clears clears = { 0 };
      PwHopGrade grade;

      brute_force (&position, 1, 0, 0, &clears);
      g_assert_true (pw_hop_grade (&position, G_MAXUINT, NULL, &grade));
      g_assert_cmpint (grade.solution.n_jumps, ==, clears.par);
      g_assert_cmpint (grade.pops, ==, clears.pops);
      g_assert_cmpint (grade.longest, ==, clears.longest);
      g_assert_cmpint (grade.odds > 0, ==, clears.chance > 0);
      if (grade.odds == 0)
        continue;

      g_assert_cmpfloat (fabs ((double) grade.odds - 1 / clears.chance), <, 0.500001);
      g_assert_cmpint (pw_run_count_left (&grade.solution), ==, 0);
      n_clearable++;
    }
  g_assert_cmpint (n_clearable, >, 20);
}

static void
test_limits (void)
{
  PwPosition position = test_position (HEXAGON);
  int asks_left = 2;
  PwHopGrade grade;

  g_assert_false (pw_hop_grade (&position, 500, NULL, &grade));
  g_assert_cmpuint (grade.n_positions, ==, 501);
  g_assert_cmpuint (grade.odds, ==, 0);

  g_assert_false (
      pw_hop_grade (&position, G_MAXUINT, &(PwBudget){ test_count_down, &asks_left }, &grade));
  g_assert_cmpint (asks_left, ==, 0);
  g_assert_cmpuint (grade.odds, ==, 0);
}

static void
test_set (void)
{
  g_autoptr (PwHopSet) set = pw_hop_set_new ();
  PwPosition puzzle = test_position ("hop-star:1/3133/312/.121/.");
  PwPosition recoloured = test_position ("hop-star:4/1411/143/.434/.");
  PwPosition other = test_position ("hop-star:2/3133/312/.121/.");

  g_assert_true (pw_hop_set_add (set, &puzzle));
  for (int symmetry = 0; symmetry < puzzle.board->n_symmetries; symmetry++)
    {
      PwPosition image = pw_position_transform (&recoloured, symmetry);

      g_assert_true (pw_hop_set_has (set, &image));
      g_assert_false (pw_hop_set_add (set, &image));
    }
  g_assert_false (pw_hop_set_has (set, &other));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hop-grader/against-brute-force", test_against_brute_force);
  g_test_add_func ("/hop-grader/limits", test_limits);
  g_test_add_func ("/hop-grader/set", test_set);
  return g_test_run ();
}
