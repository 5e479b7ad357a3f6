/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* The one table of keys, from which both the controller and the dialog are made. */

/* A focused text field sees the keys first, so Ctrl+V still pastes into it. */
void pw_shortcuts_attach (GtkWidget *window);

GtkWidget *pw_shortcuts_dialog_new (gpointer unused);
