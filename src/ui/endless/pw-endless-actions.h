/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-action.h"

void pw_endless_actions_attach (PwAppModel *model, PwPresenter *presenter);
