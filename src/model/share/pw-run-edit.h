/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-rankings.h"
#include "model/store/pw-journal-format.h"

/* Runs as records, and one change to them, which can be worked out on any thread. */

/* Beyond this the oldest runs make way. */
#define PW_MAX_KEPT_RUNS 20000

extern const PwJournalFormat pw_runs_format;

typedef enum
{
  PW_CHANGE_ADD,    /* as the newest; one that is there already keeps a name that it has */
  PW_CHANGE_RENAME, /* takes the place of the run with the same code */
  PW_CHANGE_REMOVE,
} PwChangeKind;

typedef struct
{
  PwChangeKind kind;
  GPtrArray *runs;

  GPtrArray *records; /* of all the kept runs, before the change */
  gint64 now;

  /* What follows from those. */
  GPtrArray *to_put;
  GPtrArray *to_remove;
  guint n_dropped; /* of the latter, to make room */
  PwRankings *rankings;
} PwRunEdit;

PwRunEdit *pw_run_edit_new (PwChangeKind kind, GPtrArray *runs);
void pw_run_edit_work_out (PwRunEdit *self);
void pw_run_edit_free (PwRunEdit *self);
