/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "ui/pw-presenter.h"

/* For pw_presenter_show_dialog(), with a PwAppModel. Each is in a file of its own. */

extern const PwDialogSpec pw_about_dialog;
extern const PwDialogSpec pw_archive_dialog;
extern const PwDialogSpec pw_challenges_dialog;
extern const PwDialogSpec pw_games_dialog;
extern const PwDialogSpec pw_new_puzzle_dialog;
extern const PwDialogSpec pw_picker_dialog;
extern const PwDialogSpec pw_preferences_dialog;
extern const PwDialogSpec pw_puzzles_dialog;
extern const PwDialogSpec pw_shortcuts_dialog;
extern const PwDialogSpec pw_statistics_dialog;
