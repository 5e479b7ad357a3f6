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
  PwStreak *streak = pw_profile_get_streak (profile);
  int today = pw_today_get_day (pw_profile_get_today (profile));
  PwPuzzle puzzle = pw_puzzle_new_daily (day);
  const PwGameState *kept = pw_saved_games_find_own (pw_profile_get_games (profile), &puzzle);
  const PwResult *best = pw_results_get_best (results, &puzzle);

  /* Such a day has the board of another, and none of its games. */
  if (day < 1)
    return (PwArchiveDay){ .puzzle = puzzle };

  return (PwArchiveDay){
    .puzzle = puzzle,
    .in_progress = kept != NULL && pw_game_state_is_in_progress (kept) ? kept : NULL,
    .best = best,
    .stars = best != NULL ? pw_rules_stars (best->score.left) : 0,
    .is_crowned = pw_results_has_crown (results, &puzzle, pw_bank_get (day).par),
    .is_today = day == today,
    .is_open = day <= get_last_open_day (profile),
    .is_in_streak = pw_streak_has_day (streak, day),
    .is_overdue = day < today && pw_streak_can_join (streak, day, today),
  };
}

int
pw_archive_get_week_start (int day)
{
  GDate date;

  pw_calendar_date_of (day, &date);
  return day - ((int) g_date_get_weekday (&date) - G_DATE_MONDAY);
}

/* The limits are those of Monday, Wednesday, Friday and Saturday in docs/bank.md. The weekday
 * itself will not do, since the bank starts over in the middle of a week. */
PwHardness
pw_archive_get_hardness (int day)
{
  static const guint64 highest_odds[PW_HARDNESS_HARD] = { 100, 600, 4000, 10000 };
  guint64 odds = pw_bank_get (day).odds;

  for (PwHardness hardness = PW_HARDNESS_GENTLE; hardness < PW_HARDNESS_HARD; hardness++)
    if (odds <= highest_odds[hardness])
      return hardness;
  return PW_HARDNESS_HARD;
}

/* One pass over the results costs far less than looking each day up by its board. A day of the
 * streak had a finished game too, even if its board was not opened as the daily. */
int
pw_archive_find_missed_day (PwProfile *profile, int other_than)
{
  g_autoptr (GPtrArray) bests = pw_results_list_bests (pw_profile_get_results (profile));
  g_autoptr (GHashTable) finished = g_hash_table_new (g_int_hash, g_int_equal);

  for (guint i = 0; i < bests->len; i++)
    g_hash_table_add (finished, &((PwResult *) bests->pdata[i])->puzzle.daily);

  for (int day = get_last_open_day (profile) - 1; day >= 1; day--)
    if (day != other_than && !g_hash_table_contains (finished, &day)
        && !pw_streak_has_day (pw_profile_get_streak (profile), day))
      return day;
  return 0;
}

gboolean
pw_archive_is_new_board_waiting (PwProfile *profile)
{
  int day = get_last_open_day (profile);
  PwArchiveDay entry = pw_archive_get_day (profile, day);

  return entry.best == NULL && entry.in_progress == NULL && !entry.is_in_streak
         && !pw_streak_is_begun (pw_profile_get_streak (profile), day)
         && pw_tries_count (pw_profile_get_tries (profile), &entry.puzzle) == 0;
}
