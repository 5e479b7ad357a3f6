/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/play/pw-game-page.h"

/* A PwPlay that is a level of the Journey. */
#define PW_TYPE_LEVEL_PAGE (pw_level_page_get_type ())
G_DECLARE_FINAL_TYPE (PwLevelPage, pw_level_page, PW, LEVEL_PAGE, PwGamePage)
