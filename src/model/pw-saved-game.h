/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-ghost.h"
#include "model/store/pw-record.h"

/* A game with all that is kept of it, as a value. */
typedef struct
{
  PwGameState game;
  gboolean has_rival;
  PwRival rival;
  char title[256]; /* the name that a player gave the puzzle, or empty */

  int try_number; /* which of the player's tries at the puzzle it is; 0 before its first jump */
  int begun_on;   /* the days of its first jump, and of the one that ended it */
  int ended_on;
  gboolean is_discarded; /* by a new game, so that only Restore brings it back */

  /* PwSavedGames sets these. */
  guint64 serial; /* tells it from other games with its key; 0 until it is stored */
  gint64 stamp;
} PwSavedGame;

PwSavedGame pw_saved_game_new (const PwPuzzle *puzzle);
PwSavedGame pw_saved_game_restarted (const PwSavedGame *self);

/* A copy that holds its board, for a game that the store may drop while it is in use. */
PwSavedGame *pw_saved_game_copy (const PwSavedGame *self);
void pw_saved_game_free (PwSavedGame *self);

/* Its puzzle's game key or, for a race, one of its own. The id adds the serial. */
char *pw_saved_game_get_key (const PwSavedGame *self);
char *pw_saved_game_get_id (const PwSavedGame *self);

/* As a record of the kind "game". @base may be NULL. */
PwRecord *pw_saved_game_write (const PwSavedGame *self, const PwRecord *base);
gboolean pw_saved_game_read (PwSavedGame *self, PwRecord *record);

/* Takes in a line of one of release 1.0's game files: a game, or the rival that follows it. */
gboolean pw_saved_game_read_version_1 (PwSavedGame *self, GStrv line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwSavedGame, pw_saved_game_free)
