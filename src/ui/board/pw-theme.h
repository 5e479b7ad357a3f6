/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/pw-palette.h"

#include <gtk/gtk.h>

/* The looks of the board, which are data (see docs/themes.md), and the one that is chosen. */

guint pw_theme_count (void);
const char *pw_theme_get_id (guint index);

/* In the present language. */
const char *pw_theme_get_name (guint index);

/* An id that is not known counts as the first. */
guint pw_theme_find (const char *id);

/* The whole application follows the key "theme" of @settings from now on. */
void pw_theme_follow (GSettings *settings);
void pw_theme_set_current (guint index);
guint pw_theme_get_current (void);

/* Redraws @widget whenever the current theme or the system's style changes. */
void pw_theme_watch (GtkWidget *widget);

/* @accent may be NULL. */
PwPalette pw_theme_get_palette (guint index, PwStyle style, const GdkRGBA *accent);

/* For the system's present style and accent colour. */
PwPalette pw_theme_get_present_palette (guint index);
