/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-journal-file.h"
#include "model/store/pw-timer.h"

/* Stored records by their kind and id. A change shows at once and is saved a moment later, and
 * what another instance or a restored copy holds is merged in. PwStorage makes journals.
 *
 * Signals:
 *   merged ()  records came from the disk, or it was looked at for the first time
 *   edited ()  there is something to save */
#define PW_TYPE_JOURNAL (pw_journal_get_type ())
G_DECLARE_FINAL_TYPE (PwJournal, pw_journal, PW, JOURNAL, GObject)

/* NULL if there is none, or it was removed. A record is valid until it is replaced. */
const PwRecord *pw_journal_get (PwJournal *self, const char *kind, const char *id);

/* The records whose ids begin with @prefix, in the order of their ids. */
GPtrArray *pw_journal_list (PwJournal *self, const char *kind, const char *prefix);

/* The values of all records of a kind, in the same order. They are valid as their records are. */
GPtrArray *pw_journal_list_values (PwJournal *self, const char *kind);

/* Takes over @record, which must make sense, and stamps it. Returns it, or NULL if the format
 * prefers the one that is there. */
const PwRecord *pw_journal_put (PwJournal *self, PwRecord *record);

/* Removing outweighs any earlier change, even one not seen yet. Retiring outweighs only @record. */
void pw_journal_remove (PwJournal *self, const PwRecord *record);
void pw_journal_retire (PwJournal *self, const PwRecord *record);

/* A number that is higher than any stamp so far, and follows the clock while that runs forwards. */
gint64 pw_journal_take_stamp (PwJournal *self);

/* For PwStorage. Between the two calls the file belongs to a worker. */
PwJournal *pw_journal_new (const PwJournalFormat *format, PwFolder *folder, const PwTimer *timer);
PwJournalFile *pw_journal_lend_file (PwJournal *self, GPtrArray **edits);
void pw_journal_return_file (PwJournal *self, GTree *records);
