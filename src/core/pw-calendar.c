/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-calendar.h"

#include <stdlib.h>

#define SECONDS_PER_DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)
#define START_OF_DAY_ONE G_GINT64_CONSTANT (1767243600) /* 2026-01-01 05:00 UTC */
#define JULIAN_OF_DAY_ZERO 739616                       /* 2025-12-31, as GDate counts */
#define EARLIEST_DAY (1 - JULIAN_OF_DAY_ZERO)           /* 0001-01-01 */
#define LATEST_DAY (3652059 - JULIAN_OF_DAY_ZERO)       /* 9999-12-31 */

int
pw_calendar_day_at (gint64 unix_time)
{
  gint64 earliest = pw_calendar_day_start (EARLIEST_DAY);
  gint64 latest = pw_calendar_day_start (LATEST_DAY);

  return EARLIEST_DAY + (int) ((CLAMP (unix_time, earliest, latest) - earliest) / SECONDS_PER_DAY);
}

gint64
pw_calendar_day_start (int day)
{
  return START_OF_DAY_ONE + (CLAMP (day, EARLIEST_DAY, LATEST_DAY) - 1) * SECONDS_PER_DAY;
}

void
pw_calendar_date_of (int day, GDate *date)
{
  g_date_clear (date, 1);
  g_date_set_julian (date, CLAMP (day, EARLIEST_DAY, LATEST_DAY) + JULIAN_OF_DAY_ZERO);
}

int
pw_calendar_day_of (const GDate *date)
{
  return (int) g_date_get_julian (date) - JULIAN_OF_DAY_ZERO;
}

PwDateStatus
pw_calendar_read_day (const char *text, int *day)
{
  GDate date = { 0 };

  if (!g_regex_match_simple ("^[0-9]{4}-[0-9]{2}-[0-9]{2}\\z", text, G_REGEX_RAW, 0))
    return PW_DATE_WRONG_FORM;

  GDateYear year = strtol (text, NULL, 10);
  GDateMonth month = strtol (text + sizeof "YYYY", NULL, 10);
  GDateDay day_of_month = strtol (text + sizeof "YYYY-MM", NULL, 10);

  if (!g_date_valid_dmy (day_of_month, month, year))
    return PW_DATE_NOT_IN_CALENDAR;

  g_date_set_dmy (&date, day_of_month, month, year);
  *day = pw_calendar_day_of (&date);
  return PW_DATE_VALID;
}
