/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

#include <gtk/gtk.h>

/* A grid of buttons, each a picture of a puzzle with words under it. */

GtkWidget *pw_tiles_new (void);

/* Returns the button. More can be appended to its child, a GtkBox. */
GtkWidget *pw_tiles_add (GtkWidget *tiles,
                         const PwPosition *position,
                         PwHole target,
                         const char *label,
                         int size);

/* Says under the tile, and to a screen reader after @label, that it has a game in progress. */
void pw_tile_mark_in_progress (GtkWidget *tile, const char *label);
