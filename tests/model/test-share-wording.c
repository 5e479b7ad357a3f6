/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/share/pw-pop-line.h"
#include "fixture.h"
#include "model/pw-outcome.h"
#include "ui/play/pw-race-wording.h"
#include "ui/share/pw-share-wording.h"

static char *
share (Fixture *fixture, PwPlace place)
{
  return pw_share_wording_message (fixture_play (fixture, place));
}

static void
test_daily (Fixture *fixture)
{
  PwDaily daily = pw_bank_get (TEST_DAY);
  g_autofree char *pops = pw_pop_line_print (&daily.solution);
  g_autofree char *code =
      pw_code_encode (&(PwSharedRun){ pw_puzzle_new_daily (TEST_DAY), daily.solution });
  g_autofree char *expected = g_strdup_printf (
      "Pegwise · Daily 100 · Hexagon · 2 tries · 2-day streak\n%s · ★★★ 👑 cleared in %d moves · Can you match par?\n`%s`",
      pops, daily.par, code);
  g_autofree char *unfinished = NULL;
  g_autofree char *cleared = NULL;
  g_autofree char *chat = NULL;
  g_autoptr (PwThread) thread = NULL;

  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  unfinished = share (fixture, PW_PLACE_DAILY);
  g_assert_true (g_str_has_prefix (unfinished, "Pegwise · Daily 100 · Hexagon · 1 try\n"));

  pw_streak_join (pw_profile_get_streak (fixture->profile), TEST_DAY - 1);
  pw_play_restart (fixture_play (fixture, PW_PLACE_DAILY));
  test_play (fixture_game (fixture, PW_PLACE_DAILY), &daily.solution);
  cleared = share (fixture, PW_PLACE_DAILY);
  g_assert_cmpstr (cleared, ==, expected);

  chat = g_strdup_printf ("Ada: %s\nIşık: %s\n", unfinished, cleared);
  g_test_message ("%s", chat);
  thread = pw_thread_read (chat, G_MAXUINT);
  g_assert_cmpuint (thread->runs->len, ==, 2);
  g_assert_cmpstr (((PwPostedRun *) thread->runs->pdata[0])->poster.name, ==, "Ada");
  g_assert_cmpstr (((PwPostedRun *) thread->runs->pdata[1])->poster.name, ==, "Işık");
}

static void
assert_shares (Fixture *fixture, PwPlace place, const char *tries, const char *code)
{
  g_autofree char *message = share (fixture, place);

  g_assert_nonnull (g_strrstr (message, tries));
  g_assert_nonnull (g_strrstr (message, "★★★ 👑"));
  g_assert_nonnull (g_strrstr (message, code));
}

static void
test_the_days_best (Fixture *fixture)
{
  PwSharedRun cleared = { pw_puzzle_new_daily (TEST_DAY), pw_bank_get (TEST_DAY).solution };
  g_autoptr (PwNamedRun) ghost = pw_named_run_new (&cleared, "Ada");
  const char *code = pw_named_run_get_code (ghost);
  PwSavedGame race = pw_named_run_new_race (ghost);
  PwPlay *daily = fixture_play (fixture, PW_PLACE_DAILY);

  test_play_out (pw_play_get_game (daily));
  g_assert_cmpint (pw_outcome_of (daily).lead, ==, PW_LEAD_TRY_AGAIN);
  pw_app_model_race (fixture->model, &race);
  test_play (fixture_game (fixture, PW_PLACE_GUEST), &cleared.run);
  assert_shares (fixture, PW_PLACE_DAILY, " · 2 tries · ", code);
  g_assert_cmpint (pw_outcome_of (daily).lead, ==, PW_LEAD_SHARE);

  pw_play_restart (daily);
  assert_shares (fixture, PW_PLACE_DAILY, " · 2 tries · ", code);
  pw_game_set_practice (pw_play_get_game (daily), TRUE);
  test_play_out (pw_play_get_game (daily));
  g_assert_cmpint (pw_outcome_of (daily).lead, ==, PW_LEAD_TRY_AGAIN);

  fixture_reopen (fixture);
  assert_shares (fixture, PW_PLACE_DAILY, " · try 2 of 3 · ", code);
}

static void
test_nickname (Fixture *fixture)
{
  g_autofree char *plain = share (fixture, PW_PLACE_CLASSIC);
  g_autofree char *signed_by = NULL;
  g_autoptr (GString) expected = g_string_new (plain);

  g_settings_set_string (fixture->settings, "nickname", " Işık\n<b> ");
  signed_by = share (fixture, PW_PLACE_CLASSIC);
  g_assert_cmpuint (g_string_replace (expected, "\n`PEG1-", "\n“Işık <b>”: `PEG1-", 0), ==, 1);
  g_assert_cmpstr (signed_by, ==, expected->str);
}

static void
test_others_have_no_streak (Fixture *fixture)
{
  g_autofree char *untried = NULL;
  g_autofree char *classic = NULL;

  pw_streak_join (pw_profile_get_streak (fixture->profile), TEST_DAY - 1);
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  untried = share (fixture, PW_PLACE_DAILY);
  classic = share (fixture, PW_PLACE_CLASSIC);
  g_assert_true (g_str_has_prefix (untried, "Pegwise · Daily 100 · Hexagon\nCan you solve it?\n`"));
  g_assert_null (g_strrstr (classic, "streak"));
  g_assert_nonnull (g_strrstr (classic, "\nunfinished · 31 pegs left, 1 move\n`"));
}

static void
assert_race (Fixture *fixture, PwSharedRun ghost, PwRun own, const char *goal, const char *result)
{
  g_autoptr (PwNamedRun) named = pw_named_run_new (&ghost, "Ada");
  PwSavedGame race = pw_named_run_new_race (named);
  g_autofree char *told_goal = NULL;
  g_autofree char *scores = NULL;
  g_autofree char *told_result = NULL;

  pw_app_model_race (fixture->model, &race);
  fixture_settle (fixture);
  told_goal = pw_race_wording_goal (fixture_play (fixture, PW_PLACE_GUEST));
  test_play (fixture_game (fixture, PW_PLACE_GUEST), &own);
  scores = pw_race_wording_scores (fixture_play (fixture, PW_PLACE_GUEST));
  told_result = g_strjoin ("\n", pw_race_wording_verdict (fixture_play (fixture, PW_PLACE_GUEST)),
                           scores, NULL);
  g_assert_cmpstr (told_goal, ==, goal);
  g_assert_cmpstr (told_result, ==, result);
}

static void
test_races (Fixture *fixture)
{
  PwRun par = test_run ("english", TEST_BERGHOLT);
  PwRun lost = test_run ("english", TEST_DEAD_END);
  PwRun cleared = pw_bank_get (1).solution;

  assert_race (fixture, test_shared_run (par), lost, "to match: 1 peg left, 18 moves",
               "The ghost won. Can you match its par?\nYou: 26 pegs left, 6 moves\n"
               "Ada: 1 peg left, 18 moves");
  assert_race (fixture, test_shared_run (lost), par, "to beat: 26 pegs left, 6 moves",
               "You won the race!\nYou: 1 peg left, 18 moves\nAda: 26 pegs left, 6 moves");
  assert_race (fixture, test_shared_run (lost), lost, "to beat: 26 pegs left, 6 moves",
               "The race is a draw.\nYou: 26 pegs left, 6 moves\nAda: 26 pegs left, 6 moves");
  assert_race (fixture, (PwSharedRun){ pw_puzzle_new_daily (1), cleared, TRUE }, cleared,
               "to match: cleared in 6 moves",
               "You matched par! The race is a draw.\nYou: cleared in 6 moves\n"
               "Ada, assisted: cleared in 6 moves");
}

static char *
word_best_bar (Fixture *fixture, const PwRun *run)
{
  PwSharedRun shared = test_shared_run (*run);
  g_autoptr (PwNamedRun) named = pw_named_run_new (&shared, "");
  g_autoptr (PwLeaderboard) leaderboard =
      pw_leaderboard_new (pw_profile_get_run_store (fixture->profile),
                          pw_profile_get_results (fixture->profile), named);
  PwBar bars[PW_MAX_BARS];

  fixture_add_result (fixture, run, 0, FALSE);
  g_assert_cmpint (pw_leaderboard_list_bars (leaderboard, bars), ==, 1);
  return pw_share_wording_bar (bars);
}

static void
test_bars (Fixture *fixture)
{
  PwRun classic = test_run ("english", TEST_BERGHOLT);
  PwDaily daily = pw_bank_get (1);
  g_autofree char *won = word_best_bar (fixture, &classic);
  g_autofree char *cleared = word_best_bar (fixture, &daily.solution);

  g_assert_cmpstr (won, ==, "won in 18 moves");
  g_assert_cmpstr (cleared, ==, "cleared in 6 moves");
}

static void
test_a_guided_level_is_shared_as_assisted (Fixture *fixture)
{
  const PwLevel *level = pw_pack_find_level (&pw_pack_journey, "jump");
  g_autofree char *assisted = pw_code_encode (
      &(PwSharedRun){ pw_level_get_puzzle (level), pw_level_get_solution (level), TRUE });
  g_autofree char *message = NULL;
  g_autoptr (PwThread) thread = NULL;

  pw_app_model_play_level (fixture->model, level);
  test_play_one (fixture_game (fixture, PW_PLACE_GUEST));
  message = share (fixture, PW_PLACE_GUEST);
  g_assert_true (g_str_has_prefix (message, "Pegwise · First Jumps · Level 1\n"));

  thread = pw_thread_read (message, G_MAXUINT);
  g_assert_cmpuint (thread->runs->len, ==, 1);
  g_assert_cmpstr (((PwPostedRun *) thread->runs->pdata[0])->code, ==, assisted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/share-wording/daily", test_daily);
  fixture_add ("/share-wording/days-best", test_the_days_best);
  fixture_add ("/share-wording/nickname", test_nickname);
  fixture_add ("/share-wording/others-have-no-streak", test_others_have_no_streak);
  fixture_add ("/share-wording/races", test_races);
  fixture_add ("/share-wording/bars", test_bars);
  fixture_add ("/share-wording/guided-level", test_a_guided_level_is_shared_as_assisted);
  return g_test_run ();
}
