/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/play/pw-board-page.h"

/* A solution, to be followed jump by jump. */
#define PW_TYPE_SOLUTION_PAGE (pw_solution_page_get_type ())
G_DECLARE_FINAL_TYPE (PwSolutionPage, pw_solution_page, PW, SOLUTION_PAGE, PwBoardPage)
