/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/pw-calendar.h"
#include "fixture.h"
#include "model/pw-archive.h"
#include "model/pw-statistics.h"

static int
day_of (GDateYear year, GDateMonth month, GDateDay day)
{
  g_autoptr (GDate) date = g_date_new_dmy (day, month, year);

  return pw_calendar_day_of (date);
}

static void
clear_in_par (Fixture *fixture, int day, gboolean assisted)
{
  PwDaily daily = pw_bank_get (day);

  fixture_add_result (fixture, &daily.solution, day, assisted);
}

/* Records a game of random jumps that leaves so many pegs. */
static void
leave_pegs (Fixture *fixture, const PwPosition *start, int day, int left)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PwRun run;

  do
    run = test_random_run (start, rand);
  while (pw_run_count_left (&run) != left);

  fixture_add_result (fixture, &run, day, FALSE);
}

static void
test_days (Fixture *fixture)
{
  PwArchiveDay day = pw_archive_get_day (fixture->profile, TEST_DAY);
  PwDaily daily = pw_bank_get (TEST_DAY);

  g_assert_true (pw_position_equal (&day.puzzle.start, &daily.solution.start));
  g_assert_true (day.is_today && day.is_open);
  g_assert_false (day.best != NULL || day.is_crowned || day.is_in_streak);
  g_assert_false (pw_archive_get_day (fixture->profile, TEST_DAY + 1).is_open);

  test_play (fixture_game (fixture, PW_PLACE_DAILY), &daily.solution);
  day = pw_archive_get_day (fixture->profile, TEST_DAY);
  g_assert_cmpint (day.stars, ==, 3);
  g_assert_true (day.is_crowned && day.is_in_streak);

  clear_in_par (fixture, TEST_DAY - 1, TRUE);
  day = pw_archive_get_day (fixture->profile, TEST_DAY - 1);
  g_assert_cmpint (day.stars, ==, 3);
  g_assert_false (day.is_crowned || day.is_in_streak || day.is_today);
}

static void
test_overdue_days (Fixture *fixture)
{
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  fixture_set_day (fixture, TEST_DAY + 4);
  for (int day = TEST_DAY - 1; day <= TEST_DAY + 5; day++)
    g_assert_cmpint (pw_archive_get_day (fixture->profile, day).is_overdue, ==,
                     day == TEST_DAY || day == TEST_DAY + 3);

  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_false (pw_archive_get_day (fixture->profile, TEST_DAY).is_overdue);
}

static void
test_before_first_daily (Fixture *fixture)
{
  fixture_set_day (fixture, -30);
  g_assert_true (pw_archive_get_day (fixture->profile, 1).is_open);
  g_assert_false (pw_archive_get_day (fixture->profile, 2).is_open);
  g_assert_false (pw_archive_get_day (fixture->profile, 1).is_today);
}

static void
test_figures (Fixture *fixture)
{
  static const int joined[] = { 10, 11, 12, TEST_DAY - 2, TEST_DAY - 1 };
  PwDaily daily = pw_bank_get (20);
  PwPosition classic = test_position ("triangle-15");
  PwStatistics statistics;

  for (gsize i = 0; i < G_N_ELEMENTS (joined); i++)
    pw_streak_join (pw_profile_get_streak (fixture->profile), joined[i]);
  clear_in_par (fixture, 10, FALSE);
  clear_in_par (fixture, 10, TRUE);
  clear_in_par (fixture, 11, TRUE);
  clear_in_par (fixture, 30, FALSE);
  leave_pegs (fixture, &daily.solution.start, 20, 4);
  leave_pegs (fixture, &classic, 0, 3);

  statistics = pw_statistics_count (fixture->profile);
  g_assert_cmpint (statistics.current_streak, ==, 2);
  g_assert_cmpint (statistics.longest_streak, ==, 3);
  g_assert_cmpint (statistics.days_played, ==, 7);
  g_assert_cmpint (statistics.n_by_grade[PW_GRADE_CROWN], ==, 2);
  g_assert_cmpint (statistics.n_by_grade[3], ==, 1);
  g_assert_cmpint (statistics.n_by_grade[pw_rules_stars (4)], ==, 1);
}

static void
test_classic_bests (Fixture *fixture)
{
  PwPosition corner = test_position ("triangle-15@a1");
  PwPosition side = test_position ("triangle-15@a3");
  g_autoptr (GPtrArray) bests = NULL;
  g_autoptr (GPtrArray) none = NULL;

  leave_pegs (fixture, &corner, 0, 5);
  leave_pegs (fixture, &corner, 0, 3);
  leave_pegs (fixture, &side, 0, 2);

  bests = pw_statistics_list_bests (fixture->profile, corner.board);
  g_assert_cmpuint (bests->len, ==, 2);
  g_assert_true (pw_position_equal (&((PwResult *) bests->pdata[0])->run.start, &side));
  g_assert_cmpint (((PwResult *) bests->pdata[1])->score.left, ==, 3);

  none = pw_statistics_list_bests (fixture->profile, pw_board_lookup ("english"));
  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_week (Fixture *fixture)
{
  int monday = day_of (2026, G_DATE_APRIL, 6);

  for (int i = 0; i < PW_DAYS_IN_WEEK; i++)
    g_assert_cmpint (pw_archive_get_week_start (monday + i), ==, monday);

  g_assert_cmpint (pw_archive_get_week_start (1), ==, -2);
  clear_in_par (fixture, PW_BANK_SIZE, FALSE);
  for (int day = -2; day <= 1; day++)
    {
      g_assert_cmpint (pw_archive_get_day (fixture->profile, day).is_open, ==, day == 1);
      g_assert_null (pw_archive_get_day (fixture->profile, day).best);
    }
}

static void
test_hardness (void)
{
  static const PwHardness by_weekday[] = { PW_HARDNESS_GENTLE, PW_HARDNESS_EASY,
                                           PW_HARDNESS_EASY,   PW_HARDNESS_MEDIUM,
                                           PW_HARDNESS_MEDIUM, PW_HARDNESS_TRICKY,
                                           PW_HARDNESS_HARD };

  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      g_assert_cmpint (pw_archive_get_hardness (day), ==,
                       by_weekday[day - pw_archive_get_week_start (day)]);
      g_assert_cmpint (pw_archive_get_hardness (day + PW_BANK_SIZE), ==,
                       pw_archive_get_hardness (day));
    }
}

static void
test_missed_day (Fixture *fixture)
{
  g_assert_cmpint (pw_archive_find_missed_day (fixture->profile, 0), ==, TEST_DAY - 1);
  clear_in_par (fixture, TEST_DAY - 1, TRUE);
  pw_streak_join (pw_profile_get_streak (fixture->profile), TEST_DAY - 3);
  g_assert_cmpint (pw_archive_find_missed_day (fixture->profile, 0), ==, TEST_DAY - 2);
  g_assert_cmpint (pw_archive_find_missed_day (fixture->profile, TEST_DAY - 2), ==, TEST_DAY - 4);

  fixture_set_day (fixture, PW_BANK_SIZE);
  for (int day = 2; day < PW_BANK_SIZE; day++)
    clear_in_par (fixture, day, FALSE);
  g_test_timer_start ();
  g_assert_cmpint (pw_archive_find_missed_day (fixture->profile, 0), ==, 1);
  g_test_message ("Ten years took %.1f ms", 1000 * g_test_timer_elapsed ());
  g_assert_cmpint (pw_archive_find_missed_day (fixture->profile, 1), ==, 0);
}

static void
test_new_board_waits (Fixture *fixture)
{
  g_assert_true (pw_archive_is_new_board_waiting (fixture->profile));
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_false (pw_archive_is_new_board_waiting (fixture->profile));
  pw_play_restart (fixture_play (fixture, PW_PLACE_DAILY));
  fixture_reopen (fixture);
  g_assert_false (pw_archive_is_new_board_waiting (fixture->profile));

  fixture_set_day (fixture, TEST_DAY + 1);
  g_assert_true (pw_archive_is_new_board_waiting (fixture->profile));
  clear_in_par (fixture, TEST_DAY + 1, FALSE);
  g_assert_false (pw_archive_is_new_board_waiting (fixture->profile));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/archive/days", test_days);
  fixture_add ("/archive/before-first-daily", test_before_first_daily);
  fixture_add ("/statistics/figures", test_figures);
  fixture_add ("/statistics/classic-bests", test_classic_bests);
  fixture_add ("/archive/week", test_week);
  g_test_add_func ("/archive/hardness", test_hardness);
  fixture_add_in_memory ("/archive/overdue-days", test_overdue_days);
  fixture_add_in_memory ("/archive/missed-day", test_missed_day);
  fixture_add ("/archive/new-board-waits", test_new_board_waits);
  return g_test_run ();
}
