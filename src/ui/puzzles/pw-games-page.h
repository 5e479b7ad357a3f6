/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The games that were left unfinished, the last played first. */
#define PW_TYPE_GAMES_PAGE (pw_games_page_get_type ())
G_DECLARE_FINAL_TYPE (PwGamesPage, pw_games_page, PW, GAMES_PAGE, PwPage)
