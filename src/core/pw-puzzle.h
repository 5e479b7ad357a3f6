/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-goal.h"
#include "core/pw-run.h"

/* A start and a goal. This alone says which games and results belong together, when a game is
 * over, won or passed, and which of two runs is the better. */

typedef struct PwLevel PwLevel;

typedef struct
{
  PwPosition start;
  PwGoal goal;
  int daily; /* the day whose board it is, or 0 */
  gboolean is_challenge;
  gboolean is_endless;
  const PwLevel *level; /* of the Journey, or NULL */
} PwPuzzle;

/* What replaying a run shows. */
typedef struct
{
  int left;
  int distance; /* the holes that differ from the pattern; without one, the pegs left */
  int moves;
  gboolean over;
  PwHole finish; /* the last peg's hole when exactly one is left */
} PwScore;

PwPuzzle pw_puzzle_new_daily (int day);

/* A start in notation, and perhaps "=" and a goal: "english@c1=f4". Sets @puzzle only on
 * success, and the caller then holds its board. */
gboolean pw_puzzle_read (const char *text, PwPuzzle *puzzle, GError **error);
char *pw_puzzle_print (const PwPuzzle *self);

/* Reads where a game stands, which may be at or past its end: with no more pegs than the goal. */
gboolean pw_puzzle_read_midgame (const char *text, PwPuzzle *puzzle, GError **error);

/* For a puzzle whose board is held, or that is still zeroed. The first makes it a copy of @other.
 */
void pw_puzzle_hold (PwPuzzle *self, const PwPuzzle *other);

static inline void
pw_puzzle_clear (PwPuzzle *self)
{
  pw_position_clear (&self->start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PwPuzzle, pw_puzzle_clear)

/* What its results and runs belong to: the start, and the pattern if it has one. */
PwPuzzle pw_puzzle_strip (const PwPuzzle *self);

PwPuzzle pw_puzzle_transform (const PwPuzzle *self, int symmetry);

/* Whether the rules allow the start, and a jump can be made. It need not be solvable. */
gboolean pw_puzzle_is_playable (const PwPuzzle *self);

/* Whether the start is that day's board, however the puzzle was come by. */
gboolean pw_puzzle_is_board_of (const PwPuzzle *self, int day);

/* These are stored, so they never change. A target splits no results or runs.
 * A game is kept for each day, level and challenge, and for each start with its goal. */
char *pw_puzzle_get_results_key (const PwPuzzle *self);
char *pw_puzzle_get_game_key (const PwPuzzle *self);

gboolean pw_puzzle_is_over (const PwPuzzle *self, const PwPosition *position);
PwScore pw_puzzle_score (const PwPuzzle *self, const PwRun *run);

/* A last peg off the target wins, but does not pass. Nothing is won without a jump. */
gboolean pw_puzzle_is_won (const PwPuzzle *self, const PwScore *score);
gboolean pw_puzzle_is_passed (const PwPuzzle *self, const PwScore *score);

/* Whether nothing less than a pass will do: in a level, a challenge and Endless. */
gboolean pw_puzzle_needs_pass (const PwPuzzle *self);

/* Passed in so few moves. A @par of 0 is unknown, and nothing is in it. */
gboolean pw_puzzle_is_in_par (const PwPuzzle *self, const PwScore *score, int par);

/* Negative if @one beats @other: by a smaller distance, then by fewer moves, finished or not. */
int pw_puzzle_rank (const PwPuzzle *self, const PwScore *one, const PwScore *other);
