/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* For a PwAppModel. It follows the language. */
GtkWidget *pw_preferences_dialog_new (gpointer model);
