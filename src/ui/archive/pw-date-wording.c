/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/archive/pw-date-wording.h"

#include "core/pw-calendar.h"
#include "model/pw-statistics.h"
#include "ui/pw-awards.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static const char *const months[] = {
  NC_ ("month", "January"), NC_ ("month", "February"), NC_ ("month", "March"),
  NC_ ("month", "April"),   NC_ ("month", "May"),      NC_ ("month", "June"),
  NC_ ("month", "July"),    NC_ ("month", "August"),   NC_ ("month", "September"),
  NC_ ("month", "October"), NC_ ("month", "November"), NC_ ("month", "December"),
};

static const char *const short_months[] = {
  NC_ ("short month", "Jan"), NC_ ("short month", "Feb"), NC_ ("short month", "Mar"),
  NC_ ("short month", "Apr"), NC_ ("short month", "May"), NC_ ("short month", "Jun"),
  NC_ ("short month", "Jul"), NC_ ("short month", "Aug"), NC_ ("short month", "Sep"),
  NC_ ("short month", "Oct"), NC_ ("short month", "Nov"), NC_ ("short month", "Dec"),
};

static const char *const weekdays[] = {
  NC_ ("weekday", "Monday"),   NC_ ("weekday", "Tuesday"), NC_ ("weekday", "Wednesday"),
  NC_ ("weekday", "Thursday"), NC_ ("weekday", "Friday"),  NC_ ("weekday", "Saturday"),
  NC_ ("weekday", "Sunday"),
};

static const char *const short_weekdays[] = {
  NC_ ("weekday", "Mon"), NC_ ("weekday", "Tue"), NC_ ("weekday", "Wed"), NC_ ("weekday", "Thu"),
  NC_ ("weekday", "Fri"), NC_ ("weekday", "Sat"), NC_ ("weekday", "Sun"),
};

static const char *
name_month (const GDate *date)
{
  return g_dpgettext2 (NULL, "month", months[g_date_get_month (date) - G_DATE_JANUARY]);
}

static const char *
name_weekday (const char *const *names, GDateWeekday weekday)
{
  return g_dpgettext2 (NULL, "weekday", names[weekday - G_DATE_MONDAY]);
}

static gboolean
is_in_year_of (const GDate *date, int day)
{
  GDate other;

  pw_calendar_date_of (day, &other);
  return g_date_get_year (date) == g_date_get_year (&other);
}

char *
pw_date_wording_day (int day, int today)
{
  GDate date;

  pw_calendar_date_of (day, &date);
  if (today > 0 && is_in_year_of (&date, today))
    /* Translators: weekday, day and month, as in “Friday 25 December”. */
    return g_strdup_printf (C_ ("date", "%1$s %2$d %3$s"),
                            name_weekday (weekdays, g_date_get_weekday (&date)),
                            g_date_get_day (&date), name_month (&date));

  /* Translators: weekday, day, month and year, as in “Friday 25 December 2026”. */
  return g_strdup_printf (C_ ("date", "%1$s %2$d %3$s %4$d"),
                          name_weekday (weekdays, g_date_get_weekday (&date)),
                          g_date_get_day (&date), name_month (&date), g_date_get_year (&date));
}

const char *
pw_date_wording_short_weekday (GDateWeekday weekday)
{
  return name_weekday (short_weekdays, weekday);
}

char *
pw_date_wording_short_day (int day, int today)
{
  const char *month;
  GDate date;

  pw_calendar_date_of (day, &date);
  month =
      g_dpgettext2 (NULL, "short month", short_months[g_date_get_month (&date) - G_DATE_JANUARY]);
  if (is_in_year_of (&date, today))
    /* Translators: day and month, as in “25 Dec”. */
    return g_strdup_printf (C_ ("date", "%1$d %2$s"), g_date_get_day (&date), month);

  /* Translators: day, month and year, as in “25 Dec 2026”. */
  return g_strdup_printf (C_ ("date", "%1$d %2$s %3$d"), g_date_get_day (&date), month,
                          g_date_get_year (&date));
}

char *
pw_date_wording_progress (int day, const PwArchiveDay *entry)
{
  g_autofree char *date = pw_date_wording_day (day, 0);
  g_autofree char *puzzle = pw_wording_puzzle (&entry->puzzle);
  g_autofree char *awards = pw_awards_describe (entry->stars, entry->is_crowned);
  PwPhrases phrases = pw_phrases_new (", ");

  pw_phrases_add (&phrases, "%s", date);
  if (entry->is_today)
    pw_phrases_add (&phrases, "%s", _ ("today"));
  pw_phrases_add (&phrases, "%s", entry->is_open ? puzzle : _ ("not open yet"));

  if (entry->best != NULL)
    pw_phrases_add (&phrases, "%s", awards);
  else if (entry->is_open && !entry->is_in_streak && entry->in_progress == NULL)
    pw_phrases_add (&phrases, "%s", _ ("not played"));
  if (entry->in_progress != NULL)
    pw_phrases_add (&phrases, "%s", _ ("in progress"));
  if (entry->is_in_streak)
    pw_phrases_add (&phrases, "%s", _ ("streak day"));
  if (entry->is_overdue)
    pw_phrases_add (&phrases, "%s", _ ("can still join your streak"));
  return pw_phrases_finish (&phrases);
}

char *
pw_date_wording_days_played (PwProfile *profile)
{
  int n_open = pw_today_get_daily (pw_profile_get_today (profile));

  return g_strdup_printf (ngettext ("%d of %d day played", "%d of %d days played", n_open),
                          MIN (pw_statistics_count_days (profile), n_open), n_open);
}
