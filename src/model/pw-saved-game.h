/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game-state.h"
#include "model/pw-ghost.h"

/* All that is on a table, as a value: what is saved, and what a toast brings back. */
typedef struct
{
  PwGameState game;
  gboolean has_rival;
  PwRival rival;
  char title[256]; /* the name that a player gave the puzzle, or empty */
} PwSavedGame;

PwSavedGame pw_saved_game_new (const PwPosition *start);
PwSavedGame pw_saved_game_new_daily (int daily);

/* As records of a stored file. The reader is a PwRecordReader. */
GPtrArray *pw_saved_game_write (const PwSavedGame *self);
gboolean pw_saved_game_read (gpointer self, GStrv fields);
