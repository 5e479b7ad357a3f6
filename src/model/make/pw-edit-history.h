/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-custom-puzzle.h"
#include "model/store/pw-journal.h"

/* The editor's drafts in the order they came, for undo and redo. It holds their boards. A name
 * that is typed and an id that is earned are not taken back, but stay with their puzzle. */
typedef struct PwEditHistory PwEditHistory;

/* The present draft and a hundred others. */
#define PW_EDIT_HISTORY_LENGTH 101

PwEditHistory *pw_edit_history_new (const PwCustomPuzzle *draft);
void pw_edit_history_free (PwEditHistory *self);

/* Valid until the next step. The caller may set its name and id. */
PwCustomPuzzle *pw_edit_history_get_draft (PwEditHistory *self);

/* A step that changes the present puzzle, and one that turns to another puzzle. */
void pw_edit_history_change (PwEditHistory *self, const PwCustomPuzzle *draft);
void pw_edit_history_replace (PwEditHistory *self, const PwCustomPuzzle *draft);

/* Makes a further change part of the last step. */
void pw_edit_history_amend (PwEditHistory *self, const PwCustomPuzzle *draft);

/* A @direction of -1 undoes, and 1 redoes. */
gboolean pw_edit_history_can_go (PwEditHistory *self, int direction);
gboolean pw_edit_history_go (PwEditHistory *self, int direction);

/* Writes only the steps that @journal does not have as they are. */
void pw_edit_history_save (PwEditHistory *self, PwJournal *journal);

/* The stored steps as far as none is missing, or NULL. */
PwEditHistory *pw_edit_history_load (PwJournal *journal);

/* For the journal's format: whether a record makes sense, if it is of a history. */
gboolean pw_edit_history_read_record (PwRecord *record);
