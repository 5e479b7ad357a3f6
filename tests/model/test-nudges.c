/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "fixture.h"
#include "patience.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../...=d4"
#define CROSS_SOLUTION "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"

/* A course of its own, so that the Journey can be recut. */
enum
{
  OPENING,
  LATER,
  OUTLINED,
  ALONE,
  IN_PAR,
  N_LEVELS
};

static const PwPack pack;
static const PwLevel levels[N_LEVELS];
static const PwChapter chapters[] = {
  { &pack, "first", .n_opening = 1, .n_levels = 2, .levels = &levels[OPENING] },
  { &pack, "second", .n_levels = 3, .levels = &levels[OUTLINED] },
};
static const PwLevel levels[N_LEVELS] = {
  { &chapters[0], "opening", .puzzle = CROSS, .solution = CROSS_SOLUTION, .par = 5 },
  { &chapters[0], "later", .puzzle = CROSS, .solution = CROSS_SOLUTION, .par = 5 },
  { &chapters[1], "outlined", .puzzle = "english=d4", .solution = TEST_BERGHOLT, .par = 18,
    .guide = PW_GUIDE_PACKAGES, .route = TEST_PACKAGE_ROUTE },
  { &chapters[1], "alone", .puzzle = "english=d4", .solution = TEST_BERGHOLT, .par = 18 },
  { &chapters[1], "in-par", .puzzle = "english=d4", .solution = TEST_BERGHOLT, .par = 18,
    .demand = PW_DEMAND_PAR },
};
static const PwPack pack = { "test", G_N_ELEMENTS (chapters), chapters, N_LEVELS, levels };

typedef struct
{
  PwGame *game;
  PwCoach *coach;
} Table;

static void
table_clear (Table *self)
{
  g_object_unref (self->coach);
  g_object_unref (self->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static Table
lay_out (PwPuzzle puzzle)
{
  PwGameState state = pw_game_state_new (&puzzle);
  PwGame *game = pw_game_new (&state);

  return (Table){ game, pw_coach_new (game) };
}

static Table
lay_out_level (const PwLevel *level)
{
  PwPuzzle puzzle = pw_level_get_puzzle (level);

  puzzle.level = level;
  return lay_out (puzzle);
}

static void
play_run (Table *table, const PwRun *run, int first, int end)
{
  for (int i = first; i < end; i++)
    g_assert_true (pw_game_jump (table->game, run->jumps[i].from, run->jumps[i].to));
}

static void
play (Table *table, const char *jumps)
{
  PwRun run = { *pw_game_get_position (table->game) };

  g_assert_true (pw_notation_read_jumps (jumps, &run));
  play_run (table, &run, 0, run.n_jumps);
}

static const PwPlanStep *
nudge (Table *table)
{
  pw_coach_nudge (table->coach);
  test_wait_until (pw_coach_has_answered (table->coach));
  return pw_coach_get_step (table->coach);
}

static gboolean
is_assisted (Table *table)
{
  return pw_game_get_state (table->game)->assisted;
}

static void
follow_to_the_end (Table *table)
{
  const PwPuzzle *puzzle = &pw_game_get_state (table->game)->puzzle;
  PwScore score;

  while (!pw_game_is_over (table->game))
    test_follow_hint (table->game, table->coach);
  score = pw_game_get_score (table->game);
  g_assert_true (pw_puzzle_is_passed (puzzle, &score));
  g_assert_true (puzzle->level == NULL || puzzle->level->demand != PW_DEMAND_PAR
                 || score.moves == puzzle->level->par);
}

static void
test_the_peg_comes_before_the_jump (void)
{
  g_auto (Table) table = lay_out (test_puzzle ("triangle-15"));
  int n_hints = 0;
  PwJump jump;

  test_count_signal (table.coach, "hinted", &n_hints);
  g_assert_cmpint (nudge (&table)->kind, ==, PW_PACKAGE_NONE);
  g_assert_null (pw_coach_get_hint (table.coach));
  g_assert_true (is_assisted (&table));
  jump = pw_coach_get_advice (table.coach)->line.jumps[0];

  nudge (&table);
  g_assert_cmpint (pw_coach_get_hint (table.coach)->from, ==, jump.from);
  g_assert_cmpint (n_hints, ==, 2);

  pw_game_jump (table.game, jump.from, jump.to);
  g_assert_false (pw_coach_wants_hint (table.coach));
  test_follow_hint (table.game, table.coach);
  pw_game_seek (table.game, 0);
  nudge (&table);
  g_assert_cmpint (pw_coach_get_advice (table.coach)->line.jumps[0].from, ==, jump.from);
}

static void
play_packages (Table *table)
{
  while (pw_game_get_score (table->game).left > 2)
    {
      PwHoles before = pw_game_get_position (table->game)->pegs;
      PwPlanStep step = *nudge (table);
      PwRun line = pw_coach_get_advice (table->coach)->line;

      g_assert_cmpint (step.kind, !=, PW_PACKAGE_NONE);
      g_assert_null (pw_coach_get_hint (table->coach));
      for (int i = 0; i < step.n_jumps; i++)
        {
          g_assert_cmphex (pw_coach_get_step (table->coach)->block, ==, step.block);
          play_run (table, &line, i, i + 1);
        }
      g_assert_null (pw_coach_get_step (table->coach));
      g_assert_cmphex (pw_game_get_position (table->game)->pegs, ==, before ^ step.block);
    }
  g_assert_cmpint (test_follow_hint (table->game, table->coach).aim, ==, PW_AIM_TARGET);
  g_assert_cmpint (pw_game_get_score (table->game).finish, ==, pw_game_get_target (table->game));
}

static void
test_the_english_game_is_packages_and_a_last_jump (void)
{
  g_auto (Table) classic = lay_out (test_puzzle ("english"));
  g_auto (Table) level = lay_out_level (&levels[ALONE]);

  play_packages (&classic);
  play_packages (&level);
}

static void
test_it_keeps_to_one_plan (void)
{
  g_auto (Table) table = lay_out (test_puzzle ("english"));
  PwRun plan;
  PwRun rest;

  nudge (&table);
  plan = pw_coach_get_advice (table.coach)->line;

  play_run (&table, &plan, 0, 14);
  nudge (&table);
  rest = pw_run_slice (&plan, 14, plan.n_jumps);
  g_assert_true (pw_run_equal (&pw_coach_get_advice (table.coach)->line, &rest));

  /* Off the plan, and back to an earlier place on it. */
  pw_game_seek (table.game, 1);
  play (&table, "d5-d3");
  g_assert_null (pw_coach_get_step (table.coach));
  pw_game_undo (table.game);
  pw_coach_nudge (table.coach);
  rest = pw_run_slice (&plan, 1, plan.n_jumps);
  g_assert_true (pw_run_equal (&pw_coach_get_advice (table.coach)->line, &rest));
}

static void
test_a_level_keeps_its_route (void)
{
  g_auto (Table) table = lay_out_level (&levels[OUTLINED]);
  PwRun route = pw_level_get_route (&levels[OUTLINED]);
  PwRun rest = pw_run_slice (&route, 12, route.n_jumps);

  g_assert_true (pw_coach_get_survey (table.coach)->proven);
  g_assert_cmpint (pw_coach_get_survey (table.coach)->par, ==, 18);

  /* The level outlines the package itself, so the first nudge is the jump. */
  nudge (&table);
  g_assert_cmpint (pw_coach_get_hint (table.coach)->from, ==, route.jumps[0].from);
  play_run (&table, &route, 0, 1);
  g_assert_false (pw_coach_wants_hint (table.coach));

  play_run (&table, &route, 1, 6);
  play (&table, "e1-e3 f3-d3 c2-e2 c1-e1 e1-e3 d3-f3");
  nudge (&table);
  g_assert_true (pw_run_equal (&pw_coach_get_advice (table.coach)->line, &rest));
}

static void
test_an_opening_tells_its_loss_for_nothing (void)
{
  g_auto (Table) table = lay_out_level (&levels[OPENING]);

  play (&table, "d3-b3");
  test_wait_until (!pw_coach_is_busy (table.coach));
  g_assert_null (pw_coach_get_loss (table.coach));

  pw_game_undo (table.game);
  play (&table, "d4-d6");
  test_wait_until (!pw_coach_is_busy (table.coach));
  g_assert_cmpint (pw_coach_get_loss (table.coach)->kind, ==, PW_REASON_STRANDED);
  g_assert_null (pw_coach_get_advice (table.coach));

  g_assert_null (nudge (&table));
  pw_coach_rewind (table.coach);
  g_assert_cmpint (pw_game_get_state (table.game)->n_played, ==, 0);
  g_assert_null (pw_coach_get_loss (table.coach));

  /* One peg, but off the target. */
  play (&table, "d3-b3 d5-d3 e3-c3 b3-d3 d3-d1");
  test_wait_until (!pw_coach_is_busy (table.coach));
  g_assert_nonnull (pw_coach_get_loss (table.coach));
  g_assert_cmpint (pw_coach_get_rewind (table.coach), ==, 4);
  g_assert_false (is_assisted (&table));

  /* A review has shown more than the loss. */
  pw_game_mark_explained (table.game);
  pw_coach_rewind (table.coach);
  g_assert_true (is_assisted (&table));
}

static void
test_a_rewind_in_endless_regains_the_target (void)
{
  PwPuzzle puzzle = test_puzzle ("triangle-15@a4=a4");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  puzzle.is_endless = TRUE;
  for (int i = 0; i < 10; i++)
    {
      g_auto (Table) table = lay_out (puzzle);
      PwRun run = test_random_game (&puzzle, rand);

      play_run (&table, &run, 0, run.n_jumps);
      pw_game_set_practice (table.game, TRUE);
      test_wait_until (!pw_coach_is_busy (table.coach));
      pw_coach_rewind (table.coach);
      follow_to_the_end (&table);
    }
}

static void
test_a_later_level_tells_only_when_asked (void)
{
  g_auto (Table) table = lay_out_level (&levels[LATER]);

  play (&table, "d4-d6");
  test_wait_until (!pw_coach_is_busy (table.coach));
  g_assert_null (pw_coach_get_loss (table.coach));
  g_assert_cmpint (pw_coach_get_rewind (table.coach), ==, -1);

  g_assert_null (nudge (&table));
  g_assert_nonnull (pw_coach_get_loss (table.coach));
  g_assert_false (pw_coach_has_lost_par (table.coach));
  g_assert_true (is_assisted (&table));
  test_wait_until (pw_coach_get_rewind (table.coach) >= 0);
  pw_coach_rewind (table.coach);

  /* Its chapter has not met a package. */
  g_assert_cmpint (nudge (&table)->kind, ==, PW_PACKAGE_NONE);
  follow_to_the_end (&table);
}

static void
test_a_lost_game_gets_its_reason_before_a_jump (void)
{
  g_auto (Table) table = lay_out (test_puzzle (CROSS));

  play (&table, "d4-d6");
  g_assert_null (nudge (&table));
  g_assert_true (pw_holes_has (pw_coach_get_loss (table.coach)->pegs,
                               test_hole (pw_game_get_board (table.game), "d6")));
  nudge (&table);
  g_assert_nonnull (pw_coach_get_hint (table.coach));
  g_assert_nonnull (pw_coach_get_loss (table.coach));
}

static void
test_par_is_followed_in_any_orientation (void)
{
  g_auto (Table) table = lay_out_level (&levels[IN_PAR]);

  play (&table, "b4-d4");
  follow_to_the_end (&table);
}

static void
test_par_is_lost_only_by_proof (void)
{
  g_auto (Table) table = lay_out_level (&levels[IN_PAR]);
  PwRun route = pw_level_get_route (&levels[OUTLINED]);

  test_set_out_of_time (TRUE);
  play_run (&table, &route, 0, 4);
  g_assert_null (nudge (&table));
  g_assert_null (pw_coach_get_loss (table.coach));
  test_wait_until (pw_coach_get_rewind (table.coach) >= 0);
  g_assert_cmpint (pw_coach_get_rewind (table.coach), ==, 2);

  test_set_out_of_time (FALSE);
  play_run (&table, &route, 4, 5);
  g_assert_null (nudge (&table));
  g_assert_true (pw_coach_has_lost_par (table.coach));

  /* Too many moves need no search. */
  test_set_out_of_time (TRUE);
  play_run (&table, &route, 5, 24);
  g_assert_null (nudge (&table));
  g_assert_true (pw_coach_has_lost_par (table.coach));
  test_wait_until (!pw_coach_is_busy (table.coach));
  test_set_out_of_time (FALSE);
}

static void
test_hints_pass_every_level (void)
{
  for (int i = 0; i < pw_pack_journey.n_levels; i++)
    {
      g_auto (Table) table = lay_out_level (&pw_pack_journey.levels[i]);

      follow_to_the_end (&table);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nudges/the-peg-comes-before-the-jump", test_the_peg_comes_before_the_jump);
  g_test_add_func ("/nudges/the-english-game-is-packages-and-a-last-jump",
                   test_the_english_game_is_packages_and_a_last_jump);
  g_test_add_func ("/nudges/it-keeps-to-one-plan", test_it_keeps_to_one_plan);
  g_test_add_func ("/nudges/a-level-keeps-its-route", test_a_level_keeps_its_route);
  g_test_add_func ("/nudges/an-opening-tells-its-loss-for-nothing",
                   test_an_opening_tells_its_loss_for_nothing);
  g_test_add_func ("/nudges/a-rewind-in-endless-regains-the-target",
                   test_a_rewind_in_endless_regains_the_target);
  g_test_add_func ("/nudges/a-later-level-tells-only-when-asked",
                   test_a_later_level_tells_only_when_asked);
  g_test_add_func ("/nudges/a-lost-game-gets-its-reason-before-a-jump",
                   test_a_lost_game_gets_its_reason_before_a_jump);
  g_test_add_func ("/nudges/par-is-followed-in-any-orientation",
                   test_par_is_followed_in_any_orientation);
  g_test_add_func ("/nudges/par-is-lost-only-by-proof", test_par_is_lost_only_by_proof);
  g_test_add_func ("/nudges/hints-pass-every-level", test_hints_pass_every_level);
  return g_test_run ();
}
