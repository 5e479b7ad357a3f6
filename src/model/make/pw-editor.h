/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-appraisal.h"
#include "model/make/pw-puzzle-store.h"
#include "model/pw-game.h"

/* The puzzle being made. The draft is saved with its history after every change, and appraised off
 * the main thread.
 *
 * Signals:
 *   changed ()    the draft, its appraisal, its standing or the colour
 *   appraised ()  the pegs changed or a search ended, and the appraisal is not pending
 * Property: colour */
#define PW_TYPE_EDITOR (pw_editor_get_type ())
G_DECLARE_FINAL_TYPE (PwEditor, pw_editor, PW, EDITOR, GObject)

typedef enum
{
  PW_DRAFT_NEW,
  PW_DRAFT_KEPT,
  PW_DRAFT_ALTERED, /* My Puzzles has another version of it */
} PwDraftStanding;

PwEditor *pw_editor_new (PwPuzzleStore *puzzle_store);

const PwCustomPuzzle *pw_editor_get_draft (PwEditor *self);
PwDraftStanding pw_editor_get_standing (PwEditor *self);

/* Always of the draft as it is now. */
PwAppraisal pw_editor_get_appraisal (PwEditor *self);

/* The draft as a game with no jumps, for a board to show. */
PwGame *pw_editor_get_game (PwEditor *self);

/* The colour that taps put in on a Peg Hop board. */
PwPeg pw_editor_get_colour (PwEditor *self);
void pw_editor_set_colour (PwEditor *self, PwPeg colour);

/* Puts a peg in @hole, or takes it out if just such a peg is there. */
void pw_editor_tap (PwEditor *self, PwHole hole);
void pw_editor_set_name (PwEditor *self, const char *text);

/* These begin another puzzle, so keeping it replaces none that was kept before. Filling leaves a
 * hole to jump into, and on a Peg Hop board scatters colours so that no three stand in a line. */
void pw_editor_clear (PwEditor *self, const PwBoard *board);
void pw_editor_fill (PwEditor *self, guint32 seed);

/* Takes up a puzzle that is kept. Returns whether that put unkept work aside, for undo to bring
 * back. */
gboolean pw_editor_open (PwEditor *self, const PwCustomPuzzle *puzzle);

gboolean pw_editor_can_undo (PwEditor *self);
gboolean pw_editor_can_redo (PwEditor *self);
void pw_editor_undo (PwEditor *self);
void pw_editor_redo (PwEditor *self);

/* The draft must be playable. */
void pw_editor_keep (PwEditor *self);
