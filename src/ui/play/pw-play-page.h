/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/play/pw-game-page.h"

/* A PwPlay: a classic game, a daily, a challenge or a race. */
#define PW_TYPE_PLAY_PAGE (pw_play_page_get_type ())
G_DECLARE_FINAL_TYPE (PwPlayPage, pw_play_page, PW, PLAY_PAGE, PwGamePage)
