/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-page.h"

/* The score against one friend, and the puzzles behind it. Its activity is a PwRivalry. */
#define PW_TYPE_RIVALRY_PAGE (pw_rivalry_page_get_type ())
G_DECLARE_FINAL_TYPE (PwRivalryPage, pw_rivalry_page, PW, RIVALRY_PAGE, PwPage)
