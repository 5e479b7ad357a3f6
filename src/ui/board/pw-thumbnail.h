/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pw-position.h"

#include <gtk/gtk.h>

/* A small still picture of a position, for lists and pickers. Screen readers pass over it.
 * It fills whatever room it gets, and is blank for a position without a board.
 *
 * Property: theme  the id of a theme to draw in, or NULL for the current one */
#define PW_TYPE_THUMBNAIL (pw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (PwThumbnail, pw_thumbnail, PW, THUMBNAIL, GtkDrawingArea)

/* A @goal of one hole is drawn as a target, and one of more as a pattern. */
void pw_thumbnail_set_position (PwThumbnail *self, const PwPosition *position, PwHoles goal);
