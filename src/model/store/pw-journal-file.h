/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-folder.h"
#include "model/store/pw-journal-format.h"

/* A journal as it is on the disk: two copies, to which changes are appended. A copy is replaced
 * only when all that it holds has been read and merged. One thread at a time uses it. */
typedef struct PwJournalFile PwJournalFile;

/* What has happened since it was last asked. */
typedef struct
{
  GTree *records; /* all of them, if some came from the disk; the caller's to free */
  PwTroubles troubles;
  const char *unflushed; /* the name of a file that a power cut could still undo, or NULL */
} PwJournalNews;

PwJournalFile *pw_journal_file_new (const PwJournalFormat *format, PwFolder *folder);
void pw_journal_file_free (PwJournalFile *self);

void pw_journal_file_add (PwJournalFile *self, PwRecord *record);

/* Both need the folder's lock. Reading is quick unless someone else has changed a file. */
void pw_journal_file_read (PwJournalFile *self);
gboolean pw_journal_file_write (PwJournalFile *self, GError **error);

gboolean pw_journal_file_is_saved (PwJournalFile *self);
PwJournalNews pw_journal_file_take_news (PwJournalFile *self);
