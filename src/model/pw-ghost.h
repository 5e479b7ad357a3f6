/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-game.h"

/* Another run, played out beside the player's game: each move just after the player's own. */
#define PW_TYPE_GHOST (pw_ghost_get_type ())
G_DECLARE_FINAL_TYPE (PwGhost, pw_ghost, PW, GHOST, GObject)

/* The run that a ghost replays, and whose it is. */
typedef struct
{
  PwRun run;
  gboolean assisted;
  char name[256];       /* may be empty */
  gboolean is_own_best; /* then it has no name, and views give it one in the present language */
} PwRival;

PwGhost *pw_ghost_new (PwGame *player, const PwPuzzle *puzzle, const PwRival *rival);

const PwRival *pw_ghost_get_rival (PwGhost *self);

/* The ghost's own board. */
PwGame *pw_ghost_get_game (PwGhost *self);
gboolean pw_ghost_is_moving (PwGhost *self);
