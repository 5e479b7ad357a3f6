/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "model/share/pw-run-store.h"

#include <gtk/gtk.h>

/* The puzzles of a PwRunStore, each leading to its leaderboard. */
#define PW_TYPE_RUN_STORE_VIEW (pw_run_store_view_get_type ())
G_DECLARE_FINAL_TYPE (PwRunStoreView, pw_run_store_view, PW, RUN_STORE_VIEW, GtkBox)

GtkWidget *pw_run_store_view_new (PwAppModel *model, gpointer run_store);
const char *pw_run_store_view_get_title (gpointer run_store);
