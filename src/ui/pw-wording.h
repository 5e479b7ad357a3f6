/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-puzzle.h"

#include <gio/gio.h>

/* Words that many views share. */

/* Whole phrases set side by side. No sentence is ever built from pieces. */
typedef struct
{
  GString *text;
  const char *separator;
} PwPhrases;

PwPhrases pw_phrases_new (const char *separator);
void pw_phrases_add (PwPhrases *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *pw_phrases_finish (PwPhrases *self);

const char *pw_wording_board (const PwBoard *board);

/* "Cross" or "Problem 7" */
char *pw_wording_challenge (const PwLevel *challenge);

/* "par 18", or "best known 22" */
char *pw_wording_challenge_par (const PwLevel *challenge);

/* "3 of 21 done · 1 crown" */
char *pw_wording_progress (int n_passed, int n_all, int n_crowned);

/* "English Board", "Cross", "21-Hole Shape · Pattern" or "Daily 359 · Hexagon". */
char *pw_wording_puzzle (const PwPuzzle *puzzle);

/* Makes the names of holes follow the key hole-numbers, and turns the labels on with it. To be
 * called before any view watches that key, so that the names have changed when it refreshes. */
void pw_wording_follow (GSettings *settings);
gboolean pw_wording_numbers_holes (void);

/* "17": its place in reading order. */
const char *pw_wording_hole_number (PwHole hole);

/* "d4", or "17" if the player prefers. Only to be shown or spoken: notation always has letters. */
const char *pw_wording_hole (const PwBoard *board, PwHole hole);

/* "d1, a4, d4", or "2, 14, 17" */
char *pw_wording_holes (const PwBoard *board, PwHoles holes);

/* "3 pegs left, 24 moves", "2 holes differ, 9 moves" or "cleared in 8 moves" */
char *pw_wording_score (const PwPuzzle *puzzle, const PwScore *score);

/* Why a puzzle or a shape was refused. */
const char *pw_wording_puzzle_error (PwPuzzleError cause);
