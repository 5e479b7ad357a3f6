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
 * Signals:
 *   changed ()          a change has been made, to runs or to friends
 *   overflowed (count)  so many of the oldest runs made way for new ones */
#define PW_TYPE_RUN_STORE (pw_run_store_get_type ())
G_DECLARE_FINAL_TYPE (PwRunStore, pw_run_store, PW, RUN_STORE, GObject)

PwRunStore *pw_run_store_new (PwStorage *storage);

/* Adds, removes or notes as sent. @runs must not change afterwards. */
void pw_run_store_change (PwRunStore *self, PwChangeKind kind, GPtrArray *runs);
void pw_run_store_change_one (PwRunStore *self, PwChangeKind kind, PwNamedRun *run);

/* Adds @runs, but the player's own under no name. They must be left alone until the store has
 * settled, and then have the names that they are kept under, or are echoes. */
void pw_run_store_paste (PwRunStore *self, GPtrArray *runs, const char *nickname);

/* Gives one run to someone else. A nameless one that is not kept is added for them. */
void pw_run_store_rename (PwRunStore *self, PwNamedRun *run, const char *name);

/* For all the runs of @friend, and those still to come. Another friend's @name merges the two, an
 * empty one means the player, and that of @friend takes either back. */
void pw_run_store_rename_friend (PwRunStore *self, const char *friend, const char *name);

/* Calls back, with nothing to finish, once the store is read and every change is made. */
void pw_run_store_settle (PwRunStore *self, GAsyncReadyCallback callback, gpointer data);

/* Waits until every change has been handed to the storage. */
void pw_run_store_flush (PwRunStore *self);
gboolean pw_run_store_is_busy (PwRunStore *self);

/* See pw_rankings_get(). Take a reference to keep it past the next change. */
GPtrArray *pw_run_store_get_ranking (PwRunStore *self, const PwPuzzle *puzzle);

/* The puzzle's runs that have jumps, which stand first in its ranking. */
guint pw_run_store_count_runs (PwRunStore *self, const PwPuzzle *puzzle);

/* Whether a run with that code and that name is kept. */
gboolean pw_run_store_has (PwRunStore *self, PwNamedRun *run);

/* Both are valid until the next change. See pw_run_records_resolve() for the second. */
const PwFriends *pw_run_store_get_friends (PwRunStore *self);
const char *pw_run_store_resolve (PwRunStore *self, const char *name);

/* The friend whom @name stands for, or NULL. */
const PwFriend *pw_run_store_find_friend (PwRunStore *self, const char *name);
