/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-statistics.h"

#include "model/pw-archive.h"

int
pw_statistics_count_days (PwProfile *profile)
{
  PwStreak *streak = pw_profile_get_streak (profile);
  g_autoptr (GPtrArray) bests = pw_results_list_bests (pw_profile_get_results (profile));
  int count = pw_streak_count_days (streak);

  for (guint i = 0; i < bests->len; i++)
    {
      int day = ((PwResult *) bests->pdata[i])->puzzle.daily;

      count += day > 0 && !pw_streak_has_day (streak, day);
    }
  return count;
}

PwStatistics
pw_statistics_count (PwProfile *profile)
{
  PwStreak *streak = pw_profile_get_streak (profile);
  g_autoptr (GPtrArray) bests = pw_results_list_bests (pw_profile_get_results (profile));
  PwStatistics self = {
    .current_streak = pw_profile_count_streak (profile),
    .longest_streak = pw_streak_get_longest (streak),
    .days_played = pw_statistics_count_days (profile),
  };

  for (guint i = 0; i < bests->len; i++)
    {
      const PwResult *best = bests->pdata[i];
      PwArchiveDay day;

      if (best->puzzle.daily <= 0)
        continue;

      day = pw_archive_get_day (profile, best->puzzle.daily);
      self.n_by_grade[day.is_crowned ? PW_GRADE_CROWN : day.stars]++;
    }
  return self;
}

static int
compare_results (gconstpointer a, gconstpointer b)
{
  const PwResult *first = *(const PwResult *const *) a;
  const PwResult *second = *(const PwResult *const *) b;
  int order = pw_puzzle_rank (&first->puzzle, &first->score, &second->score);

  return order != 0 ? order : first->assisted - second->assisted;
}

GPtrArray *
pw_statistics_list_bests (PwProfile *profile, const PwBoard *board)
{
  GPtrArray *bests = g_ptr_array_new ();

  PW_FOREACH_HOLE (hole, board->holes)
    {
      PwPuzzle puzzle = { pw_position_full (board, hole) };
      const PwResult *best = pw_results_get_best (pw_profile_get_results (profile), &puzzle);

      if (best != NULL)
        g_ptr_array_add (bests, (gpointer) best);
    }
  g_ptr_array_sort (bests, compare_results);
  return bests;
}
