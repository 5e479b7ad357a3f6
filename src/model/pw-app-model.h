/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/pw-review.h"
#include "model/companion/pw-real-board.h"
#include "model/make/pw-editor.h"
#include "model/pw-navigation.h"
#include "model/share/pw-reading-choice.h"

/* All that a window shows, and every command that leads from one thing to another. It owns the
 * profile, the navigation with its games, and the work in progress, and outlives any window.
 *
 * Signals:
 *   changed ()          what can be done may have changed
 *   replaced ()         a game in progress made way, and can be restored
 *   refused ()          a start in which no peg can jump was not opened
 *   remixed (is_found)  a remix has ended, and is on the board if it was found
 * Property: remixing */
#define PW_TYPE_APP_MODEL (pw_app_model_get_type ())
G_DECLARE_FINAL_TYPE (PwAppModel, pw_app_model, PW, APP_MODEL, GObject)

PwAppModel *pw_app_model_new (PwProfile *profile);

PwProfile *pw_app_model_get_profile (PwAppModel *self);
PwNavigation *pw_app_model_get_navigation (PwAppModel *self);
PwEditor *pw_app_model_get_editor (PwAppModel *self);
PwRealBoard *pw_app_model_get_real_board (PwAppModel *self);

/* The play in view or, under a review or the like, the nearest one. */
PwPlay *pw_app_model_get_play (PwAppModel *self);

/* Both open a puzzle where it belongs. Starting discards the game that it had. */
void pw_app_model_resume (PwAppModel *self, const PwPuzzle *puzzle);
void pw_app_model_start (PwAppModel *self, const PwPuzzle *puzzle);

/* Opens just that one of the stored games. */
void pw_app_model_resume_game (PwAppModel *self, const PwSavedGame *game);

/* Opens a race, or a puzzle that was shared or made, on top of what is in view. */
void pw_app_model_visit (PwAppModel *self, const PwSavedGame *game);

/* Likewise, but a race that is over starts again. */
void pw_app_model_race (PwAppModel *self, const PwSavedGame *race);

/* Likewise, and so that the way back leads to the editor if it is open. */
void pw_app_model_play_custom (PwAppModel *self, const PwCustomPuzzle *puzzle);

/* What a Play button does: it resumes the puzzle, but starts it afresh if its game is over. */
void pw_app_model_play (PwAppModel *self, const PwPuzzle *puzzle);

/* The same for a challenge, on top of what is in view, so that the way back leads to its list. */
void pw_app_model_play_challenge (PwAppModel *self, const PwLevel *challenge);

/* The same for a level of the Journey, whose way back leads to its chapter. */
void pw_app_model_play_level (PwAppModel *self, const PwLevel *level);

/* Resumes the unfinished puzzle of Endless, or makes one as a remix is made. */
void pw_app_model_play_endless (PwAppModel *self);

/* The start and the goal that a classic board opens with: those in view on the Classic page, or
 * else those of its last game in progress, or else its usual ones. */
PwPuzzle pw_app_model_suggest_start (PwAppModel *self, const PwBoard *board);

/* Opens the choice of a start and a target, with those chosen. */
void pw_app_model_choose_start (PwAppModel *self, const PwBoard *board);

/* These act on the nearest play. */
void pw_app_model_restart (PwAppModel *self);
void pw_app_model_restore (PwAppModel *self);
void pw_app_model_race_best (PwAppModel *self);
void pw_app_model_review_game (PwAppModel *self, PwReviewKind kind);

/* Whether a race or a shared puzzle was left unfinished. */
gboolean pw_app_model_has_left_guest (PwAppModel *self);

/* Opens a review of the played jumps of @state. */
void pw_app_model_review (PwAppModel *self, PwReviewKind kind, const PwGameState *state);

/* Leaves @review, and rewinds the game that it is of to the position that it shows. */
void pw_app_model_play_from_review (PwAppModel *self, PwReview *review);

/* Makes a new puzzle on the board of @like and starts it, unless the player moves on first. */
void pw_app_model_remix (PwAppModel *self, const PwPosition *like);
void pw_app_model_remix_shape (PwAppModel *self, PwGrid grid);

/* For other work that is to open something when it ends. It is cancelled once the player moves on,
 * or asks for something else. */
GCancellable *pw_app_model_await (PwAppModel *self);

/* Opens the editor on @puzzle or, if that is NULL, on the draft. Returns whether that put unkept
 * work aside. */
gboolean pw_app_model_edit (PwAppModel *self, const PwCustomPuzzle *puzzle);

/* The readings of the text that was last opened, or NULL. */
PwReadingChoice *pw_app_model_get_reading_choice (PwAppModel *self);
void pw_app_model_set_reading_choice (PwAppModel *self, PwReadingChoice *choice);

void pw_app_model_open_leaderboard (PwAppModel *self, PwNamedRun *run);
void pw_app_model_open_friend (PwAppModel *self, const char *name);
