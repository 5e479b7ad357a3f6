/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* Every challenge, by set. */
#define PW_TYPE_CHALLENGES_PAGE (pw_challenges_page_get_type ())
G_DECLARE_FINAL_TYPE (PwChallengesPage, pw_challenges_page, PW, CHALLENGES_PAGE, PwPage)
