/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What counts as help, however it was reached, and what does not. */

#include "core/hop/pw-bank.h"
#include "core/pw-calendar.h"
#include "fixture.h"
#include "model/pw-assistance.h"

typedef void (*Deed) (Fixture *fixture);

static PwPlay *
get_play (Fixture *fixture)
{
  return pw_app_model_get_play (fixture->model);
}

static PwGame *
get_game (Fixture *fixture)
{
  return pw_play_get_game (get_play (fixture));
}

static void
open_day (Fixture *fixture, int day)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (day);

  pw_app_model_resume (fixture->model, &puzzle);
}

static void
review (Fixture *fixture, PwReviewKind kind, PwRun run)
{
  PwGameState state = pw_game_state_new_for_run (&(PwPuzzle){ run.start }, &run);

  pw_app_model_review (fixture->model, kind, &state);
}

static void
take_hint (Fixture *fixture)
{
  test_follow_hint (get_game (fixture), pw_play_get_coach (get_play (fixture)));
}

static void
practise (Fixture *fixture)
{
  pw_game_set_practice (get_game (fixture), TRUE);
  pw_game_set_practice (get_game (fixture), FALSE);
}

static void
show_solution (Fixture *fixture)
{
  PwNavigation *navigation = pw_app_model_get_navigation (fixture->model);

  pw_app_model_review_game (fixture->model, PW_REVIEW_SOLUTION);
  test_wait_until (!pw_review_is_analysing (PW_REVIEW (pw_navigation_get_current (navigation))));
}

static void
watch (Fixture *fixture)
{
  review (fixture, PW_REVIEW_WATCH, pw_bank_get (TEST_DAY).solution);
}

static void
paste_own_jumps (Fixture *fixture)
{
  test_play_one (get_game (fixture));
  review (fixture, PW_REVIEW_NOTATION, pw_game_get_state (get_game (fixture))->run);
}

static void
take_hint_on_a_copy (Fixture *fixture)
{
  PwPuzzle daily = pw_puzzle_new_daily (TEST_DAY);
  PwPuzzle mirrored = pw_puzzle_transform (&daily, 1);

  pw_app_model_start (fixture->model, &mirrored);
  take_hint (fixture);
}

static void
finish (Fixture *fixture)
{
  test_play_out (get_game (fixture));
}

static void
finish_and_review (Fixture *fixture)
{
  finish (fixture);
  pw_app_model_review_game (fixture->model, PW_REVIEW_OWN_GAME);
}

static void
finish_and_watch (Fixture *fixture)
{
  finish (fixture);
  watch (fixture);
}

static void
discard_then_finish_and_watch (Fixture *fixture)
{
  PwJump first = pw_bank_get (TEST_DAY).solution.jumps[0];

  pw_game_jump (get_game (fixture), first.from, first.to);
  pw_app_model_restart (fixture->model);
  finish_and_watch (fixture);
}

static void
finish_and_show_solution (Fixture *fixture)
{
  finish (fixture);
  show_solution (fixture);
}

static void
race (Fixture *fixture)
{
  g_autoptr (PwNamedRun) run = pw_named_run_new (
      &(PwSharedRun){ pw_puzzle_new_daily (TEST_DAY), pw_bank_get (TEST_DAY).solution }, "");
  PwSavedGame game = pw_named_run_new_race (run);

  pw_app_model_visit (fixture->model, &game);
  finish (fixture);
}

static gboolean
is_crowned_in_a_new_game (Fixture *fixture, int day)
{
  PwRun solution = pw_bank_get (day).solution;

  open_day (fixture, day);
  pw_app_model_restart (fixture->model);
  test_play (get_game (fixture), &solution);
  return fixture_has_crown_of_day (fixture, day);
}

/* As a new player, who then quits and comes back. */
static gboolean
is_crowned_after (Fixture *fixture, Deed deed)
{
  fixture_close (fixture);
  g_hash_table_remove_all (fixture->disk->files);
  fixture_open (fixture);
  open_day (fixture, TEST_DAY);
  deed (fixture);
  fixture_reopen (fixture);
  return is_crowned_in_a_new_game (fixture, TEST_DAY);
}

static void
test_help_sticks_to_todays_daily (Fixture *fixture)
{
  static const Deed helps[] = { take_hint,
                                practise,
                                show_solution,
                                watch,
                                paste_own_jumps,
                                take_hint_on_a_copy,
                                finish_and_show_solution };

  for (gsize i = 0; i < G_N_ELEMENTS (helps); i++)
    {
      g_test_message ("help %d", (int) i);
      g_assert_false (is_crowned_after (fixture, helps[i]));
      g_assert_true (pw_tries_was_helped (pw_profile_get_tries (fixture->profile), TEST_DAY));
    }

  fixture_set_day (fixture, TEST_DAY + 1);
  g_assert_true (is_crowned_in_a_new_game (fixture, TEST_DAY));
  g_assert_true (is_crowned_in_a_new_game (fixture, TEST_DAY + 1));
}

static void
test_what_is_no_help (Fixture *fixture)
{
  g_assert_true (is_crowned_after (fixture, finish_and_review));
  g_assert_true (is_crowned_after (fixture, finish_and_watch));
  g_assert_true (is_crowned_after (fixture, discard_then_finish_and_watch));
  g_assert_true (is_crowned_after (fixture, race));

  open_day (fixture, 7);
  take_hint (fixture);
  g_assert_true (is_crowned_in_a_new_game (fixture, 7));
}

static void
test_a_run_spoils_until_a_game_is_finished (Fixture *fixture)
{
  PwPuzzle today = pw_puzzle_new_daily (TEST_DAY);
  PwPuzzle mirrored = pw_puzzle_transform (&today, 1);
  PwPuzzle tomorrow = pw_puzzle_new_daily (TEST_DAY + 1);

  open_day (fixture, TEST_DAY);
  test_play_one (get_game (fixture));
  g_assert_true (pw_assistance_is_spoiler (fixture->profile, &today));
  g_assert_true (pw_assistance_is_spoiler (fixture->profile, &mirrored));
  race (fixture);
  g_assert_false (pw_assistance_is_spoiler (fixture->profile, &today));

  fixture_set_day (fixture, TEST_DAY + 1);
  g_assert_true (pw_assistance_is_spoiler (fixture->profile, &tomorrow));
  pw_app_model_start (fixture->model, &(PwPuzzle){ tomorrow.start });
  finish (fixture);
  g_assert_false (pw_assistance_is_spoiler (fixture->profile, &tomorrow));

  fixture_set_day (fixture, TEST_DAY + 3);
  g_assert_false (pw_assistance_is_spoiler (fixture->profile, &tomorrow));
}

static void
test_nothing_after_the_end_changes_a_result (Fixture *fixture)
{
  g_assert_true (is_crowned_in_a_new_game (fixture, TEST_DAY));
  practise (fixture);
  show_solution (fixture);
  fixture_reopen (fixture);
  g_assert_false (pw_play_is_assisted (get_play (fixture)));
  g_assert_true (fixture_has_crown_of_day (fixture, TEST_DAY));
}

static void
paste_earlier_jumps (Fixture *fixture)
{
  PwRun run = pw_game_get_state (get_game (fixture))->run;

  run.n_jumps--;
  review (fixture, PW_REVIEW_NOTATION, run);
}

static void
take_hint_on_the_position (Fixture *fixture)
{
  PwSavedGame game = pw_saved_game_new (&(PwPuzzle){ *pw_game_get_position (get_game (fixture)) });

  pw_app_model_visit (fixture->model, &game);
  take_hint (fixture);
}

static void
take_hint_in_a_replay (Fixture *fixture)
{
  PwRun run = pw_game_get_state (get_game (fixture))->run;

  pw_app_model_restart (fixture->model);
  test_play (get_game (fixture), &run);
  take_hint (fixture);
  pw_app_model_restore (fixture->model);
}

static void
draw_the_position (Fixture *fixture)
{
  PwEditor *editor = pw_app_model_get_editor (fixture->model);

  pw_app_model_edit (
      fixture->model,
      &(PwCustomPuzzle){ "drawn", .puzzle.start = *pw_game_get_position (get_game (fixture)) });
  test_wait_until (pw_editor_get_appraisal (editor).kind != PW_APPRAISAL_PENDING);
}

static void
paste_another_game (Fixture *fixture)
{
  review (fixture, PW_REVIEW_NOTATION, test_run ("triangle-15", "a3-a1 a5-a3 c5-a5"));
}

static gboolean
is_assisted_after (Fixture *fixture, Deed deed)
{
  PwRun run = test_run ("triangle-15", "a3-a1 c3-a3 a1-c3");

  pw_navigation_show (pw_app_model_get_navigation (fixture->model), PW_PLACE_CLASSIC);
  test_play (fixture_set_up (fixture, PW_PLACE_CLASSIC, "triangle-15"), &run);
  deed (fixture);
  fixture_reopen (fixture);
  return pw_play_is_assisted (fixture_play (fixture, PW_PLACE_CLASSIC));
}

static void
test_a_verdict_from_elsewhere_is_help (Fixture *fixture)
{
  g_assert_true (is_assisted_after (fixture, paste_own_jumps));
  g_assert_true (is_assisted_after (fixture, paste_earlier_jumps));
  g_assert_true (is_assisted_after (fixture, take_hint_on_the_position));
  g_assert_true (is_assisted_after (fixture, take_hint_in_a_replay));
  g_assert_true (is_assisted_after (fixture, draw_the_position));
  g_assert_false (is_assisted_after (fixture, paste_another_game));
}

static void
test_a_try_in_a_pasted_game_is_a_verdict (Fixture *fixture)
{
  const char *cross = "english:.../.x./..xxx../...x.../...x.../.../...";
  PwRun own = test_run (cross, "d3-b3 d5-d3");
  PwReview *pasted;

  test_play (fixture_set_up (fixture, PW_PLACE_CLASSIC, cross), &own);
  review (fixture, PW_REVIEW_NOTATION, test_run (cross, "d3-b3 d4-d6"));
  pasted = PW_REVIEW (pw_navigation_get_current (pw_app_model_get_navigation (fixture->model)));
  test_wait_until (!pw_review_is_analysing (pasted));
  pw_review_ask_for_better (pasted);
  g_assert_false (pw_play_is_assisted (fixture_play (fixture, PW_PLACE_CLASSIC)));

  pw_game_jump (pw_review_get_shown_game (pasted), own.jumps[1].from, own.jumps[1].to);
  fixture_reopen (fixture);
  g_assert_true (pw_play_is_assisted (fixture_play (fixture, PW_PLACE_CLASSIC)));
}

static void
test_a_pasted_finished_game_is_assisted_once_taken_up (Fixture *fixture)
{
  open_day (fixture, TEST_DAY);
  finish (fixture);
  review (fixture, PW_REVIEW_NOTATION, pw_game_get_state (get_game (fixture))->run);
  fixture_reopen (fixture);
  g_assert_false (pw_play_is_assisted (get_play (fixture)));

  g_assert_true (pw_game_undo (get_game (fixture)));
  g_assert_true (pw_play_is_assisted (get_play (fixture)));
}

static void
test_a_solution_helps_the_games_on_its_line (Fixture *fixture)
{
  test_play_one (fixture_set_up (fixture, PW_PLACE_CLASSIC, "triangle-15"));
  pw_app_model_restart (fixture->model);
  show_solution (fixture);
  pw_app_model_restore (fixture->model);
  g_assert_true (pw_play_is_assisted (get_play (fixture)));
}

static void
test_an_opening_tells_nothing_about_a_late_game (Fixture *fixture)
{
  PwRun run = test_run ("english", TEST_PACKAGE_ROUTE);
  PwPuzzle other = test_puzzle ("english=any");

  run.n_jumps = 15;
  test_play (get_game (fixture), &run);
  pw_game_undo (get_game (fixture));
  run.n_jumps = 1;
  review (fixture, PW_REVIEW_NOTATION, run);
  pw_app_model_resume (fixture->model, &other);
  test_play (get_game (fixture), &run);
  show_solution (fixture);

  pw_app_model_resume (fixture->model, &(PwPuzzle){ run.start });
  g_assert_cmpint (pw_game_get_state (get_game (fixture))->n_played, ==, 14);
  g_assert_false (pw_play_is_assisted (get_play (fixture)));
}

static void
test_help_on_yesterdays_board_spares_todays (Fixture *fixture)
{
  open_day (fixture, TEST_DAY);
  test_set_clock (pw_calendar_day_start (TEST_DAY + 1) + 3600);
  pw_game_set_practice (get_game (fixture), TRUE);
  g_assert_true (is_crowned_in_a_new_game (fixture, TEST_DAY + 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_in_memory ("/assistance/sticks-to-todays-daily", test_help_sticks_to_todays_daily);
  fixture_add_in_memory ("/assistance/what-is-no-help", test_what_is_no_help);
  fixture_add_in_memory ("/assistance/spoilers", test_a_run_spoils_until_a_game_is_finished);
  fixture_add_in_memory ("/assistance/after-the-end", test_nothing_after_the_end_changes_a_result);
  fixture_add_in_memory ("/assistance/verdict-from-elsewhere",
                         test_a_verdict_from_elsewhere_is_help);
  fixture_add_in_memory ("/assistance/a-try-in-a-pasted-game",
                         test_a_try_in_a_pasted_game_is_a_verdict);
  fixture_add_in_memory ("/assistance/pasted-finished-game",
                         test_a_pasted_finished_game_is_assisted_once_taken_up);
  fixture_add_in_memory ("/assistance/solution", test_a_solution_helps_the_games_on_its_line);
  fixture_add_in_memory ("/assistance/opening", test_an_opening_tells_nothing_about_a_late_game);
  fixture_add_in_memory ("/assistance/as-the-day-turns",
                         test_help_on_yesterdays_board_spares_todays);
  return g_test_run ();
}
