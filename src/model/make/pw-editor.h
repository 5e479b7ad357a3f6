/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/make/pw-appraisal.h"
#include "model/make/pw-puzzle-store.h"
#include "model/make/pw-tool.h"
#include "model/pw-game.h"

/* The puzzle being made. The draft is saved with its history after every change, and appraised off
 * the main thread.
 *
 * Signals:
 *   changed ()       the draft, its appraisal, its standing or a property
 *   appraised ()     the draft has got its verdict
 *   scouted ()       after that, the search for the last peg's holes has ended
 *   refused (cause)  once in a stroke that would leave no board; a PwPuzzleError
 * Properties:
 *   tool    always the one for pegs on a Peg Hop board
 *   colour  that strokes put in on a Peg Hop board
 *   mirror-sideways, mirror-upside-down  these leave a Peg Hop board alone */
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

/* The draft as a game, for a board to show. It goes backwards while the tool unplays. */
PwGame *pw_editor_get_game (PwEditor *self);

PwTool pw_editor_get_tool (PwEditor *self);
void pw_editor_set_tool (PwEditor *self, PwTool tool);
void pw_editor_set_colour (PwEditor *self, PwPeg colour);

/* For the draft as it is now. */
PwMirror pw_editor_get_mirror (PwEditor *self);

/* A tap begins a stroke of the tool, which is one step to undo, and a sweep goes on with it. Where
 * something else has been done since, a sweep is a tap. */
void pw_editor_tap_cell (PwEditor *self, PwCell cell);
void pw_editor_sweep_cell (PwEditor *self, PwCell cell);
void pw_editor_tap (PwEditor *self, PwHole hole);
void pw_editor_sweep (PwEditor *self, PwHole hole);

/* Puts the pegs of a classic draft on its goal, and turns to the tool that unplays. */
void pw_editor_start_from_goal (PwEditor *self);
void pw_editor_set_name (PwEditor *self, const char *text);

/* Clearing, and filling a Peg Hop board, begin another puzzle, so keeping it replaces none that was
 * kept before. Filling a classic board is a step like any other. */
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
