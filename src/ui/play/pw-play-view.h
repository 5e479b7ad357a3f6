/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"

#include <gtk/gtk.h>

/* A game in play: classic, daily or a race. */
#define PW_TYPE_PLAY_VIEW (pw_play_view_get_type ())
G_DECLARE_FINAL_TYPE (PwPlayView, pw_play_view, PW, PLAY_VIEW, GtkBox)

GtkWidget *pw_play_view_new (PwAppModel *model, gpointer play);
const char *pw_play_view_get_title (gpointer play);
