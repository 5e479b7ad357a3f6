/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-tiles.h"

/* The row in My Puzzles of a line to learn. @id is that of its PwStudy. */

void pw_study_tile_describe (PwPage *page, gpointer id, PwTile *tile);
void pw_study_tile_learn (PwPage *page, gpointer id);
void pw_study_tile_follow (PwPage *page, gpointer id);
void pw_study_tile_remove (PwPage *page, gpointer id);
