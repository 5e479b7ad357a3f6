/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-cluster.h"

PwHole
pw_cluster_pick (PwHoles holes, PwRandom *random)
{
  for (int n = pw_random_below (random, pw_holes_count (holes)); n > 0; n--)
    holes &= holes - 1;
  return pw_holes_first (holes);
}

PwHoles
pw_cluster_orbit (const PwBoard *board, int symmetry, PwHole hole)
{
  PwHoles orbit = 0;

  for (; !pw_holes_has (orbit, hole); hole = board->symmetry[symmetry][hole])
    orbit |= pw_holes_of (hole);
  return orbit;
}

PwHoles
pw_cluster_grow (const PwBoard *board, int symmetry, int n_pegs, PwRandom *random)
{
  PwHoles pegs = 0;
  PwHoles fringe = 0;

  while (pw_holes_count (pegs) < MIN (n_pegs, board->n_holes))
    {
      PwHole seed = pw_cluster_pick (fringe != 0 ? fringe : board->holes & ~pegs, random);
      PwHoles orbit = pw_cluster_orbit (board, symmetry, seed);

      pegs |= orbit;
      PW_FOREACH_HOLE (hole, orbit)
        fringe |= board->neighbours[hole];
      fringe &= ~pegs;
    }
  return pegs;
}
