/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-record.h"

/* A puzzle of the player's own making, as a value that borrows its board. A draft may break the
 * rules. */
typedef struct
{
  char id[24]; /* never given to another; empty if it was never kept */
  gint64 made; /* higher for a newer puzzle */
  PwPuzzle puzzle;
  char name[256]; /* may be empty */

  /* Legal jumps from the start, the last to be unplayed first. They need not reach the goal. */
  int n_jumps;
  PwJump jumps[PW_MAX_RUN_JUMPS];

  PwCell origin; /* where a1 lies on the editor's lattice; not stored */
} PwCustomPuzzle;

/* A copy that holds its board. */
PwCustomPuzzle *pw_custom_puzzle_copy (const PwCustomPuzzle *self);
void pw_custom_puzzle_free (PwCustomPuzzle *self);

/* Takes any text, and makes one short line of it. */
void pw_custom_puzzle_set_name (PwCustomPuzzle *self, const char *text);

/* The jumps as a run. The second is for one that has the puzzle's start. */
PwRun pw_custom_puzzle_get_line (const PwCustomPuzzle *self);
void pw_custom_puzzle_set_line (PwCustomPuzzle *self, const PwRun *line);

/* Whether they have the same holes, pegs, goal and name. */
gboolean pw_custom_puzzle_is_like (const PwCustomPuzzle *self, const PwCustomPuzzle *other);

/* A run code with no moves, for a puzzle that is playable. */
char *pw_custom_puzzle_encode (const PwCustomPuzzle *self);

/* All but the id, as fields of a record. A record that is read holds the board from then on. */
void pw_custom_puzzle_write (const PwCustomPuzzle *self, PwRecord *record);
gboolean pw_custom_puzzle_read (PwCustomPuzzle *self, PwRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwCustomPuzzle, pw_custom_puzzle_free)
