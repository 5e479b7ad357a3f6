/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The boards that the editor can begin on. */
#define PW_TYPE_NEW_PUZZLE_PAGE (pw_new_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (PwNewPuzzlePage, pw_new_puzzle_page, PW, NEW_PUZZLE_PAGE, PwPage)
