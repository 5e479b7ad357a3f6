/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"

#include <gtk/gtk.h>

/* The window's content: the header bar, and the view of wherever the player is. */
#define PW_TYPE_WINDOW_CONTENT (pw_window_content_get_type ())
G_DECLARE_FINAL_TYPE (PwWindowContent, pw_window_content, PW, WINDOW_CONTENT, GtkBox)

GtkWidget *pw_window_content_new (PwAppModel *model, GtkWindow *window);
