/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the solver on random patterns, each with a new solver. */

#include "core/solver/pw-solver.h"
#include "samples.h"
#include "support.h"

#include <stdio.h>

#define N_CASES 40
#define LIMIT_MS 200

static const char *const starts[] = {
  "english",
  "french",
  "wiegleb",
  "hexagon-37",
  "english-diagonal",
  "square:xxxxxxxxx/xxxxxxxxx/xxxxxxxxx/xxxx.xxxx/xxxxxxxxx/xxxxxxxxx/xxxxxxxxx",
  "hex:xxxxx/xxxxxx/xxxxxxx/xxxxxxxx/xxxx.xxxx/-xxxxxxxx/--xxxxxxx/---xxxxxx/----xxxxx",
};

/* Where random play stands, some way into its second half. */
static PwPuzzle
make_played (const PwPosition *start, GRand *rand)
{
  PwRun run = test_random_run (start, rand);
  int n_jumps = g_rand_int_range (rand, run.n_jumps / 2, run.n_jumps + 1);

  return (PwPuzzle){ *start, pw_goal_new (pw_run_position_after (&run, n_jumps).pegs) };
}

static PwHoles
draw_figure (const PwBoard *board, GRand *rand)
{
  int n_pegs = g_rand_int_range (rand, 2, board->n_holes / 3);
  int mirror = g_rand_int_range (rand, board->n_symmetries / 2, board->n_symmetries);
  PwHoles figure = 0;

  while (pw_holes_count (figure) < n_pegs)
    {
      figure |= pw_holes_of (g_rand_int_range (rand, 0, board->n_holes));
      figure |= pw_board_transform (board, mirror, figure);
    }
  return figure;
}

/* A mirrored figure with as many jumps taken back as chance allows. */
static PwPuzzle
make_unplayed (const PwPosition *start, GRand *rand)
{
  const PwBoard *board = start->board;
  PwHoles figure = draw_figure (board, rand);
  PwRun run = test_random_run (&(PwPosition){ board, board->holes ^ figure }, rand);

  return (PwPuzzle){ { board, board->holes ^ pw_run_end (&run).pegs }, pw_goal_new (figure) };
}

/* A mirrored figure that the start's class allows. It may be lost. */
static PwPuzzle
make_drawn (const PwPosition *start, GRand *rand)
{
  for (;;)
    {
      PwHoles figure = draw_figure (start->board, rand);
      PwPosition full = test_random_start (start->board, rand);

      if (pw_board_class_of (start->board, full.pegs ^ figure) == 0)
        return (PwPuzzle){ full, pw_goal_new (figure) };
    }
}

static gboolean
is_late (gpointer began)
{
  return cpu_ms () - *(const double *) began > LIMIT_MS;
}

static void
time_kind (const char *kind, PwPuzzle (*make) (const PwPosition *start, GRand *rand))
{
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (1);
      g_auto (PwPosition) start = test_position (starts[i]);
      g_autoptr (GArray) times = samples_new ();
      int n_verdicts[PW_VERDICT_LOST + 1] = { 0 };
      double total = 0;

      for (int k = 0; k < N_CASES; k++)
        {
          g_autoptr (PwSolver) solver = pw_solver_new ();
          PwPuzzle puzzle = make (&start, rand);
          double ms = cpu_ms ();

          n_verdicts[pw_solver_solve (solver, &puzzle, &(PwBudget){ is_late, &ms }).verdict]++;
          ms = cpu_ms () - ms;
          total += ms;
          g_array_append_val (times, ms);
        }
      g_array_sort (times, compare_samples);
      printf ("%-9s %-17s %5d %5d %5d %8d %8.1f %8.0f\n", kind, start.board->id,
              start.board->n_holes, n_verdicts[PW_VERDICT_WINNABLE], n_verdicts[PW_VERDICT_LOST],
              n_verdicts[PW_VERDICT_UNKNOWN], g_array_index (times, double, N_CASES / 2), total);
    }
}

int
main (void)
{
  printf ("%-27s %5s %5s %5s %8s %8s %8s\n", "Milliseconds", "holes", "won", "lost", "unknown",
          "median", "total");
  time_kind ("Played", make_played);
  time_kind ("Unplayed", make_unplayed);
  time_kind ("Drawn", make_drawn);
  return 0;
}
