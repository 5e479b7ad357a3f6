/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-saved-game.h"
#include "model/store/pw-storage.h"

/* Every puzzle's game, the one that Restore would bring back, and which game each place shows. A
 * puzzle has several games only if they were played apart, as by two instances. What this returns
 * is valid until it next changes.
 *
 * Signals:
 *   changed ()
 *   merged ()   games came from the disk; "changed" follows */
#define PW_TYPE_SAVED_GAMES (pw_saved_games_get_type ())
G_DECLARE_FINAL_TYPE (PwSavedGames, pw_saved_games, PW, SAVED_GAMES, GObject)

/* Of unfinished games, and likewise of finished and of discarded ones. Past it the oldest goes. */
#define PW_MAX_SAVED_GAMES 500

/* Where a game can be in view. */
typedef enum
{
  PW_PLACE_CLASSIC,
  PW_PLACE_DAILY,
  PW_PLACE_GUEST, /* on top of either page: a race or a shared puzzle */
} PwPlace;

typedef struct
{
  const PwSavedGame *game;     /* NULL if the place has shown none */
  const PwSavedGame *previous; /* another puzzle's that made way for it, or NULL */
  int opened_on;
} PwBookmark;

PwSavedGames *pw_saved_games_new (PwStorage *storage);

/* The stored state of the very same game, or NULL. */
const PwSavedGame *pw_saved_games_get (PwSavedGames *self, const PwSavedGame *game);

/* The game that is kept under the key of @like, or NULL. */
const PwSavedGame *pw_saved_games_find (PwSavedGames *self, const PwSavedGame *like);

/* The same for the player's own game of @puzzle. */
const PwGameState *pw_saved_games_find_own (PwSavedGames *self, const PwPuzzle *puzzle);

/* A begun game with the key of @game, but not @game itself: the last discarded one, if any. */
const PwSavedGame *pw_saved_games_find_other (PwSavedGames *self, const PwSavedGame *game);

/* Of PwSavedGame, the last played first. The second leaves out those that are not in progress. */
GPtrArray *pw_saved_games_list (PwSavedGames *self);
GPtrArray *pw_saved_games_list_in_progress (PwSavedGames *self);

/* Stores @game, and sets its serial and stamp. */
void pw_saved_games_put (PwSavedGames *self, PwSavedGame *game);

/* The same for a game that takes the place of @discarded, wherever that is shown. */
void pw_saved_games_replace (PwSavedGames *self, const PwSavedGame *discarded, PwSavedGame *game);

PwBookmark pw_saved_games_get_bookmark (PwSavedGames *self, PwPlace place);
void pw_saved_games_set_bookmark (PwSavedGames *self, PwPlace place, const PwBookmark *bookmark);
