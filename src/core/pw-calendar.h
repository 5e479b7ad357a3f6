/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A day is a daily's number: 1 is 2026-01-01, and 0 or less lies before it. Days turn at 05:00 UTC
 * everywhere. Times and days outside the years 1 to 9999 count as the nearest day inside them. */

int pw_calendar_day_at (gint64 unix_time);
gint64 pw_calendar_day_start (int day);

void pw_calendar_date_of (int day, GDate *date);
int pw_calendar_day_of (const GDate *date);

typedef enum
{
  PW_DATE_VALID,
  PW_DATE_WRONG_FORM,
  PW_DATE_NOT_IN_CALENDAR,
} PwDateStatus;

/* Reads YYYY-MM-DD, and sets @day only if it is valid. */
PwDateStatus pw_calendar_read_day (const char *text, int *day);
