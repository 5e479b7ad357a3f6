/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-archive.h"

#include "core/hop/pw-bank.h"
#include "core/pw-calendar.h"

static int
get_last_open_day (PwProfile *profile)
{
  return pw_today_get_daily (pw_profile_get_today (profile));
}

PwArchiveDay
pw_archive_get_day (PwProfile *profile, int day)
{
  PwResults *results = pw_profile_get_results (profile);
  PwPuzzle puzzle = pw_puzzle_new_daily (day);
  const PwGameState *kept = pw_saved_games_find_own (pw_profile_get_games (profile), &puzzle);
  const PwResult *best = pw_results_get_best (results, &puzzle);

  return (PwArchiveDay){
    .puzzle = puzzle,
    .in_progress = kept != NULL && pw_game_state_is_in_progress (kept) ? kept : NULL,
    .best = best,
    .stars = best != NULL ? pw_rules_stars (best->score.left) : 0,
    .is_crowned = pw_results_has_crown (results, &puzzle, pw_bank_get (day).par),
    .is_today = day == pw_today_get_day (pw_profile_get_today (profile)),
    .is_open = day <= get_last_open_day (profile),
    .is_in_streak = pw_streak_has_day (pw_profile_get_streak (profile), day),
  };
}

PwArchiveMonth
pw_archive_get_month (PwProfile *profile, int day)
{
  PwArchiveMonth month;
  GDate date;

  pw_calendar_date_of (day, &date);
  g_date_set_day (&date, 1);
  month = (PwArchiveMonth){
    .first_day = pw_calendar_day_of (&date),
    .n_days = g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date)),
    .first_column = (int) g_date_get_weekday (&date) - G_DATE_MONDAY,
  };

  month.n_open = CLAMP (get_last_open_day (profile) - month.first_day + 1, 0, month.n_days);
  for (int i = 0; i < month.n_open; i++)
    {
      PwArchiveDay entry = pw_archive_get_day (profile, month.first_day + i);

      month.n_played += entry.best != NULL || entry.is_in_streak;
    }
  return month;
}

int
pw_archive_step (PwProfile *profile, int day, int months, int days)
{
  GDate date;

  pw_calendar_date_of (MAX (day, 1), &date);
  if (months < 0)
    g_date_subtract_months (&date, -months);
  else
    g_date_add_months (&date, months);

  day = pw_calendar_day_of (&date) + days;
  return CLAMP (day, 1, get_last_open_day (profile));
}
