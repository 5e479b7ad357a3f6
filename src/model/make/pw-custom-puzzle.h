/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

/* A puzzle of the player's own making, as a value. */
typedef struct
{
  int id; /* on the shelf, or 0 if it was never kept */
  PwPosition start;
  char name[256]; /* may be empty */
} PwCustomPuzzle;

/* Takes any text, and makes one short line of it. */
void pw_custom_puzzle_set_name (PwCustomPuzzle *self, const char *text);

/* Whether the rules allow it as a start, and a jump can be made. It need not be solvable. */
gboolean pw_custom_puzzle_is_playable (const PwCustomPuzzle *self);

/* A run code with no moves, for a puzzle that is playable. */
char *pw_custom_puzzle_encode (const PwCustomPuzzle *self);

/* As a record of a stored file. Unlike the notation, this takes a puzzle that breaks the rules, as
 * a draft may. */
GStrv pw_custom_puzzle_write (const PwCustomPuzzle *self);
gboolean pw_custom_puzzle_read (PwCustomPuzzle *self, GStrv fields);
