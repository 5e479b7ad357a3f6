/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-rankings.h"
#include "model/share/pw-run-limits.h"
#include "model/share/pw-run-records.h"

/* One change to the kept runs, which can be worked out on any thread. A run is known by its code
 * and its name together, since two people can find the same one. */

typedef enum
{
  PW_CHANGE_ADD, /* as the newest. One without a name adds nothing to a code that is there */
  PW_CHANGE_REMOVE,
  PW_CHANGE_NOTE_SENT,     /* the player shared it, with its name as their nickname */
  PW_CHANGE_PASTE,         /* see pw_run_store_paste() */
  PW_CHANGE_RENAME,        /* see pw_run_store_rename() */
  PW_CHANGE_RENAME_FRIEND, /* see pw_run_store_rename_friend() */
} PwChangeKind;

typedef struct
{
  PwChangeKind kind;
  GPtrArray *runs;
  char *name; /* the new one or, in a paste, the player's nickname */
  char *friend;

  GPtrArray *before; /* the records */
  gint64 now;

  /* What follows from those. */
  PwRunRecords *after;
  guint n_dropped; /* to make room */
  PwRankings *rankings;
  PwFriends *friends;
} PwRunEdit;

PwRunEdit *pw_run_edit_new (PwChangeKind kind, GPtrArray *runs);
void pw_run_edit_work_out (PwRunEdit *self);
void pw_run_edit_free (PwRunEdit *self);
