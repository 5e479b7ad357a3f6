/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* What differs between the oldest and the newest toolkit. Only this and compat/ check versions. */

GdkRGBA pw_compat_get_accent_colour (void);

/* Device pixels to a widget pixel. */
double pw_compat_get_scale (GtkWidget *widget);

/* Turns all of the program's animations off while the desktop asks for reduced motion. */
void pw_compat_follow_reduced_motion (void);

/* Has a screen reader say @text, if @widget is on screen. */
void pw_compat_announce (GtkWidget *widget, const char *text);

/* To be called before removing children of @widget. GTK 4.8 never frees one that had the focus, if
 * another such goes within the same frame. */
void pw_compat_drop_focus (GtkWidget *widget);

/* Makes it safe to dismiss @toast at any moment. Call it before adding @toast to its overlay. */
void pw_compat_guard_toast (AdwToast *toast);
