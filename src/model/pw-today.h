/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The current puzzle day, by a clock that is handed in.
 *
 * Signals:
 *   turned ()  the day is another one, later or earlier
 *   ticked ()  about once a minute */
#define PW_TYPE_TODAY (pw_today_get_type ())
G_DECLARE_FINAL_TYPE (PwToday, pw_today, PW, TODAY, GObject)

/* Microseconds since 1970 in UTC, like g_get_real_time(). */
typedef gint64 (*PwClock) (void);

PwToday *pw_today_new (PwClock clock);

/* Looks at the clock now, instead of waiting for the next tick. */
void pw_today_refresh (PwToday *self);

/* Less than 1 before the first daily. */
int pw_today_get_day (PwToday *self);

/* The daily to offer: today's, or the first while the clock is set before it. */
int pw_today_get_daily (PwToday *self);
int pw_today_get_minutes_left (PwToday *self);

/* When the day next turns, in the local time zone. The caller owns it. */
GDateTime *pw_today_get_turn (PwToday *self);
