/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-profile.h"
#include "ui/pw-wording.h"

/* What is said of the turn of the day, and of the time that is left to keep the streak. */

/* "next board at 08:00" */
void pw_daily_wording_add_next_board (PwPhrases *phrases, PwToday *today);

/* That yesterday's board can still mend the streak, or NULL if it cannot. */
char *pw_daily_wording_mending (PwProfile *profile);

/* That a game of a past @day can still join the streak, or NULL if it cannot. */
char *pw_daily_wording_overdue (PwProfile *profile, int day);
