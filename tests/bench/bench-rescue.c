/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the rescue of positions from randomly played games, each with a new solver. */

#include "core/coach/pw-rescue.h"
#include "samples.h"
#include "support.h"

#include <stdio.h>

#define LIMIT_MS 10000

static const struct
{
  const char *puzzle;
  int n_games;
} cases[] = {
  { "english", 20 },
  { "english=d4", 20 },
  { "french", 6 },
  { "hexagon-37", 6 },
};

typedef struct
{
  double began;
  double last_asked;
  double longest_silence;
} Timer;

static gboolean
is_late (gpointer data)
{
  Timer *timer = data;
  double now = cpu_ms ();

  timer->longest_silence = MAX (timer->longest_silence, now - timer->last_asked);
  timer->last_asked = now;
  return now - timer->began > LIMIT_MS;
}

static void
time_games (const char *text, int n_games)
{
  g_autoptr (GRand) rand = test_make_rand ();
  g_auto (PwPuzzle) puzzle = test_puzzle (text);
  g_autoptr (GArray) times = samples_new ();
  Timer timer = { 0 };
  int n_unknown = 0;
  int most_back = 0;

  for (int i = 0; i < n_games; i++)
    {
      PwRun game = test_random_game (&puzzle, rand);

      for (int n_jumps = 1; n_jumps <= game.n_jumps; n_jumps++)
        {
          g_autoptr (PwSolver) solver = pw_solver_new ();
          PwPuzzle stuck = { pw_run_position_after (&game, n_jumps), puzzle.goal };
          PwRescue rescue;
          double ms;

          timer.began = timer.last_asked = cpu_ms ();
          rescue = pw_rescue_find (solver, &stuck, &(PwBudget){ is_late, &timer });
          ms = cpu_ms () - timer.began;
          g_array_append_val (times, ms);
          n_unknown += rescue.verdict == PW_VERDICT_UNKNOWN;
          most_back = MAX (most_back, rescue.back.n_jumps);
        }
    }
  g_array_sort (times, compare_samples);
  printf ("%-16s %9u %8d %9d %8.1f %8.1f %8.1f %8.1f\n", text, times->len, n_unknown, most_back,
          g_array_index (times, double, times->len / 2),
          g_array_index (times, double, times->len * 95 / 100),
          g_array_index (times, double, times->len - 1), timer.longest_silence);
  fflush (stdout);
}

int
main (void)
{
  printf ("%-16s %9s %8s %9s %8s %8s %8s %8s\n", "Milliseconds", "positions", "unknown",
          "most back", "median", "95%", "worst", "unasked");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    time_games (cases[i].puzzle, cases[i].n_games);
  return 0;
}
