/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/share/pw-thread.h"
#include "model/pw-results.h"
#include "model/pw-saved-game.h"

/* A run, or a puzzle alone, that came as a code. It never changes, so threads can share it. */
#define PW_TYPE_NAMED_RUN (pw_named_run_get_type ())
G_DECLARE_FINAL_TYPE (PwNamedRun, pw_named_run, PW, NAMED_RUN, GObject)

/* Any text will do as @name: it is cleaned. */
PwNamedRun *pw_named_run_new (const PwSharedRun *shared, const char *name);
PwNamedRun *pw_named_run_new_posted (const PwSharedRun *shared, const PwPoster *poster);

/* One of the player's own games, which has no name. */
PwNamedRun *pw_named_run_new_for_result (const PwResult *result);

/* A pasted run that seems to be the player's own message, and so is not kept under @sender. */
PwNamedRun *pw_named_run_new_echo (const PwSharedRun *shared, const char *sender);

/* Itself, with a new reference, if it has that name already. */
PwNamedRun *pw_named_run_with_name (PwNamedRun *self, const char *name);

/* An empty array that owns its runs. */
GPtrArray *pw_named_runs_new (void);

const PwSharedRun *pw_named_run_get_shared (PwNamedRun *self);
const PwPuzzle *pw_named_run_get_puzzle (PwNamedRun *self);
const PwScore *pw_named_run_get_score (PwNamedRun *self);
const char *pw_named_run_get_code (PwNamedRun *self);

/* May be empty. */
const char *pw_named_run_get_name (PwNamedRun *self);

PwPosting pw_named_run_get_posting (PwNamedRun *self);
gboolean pw_named_run_is_result (PwNamedRun *self);

/* NULL unless it is an echo. May be empty. */
const char *pw_named_run_get_echo_sender (PwNamedRun *self);

/* FALSE for a puzzle alone. */
gboolean pw_named_run_has_jumps (PwNamedRun *self);

/* Only where the par is known without a search: on dailies and challenges. */
gboolean pw_named_run_is_in_par (PwNamedRun *self);
gboolean pw_named_run_is_crowned (PwNamedRun *self);

/* Negative if @self beats @other, and 0 for a tie. */
int pw_named_run_compare (PwNamedRun *self, PwNamedRun *other);

/* A new game against it. */
PwSavedGame pw_named_run_new_race (PwNamedRun *self);
