/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packs/pw-pack.h"
#include "core/read/pw-readings.h"
#include "core/share/pw-code.h"

/* The central game in two threes, three sixes, an L and a last jump. */
#define TEST_PACKAGE_ROUTE                                                                         \
  "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 c1-c3 e1-c1 c4-c2 c1-c3 e2-c2 c2-c4 "                       \
  "g5-e5 f3-f5 g3-g5 e6-e4 g5-e5 e4-e6 e7-e5 d5-f5 c6-e6 c7-e7 e7-e5 f5-d5 "                       \
  "c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4 b4-d4"

/* These abort the test on bad notation. */
PwPosition test_position (const char *puzzle);
PwPuzzle test_puzzle (const char *text);
const PwLevel *test_challenge (const char *id);
PwRun test_run (const char *puzzle, const char *jumps);
PwHole test_hole (const PwBoard *board, const char *name);

/* "english@d4 d2-d4", "ambiguous: … | …" or "line 1, column 1: … on english". */
char *test_summarise_readings (const PwReadings *readings);

/* Fails the test unless that of @text matches the glob @expected. @in_view may be NULL. */
void test_assert_reading (const char *text, const char *in_view, const char *expected);

/* The puzzle of leaving one peg in @finish, or anywhere. Good until the end of the block. */
#define TEST_FINISH_IN(start, finish) (&(PwPuzzle){ *(start), pw_goal_new_target (finish) })

/* Under the usual goal of the run's start. */
PwScore test_score (const PwRun *run);
PwSharedRun test_shared_run (PwRun run);

/* The rows of a table in tests/data, each a GStrv, without the comments. */
GPtrArray *test_load_table (const char *name);

/* Seeded with PEGWISE_SEED, or else with 1. */
GRand *test_make_rand (void);

/* A random legal start on any board, and random play from a start to the end of the game. */
PwPosition test_random_start (const PwBoard *board, GRand *rand);
PwRun test_random_run (const PwPosition *start, GRand *rand);

/* Up to @max_holes different cells, and at least three: a lump, a line, scattered islands or a
 * symmetric figure, anywhere on the grid. Returns their number. */
int test_random_cells (PwGrid grid, int max_holes, GRand *rand, PwCell cells[PW_MAX_HOLES]);

/* The board of such cells on any grid, which the caller holds. */
PwBoard *test_random_shape (int max_holes, GRand *rand);

/* A start on a classic @board, with the usual goal, any hole, a target or a pattern. Most are made
 * by taking jumps back, and can be won. It borrows the board. */
PwPuzzle test_random_puzzle (const PwBoard *board, GRand *rand);

/* Random play until the puzzle's game is over. */
PwRun test_random_game (const PwPuzzle *puzzle, GRand *rand);

/* A position of any Peg Hop board with so few pegs that every game can be played. */
PwPosition test_small_hop_position (GRand *rand);

/* For a PwBudget that is spent once the int at @asks_left, less one for each ask, reaches 0. */
gboolean test_count_down (gpointer asks_left);

/* Checks that @run begins at @start and that the rules allow each jump, and scores it. */
PwScore test_replay (const PwRun *run, const PwPosition *start);

/* The same for a run that must leave one peg: in @finish, unless that is PW_NO_HOLE. */
void test_assert_wins (const PwRun *run, const PwPosition *start, PwHole finish);
