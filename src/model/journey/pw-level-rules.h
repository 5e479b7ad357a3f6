/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/packs/pw-pack.h"
#include "model/pw-game-state.h"
#include "model/pw-results.h"

/* What a game of a level earns. */

/* Whether its guide gives winning jumps away, so that the game counts for that level alone.
 * @self may be NULL. */
gboolean pw_level_is_guided (const PwLevel *self);

/* The Journey's first levels come before moves, par and crowns are explained, and have none.
 * @self may be NULL. */
gboolean pw_level_is_plain (const PwLevel *self);

/* 0 if it is plain, or has no par. */
int pw_level_get_told_par (const PwLevel *self);

/* On its goal, and as it demands. */
gboolean pw_level_is_passed_by (const PwLevel *self, const PwResult *result);
gboolean pw_level_is_crowned_by (const PwLevel *self, const PwResult *result);

/* Whether @game has had the help or used the moves that the level does not allow. */
gboolean pw_level_is_demand_missed (const PwLevel *self, const PwGameState *game);

/* What Show Solution plays: the way that the level teaches if that passes it, or else its par. */
PwRun pw_level_get_demonstration (const PwLevel *self);
