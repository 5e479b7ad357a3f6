/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-edit-history.h"
#include "model/store/pw-storage.h"

/* The puzzles that the player has made and kept, and the editor's draft and history. What this
 * returns is valid until it next changes.
 *
 * Signals:
 *   changed ()  the kept puzzles
 *   merged ()   something came from the disk, which may be a draft */
#define PW_TYPE_PUZZLE_STORE (pw_puzzle_store_get_type ())
G_DECLARE_FINAL_TYPE (PwPuzzleStore, pw_puzzle_store, PW, PUZZLE_STORE, GObject)

PwPuzzleStore *pw_puzzle_store_new (PwStorage *storage);

/* The newest comes first. */
guint pw_puzzle_store_count (PwPuzzleStore *self);
const PwCustomPuzzle *pw_puzzle_store_get (PwPuzzleStore *self, guint index);

/* NULL if there is none. */
const PwCustomPuzzle *pw_puzzle_store_find (PwPuzzleStore *self, const char *id);

/* Keeps a playable puzzle, and gives it an id if it has none. One that has takes its old place,
 * even after it was removed. */
void pw_puzzle_store_put (PwPuzzleStore *self, PwCustomPuzzle *puzzle);
void pw_puzzle_store_remove (PwPuzzleStore *self, const char *id);

/* Leaves @draft alone, and returns FALSE, if there is none. Its board is borrowed. */
gboolean pw_puzzle_store_get_draft (PwPuzzleStore *self, PwCustomPuzzle *draft);

/* A new history, or NULL if none is stored. It need not end in the stored draft, since an earlier
 * release changes the draft alone. */
PwEditHistory *pw_puzzle_store_load_history (PwPuzzleStore *self);

/* Stores @history, and its present step as the draft. */
void pw_puzzle_store_save_history (PwPuzzleStore *self, PwEditHistory *history);
