/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-run-store.h"

/* One puzzle's kept runs and the player's own best, as a GListModel of PwNamedRun from best to
 * worst. It follows the run store and the results. */
#define PW_TYPE_LEADERBOARD (pw_leaderboard_get_type ())
G_DECLARE_FINAL_TYPE (PwLeaderboard, pw_leaderboard, PW, LEADERBOARD, GObject)

#define PW_MAX_BARS 6

/* A bar of the histogram: the wins in so many moves, or the games that left so many pegs. */
typedef struct
{
  gboolean is_win;
  int amount;       /* of moves or of pegs */
  gboolean or_more; /* it holds greater amounts too */
  int count;
  gboolean has_own;
  gboolean is_clear;      /* a win at Peg Hop */
  gboolean is_of_pattern; /* so that holes that differ from it count, not pegs */
} PwBar;

/* For the puzzle that @run is of. */
PwLeaderboard *pw_leaderboard_new (PwRunStore *run_store, PwResults *results, PwNamedRun *run);

/* Some run of the puzzle, even when the list is empty. */
PwNamedRun *pw_leaderboard_get_puzzle (PwLeaderboard *self);

/* The row of the player's best, or NULL. A nameless run with the very same jumps serves as that
 * row. */
PwNamedRun *pw_leaderboard_get_own (PwLeaderboard *self, guint *position);

/* From 1, and shared by runs that tie. */
guint pw_leaderboard_get_place (PwLeaderboard *self, PwNamedRun *run);

/* Sums up the finished runs, and returns the number of bars. */
int pw_leaderboard_list_bars (PwLeaderboard *self, PwBar bars[PW_MAX_BARS]);
