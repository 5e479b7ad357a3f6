/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* For a PwDialogSpec, with the PwAppModel: renames the friend in view, merges them with another, or
 * takes them for the player. */
GtkWidget *pw_rename_dialog_new (gpointer model);
