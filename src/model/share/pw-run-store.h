/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-run-edit.h"
#include "model/store/pw-storage.h"

#include <gio/gio.h>

/* The runs that the player was sent, kept across restarts. Nothing is read before it is needed, and
 * reading, ranking and saving happen on workers, so a change shows a moment after it is asked for.
 *
 * As a GListModel it holds the best PwNamedRun of each puzzle, the newest puzzle first.
 *
 * Signal: overflowed (count)  so many of the oldest runs made way for new ones */
#define PW_TYPE_RUN_STORE (pw_run_store_get_type ())
G_DECLARE_FINAL_TYPE (PwRunStore, pw_run_store, PW, RUN_STORE, GObject)

PwRunStore *pw_run_store_new (PwStorage *storage);

/* @runs must not change afterwards. */
void pw_run_store_change (PwRunStore *self, PwChangeKind kind, GPtrArray *runs);
void pw_run_store_change_one (PwRunStore *self, PwChangeKind kind, PwNamedRun *run);

/* Calls back, with nothing to finish, once the store is read and every change is made. */
void pw_run_store_settle (PwRunStore *self, GAsyncReadyCallback callback, gpointer data);

/* Waits until every change has been handed to the storage. */
void pw_run_store_flush (PwRunStore *self);
gboolean pw_run_store_is_busy (PwRunStore *self);

/* See pw_rankings_get(). Take a reference to keep it past the next change. */
GPtrArray *pw_run_store_get_ranking (PwRunStore *self, const PwPuzzle *puzzle);

/* The puzzle's runs that have jumps, which stand first in its ranking. */
guint pw_run_store_count_runs (PwRunStore *self, const PwPuzzle *puzzle);

/* The kept run with the code of @run, or NULL. */
PwNamedRun *pw_run_store_find (PwRunStore *self, PwNamedRun *run);
