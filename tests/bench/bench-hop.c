/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long the player waits for par or a hint, in CPU time. */

#include "core/hop/pw-bank.h"
#include "core/hop/pw-hop-solver.h"
#include "samples.h"
#include "support.h"

static void
report (const char *work, GArray *samples)
{
  g_array_sort (samples, compare_samples);
  g_print ("  %-34s%7u%9.2f%9.2f%9.2f\n", work, samples->len,
           g_array_index (samples, double, samples->len / 2),
           g_array_index (samples, double, samples->len * 95 / 100),
           g_array_index (samples, double, samples->len - 1));
}

static void
time_solve (const PwPosition *position, GArray *samples)
{
  double start = cpu_ms ();
  double ms;

  pw_hop_solve (position, NULL);
  ms = cpu_ms () - start;
  g_array_append_val (samples, ms);
}

/* A hint costs most just after the start, when the board is full and may already be lost. */
static void
time_second_moves (const PwPosition *start, GArray *samples)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (start, jumps);

  for (int i = 0; i < n_jumps; i++)
    {
      PwPosition position = *start;

      pw_rules_apply (&position, jumps[i], NULL);
      time_solve (&position, samples);
    }
}

static void
time_random_game (const PwPosition *start, GRand *rand, GArray *samples)
{
  PwRun run = test_random_run (start, rand);

  for (int i = 0; i < run.n_jumps; i++)
    {
      PwPosition position = pw_run_position_after (&run, i);

      time_solve (&position, samples);
    }
}

static void
bench_solver (const PwBoard *only)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) pars = samples_new ();
  g_autoptr (GArray) second_moves = samples_new ();
  g_autoptr (GArray) games = samples_new ();

  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      PwPosition start = pw_bank_get (day).solution.start;

      if (only != NULL && start.board != only)
        continue;
      time_solve (&start, pars);
      time_second_moves (&start, second_moves);
      time_random_game (&start, rand, games);
    }

  g_print ("%s (target: 20 ms at 95%%, 200 ms at worst)\n", only ? only->id : "The whole bank");
  report ("par, ms", pars);
  report ("hint after any first move, ms", second_moves);
  report ("hint all along a random game, ms", games);
}

int
main (void)
{
  g_print ("  %-34s%7s%9s%9s%9s\n", "", "count", "median", "95%", "worst");
  bench_solver (NULL);
  bench_solver (pw_board_lookup ("hop-hexagon"));
  return 0;
}
