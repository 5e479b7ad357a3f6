/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-named-run.h"

/* A friend is a name on runs. */
typedef struct
{
  const char *name;
  GPtrArray *runs;  /* all that have jumps, the oldest first */
  GPtrArray *bests; /* one for each puzzle: the dailies from the latest down, and then the others */
  guint n_dailies;
} PwFriend;

/* The friends at one moment. Like rankings, they are made on a worker and never change. */
typedef struct
{
  GPtrArray *all; /* PwFriend, the one last heard from first */
  GTree *by_name;
} PwFriends;

/* @runs has the oldest first. */
PwFriends *pw_friends_new (GPtrArray *runs);
void pw_friends_free (PwFriends *self);

/* Each gives NULL if there is none. */
const PwFriend *pw_friends_find (const PwFriends *self, const char *name);
PwNamedRun *pw_friend_get_daily (const PwFriend *self, int day);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwFriends, pw_friends_free)
