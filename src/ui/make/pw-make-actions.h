/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-window.h"

/* The window's actions for making puzzles. */
void pw_make_actions_attach (PwWindow *window);

/* Makes a new puzzle on the board of @like, and puts it on a table once it is there. */
void pw_make_actions_remix (PwWindow *window, const PwPosition *like);

/* Opens the editor on @puzzle or, if that is NULL, on the draft. */
void pw_make_actions_edit (PwWindow *window, const PwCustomPuzzle *puzzle);

/* For a puzzle that is playable. */
void pw_make_actions_play (PwWindow *window, const PwCustomPuzzle *puzzle);
void pw_make_actions_share (PwWindow *window, const PwCustomPuzzle *puzzle);
