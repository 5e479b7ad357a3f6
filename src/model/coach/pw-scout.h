/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-searcher.h"
#include "model/pw-game.h"

/* A start being chosen, with where it can lead. It takes no target that is not proven reachable.
 *
 * Signal: changed () */
#define PW_TYPE_SCOUT (pw_scout_get_type ())
G_DECLARE_FINAL_TYPE (PwScout, pw_scout, PW, SCOUT, GObject)

typedef struct
{
  PwFinishes finishes;
  int fewest; /* pegs that can be left, where one is impossible and this is proven; else 0 */
} PwProspects;

/* @puzzle is a classic board that is full but for one hole. */
PwScout *pw_scout_new (const PwPuzzle *puzzle);

/* Holds the chosen puzzle. */
PwGame *pw_scout_get_game (PwScout *self);
const PwProspects *pw_scout_get_prospects (PwScout *self);
gboolean pw_scout_is_busy (PwScout *self);

void pw_scout_choose_start (PwScout *self, PwHole vacancy);

/* Choosing the target again leaves the game without one. */
void pw_scout_toggle_target (PwScout *self, PwHole hole);
