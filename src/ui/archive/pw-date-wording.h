/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pw-archive.h"

/* Dates in the app's language. The C library cannot help, since that language's locale need not be
 * installed. Days are those of core/pw-calendar.h. */

/* "Friday 25 December" and "25 Dec", with the year unless it is that of @today, which may be 0. */
char *pw_date_wording_day (int day, int today);
char *pw_date_wording_short_day (int day, int today);

/* "Fri" */
const char *pw_date_wording_short_weekday (GDateWeekday weekday);

/* The date, the board and what the player did on it, for a screen reader. */
char *pw_date_wording_progress (int day, const PwArchiveDay *entry);

/* "12 of 360 days played" */
char *pw_date_wording_days_played (PwProfile *profile);
