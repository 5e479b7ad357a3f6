/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-action.h"

/* The window's actions for making puzzles. */
void pw_make_actions_attach (PwAppModel *model, PwPresenter *presenter);

/* For a puzzle that is playable. */
void pw_make_actions_share (PwPresenter *presenter, const PwCustomPuzzle *puzzle);
