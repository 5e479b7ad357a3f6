/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/companion/pw-drill.h"
#include "ui/play/pw-board-page.h"

/* Learn This: a line is played round by round, until it is known by heart. */
#define PW_TYPE_DRILL_PAGE (pw_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (PwDrillPage, pw_drill_page, PW, DRILL_PAGE, PwBoardPage)
