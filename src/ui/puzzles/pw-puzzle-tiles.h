/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/packs/pw-pack.h"
#include "ui/pw-tiles.h"

/* The tiles that the Puzzles page shares with the pages under it. */

/* The ids of the boards with @rules, the featured ones first. */
GtkStringList *pw_puzzle_tiles_list_boards (PwRules rules);

/* Their ids. */
GtkStringList *pw_puzzle_tiles_list_chapters (const PwPack *pack);
GtkStringList *pw_puzzle_tiles_list_levels (const PwChapter *chapter);

/* For a list of classic boards. */
extern const PwTileSpec pw_board_tiles;

void
pw_puzzle_tiles_describe_challenge (PwProfile *profile, const PwLevel *challenge, PwTile *tile);

/* All but its title. */
void pw_puzzle_tiles_describe_level (PwProfile *profile, const PwLevel *level, PwTile *tile);
