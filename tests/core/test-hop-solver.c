/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-hop-solver.h"
#include "support.h"

#include <stdlib.h>

#define LONG_SEARCH "hop-hexagon:123/4123/23.41/4123/234"

static PwScore
solve (const PwPosition *position)
{
  PwBest best = pw_hop_solve (position, NULL);
  PwRun replay = { .start = *position };

  for (int i = 0; i < best.run.n_jumps; i++)
    pw_run_append (&replay, best.run.jumps[i].from, best.run.jumps[i].to);
  g_assert_true (pw_run_equal (&replay, &best.run));
  g_assert_true (test_score (&replay).over);
  g_assert_true (best.proven);
  return test_score (&replay);
}

/* Plays every game, with no table and no pruning. */
static PwScore
brute_force (const PwPosition *position)
{
  PwScore best = { .left = pw_position_count (position) };
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (position, jumps);

  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition next = *position;
      PwScore score;

      pw_rules_apply (&next, jumps[i], NULL);
      score = brute_force (&next);
      score.moves++;
      if (score.left < best.left || (score.left == best.left && score.moves < best.moves))
        best = score;
    }
  return best;
}

static void
test_known_answers (void)
{
  g_autoptr (GPtrArray) rows = test_load_table ("hop.tsv");

  g_assert_cmpuint (rows->len, ==, 21);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      PwPosition position = test_position (row[0]);
      PwScore score = solve (&position);

      g_assert_cmpint (score.left, ==, strtol (row[1], NULL, 10));
      g_assert_cmpint (score.moves, ==, strtol (row[2], NULL, 10));
    }
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_cleared = 0;

  for (int i = 0; i < 1500; i++)
    {
      PwPosition position = test_small_hop_position (rand);
      PwScore expected = brute_force (&position);
      PwScore score = solve (&position);

      g_assert_cmpint (score.left, ==, expected.left);
      g_assert_cmpint (score.moves, ==, expected.moves);
      n_cleared += score.left == 0;
    }
  g_assert_cmpint (n_cleared, >, 50);
}

static void
test_finished_games (void)
{
  PwPosition empty = { .board = pw_board_lookup ("hop-star") };
  PwPosition stuck = test_position ("hop-star:1/..../.../..../2");

  g_assert_cmpint (solve (&empty).left, ==, 0);
  g_assert_cmpint (solve (&stuck).left, ==, 2);
}

static void
test_budget (void)
{
  PwPosition position = test_position (LONG_SEARCH);
  int asks_left = 2;
  PwBest best = pw_hop_solve (&position, &(PwBudget){ test_count_down, &asks_left });

  g_assert_cmpint (asks_left, ==, 0);
  g_assert_false (best.proven);
  g_assert_true (test_score (&best.run).over);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hop-solver/known-answers", test_known_answers);
  g_test_add_func ("/hop-solver/against-brute-force", test_against_brute_force);
  g_test_add_func ("/hop-solver/finished-games", test_finished_games);
  g_test_add_func ("/hop-solver/budget", test_budget);
  return g_test_run ();
}
