/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "model/share/pw-leaderboard.h"
#include "ui/pw-page.h"

/* Shows a PwLeaderboard: the puzzle, a histogram of its results, and its runs. */
#define PW_TYPE_LEADERBOARD_PAGE (pw_leaderboard_page_get_type ())
G_DECLARE_FINAL_TYPE (PwLeaderboardPage, pw_leaderboard_page, PW, LEADERBOARD_PAGE, PwPage)
