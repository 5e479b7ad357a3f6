/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pw-page.h"

/* The player's nickname, and each friend with the running score. */
#define PW_TYPE_FRIENDS_PAGE (pw_friends_page_get_type ())
G_DECLARE_FINAL_TYPE (PwFriendsPage, pw_friends_page, PW, FRIENDS_PAGE, PwPage)
