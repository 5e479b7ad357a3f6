/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-custom-puzzle.h"
#include "model/store/pw-storage.h"

/* The puzzles that the player has made and kept.
 *
 * Signal: changed () */
#define PW_TYPE_PUZZLE_STORE (pw_puzzle_store_get_type ())
G_DECLARE_FINAL_TYPE (PwPuzzleStore, pw_puzzle_store, PW, PUZZLE_STORE, GObject)

PwPuzzleStore *pw_puzzle_store_new (PwStorage *storage);

/* The newest comes first. Puzzles stay valid until the shelf changes. */
guint pw_puzzle_store_count (PwPuzzleStore *self);
const PwCustomPuzzle *pw_puzzle_store_get (PwPuzzleStore *self, guint index);

/* NULL if there is none. */
const PwCustomPuzzle *pw_puzzle_store_find (PwPuzzleStore *self, int id);

/* Keeps a playable puzzle and returns its id. One that has an id already takes its old place, even
 * after it was removed. */
int pw_puzzle_store_put (PwPuzzleStore *self, const PwCustomPuzzle *puzzle);
void pw_puzzle_store_remove (PwPuzzleStore *self, int id);
