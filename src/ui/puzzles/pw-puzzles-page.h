/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The home of all else to play, with the progress on each. */
#define PW_TYPE_PUZZLES_PAGE (pw_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (PwPuzzlesPage, pw_puzzles_page, PW, PUZZLES_PAGE, PwPage)
