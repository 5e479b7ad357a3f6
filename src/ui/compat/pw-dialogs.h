/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Adaptive dialogs or, where libadwaita lacks them, modal windows. */

/* @content brings its own header bar. */
GtkWidget *pw_compat_dialog_new (GtkWidget *content, int width, int height);

/* Both kinds take the same properties. */
GtkWidget *pw_compat_about_dialog_new (void);

/* A shortcut's @accelerator is as GtkShortcutLabel takes it. */
GtkWidget *pw_compat_shortcuts_dialog_new (const char *title);
void pw_compat_shortcuts_dialog_add_section (GtkWidget *dialog, const char *title);
void pw_compat_shortcuts_dialog_add (GtkWidget *dialog, const char *title, const char *accelerator);

/* @on_closed is called with @parent and the dialog. */
void pw_compat_dialog_present (GtkWidget *dialog, GtkWindow *parent, GCallback on_closed);
void pw_compat_dialog_close (GtkWidget *dialog);
