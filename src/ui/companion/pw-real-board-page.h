/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/play/pw-board-page.h"

/* Solve My Board: the pegs are tapped in, and the way on or back is shown. */
#define PW_TYPE_REAL_BOARD_PAGE (pw_real_board_page_get_type ())
G_DECLARE_FINAL_TYPE (PwRealBoardPage, pw_real_board_page, PW, REAL_BOARD_PAGE, PwBoardPage)
