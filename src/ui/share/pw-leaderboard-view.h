/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "model/share/pw-leaderboard.h"

#include <gtk/gtk.h>

/* Shows a PwLeaderboard: the puzzle, a histogram of its results, and its runs. */
#define PW_TYPE_LEADERBOARD_VIEW (pw_leaderboard_view_get_type ())
G_DECLARE_FINAL_TYPE (PwLeaderboardView, pw_leaderboard_view, PW, LEADERBOARD_VIEW, GtkBox)

GtkWidget *pw_leaderboard_view_new (PwAppModel *model, gpointer leaderboard);
const char *pw_leaderboard_view_get_title (gpointer leaderboard);
