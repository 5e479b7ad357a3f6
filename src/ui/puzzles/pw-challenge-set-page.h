/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/pw-page.h"

/* The challenges of one chapter, for a PwChapterListing. */
#define PW_TYPE_CHALLENGE_SET_PAGE (pw_challenge_set_page_get_type ())
G_DECLARE_FINAL_TYPE (PwChallengeSetPage, pw_challenge_set_page, PW, CHALLENGE_SET_PAGE, PwPage)
