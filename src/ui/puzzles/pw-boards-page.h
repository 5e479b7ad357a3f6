/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The classic boards, each leading to the choice of its start. */
#define PW_TYPE_BOARDS_PAGE (pw_boards_page_get_type ())
G_DECLARE_FINAL_TYPE (PwBoardsPage, pw_boards_page, PW, BOARDS_PAGE, PwPage)
