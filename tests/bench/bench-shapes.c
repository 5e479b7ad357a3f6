/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the generator of shapes on each grid. */

#include "core/generator/pw-remix-shape.h"
#include "samples.h"

#include <stdio.h>

#define N_SEEDS 1000

int
main (void)
{
  printf ("%-14s %6s %9s %9s\n", "Milliseconds", "seeds", "median", "worst");
  for (PwGrid grid = 0; grid < PW_N_GRIDS; grid++)
    {
      g_autoptr (GArray) times = samples_new ();

      for (guint32 seed = 0; seed < N_SEEDS; seed++)
        {
          double ms = cpu_ms ();
          PwRun solution;

          pw_remix_shape (grid, seed, NULL, &solution);
          ms = cpu_ms () - ms;
          g_array_append_val (times, ms);
          pw_position_clear (&solution.start);
        }
      g_array_sort (times, compare_samples);
      printf ("%-14s %6d %9.1f %9.1f\n", pw_grid_get_id (grid), N_SEEDS,
              g_array_index (times, double, N_SEEDS / 2),
              g_array_index (times, double, N_SEEDS - 1));
    }
  return 0;
}
