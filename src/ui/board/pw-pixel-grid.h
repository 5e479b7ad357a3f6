/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* At a scale such as 125%, a widget may begin between the device's pixels, which blurs a picture
 * that was painted for them. */

/* Once, for a widget that snaps: has it redrawn when it moves to another place between them. */
void pw_pixel_grid_watch (GtkWidget *widget);

/* Moves what @widget draws next onto the nearest pixel. */
void pw_pixel_grid_snap (GtkWidget *widget, GtkSnapshot *snapshot);
