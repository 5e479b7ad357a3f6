/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-record.h"

/* A puzzle of the player's own making, as a value. A draft may break the rules. */
typedef struct
{
  char id[24]; /* never given to another; empty if it was never kept */
  gint64 made; /* higher for a newer puzzle */
  PwPuzzle puzzle;
  char name[256]; /* may be empty */
} PwCustomPuzzle;

/* Takes any text, and makes one short line of it. */
void pw_custom_puzzle_set_name (PwCustomPuzzle *self, const char *text);

/* Whether they have the same pegs and name. */
gboolean pw_custom_puzzle_is_like (const PwCustomPuzzle *self, const PwCustomPuzzle *other);

/* A run code with no moves, for a puzzle that is playable. */
char *pw_custom_puzzle_encode (const PwCustomPuzzle *self);

/* All but the id, as fields of a record. */
void pw_custom_puzzle_write (const PwCustomPuzzle *self, PwRecord *record);
gboolean pw_custom_puzzle_read (PwCustomPuzzle *self, const PwRecord *record);
