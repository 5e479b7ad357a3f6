/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Opens @menu of menus.ui upwards, and hands the focus back to the page when that closes. */
GtkWidget *pw_menu_button_new (const char *icon, const char *message, const char *menu);
