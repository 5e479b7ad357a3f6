/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-endless.h"

#define FEWEST_PEGS 5
#define FEWEST_PEGS_AT_THE_TOP 27
#define SPARE_PEGS 2

/* The top level is then about as hard as the central game. */
#define DIFFICULTY_PER_LEVEL 24

#define ONE_VISIT_IN 3

/* For variety. Each leaves off where it has too few puzzles that are hard enough. */
static const struct
{
  const char *id;
  int first_level;
  int last_level;
} other_boards[] = {
  { "french", 8, PW_ENDLESS_TOP_LEVEL },
  { "square-36", 8, 18 },
  { "triangle-28", 10, 16 },
  { "hexagon-37", 10, 18 },
  { "diamond-41", 14, PW_ENDLESS_TOP_LEVEL },
  { "wiegleb", 18, PW_ENDLESS_TOP_LEVEL },
};

static const PwBoard *
choose_board (int level, PwRandom *random)
{
  const char *ids[G_N_ELEMENTS (other_boards)];
  int n_ids = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (other_boards); i++)
    if (level >= other_boards[i].first_level && level <= other_boards[i].last_level)
      ids[n_ids++] = other_boards[i].id;

  if (n_ids > 0 && pw_random_below (random, ONE_VISIT_IN) == 0)
    return pw_board_lookup (ids[pw_random_below (random, n_ids)]);
  return pw_board_lookup ("english");
}

int
pw_endless_get_difficulty (int level)
{
  return DIFFICULTY_PER_LEVEL * (level - 1);
}

gboolean
pw_endless_make (int level,
                 const PwSeen *seen,
                 guint32 seed,
                 const PwBudget *budget,
                 PwRun *solution)
{
  PwRandom random = { seed };
  int n_pegs = FEWEST_PEGS
               + (FEWEST_PEGS_AT_THE_TOP - FEWEST_PEGS) * (level - 1) / (PW_ENDLESS_TOP_LEVEL - 1);
  PwClassicWish wish = {
    .board = choose_board (level, &random),
    .fewest_pegs = n_pegs,
    .most_pegs = n_pegs + SPARE_PEGS,
    .difficulty = pw_endless_get_difficulty (level),
    .has_target = TRUE,
    .seen = seen,
  };

  return pw_classic_hunt (&wish, &random, budget, solution);
}

PwPuzzle
pw_endless_get_puzzle (const PwRun *solution)
{
  PwGoal target = pw_goal_new_target (solution->jumps[solution->n_jumps - 1].to);

  return (PwPuzzle){ solution->start, target, .is_endless = TRUE };
}
