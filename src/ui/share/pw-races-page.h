/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The puzzles of a PwRunStore, each leading to its leaderboard. */
#define PW_TYPE_RACES_PAGE (pw_races_page_get_type ())
G_DECLARE_FINAL_TYPE (PwRacesPage, pw_races_page, PW, RACES_PAGE, PwPage)
