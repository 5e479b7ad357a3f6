/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/coach/pw-scout.h"
#include "ui/play/pw-board-page.h"

/* Shows a PwScout: one board, on which to choose a start and a target. */
#define PW_TYPE_START_PAGE (pw_start_page_get_type ())
G_DECLARE_FINAL_TYPE (PwStartPage, pw_start_page, PW, START_PAGE, PwBoardPage)
