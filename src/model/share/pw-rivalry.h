/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-run-store.h"

/* One friend, as a place in the navigation. It follows them through a renaming or a merging. */
#define PW_TYPE_RIVALRY (pw_rivalry_get_type ())
G_DECLARE_FINAL_TYPE (PwRivalry, pw_rivalry, PW, RIVALRY, GObject)

PwRivalry *pw_rivalry_new (PwRunStore *run_store, const char *name);

/* Both are valid until the store changes. The friend is NULL once they have no run left. */
const char *pw_rivalry_get_name (PwRivalry *self);
const PwFriend *pw_rivalry_get_friend (PwRivalry *self);

/* Their best PwNamedRun of each puzzle, the latest daily first. */
GListModel *pw_rivalry_get_bests (PwRivalry *self);

/* The other friend whom @name, which is any text, would merge them with; or NULL. */
const PwFriend *pw_rivalry_find_namesake (PwRivalry *self, const char *name);
