/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-journal.h"

/* Keeps the player's journals and their folder in step, on a worker thread.
 *
 * Signals:
 *   troubled ()  there is news for pw_storage_take_troubles()
 *   saved ()     every change is in the folder */
#define PW_TYPE_STORAGE (pw_storage_get_type ())
G_DECLARE_FINAL_TYPE (PwStorage, pw_storage, PW, STORAGE, GObject)

PwStorage *pw_storage_new (PwFolder *folder, const PwTimer *timer);

/* Reads a journal at once, so it is for the time before the main loop runs. @format must be static,
 * and the storage owns the journal. */
PwJournal *pw_storage_open (PwStorage *self, const PwJournalFormat *format);

/* The same at any time: the journal is empty until it says "merged". */
PwJournal *pw_storage_open_later (PwStorage *self, const PwJournalFormat *format);

/* Looks for what someone else has changed, as every save does. */
void pw_storage_refresh (PwStorage *self);

/* The same, and waits until all is saved that can be. */
void pw_storage_flush (PwStorage *self);

/* What the player has not been told yet. Failing to save is news once, until saving works again. */
PwTroubles pw_storage_take_troubles (PwStorage *self);
