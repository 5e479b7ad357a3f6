/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The first step of Solve My Board: which board is on the table. */
#define PW_TYPE_REAL_BOARDS_PAGE (pw_real_boards_page_get_type ())
G_DECLARE_FINAL_TYPE (PwRealBoardsPage, pw_real_boards_page, PW, REAL_BOARDS_PAGE, PwPage)
