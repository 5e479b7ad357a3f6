/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-named-run.h"

/* The kept entries at one moment, ranked by puzzle. A collection never changes: each change makes a
 * new one, on a worker, while the window goes on reading the old. */

/* Beyond this the oldest entries make way. */
#define PW_MAX_KEPT_RUNS 20000

typedef enum
{
  PW_CHANGE_ADD,    /* as the newest; one that is there already keeps a name that it has */
  PW_CHANGE_RENAME, /* takes the place of the entry with the same code */
  PW_CHANGE_REMOVE,
} PwChangeKind;

typedef struct
{
  GPtrArray *runs;     /* oldest first, each code once */
  GPtrArray *rankings; /* for each puzzle, the newest first, its entries from best to worst */
  GTree *rankings_by_puzzle;
  guint n_dropped; /* by the change that made this collection */
} PwCollection;

PwCollection *pw_collection_new (void);
PwCollection *pw_collection_change (const PwCollection *self, PwChangeKind kind, GPtrArray *runs);
void pw_collection_free (PwCollection *self);

/* A puzzle is a start and a daily number. NULL if there is no entry for it. */
GPtrArray *pw_collection_get_ranking (const PwCollection *self, const PwSharedRun *puzzle);
