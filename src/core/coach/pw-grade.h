/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-search.h"

/* How hard a puzzle is for a simulated player, who likes to keep the pegs together and near the
 * goal, looks three jumps ahead, and slips. docs/journey.md has the model. */

/* A puzzle that is so much harder than another takes twice as many tries. */
#define PW_GRADE_DOUBLING 100

typedef struct
{
  int difficulty; /* 0 if every game is won */
  int n_games;
  int n_wins; /* on the goal */
} PwGrade;

/* The same on every run, and for every image of the puzzle. */
PwGrade pw_grade (const PwPuzzle *puzzle);

/* A rougher one, from at most so many games. */
PwGrade pw_grade_roughly (const PwPuzzle *puzzle, int n_games);

/* The same, but from fewer if the budget ends. */
PwGrade pw_grade_within (const PwPuzzle *puzzle, int n_games, const PwBudget *budget);

/* One of the player's games, to its end. */
PwRun pw_grade_play (const PwPuzzle *puzzle, guint64 seed);

/* Lists the first jumps that the player likes best at a glance, and returns their number. */
int pw_grade_list_obvious (const PwPuzzle *puzzle, PwJump jumps[PW_MAX_BOARD_JUMPS]);
