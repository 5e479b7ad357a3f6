/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/pw-storage.h"

/* How often each puzzle was tried, and on which days the daily was helped. A try is a game in which
 * a jump was made, a race among them.
 *
 * Signal: changed () */
#define PW_TYPE_TRIES (pw_tries_get_type ())
G_DECLARE_FINAL_TYPE (PwTries, pw_tries, PW, TRIES, GObject)

PwTries *pw_tries_new (PwStorage *storage);

int pw_tries_count (PwTries *self, const PwPuzzle *puzzle);

/* Counts one more, after at least @n_known, and returns its number. */
int pw_tries_add (PwTries *self, const PwPuzzle *puzzle, int n_known);

gboolean pw_tries_was_helped (PwTries *self, int day);
void pw_tries_mark_helped (PwTries *self, int day);
