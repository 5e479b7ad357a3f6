/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-aim.h"

#include <math.h>
#include <stdlib.h>

#define NEAR_ENOUGH (PW_GRADE_DOUBLING / 4)

static const int looks[] = { 20, 120, 1000 };

/* The standard error of a grade from so many games. Where wins are rare, near misses bound it. */
static int
estimate_doubt (int difficulty, int n_games)
{
  double losses_per_win = exp2 ((double) difficulty / PW_GRADE_DOUBLING) - 1;

  return (int) (PW_GRADE_DOUBLING * MIN (sqrt (losses_per_win / n_games) / G_LN2, 1));
}

PwAim
pw_aim (const PwPuzzle *puzzle, int difficulty)
{
  PwAim aim = { 0 };
  int error = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    {
      PwGrade grade = pw_grade_roughly (puzzle, looks[i]);
      int doubt = estimate_doubt (difficulty, grade.n_games);

      error = abs (grade.difficulty - difficulty);
      aim.miss = error + doubt;
      aim.effort += grade.n_games * pw_position_count (&puzzle->start);
      if (error > NEAR_ENOUGH + doubt)
        return aim;
    }
  if (error <= NEAR_ENOUGH)
    aim.miss = 0;
  return aim;
}
