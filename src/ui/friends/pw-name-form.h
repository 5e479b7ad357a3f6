/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* What the places that ask for a name share. Their texts are marked for translation. */

/* @prompt is its placeholder and its accessible name. */
GtkWidget *pw_name_entry_new (const char *prompt);

/* A small dialog around a column of widgets. It follows the language. */
GtkWidget *pw_form_dialog_new (const char *title, GtkWidget *column);
