/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What differs between the oldest and the newest toolkit. Only this and compat/ check versions. */

/* To be called before GtkApplication starts up. */
void pw_compat_start_toolkit_early (void);

GdkRGBA pw_compat_get_accent_colour (void);

/* Device pixels to a widget pixel. */
double pw_compat_get_scale (GtkWidget *widget);

/* Turns all of the program's animations off while the desktop asks for reduced motion. */
void pw_compat_follow_reduced_motion (void);

/* Has a screen reader say @text, if @widget is on screen. */
void pw_compat_announce (GtkWidget *widget, const char *text);

/* The same for the new name of the focused cell, unless the screen reader says that unasked. */
void pw_compat_announce_cell_name (GtkWidget *widget, const char *name);

/* To be called before removing children of @widget. A window keeps a reference to a widget that is
 * hidden or removed with the focus in it, and forgets that if another goes within the same frame.
 */
void pw_compat_drop_focus (GtkWidget *widget);

/* For a @widget that goes for good. Under a held mouse button its gestures would keep it alive, or
 * the window would go on pointing at it. */
void pw_compat_drop_pointer (GtkWidget *widget);

/* Makes it safe to dismiss @toast at any moment. Call it before adding @toast to its overlay. */
void pw_compat_guard_toast (AdwToast *toast);

/* Shows @toast, whose custom title is a label, and has a screen reader say it once. */
void pw_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast);
