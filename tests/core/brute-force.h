/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A second opinion on boards and puzzles. It plays every game, and includes nothing of Pegwise.
 * In a set of holes, bit n stands for the nth cell. */

#define BRUTE_MAX_CELLS 63

typedef struct
{
  int x;
  int y;
} BruteCell;

typedef struct
{
  int n_cells;
  int n_jumps;
  int jumps[8 * BRUTE_MAX_CELLS][3]; /* from, over and to */
  int n_symmetries;
  guint8 symmetries[12][BRUTE_MAX_CELLS];
} BruteBoard;

typedef struct
{
  guint64 n_solutions;
  guint n_positions; /* on a solution, up to the symmetries that keep the start and the goal */
  int fewest_moves;  /* if there is a solution */
  int fewest_pegs;   /* whatever the goal */
  guint64 finishes;  /* whatever the goal */
  int fewest_after[BRUTE_MAX_CELLS]; /* moves, if the peg in that cell jumps on at no cost */
} BruteAnswer;

/* @grid is "square", "hex" or "diagonal". */
void brute_board_init (BruteBoard *self, const char *grid, const BruteCell *cells, int n_cells);

/* For each of the 2^n positions, the least one that jumps made or taken back could turn it into,
 * were they always allowed. */
guint64 *brute_list_classes (const BruteBoard *self);

/* A @goal of no holes is one peg anywhere. */
BruteAnswer brute_solve (const BruteBoard *self, guint64 start, guint64 goal);
