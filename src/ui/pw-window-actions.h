/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-action.h"

/* Adds the "win." actions. */
void pw_window_actions_attach (PwAppModel *model, PwPresenter *presenter);
