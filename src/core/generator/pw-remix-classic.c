/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-remix-classic.h"

/* A board with fewer holes has no puzzles so hard, and its grades shrink with it. */
#define ROOMY_HOLES 33

static const struct
{
  int fewest_pegs; /* in per cent of the holes */
  int most_pegs;
  int lowest_grade;
  int highest_grade;
} bands[] = {
  [PW_DIFFICULTY_EASY] = { 20, 30, 25, 100 },
  [PW_DIFFICULTY_MEDIUM] = { 38, 50, 150, 250 },
  [PW_DIFFICULTY_HARD] = { 60, 75, 350, 500 },
};

PwClassicWish
pw_remix_classic_wish (const PwBoard *board, PwDifficulty difficulty, PwRandom *random)
{
  int lowest = bands[difficulty].lowest_grade;
  int grade = lowest + pw_random_below (random, bands[difficulty].highest_grade - lowest + 1);
  PwClassicWish wish = { board };

  /* On the smallest boards, the shares alone would give puzzles too slight to be puzzles. */
  int slightest = 4 + MIN ((board->n_holes - 2) / 4, 3) * (int) difficulty;

  wish.fewest_pegs = MAX (board->n_holes * bands[difficulty].fewest_pegs / 100, slightest);
  wish.most_pegs = MAX (board->n_holes * bands[difficulty].most_pegs / 100, wish.fewest_pegs + 2);
  wish.difficulty = grade * MIN (board->n_holes, ROOMY_HOLES) / ROOMY_HOLES;
  return wish;
}

gboolean
pw_remix_classic (const PwBoard *board,
                  PwDifficulty difficulty,
                  guint32 seed,
                  const PwBudget *budget,
                  PwRun *solution)
{
  PwRandom random = { seed };
  PwClassicWish wish = pw_remix_classic_wish (board, difficulty, &random);

  return pw_classic_hunt (&wish, &random, budget, solution);
}
