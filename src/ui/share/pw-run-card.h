/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-app-model.h"
#include "model/share/pw-named-run.h"
#include "ui/pw-presenter.h"

/* A dialog for one run: to race or watch it and, if it is a kept one, to rename or remove it.
 */
#define PW_TYPE_RUN_CARD (pw_run_card_get_type ())
G_DECLARE_FINAL_TYPE (PwRunCard, pw_run_card, PW, RUN_CARD, GtkBox)

/* For the model's chosen run. One that is not kept is taken for the player's own best. */
void pw_run_card_show (PwPresenter *presenter, PwAppModel *model);
