/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/pw-calendar.h"
#include "fixture.h"

#define HOUR ((gint64) 60 * 60)

static const PwGameState *
get_daily_state (Fixture *fixture)
{
  return pw_game_get_state (fixture_game (fixture, PW_PLACE_DAILY));
}

static PwStreak *
get_streak (Fixture *fixture)
{
  return pw_profile_get_streak (fixture->profile);
}

static void
open_daily (Fixture *fixture, PwPlace place, int daily)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (daily);
  PwSavedGame saved = pw_saved_game_new (&puzzle);

  fixture_start (fixture, place, &saved);
}

static void
finish (Fixture *fixture)
{
  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
}

/* Launches, and plays the board that is offered. Returns its number. */
static int
play_at (Fixture *fixture, gint64 unix_time)
{
  fixture_close (fixture);
  fixture_set_time (fixture, unix_time);
  fixture_open (fixture);
  finish (fixture);
  return get_daily_state (fixture)->puzzle.daily;
}

static void
play_days (Fixture *fixture, int first, int last)
{
  for (int day = first; day <= last; day++)
    g_assert_cmpint (play_at (fixture, pw_calendar_day_start (day) + HOUR), ==, day);
}

/* The machine is put in @zone too, which must change nothing. */
static int
play_in (Fixture *fixture, const char *zone, const char *time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_iso8601 (time, NULL);

  fixture_close (fixture);
  g_setenv ("TZ", zone, TRUE);
  return play_at (fixture, g_date_time_to_unix (moment));
}

static void
assert_streak (Fixture *fixture, int current, int longest)
{
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, current);
  g_assert_cmpint (pw_streak_get_longest (get_streak (fixture)), ==, longest);
}

static void
test_turn_of_the_day (Fixture *fixture)
{
  g_assert_cmpint (play_in (fixture, "UTC", "2026-01-02T04:59:59Z"), ==, 1);
  g_assert_cmpint (pw_today_get_minutes_left (pw_profile_get_today (fixture->profile)), ==, 1);
  g_assert_cmpint (play_in (fixture, "UTC", "2026-01-02T05:00:00Z"), ==, 2);
  g_assert_cmpint (pw_today_get_minutes_left (pw_profile_get_today (fixture->profile)), ==,
                   24 * 60);
  assert_streak (fixture, 2, 2);
}

static void
test_ended_after_the_turn (Fixture *fixture)
{
  fixture_set_time (fixture, pw_calendar_day_start (TEST_DAY + 1) - 1);
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  fixture_set_time (fixture, pw_calendar_day_start (TEST_DAY + 1));
  fixture_reopen (fixture);
  assert_streak (fixture, 0, 0);

  finish (fixture);
  g_assert_true (pw_streak_has_day (get_streak (fixture), TEST_DAY));
  g_assert_false (pw_streak_has_day (get_streak (fixture), TEST_DAY + 1));
  assert_streak (fixture, 1, 1);
}

static void
test_begun_in_time_and_restarted_later (Fixture *fixture)
{
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  pw_play_restart (fixture_play (fixture, PW_PLACE_DAILY));
  pw_play_restart (fixture_play (fixture, PW_PLACE_DAILY));
  play_days (fixture, TEST_DAY + 1, TEST_DAY + 3);
  assert_streak (fixture, 3, 3);

  open_daily (fixture, PW_PLACE_DAILY, TEST_DAY);
  finish (fixture);
  assert_streak (fixture, 4, 4);
}

static void
test_yesterdays_finished_after_todays (Fixture *fixture)
{
  PwNavigation *navigation = pw_app_model_get_navigation (fixture->model);

  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  fixture_set_day (fixture, TEST_DAY + 1);
  pw_navigation_set_day (navigation, TEST_DAY + 1);
  finish (fixture);
  pw_navigation_set_day (navigation, TEST_DAY);
  g_assert_cmpint (get_daily_state (fixture)->n_played, ==, 1);
  finish (fixture);
  assert_streak (fixture, 2, 2);
}

static void
test_a_day_of_grace (Fixture *fixture)
{
  open_daily (fixture, PW_PLACE_DAILY, TEST_DAY - 1);
  finish (fixture);
  assert_streak (fixture, 1, 1);
}

static void
assert_turn (Fixture *fixture, const char *time)
{
  g_autoptr (GDateTime) turn = pw_today_get_turn (pw_profile_get_today (fixture->profile));
  g_autofree char *text = g_date_time_format (turn, "%F %R");

  g_assert_cmpstr (text, ==, time);
}

static void
test_a_morning_player (Fixture *fixture)
{
  int monday = play_in (fixture, "Europe/Istanbul", "2027-03-01T08:20:00+03");

  g_assert_cmpint (play_in (fixture, "Europe/Istanbul", "2027-03-02T07:40:00+03"), ==, monday);
  assert_turn (fixture, "2027-03-02 08:00");
  g_assert_false (pw_play_offers_yesterday (fixture_play (fixture, PW_PLACE_DAILY)));

  g_assert_cmpint (play_in (fixture, "Europe/Istanbul", "2027-03-03T08:20:00+03"), ==, monday + 2);
  assert_turn (fixture, "2027-03-04 08:00");
  g_assert_true (pw_play_offers_yesterday (fixture_play (fixture, PW_PLACE_DAILY)));
  g_assert_false (pw_play_offers_yesterday (fixture_play (fixture, PW_PLACE_CLASSIC)));

  open_daily (fixture, PW_PLACE_DAILY, monday + 1);
  finish (fixture);
  assert_streak (fixture, 3, 3);
  g_assert_cmpint (pw_profile_count_mendable_streak (fixture->profile), ==, 0);
}

static void
test_grace_lasts_one_day (Fixture *fixture)
{
  g_assert_cmpint (pw_profile_count_mendable_streak (fixture->profile), ==, 0);
  play_days (fixture, TEST_DAY, TEST_DAY + 1);
  fixture_set_day (fixture, TEST_DAY + 2);
  g_assert_cmpint (pw_profile_count_mendable_streak (fixture->profile), ==, 0);

  fixture_set_day (fixture, TEST_DAY + 3);
  g_assert_cmpint (pw_profile_count_mendable_streak (fixture->profile), ==, 2);
  open_daily (fixture, PW_PLACE_DAILY, TEST_DAY + 2);
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));

  fixture_set_day (fixture, TEST_DAY + 4);
  g_assert_cmpint (pw_profile_count_mendable_streak (fixture->profile), ==, 0);
  finish (fixture);
  g_assert_false (pw_streak_has_day (get_streak (fixture), TEST_DAY + 2));
}

static void
test_the_board_without_its_number (Fixture *fixture)
{
  PwSavedGame saved = pw_saved_game_new (&(PwPuzzle){ pw_puzzle_new_daily (TEST_DAY).start });

  fixture_start (fixture, PW_PLACE_GUEST, &saved);
  test_play_out (fixture_game (fixture, PW_PLACE_GUEST));
  assert_streak (fixture, 1, 1);
}

/* Each list is three plays, on the days around a night when New York changes its clocks. */
static void
test_daylight_saving (Fixture *fixture)
{
  static const char *const plays[][4] = {
    { "America/New_York", "2026-03-07T23:59:59-05", "2026-03-08T03:00:00-04",
      "2026-03-10T00:59:59-04" },
    { "America/New_York", "2026-11-01T00:59:59-04", "2026-11-01T01:30:00-05",
      "2026-11-02T00:00:00-05" },
    { "Europe/Istanbul", "2027-03-14T07:59:59+03", "2027-03-14T08:00:00+03",
      "2027-03-16T07:59:59+03" },
    { "Europe/Istanbul", "2027-11-07T07:59:59+03", "2027-11-07T08:00:00+03",
      "2027-11-09T07:59:59+03" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (plays); i++)
    {
      int first = play_in (fixture, plays[i][0], plays[i][1]);

      g_assert_cmpint (play_in (fixture, plays[i][0], plays[i][2]), ==, first + 1);
      g_assert_cmpint (play_in (fixture, plays[i][0], plays[i][3]), ==, first + 2);
      assert_streak (fixture, 3, 3);
    }
}

/* The local date goes back a day; the puzzle day does not. */
static void
test_flight_west (Fixture *fixture)
{
  int day = play_in (fixture, "Pacific/Auckland", "2026-06-10T06:00:00+12");

  g_assert_cmpint (play_in (fixture, "Pacific/Honolulu", "2026-06-09T17:00:00-10"), ==, day);
  assert_streak (fixture, 1, 1);
  g_assert_cmpint (play_in (fixture, "Pacific/Honolulu", "2026-06-09T19:00:00-10"), ==, day + 1);
  assert_streak (fixture, 2, 2);
}

static void
test_year_ahead_and_back (Fixture *fixture)
{
  play_days (fixture, TEST_DAY, TEST_DAY + 2);
  play_days (fixture, TEST_DAY + 367, TEST_DAY + 367);
  assert_streak (fixture, 1, 3);

  fixture_set_day (fixture, TEST_DAY + 2);
  assert_streak (fixture, 3, 3);
  play_days (fixture, TEST_DAY + 3, TEST_DAY + 3);
  assert_streak (fixture, 4, 4);
}

static void
test_before_the_first (Fixture *fixture)
{
  g_assert_cmpint (play_in (fixture, "UTC", "1969-12-31T23:59:59Z"), ==, 1);
  pw_game_restart (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_cmpint (play_in (fixture, "UTC", "2026-01-01T04:59:59Z"), ==, 1);
  assert_streak (fixture, 0, 0);

  /* That game did not count, so it must not pass for the real first day's. */
  play_days (fixture, 1, 1);
  assert_streak (fixture, 1, 1);
}

static void
test_after_the_last (Fixture *fixture)
{
  PwDaily first = pw_bank_get (1);

  play_days (fixture, PW_BANK_SIZE, PW_BANK_SIZE + 1);
  g_assert_true (pw_position_equal (&get_daily_state (fixture)->run.start, &first.solution.start));
  g_assert_null (fixture_get_best_of_day (fixture, 1));
  assert_streak (fixture, 2, 2);

  play_in (fixture, "UTC", "9999-12-30T12:00:00Z");
  fixture_reopen (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  assert_streak (fixture, 1, 2);
}

static void
test_missed_day (Fixture *fixture)
{
  play_days (fixture, TEST_DAY, TEST_DAY + 1);
  fixture_set_day (fixture, TEST_DAY + 2);
  assert_streak (fixture, 2, 2);
  fixture_set_day (fixture, TEST_DAY + 3);
  assert_streak (fixture, 0, 2);
  play_days (fixture, TEST_DAY + 3, TEST_DAY + 3);
  assert_streak (fixture, 1, 2);
}

static void
test_archive_game (Fixture *fixture)
{
  open_daily (fixture, PW_PLACE_DAILY, TEST_DAY - 2);
  fixture_reopen (fixture);
  finish (fixture);
  g_assert_nonnull (fixture_get_best_of_day (fixture, TEST_DAY - 2));
  assert_streak (fixture, 0, 0);
}

static void
test_assisted_race_counts (Fixture *fixture)
{
  open_daily (fixture, PW_PLACE_GUEST, TEST_DAY);
  pw_game_set_practice (fixture_game (fixture, PW_PLACE_GUEST), TRUE);
  test_play_out (fixture_game (fixture, PW_PLACE_GUEST));
  assert_streak (fixture, 1, 1);
}

/* A run code opens a later board early. Playing it then must not use the day up. */
static void
test_played_early (Fixture *fixture)
{
  open_daily (fixture, PW_PLACE_DAILY, TEST_DAY + 1);
  finish (fixture);
  assert_streak (fixture, 0, 0);
  play_days (fixture, TEST_DAY + 1, TEST_DAY + 1);
  assert_streak (fixture, 1, 1);
}

static void
test_left_open_overnight (Fixture *fixture)
{
  int n_turns = 0;

  fixture_close (fixture);
  fixture_set_time (fixture, pw_calendar_day_start (TEST_DAY + 1) - 1);
  fixture_open (fixture);
  test_count_signal (pw_profile_get_today (fixture->profile), "turned", &n_turns);

  test_set_clock (pw_calendar_day_start (TEST_DAY + 1));
  test_wait_until (n_turns == 1);
  g_assert_cmpint (get_daily_state (fixture)->puzzle.daily, ==, TEST_DAY + 1);
  finish (fixture);
  assert_streak (fixture, 1, 1);
}

static void
test_suspended_in_a_game (Fixture *fixture)
{
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  fixture_set_day (fixture, TEST_DAY + 3);
  g_assert_cmpint (get_daily_state (fixture)->puzzle.daily, ==, TEST_DAY);
  g_assert_cmpint (get_daily_state (fixture)->n_played, ==, 1);
  g_assert_cmpint (pw_today_get_daily (pw_profile_get_today (fixture->profile)), ==, TEST_DAY + 3);
}

/* The first jump comes before any timer has noticed the new day. */
static void
test_suspended_before_a_game (Fixture *fixture)
{
  test_set_clock (pw_calendar_day_start (TEST_DAY + 2));
  finish (fixture);
  g_assert_cmpint (get_daily_state (fixture)->puzzle.daily, ==, TEST_DAY);
  assert_streak (fixture, 0, 0);
}

static void
test_days_in_any_order (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  gboolean joined[41] = { FALSE };

  for (int i = 0; i < 60; i++)
    {
      int day = g_rand_int_range (rand, 1, G_N_ELEMENTS (joined));
      int length = 0;

      joined[day] = TRUE;
      pw_streak_join (get_streak (fixture), day);
      for (day = 1; day < (int) G_N_ELEMENTS (joined); day++)
        {
          g_assert_cmpint (pw_streak_get_current (get_streak (fixture), day), ==,
                           length + joined[day]);
          length = joined[day] ? length + 1 : 0;
        }
    }
}

static void
lose_files (Fixture *fixture)
{
  fixture_close (fixture);
  test_remove_tree (fixture->folder);
  fixture_open (fixture);
}

static void
lose_settings (Fixture *fixture)
{
  fixture_close (fixture);
  g_assert_true (g_file_set_contents (fixture->settings_file, "", 0, NULL));
  fixture_write (fixture, "settings.journal", NULL);
  fixture_write (fixture, "settings.journal.backup", NULL);
  fixture_open (fixture);
}

static void
test_either_store_restores_the_other (Fixture *fixture)
{
  play_days (fixture, TEST_DAY - 6, TEST_DAY - 4);
  play_days (fixture, TEST_DAY - 2, TEST_DAY - 1);
  for (int i = 0; i < 2; i++)
    {
      lose_files (fixture);
      assert_streak (fixture, 2, 3);
      lose_settings (fixture);
      assert_streak (fixture, 2, 3);
    }
}

static void
test_stores_are_merged (Fixture *fixture)
{
  pw_streak_join (get_streak (fixture), TEST_DAY - 2);
  pw_streak_join (get_streak (fixture), TEST_DAY);
  g_settings_set_value (fixture->settings, "streak-days",
                        g_variant_new_parsed ("[(%i, %i), (9, 5), (-3, 1), (1, 2147483647)]",
                                              TEST_DAY - 1, TEST_DAY - 1));
  fixture_reopen (fixture);
  assert_streak (fixture, 3, 3);
}

static PwGame *
visit (Fixture *fixture, const PwPuzzle *puzzle)
{
  PwSavedGame game = pw_saved_game_new (puzzle);

  pw_app_model_visit (fixture->model, &game);
  return fixture_game (fixture, PW_PLACE_GUEST);
}

static void
test_begun_as_a_plain_puzzle (Fixture *fixture)
{
  PwGame *game = visit (fixture, &(PwPuzzle){ pw_puzzle_new_daily (TEST_DAY).start });

  test_play_one (game);
  fixture_set_day (fixture, TEST_DAY + 5);
  test_play_out (game);
  g_assert_true (pw_streak_has_day (pw_profile_get_streak (fixture->profile), TEST_DAY));
}

static void
test_played_early_by_a_newcomer (Fixture *fixture)
{
  PwPuzzle tomorrow = pw_puzzle_new_daily (TEST_DAY + 1);

  test_play_out (visit (fixture, &tomorrow));
  fixture_close (fixture);
  fixture_set_day (fixture, TEST_DAY + 1);
  fixture_open (fixture);
  g_assert_false (pw_game_is_over (fixture_game (fixture, PW_PLACE_DAILY)));
}

static void
test_milestones (void)
{
  static const int milestones[] = { 3, 7, 14, 30, 50, 100, 200, 365, 500, 730, 1000, 1095 };
  int length = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (milestones); i++)
    for (; length < milestones[i]; length++)
      {
        g_assert_cmpint (pw_streak_get_next_milestone (length), ==, milestones[i]);
        g_assert_cmpint (pw_streak_is_milestone (length + 1), ==, length + 1 == milestones[i]);
      }
  g_assert_false (pw_streak_is_milestone (0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/streak/turn-of-the-day", test_turn_of_the_day);
  fixture_add ("/streak/ended-after-the-turn", test_ended_after_the_turn);
  fixture_add ("/streak/restarted-later", test_begun_in_time_and_restarted_later);
  fixture_add ("/streak/yesterdays-after-todays", test_yesterdays_finished_after_todays);
  fixture_add ("/streak/a-day-of-grace", test_a_day_of_grace);
  fixture_add ("/streak/a-morning-player", test_a_morning_player);
  fixture_add ("/streak/grace-lasts-one-day", test_grace_lasts_one_day);
  fixture_add ("/streak/the-board-without-its-number", test_the_board_without_its_number);
  fixture_add ("/streak/daylight-saving", test_daylight_saving);
  fixture_add ("/streak/flight-west", test_flight_west);
  fixture_add ("/streak/year-ahead-and-back", test_year_ahead_and_back);
  fixture_add ("/streak/before-the-first", test_before_the_first);
  fixture_add ("/streak/after-the-last", test_after_the_last);
  fixture_add ("/streak/missed-day", test_missed_day);
  fixture_add ("/streak/archive-game", test_archive_game);
  fixture_add ("/streak/assisted-race-counts", test_assisted_race_counts);
  fixture_add ("/streak/played-early", test_played_early);
  fixture_add ("/streak/left-open-overnight", test_left_open_overnight);
  fixture_add ("/streak/suspended-in-a-game", test_suspended_in_a_game);
  fixture_add ("/streak/suspended-before-a-game", test_suspended_before_a_game);
  fixture_add ("/streak/days-in-any-order", test_days_in_any_order);
  fixture_add ("/streak/either-store-restores-the-other", test_either_store_restores_the_other);
  fixture_add ("/streak/stores-are-merged", test_stores_are_merged);
  fixture_add ("/streak/begun-as-a-plain-puzzle", test_begun_as_a_plain_puzzle);
  fixture_add ("/streak/played-early-by-a-newcomer", test_played_early_by_a_newcomer);
  g_test_add_func ("/streak/milestones", test_milestones);
  return g_test_run ();
}
