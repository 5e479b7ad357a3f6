/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The puzzles that the player has made and kept. */
#define PW_TYPE_MY_PUZZLES_PAGE (pw_my_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (PwMyPuzzlesPage, pw_my_puzzles_page, PW, MY_PUZZLES_PAGE, PwPage)
