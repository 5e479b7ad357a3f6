/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "patience.h"

#define N_POSITIONS 120

typedef struct
{
  PwGame *game;
  PwCoach *coach;
  int fewest; /* from the start, for check_answers() */
} Seat;

/* What trying every game from a position shows. */
typedef struct
{
  int fewest;
  PwHoles finishes;
} Truth;

static Truth
find_truth (const PwPosition *position)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  Truth truth = { pw_position_count (position) };

  if (truth.fewest == 1)
    truth.finishes = position->pegs;
  for (int i = pw_rules_list (position, jumps) - 1; i >= 0; i--)
    {
      PwPosition next = *position;
      Truth after;

      pw_rules_apply (&next, jumps[i], NULL);
      after = find_truth (&next);
      truth = (Truth){ MIN (truth.fewest, after.fewest), truth.finishes | after.finishes };
    }
  return truth;
}

static void
seat_clear (Seat *self)
{
  g_object_unref (self->coach);
  g_object_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Seat, seat_clear)

static void
settle (Seat *seat)
{
  test_wait_until (!pw_coach_is_busy (seat->coach));
}

static void
wait_for_undelivered_answer (void)
{
  while (!g_main_context_pending (NULL))
    g_usleep (100);
}

static Seat
sit_down (PwGameState state)
{
  Seat seat = { pw_game_new (&state) };

  seat.coach = pw_coach_new (seat.game);
  settle (&seat);
  return seat;
}

static Seat
sit_down_at (const char *puzzle)
{
  PwPosition start = test_position (puzzle);

  return sit_down (pw_game_state_new (&(PwPuzzle){ start }));
}

/* Grown backwards from one peg, so it can be won in the target. */
static PwGameState
make_classic_puzzle (GRand *rand)
{
  const PwBoard *board;
  PwPosition start;
  PwHole target;

  do
    board = pw_board_get (g_rand_int_range (rand, 0, pw_board_count ()));
  while (board->rules != PW_RULES_CLASSIC);

  target = g_rand_int_range (rand, 0, board->n_holes);
  start = (PwPosition){ board, pw_holes_of (target) };
  for (int i = 0; i < 2000 && pw_position_count (&start) < 7; i++)
    {
      PwJump jump = board->jumps[g_rand_int_range (rand, 0, board->n_jumps)];
      PwHoles line = pw_holes_of (jump.from) | pw_holes_of (jump.over) | pw_holes_of (jump.to);

      if ((start.pegs & line) == pw_holes_of (jump.to))
        start.pegs ^= line;
    }
  return pw_game_state_new (TEST_FINISH_IN (&start, target));
}

/* A small puzzle of either game, with a random jump or two played, and more to play. */
static PwGameState
make_game (GRand *rand)
{
  PwGameState state;

  do
    {
      PwPosition hop = test_small_hop_position (rand);

      state = g_rand_boolean (rand) ? make_classic_puzzle (rand)
                                    : pw_game_state_new (&(PwPuzzle){ hop });
      state.run = test_random_run (&state.run.start, rand);
      state.n_played = g_rand_int_range (rand, 0, 3);
    }
  while (state.n_played >= state.run.n_jumps);
  return state;
}

static void
test_hints_keep_their_promise (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int n_seen[2][PW_AIM_FEWEST + 1] = { { 0 } };

  for (int i = 0; i < N_POSITIONS; i++)
    {
      PwGameState state = make_game (rand);
      g_auto (Seat) seat = sit_down (state);
      Truth truth = find_truth (pw_game_get_position (seat.game));
      PwAim aim = pw_holes_has (truth.finishes, pw_goal_get_target (state.goal)) ? PW_AIM_TARGET
                  : truth.fewest == find_truth (&state.run.start).fewest         ? PW_AIM_GOAL
                                                                                 : PW_AIM_FEWEST;

      while (!pw_game_is_over (seat.game))
        {
          PwAdvice advice = test_follow_hint (seat.game, seat.coach);

          g_assert_cmpint (advice.aim, ==, aim);
          g_assert_cmpint (advice.left, ==, truth.fewest);
          g_assert_cmpint (advice.verdict, ==,
                           aim == PW_AIM_FEWEST ? PW_VERDICT_LOST : PW_VERDICT_WINNABLE);
        }

      g_assert_cmpint (pw_game_get_score (seat.game).left, ==, truth.fewest);
      g_assert_true (aim != PW_AIM_TARGET
                     || pw_game_get_score (seat.game).finish == pw_goal_get_target (state.goal));
      g_assert_true (pw_game_get_state (seat.game)->assisted);
      n_seen[pw_position_is_hop (&state.run.start)][aim]++;
    }

  g_assert_cmpint (n_seen[FALSE][PW_AIM_TARGET], >, 0);
  for (int is_hop = FALSE; is_hop <= TRUE; is_hop++)
    g_assert_true (n_seen[is_hop][PW_AIM_GOAL] > 0 && n_seen[is_hop][PW_AIM_FEWEST] > 0);
}

static void
test_hints_on_a_full_board (void)
{
  g_auto (Seat) seat = sit_down_at ("english");

  while (!pw_game_is_over (seat.game))
    g_assert_cmpint (test_follow_hint (seat.game, seat.coach).aim, ==, PW_AIM_TARGET);
  g_assert_cmpint (pw_game_get_score (seat.game).finish, ==, pw_board_centre (pw_board_get (0)));
}

static void
test_rewind (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  int n_lost = 0;
  int n_off_target = 0;

  for (int i = 0; i < N_POSITIONS; i++)
    {
      PwGameState state = make_game (rand);
      g_auto (Seat) seat = sit_down (state);
      int best = find_truth (&state.run.start).fewest;
      int last_winnable = 0;
      int last_on_target = 0;

      pw_game_seek (seat.game, state.run.n_jumps - 1);
      for (int n = 1; n < state.run.n_jumps; n++)
        {
          PwPosition position = pw_run_position_after (&state.run, n);

          last_winnable += find_truth (&position).fewest == best;
          last_on_target +=
              pw_holes_has (find_truth (&position).finishes, pw_goal_get_target (state.goal));
        }

      pw_coach_request_hint (seat.coach);
      settle (&seat);
      if (last_winnable == state.run.n_jumps - 1 && pw_goal_get_target (state.goal) != PW_NO_HOLE)
        {
          n_off_target += last_on_target < last_winnable;
          last_winnable = last_on_target;
        }
      if (last_winnable == state.run.n_jumps - 1)
        last_winnable = -1;
      g_assert_cmpint (pw_coach_get_rewind (seat.coach), ==, last_winnable);
      n_lost += last_winnable >= 0;
    }
  g_assert_cmpint (n_lost, >, N_POSITIONS / 10);
  g_assert_cmpint (n_off_target, >, 0);
}

static void
test_landings (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  int n_mixed = 0;
  int n_off_target = 0;

  for (int i = 0; i < N_POSITIONS; i++)
    {
      PwGameState state = make_game (rand);
      g_auto (Seat) seat = sit_down (state);
      PwHole peg = state.run.jumps[state.n_played].from;
      int best = find_truth (&state.run.start).fewest;
      PwHoles landings;
      PwHoles winning = 0;
      PwHoles off_target = 0;
      PwHoles target = find_truth (pw_game_get_position (seat.game)).finishes
                       & (pw_goal_get_target (state.goal) != PW_NO_HOLE
                              ? pw_holes_of (pw_goal_get_target (state.goal))
                              : 0);

      pw_game_set_practice (seat.game, TRUE);
      pw_game_select (seat.game, peg);
      landings = pw_game_get_landings (seat.game);
      PW_FOREACH_HOLE (hole, landings)
        {
          PwPosition after = *pw_game_get_position (seat.game);

          pw_rules_apply (&after, *pw_board_find_jump (after.board, peg, hole), NULL);
          if (find_truth (&after).fewest == best)
            winning |= pw_holes_of (hole);
          if (target != 0 && (find_truth (&after).finishes & target) == 0)
            off_target |= pw_holes_of (hole) & winning;
        }

      settle (&seat);
      g_assert_true (pw_coach_get_winning_landings (seat.coach) == winning);
      g_assert_true (pw_coach_get_losing_landings (seat.coach) == (landings & ~winning));
      g_assert_true (pw_coach_get_off_target_landings (seat.coach) == off_target);
      n_off_target += off_target != 0;
      n_mixed += winning != 0 && winning != landings;

      pw_game_set_practice (seat.game, FALSE);
      g_assert_true (pw_coach_get_winning_landings (seat.coach) == 0);
      g_assert_null (pw_coach_get_advice (seat.coach));
    }
  g_assert_cmpint (n_mixed, >, 0);
  g_assert_cmpint (n_off_target, >, 0);
}

static void
test_judged_first_jump_is_assistance (void)
{
  g_auto (Seat) seat = sit_down_at ("triangle-15");

  pw_game_set_practice (seat.game, TRUE);
  settle (&seat);
  g_assert_false (pw_game_get_state (seat.game)->assisted);

  pw_game_select (seat.game, test_hole (pw_game_get_board (seat.game), "a3"));
  settle (&seat);
  g_assert_true (pw_game_get_state (seat.game)->assisted);
}

static void
check_answers (Seat *seat)
{
  const PwAdvice *advice = pw_coach_get_advice (seat->coach);
  const PwGameState *state = pw_game_get_state (seat->game);
  PwHoles judged =
      pw_coach_get_winning_landings (seat->coach) | pw_coach_get_losing_landings (seat->coach);

  g_assert_true (judged == 0 || judged == pw_game_get_landings (seat->game));
  g_assert_cmpint (pw_coach_get_rewind (seat->coach), <, state->n_played);
  if (pw_coach_get_survey (seat->coach)->proven)
    g_assert_cmpint (pw_coach_get_survey (seat->coach)->left, ==, seat->fewest);
  if (advice != NULL)
    g_assert_true (pw_position_equal (&advice->line.start, pw_game_get_position (seat->game)));
}

/* The game changes while searches run, and while their answers wait to be delivered. */
static void
test_no_stale_answers (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_auto (Seat) seat = sit_down (make_game (rand));
  int n_answers = 0;

  seat.fewest = find_truth (&pw_game_get_state (seat.game)->run.start).fewest;
  g_signal_connect_swapped (seat.coach, "changed", G_CALLBACK (check_answers), &seat);
  g_signal_connect_swapped (seat.game, "changed", G_CALLBACK (check_answers), &seat);

  for (int i = 0; i < 1000; i++)
    {
      PwRun run = test_random_run (pw_game_get_position (seat.game), rand);
      int choice = g_rand_int_range (rand, 0, 8);

      if (choice == 0 || run.n_jumps == 0)
        {
          PwGameState state = make_game (rand);

          state.practice = g_rand_boolean (rand);
          seat.fewest = find_truth (&state.run.start).fewest;
          pw_game_load (seat.game, &state);
        }
      else if (choice == 1)
        pw_game_undo (seat.game);
      else if (choice == 2)
        pw_game_jump (seat.game, run.jumps[0].from, run.jumps[0].to);
      else if (choice == 3)
        pw_game_select (seat.game, run.jumps[0].from);
      else if (choice == 4)
        (i % 2 == 0 ? pw_coach_request_hint : pw_coach_nudge) (seat.coach);
      else if (choice == 5)
        settle (&seat);
      else if (pw_coach_is_busy (seat.coach))
        wait_for_undelivered_answer ();

      check_answers (&seat);
      n_answers += pw_coach_get_advice (seat.coach) != NULL;
    }
  g_assert_cmpint (n_answers, >, 50);
}

static void
test_hint_not_given_costs_nothing (void)
{
  g_auto (Seat) seat = sit_down_at ("triangle-15");
  int n_hints = 0;

  test_count_signal (seat.coach, "hinted", &n_hints);
  pw_coach_request_hint (seat.coach);
  wait_for_undelivered_answer ();
  test_play_one (seat.game);
  while (g_main_context_iteration (NULL, FALSE))
    ;

  g_assert_cmpint (n_hints, ==, 0);
  g_assert_null (pw_coach_get_hint (seat.coach));
  g_assert_false (pw_game_get_state (seat.game)->assisted);
}

static void
test_impossible_target_is_dropped (void)
{
  PwPosition start = test_position ("english");
  g_auto (Seat) seat =
      sit_down (pw_game_state_new (TEST_FINISH_IN (&start, test_hole (start.board, "c3"))));

  g_assert_cmpint (pw_game_get_target (seat.game), ==, PW_NO_HOLE);
  g_assert_cmpint (pw_coach_get_survey (seat.coach)->left, ==, 1);
}

static void
play_until_unknown (Seat *seat, const PwPosition *start)
{
  test_set_out_of_time (TRUE);
  pw_game_load_position (seat->game, start);
  do
    {
      test_play_one (seat->game);
      pw_coach_nudge (seat->coach);
      settle (seat);
    }
  while (pw_coach_get_advice (seat->coach)->verdict == PW_VERDICT_WINNABLE);

  g_assert_cmpint (pw_coach_get_advice (seat->coach)->verdict, ==, PW_VERDICT_UNKNOWN);
}

static void
test_thinking_on (void)
{
  g_auto (Seat) seat = sit_down_at ("triangle-15");
  PwPosition start = test_position ("square-36@c1");

  /* When its time is up too, the best line stays. */
  play_until_unknown (&seat, &start);
  g_assert_false (pw_coach_is_thinking_on (seat.coach));
  g_assert_nonnull (pw_coach_get_hint (seat.coach));

  test_set_out_of_time (FALSE);
  pw_game_undo (seat.game);
  pw_game_redo (seat.game);
  g_assert_false (pw_coach_is_busy (seat.coach));
  pw_coach_nudge (seat.coach);
  g_assert_true (pw_coach_is_thinking_on (seat.coach));
  g_assert_nonnull (pw_coach_get_hint (seat.coach));

  settle (&seat);
  g_assert_false (pw_coach_is_thinking_on (seat.coach));
  g_assert_false (pw_advice_is_unknown (pw_coach_get_advice (seat.coach)));
  g_assert_true (pw_coach_has_answered (seat.coach));
}

static void
test_out_of_time (void)
{
  g_auto (Seat) seat = sit_down_at ("triangle-15");
  PwPosition start = test_position ("square-36@c1");

  play_until_unknown (&seat, &start);
  g_assert_false (pw_coach_get_advice (seat.coach)->is_fewest
                  || pw_game_get_state (seat.game)->goal.kind != PW_GOAL_USUAL);
  g_assert_cmpint (pw_coach_get_rewind (seat.coach), ==, -1);

  /* One slow moment does not cost the puzzle its target for good. */
  test_set_out_of_time (FALSE);
  pw_game_restart (seat.game);
  settle (&seat);
  g_assert_cmpint (pw_game_get_target (seat.game), ==, pw_position_vacancy (&start));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/hints-keep-their-promise", test_hints_keep_their_promise);
  g_test_add_func ("/coach/hints-on-a-full-board", test_hints_on_a_full_board);
  g_test_add_func ("/coach/rewind", test_rewind);
  g_test_add_func ("/coach/landings", test_landings);
  g_test_add_func ("/coach/judged-first-jump-is-assistance", test_judged_first_jump_is_assistance);
  g_test_add_func ("/coach/no-stale-answers", test_no_stale_answers);
  g_test_add_func ("/coach/hint-not-given-costs-nothing", test_hint_not_given_costs_nothing);
  g_test_add_func ("/coach/impossible-target-is-dropped", test_impossible_target_is_dropped);
  g_test_add_func ("/coach/thinking-on", test_thinking_on);
  g_test_add_func ("/coach/out-of-time", test_out_of_time);
  return g_test_run ();
}
