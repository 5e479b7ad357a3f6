/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-action.h"

/* The window's actions that open a game, or act on the one in view. */
void pw_game_actions_attach (PwAppModel *model, PwPresenter *presenter);
