/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/play/pw-board-page.h"

/* A PwNamedRun, to race or watch and, if it is a kept one, to rename or remove. One that is not
 * kept is taken for the player's own best. */
#define PW_TYPE_RUN_PAGE (pw_run_page_get_type ())
G_DECLARE_FINAL_TYPE (PwRunPage, pw_run_page, PW, RUN_PAGE, PwBoardPage)
