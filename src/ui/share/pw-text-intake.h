/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "ui/pw-presenter.h"

/* Hands a text that was given, pasted or dropped to the importer, and tells what was wrong with it.
 * All of these return at once. */

void pw_text_intake_open (PwAppModel *model, PwPresenter *presenter, const char *text);
void pw_text_intake_paste (PwAppModel *model, PwPresenter *presenter);
void pw_text_intake_accept_drops (PwAppModel *model, PwPresenter *presenter);
