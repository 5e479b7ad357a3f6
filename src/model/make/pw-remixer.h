/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/generator/pw-endless.h"
#include "core/generator/pw-remix-classic.h"

#include <glib-object.h>

/* Makes new puzzles off the main thread. Only the last one asked for is delivered.
 *
 * Signal: finished () */
#define PW_TYPE_REMIXER (pw_remixer_get_type ())
G_DECLARE_FINAL_TYPE (PwRemixer, pw_remixer, PW, REMIXER, GObject)

PwRemixer *pw_remixer_new (void);

/* On the board of @like. A Peg Hop remix is about as hard as @like, a classic one @difficulty.
 * A shape that the catalogue does not list may hold no puzzle at all, so it gets a new shape. */
void
pw_remixer_start (PwRemixer *self, const PwPosition *like, PwDifficulty difficulty, guint32 seed);

/* A new shape on that grid, full but for one hole. */
void pw_remixer_start_shape (PwRemixer *self, PwGrid grid, guint32 seed);

/* A puzzle of Endless that is not among @seen. */
void pw_remixer_start_endless (PwRemixer *self, int level, const PwSeen *seen, guint32 seed);

/* The level that was last asked for, or 0 if that was a remix. */
int pw_remixer_get_endless_level (PwRemixer *self);

void pw_remixer_cancel (PwRemixer *self);
gboolean pw_remixer_is_busy (PwRemixer *self);

/* The new puzzle with a solution, or NULL if it is not finished or none was found in time. */
const PwRun *pw_remixer_get_remix (PwRemixer *self);
