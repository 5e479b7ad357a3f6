/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-run.h"

/* A start and a goal. This alone says which games and results belong together, when a game is
 * over, won or passed, and which of two runs is the better. */

typedef enum
{
  PW_GOAL_USUAL,    /* a win, whose target is the start hole where that can be reached */
  PW_GOAL_ANY_HOLE, /* a win, with no target */
  PW_GOAL_HOLES,    /* the pegs end in just these holes. One hole is a target */
} PwGoalKind;

typedef struct
{
  PwGoalKind kind;
  PwHoles holes;
} PwGoal;

typedef struct
{
  PwPosition start;
  PwGoal goal;
  int daily; /* the day whose board it is, or 0 */
  gboolean is_challenge;
} PwPuzzle;

/* What replaying a run shows. */
typedef struct
{
  int left;
  int moves;
  gboolean over;
  PwHole finish; /* the last peg's hole when exactly one is left */
} PwScore;

/* In both, PW_NO_HOLE stands for no target. */
PwGoal pw_goal_new_target (PwHole target);
PwHole pw_goal_get_target (PwGoal self);

gboolean pw_goal_equal (PwGoal self, PwGoal other);

/* What follows the "=" of a puzzle: a hole or "any". The usual goal is the empty text. */
gboolean pw_goal_read (const char *text, const PwBoard *board, PwGoal *goal, GError **error);
const char *pw_goal_print (PwGoal self, const PwBoard *board);

PwPuzzle pw_puzzle_new_daily (int day);

/* A start in notation, and perhaps "=" and a goal: "english@c1=f4". */
gboolean pw_puzzle_read (const char *text, PwPuzzle *puzzle, GError **error);
char *pw_puzzle_print (const PwPuzzle *self);

PwPuzzle pw_puzzle_transform (const PwPuzzle *self, int symmetry);

/* Whether the rules allow the start, and a jump can be made. It need not be solvable. */
gboolean pw_puzzle_is_playable (const PwPuzzle *self);

/* Whether the start is that day's board, however the puzzle was come by. */
gboolean pw_puzzle_is_board_of (const PwPuzzle *self, int day);

/* These are stored, so they never change. Results and runs belong to the start: a target splits
 * nothing. A game is kept for each day and challenge, and for each start with its goal. */
char *pw_puzzle_get_results_key (const PwPuzzle *self);
char *pw_puzzle_get_game_key (const PwPuzzle *self);

gboolean pw_puzzle_is_over (const PwPuzzle *self, const PwPosition *position);
PwScore pw_puzzle_score (const PwPuzzle *self, const PwRun *run);

/* A last peg off the target wins, but does not pass. Nothing is won without a jump. */
gboolean pw_puzzle_is_won (const PwPuzzle *self, const PwScore *score);
gboolean pw_puzzle_is_passed (const PwPuzzle *self, const PwScore *score);

/* Passed in so few moves. A @par of 0 is unknown, and nothing is in it. */
gboolean pw_puzzle_is_in_par (const PwPuzzle *self, const PwScore *score, int par);

/* Negative if @one beats @other: by fewer pegs left, then by fewer moves, finished or not. */
int pw_puzzle_rank (const PwPuzzle *self, const PwScore *one, const PwScore *other);
