/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-action.h"

/* The window's actions for sharing, pasting and racing. */
void pw_share_actions_attach (PwAppModel *model, PwPresenter *presenter);
