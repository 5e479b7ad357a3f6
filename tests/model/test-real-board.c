/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "model/companion/pw-companion.h"
#include "patience.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

/* The second jump leaves d2 and b3 out of each other's reach. */
#define CROSS_LOST "d3-b3 d4-d6"

static PwRealBoard *
enter (Fixture *fixture, PwPosition position)
{
  PwRealBoard *real_board = pw_app_model_get_real_board (fixture->model);

  pw_companion_open_board (fixture->model, position.board);
  pw_real_board_set_position (real_board, &position);
  return real_board;
}

static const PwRealBoardAnswer *
ask (PwRealBoard *real_board)
{
  const PwRealBoardAnswer *answer = pw_real_board_get_answer (real_board);

  pw_real_board_ask (real_board);
  g_assert_cmpint (answer->stage, ==, PW_REAL_BOARD_JUDGING);
  test_wait_until (answer->stage != PW_REAL_BOARD_JUDGING
                   && answer->stage != PW_REAL_BOARD_RESCUING);
  return answer;
}

static PwPosition
position_after (const char *puzzle, const char *jumps)
{
  PwRun run = test_run (puzzle, jumps);

  return pw_run_end (&run);
}

static void
test_tapping (Fixture *fixture)
{
  PwRealBoard *real_board = enter (fixture, test_position ("triangle-15:./../.../..../....."));
  const PwPosition *position = pw_real_board_get_position (real_board);

  pw_real_board_tap (real_board, 1);
  g_assert_false (pw_real_board_can_ask (real_board));
  pw_real_board_tap (real_board, 0);
  pw_real_board_sweep (real_board, 1);
  pw_real_board_sweep (real_board, 2);
  g_assert_cmphex (position->pegs, ==, 7);
  g_assert_true (pw_real_board_can_ask (real_board));
  pw_real_board_tap (real_board, 2);
  pw_real_board_sweep (real_board, 3);
  pw_real_board_sweep (real_board, 1);
  g_assert_cmphex (position->pegs, ==, 1);

  pw_companion_open_board (fixture->model, pw_board_lookup ("english"));
  g_assert_cmpint (pw_position_count (position), ==, 32);
  pw_real_board_tap (real_board, position->board->default_start);
  g_assert_false (pw_real_board_can_ask (real_board));
}

static void
test_each_board_keeps_its_pegs (Fixture *fixture)
{
  PwPosition cross = test_position (CROSS);
  PwPosition triangle = test_position ("triangle-15@a3");
  PwRealBoard *real_board = enter (fixture, cross);
  const PwPosition *position = pw_real_board_get_position (real_board);

  pw_real_board_set_position (real_board, &triangle);
  g_assert_true (pw_position_equal (position, &cross));
  pw_companion_open_board (fixture->model, triangle.board);
  g_assert_true (pw_position_equal (position, &triangle));
  pw_companion_open_board (fixture->model, cross.board);
  g_assert_true (pw_position_equal (position, &cross));
}

static void
test_the_way_ends_in_the_centre (Fixture *fixture)
{
  PwPosition start = test_position ("english");
  PwPosition later = position_after ("english", "d2-d4 b3-d3 c5-c3 a5-c5 a4-c4 d5-b5");
  const PwRealBoardAnswer *answer = ask (enter (fixture, start));

  g_assert_cmpint (answer->stage, ==, PW_REAL_BOARD_WINNABLE);
  g_assert_cmpint (pw_run_count_moves (&answer->way.run), ==, 18);
  test_assert_wins (&ask (enter (fixture, later))->way.run, &later, start.board->default_start);
}

static void
test_rescue (Fixture *fixture)
{
  PwPosition lost = position_after (CROSS, CROSS_LOST);
  PwRealBoard *real_board = enter (fixture, lost);
  const PwRealBoardAnswer *answer = ask (real_board);
  const PwPosition *shown = pw_game_get_position (pw_real_board_get_game (real_board));

  g_assert_cmpint (answer->stage, ==, PW_REAL_BOARD_LOST);
  g_assert_true (answer->way.proven);
  g_assert_cmpint (test_replay (&answer->way.run, &lost).left, ==, 4);
  g_assert_cmpint (answer->rescue.back.n_jumps, ==, 1);

  pw_real_board_show_rescue (real_board, TRUE);
  g_assert_true (pw_real_board_shows_rescue (real_board));
  test_assert_wins (&answer->rescue.solution, shown, lost.board->default_start);
  pw_real_board_show_rescue (real_board, FALSE);
  g_assert_cmphex (shown->pegs, ==, lost.pegs);

  pw_real_board_show_rescue (real_board, TRUE);
  pw_companion_open_board (fixture->model, lost.board);
  g_assert_cmphex (shown->pegs, ==, lost.pegs);
  g_assert_cmpint (answer->stage, ==, PW_REAL_BOARD_OPEN);
}

static void
test_no_rescue (Fixture *fixture)
{
  const PwRealBoardAnswer *answer = ask (enter (fixture, test_position ("french@d4")));

  g_assert_cmpint (answer->stage, ==, PW_REAL_BOARD_LOST);
  g_assert_cmpint (answer->rescue.verdict, ==, PW_VERDICT_LOST);
}

static void
test_out_of_time (Fixture *fixture)
{
  test_set_out_of_time (TRUE);
  g_assert_cmpint (ask (enter (fixture, test_position ("wiegleb")))->stage, ==,
                   PW_REAL_BOARD_UNKNOWN);
  test_set_out_of_time (FALSE);
}

static void
test_leaving_stops_the_search (Fixture *fixture)
{
  PwRealBoard *real_board = enter (fixture, test_position ("english"));

  pw_real_board_ask (real_board);
  pw_navigation_pop (pw_app_model_get_navigation (fixture->model));
  g_assert_cmpint (pw_real_board_get_answer (real_board)->stage, ==, PW_REAL_BOARD_OPEN);
}

static void
test_it_is_no_game (Fixture *fixture)
{
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, CROSS);
  PwRun way = ask (enter (fixture, test_position (CROSS)))->way.run;
  PwNavigation *navigation = pw_app_model_get_navigation (fixture->model);
  PwReview *review;

  pw_companion_follow (fixture->model, &(PwPuzzle){ way.start }, &way);
  review = PW_REVIEW (pw_navigation_get_current (navigation));
  g_assert_true (pw_review_has_line (review) && !pw_review_is_playing (review));
  g_assert_cmpint (pw_game_get_state (pw_review_get_game (review))->n_played, ==, 0);
  pw_review_seek (review, way.n_jumps);

  g_assert_true (pw_game_is_over (pw_review_get_game (review)));
  g_assert_null (
      pw_results_get_best (pw_profile_get_results (fixture->profile), &(PwPuzzle){ way.start }));
  g_assert_false (pw_game_get_state (game)->assisted);
}

static void
test_a_verdict_on_a_game_in_progress_is_help (Fixture *fixture)
{
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, CROSS);
  PwRun run = test_run (CROSS, "d3-b3");

  test_play (game, &run);
  ask (enter (fixture, test_position ("english")));
  g_assert_false (pw_game_get_state (game)->assisted);
  ask (enter (fixture, pw_run_end (&run)));
  g_assert_true (pw_game_get_state (game)->assisted);
}

static void
test_a_rescue_is_help_once_it_is_shown (Fixture *fixture)
{
  const char *start = "english:..x/..x/.xx.x.x/..x..x./...x..x/xxx/x.x";
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, start);
  PwRealBoard *real_board = enter (fixture, position_after (start, "d5-d7 c3-c5"));
  PwRun back = ask (real_board)->rescue.back;

  g_assert_true (pw_position_equal (&back.start, pw_game_get_position (game)));
  pw_game_jump (game, back.jumps[0].from, back.jumps[0].to);
  ask (real_board);
  g_assert_false (pw_game_get_state (game)->assisted);
  pw_real_board_show_rescue (real_board, TRUE);
  g_assert_true (pw_game_get_state (game)->assisted);
}

static void
test_a_best_ending_is_help (Fixture *fixture)
{
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, "french@d4");
  PwRun ending = ask (enter (fixture, test_position ("french@d4")))->way.run;

  pw_game_jump (game, ending.jumps[0].from, ending.jumps[0].to);
  g_assert_false (pw_game_get_state (game)->assisted);
  pw_companion_follow (fixture->model, &(PwPuzzle){ ending.start }, &ending);
  g_assert_true (pw_game_get_state (game)->assisted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  fixture_add ("/real-board/tapping", test_tapping);
  fixture_add ("/real-board/the-way-ends-in-the-centre", test_the_way_ends_in_the_centre);
  fixture_add ("/real-board/rescue", test_rescue);
  fixture_add ("/real-board/no-rescue", test_no_rescue);
  fixture_add ("/real-board/out-of-time", test_out_of_time);
  fixture_add ("/real-board/leaving-stops-the-search", test_leaving_stops_the_search);
  fixture_add ("/real-board/it-is-no-game", test_it_is_no_game);
  fixture_add ("/real-board/a-verdict-on-a-game-in-progress-is-help",
               test_a_verdict_on_a_game_in_progress_is_help);
  fixture_add ("/real-board/a-rescue-is-help-once-it-is-shown",
               test_a_rescue_is_help_once_it_is_shown);
  fixture_add ("/real-board/a-best-ending-is-help", test_a_best_ending_is_help);
  fixture_add ("/real-board/each-board-keeps-its-pegs", test_each_board_keeps_its_pegs);
  return g_test_run ();
}
