/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/share/pw-named-run.h"
#include "model/store/pw-journal.h"

/* The records of the runs' journal, as a copy to change on any thread. It notes each change, so
 * that the journal can follow. docs/storage.md describes the kinds: run, alias and sent. */
typedef struct
{
  GTree *tree;
  guint n_aliases; /* or more */
  gint64 now;
  GPtrArray *changes; /* the records to put, and those marked as removals, in their order */
} PwRunRecords;

extern const PwJournalFormat pw_runs_format;

/* Takes note of what @journal holds. This alone is for the main thread. */
GPtrArray *pw_run_records_copy_journal (PwJournal *journal);

PwRunRecords *pw_run_records_new (GPtrArray *records, gint64 now);
void pw_run_records_free (PwRunRecords *self);

/* NULL if there is none. */
PwRecord *pw_run_records_get (const PwRunRecords *self, const char *kind, const char *id);

/* Those of a kind, the oldest first, and the runs that have a code. */
GPtrArray *pw_run_records_list (PwRunRecords *self, const char *kind);
GPtrArray *pw_run_records_list_code (PwRunRecords *self, const char *code);

/* Each takes over @record. The second makes it the newest. */
void pw_run_records_put (PwRunRecords *self, PwRecord *record);
void pw_run_records_add (PwRunRecords *self, PwRecord *record);
void pw_run_records_remove (PwRunRecords *self, PwRecord *record);

/* A record for @run, to take the place of @old or, if that is NULL, of none. */
PwRecord *pw_run_records_write_run (PwRunRecords *self, PwNamedRun *run, const PwRecord *old);

/* The friend whom @name stands for, after every renaming and merging; "" if it is the player. */
const char *pw_run_records_resolve (const PwRunRecords *self, const char *name);

/* The same for the name on a run's record. */
const char *pw_run_records_get_friend (const PwRunRecords *self, const PwRecord *run);
