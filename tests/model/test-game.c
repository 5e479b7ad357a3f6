/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#define OPENING "d6-d4 f5-d5 e7-e5 e4-e6 e2-e4 g3-e3 d3-f3 g5-g3-e3 c5-e5 a5-c5 b3-d3"

static PwGame *
new_game (const char *puzzle, const char *jumps)
{
  PwRun run = test_run (puzzle, jumps);
  PwGame *game = pw_game_new_at (&run.start);

  test_play (game, &run);
  return game;
}

static PwHole
hole (PwGame *game, const char *name)
{
  return test_hole (pw_game_get_board (game), name);
}

static void
test_selection (void)
{
  g_autoptr (PwGame) game = new_game ("english", "");
  int n_refusals = 0;
  int n_jumps = 0;

  test_count_signal (game, "refused", &n_refusals);
  test_count_signal (game, "jumped", &n_jumps);

  pw_game_activate (game, hole (game, "d2"));
  g_assert_true (pw_game_get_landings (game) == pw_holes_of (hole (game, "d4")));
  pw_game_activate (game, hole (game, "d2"));
  g_assert_cmpint (pw_game_get_selection (game), ==, PW_NO_HOLE);
  g_assert_true (pw_game_get_landings (game) == 0);

  pw_game_activate (game, hole (game, "d4"));
  pw_game_activate (game, PW_NO_HOLE);
  g_assert_cmpint (n_refusals, ==, 0);

  pw_game_activate (game, hole (game, "d2"));
  pw_game_activate (game, hole (game, "a3"));
  g_assert_cmpint (n_refusals, ==, 1);
  g_assert_cmpint (pw_game_get_selection (game), ==, PW_NO_HOLE);

  pw_game_activate (game, hole (game, "d2"));
  pw_game_activate (game, hole (game, "b4"));
  g_assert_cmpint (pw_game_get_selection (game), ==, hole (game, "b4"));
  pw_game_activate (game, hole (game, "d4"));
  g_assert_cmpint (n_jumps, ==, 1);
  g_assert_cmpint (pw_game_get_last_step (game)->jump.from, ==, hole (game, "b4"));
  g_assert_cmpint (pw_game_get_selection (game), ==, PW_NO_HOLE);
}

static void
test_illegal_jump (void)
{
  g_autoptr (PwGame) game = new_game ("english", "d2-d4");
  int n_changes = 0;

  pw_game_undo (game);
  test_count_signal (game, "changed", &n_changes);
  g_assert_false (pw_game_jump (game, hole (game, "d1"), hole (game, "d3")));
  g_assert_false (pw_game_jump (game, PW_NO_HOLE, hole (game, "d4")));
  g_assert_cmpint (n_changes, ==, 0);
  g_assert_true (pw_game_can_redo (game));
}

static void
test_eleventh_undo (void)
{
  g_autoptr (PwGame) game = new_game ("english", OPENING);

  for (int left = PW_UNDO_LIMIT; left > 0; left--)
    {
      g_assert_cmpint (pw_game_get_undos_left (game), ==, left);
      g_assert_true (pw_game_undo (game));
    }
  g_assert_false (pw_game_undo (game));
  g_assert_cmpint (pw_game_get_state (game)->n_played, ==, 2);
  g_assert_false (pw_game_get_state (game)->assisted);

  pw_game_restart (game);
  g_assert_false (pw_game_undo (game) || pw_game_redo (game));
  g_assert_cmpint (pw_game_get_undos_left (game), ==, PW_UNDO_LIMIT);
}

static void
test_redo (void)
{
  g_autoptr (PwGame) game = new_game ("english", "d2-d4 f3-d3 e1-e3");

  pw_game_undo (game);
  pw_game_undo (game);
  g_assert_true (pw_game_redo (game));
  g_assert_cmpint (pw_game_get_undos_left (game), ==, PW_UNDO_LIMIT - 2);

  g_assert_true (pw_game_jump (game, hole (game, "f5"), hole (game, "f3")));
  g_assert_false (pw_game_redo (game));
}

static void
test_practice (void)
{
  g_autoptr (PwGame) game = new_game ("english", OPENING);

  for (int i = 0; i < PW_UNDO_LIMIT; i++)
    pw_game_undo (game);
  pw_game_set_practice (game, TRUE);
  g_assert_true (pw_game_undo (game) && pw_game_undo (game));
  g_assert_cmpint (pw_game_get_undos_left (game), ==, 0);

  pw_game_set_practice (game, FALSE);
  g_assert_true (pw_game_get_state (game)->assisted);
  g_assert_true (pw_game_redo (game));
  g_assert_false (pw_game_undo (game));
}

static void
test_assisted (void)
{
  g_autoptr (PwGame) game = new_game ("english", "");
  const PwGameState *state = pw_game_get_state (game);

  pw_game_set_practice (game, TRUE);
  pw_game_set_practice (game, FALSE);
  test_play_one (game);
  g_assert_false (state->assisted);

  pw_game_rewind (game, 0);
  g_assert_true (state->assisted);
  g_assert_cmpint (pw_game_get_undos_left (game), ==, PW_UNDO_LIMIT);

  pw_game_set_practice (game, TRUE);
  pw_game_restart (game);
  g_assert_true (state->practice && !state->assisted);
  test_play_one (game);
  g_assert_true (state->assisted);
}

static void
test_preview (void)
{
  g_autoptr (PwGame) game = new_game ("hop-hexagon:1.2/..2./12.11/.12./.1.", "");
  PwHoles preview;

  g_assert_true (pw_game_preview_pops (game, hole (game, "c3")) == 0);
  pw_game_select (game, hole (game, "a3"));
  preview = pw_game_preview_pops (game, hole (game, "c3"));
  g_assert_cmpint (pw_holes_count (preview), ==, 5);
  g_assert_cmpint (pw_game_get_state (game)->n_played, ==, 0);

  pw_game_activate (game, hole (game, "c3"));
  g_assert_true (pw_game_get_last_step (game)->pops.all == preview);
}

static void
test_undo_restores (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 20 * pw_board_count (); i++)
    {
      PwPosition start = test_random_start (pw_board_get (i % pw_board_count ()), rand);
      PwRun run = test_random_run (&start, rand);
      g_autoptr (PwGame) game = pw_game_new_at (&start);

      pw_game_set_practice (game, TRUE);
      for (int n = 0; n < run.n_jumps; n++)
        {
          PwPosition before = *pw_game_get_position (game);
          PwPosition after = pw_run_position_after (&run, n + 1);

          g_assert_true (pw_game_jump (game, run.jumps[n].from, run.jumps[n].to));
          g_assert_true (pw_game_undo (game));
          g_assert_true (pw_position_equal (pw_game_get_position (game), &before));
          g_assert_true (pw_position_equal (&pw_game_get_last_step (game)->before, &before));
          g_assert_true (pw_game_redo (game));
          g_assert_true (pw_position_equal (pw_game_get_position (game), &after));
        }

      g_assert_true (pw_game_is_over (game));
      while (pw_game_undo (game))
        ;
      g_assert_true (pw_position_equal (pw_game_get_position (game), &start));
    }
}

static void
test_properties (void)
{
  g_autoptr (PwGame) game = new_game ("english", TEST_DEAD_END);
  int n_undos_left = 0, n_over = 0;
  gboolean is_over;
  int undos_left;

  test_count_signal (game, "notify::undos-left", &n_undos_left);
  test_count_signal (game, "notify::over", &n_over);
  pw_game_undo (game);
  pw_game_undo (game);
  pw_game_redo (game);
  g_object_get (game, "undos-left", &undos_left, "over", &is_over, NULL);
  g_assert_true (undos_left == PW_UNDO_LIMIT - 2 && !is_over);
  g_assert_true (n_undos_left == 2 && n_over == 1);

  pw_game_set_practice (game, TRUE);
  pw_game_undo (game);
  test_play_out (game);
  g_object_get (game, "undos-left", &undos_left, "over", &is_over, NULL);
  g_assert_true (undos_left == -1 && is_over);
  g_assert_true (n_undos_left == 3 && n_over == 2);
}

static void
test_backwards (void)
{
  g_autoptr (PwGame) game = new_game ("english", "d2-d4");
  PwPosition start = test_position ("english");
  int n_undone = 0;
  int n_unplayed = 0;

  test_count_signal (game, "undone", &n_undone);
  test_count_signal (game, "unplayed", &n_unplayed);
  pw_game_set_backwards (game, TRUE);
  g_assert_false (pw_game_select (game, hole (game, "d5")));
  g_assert_false (pw_game_jump (game, hole (game, "d3"), hole (game, "d1")));
  g_assert_true (pw_game_get_landings_of (game, hole (game, "d1"))
                 == pw_holes_of (hole (game, "d3")));

  pw_game_activate (game, hole (game, "d4"));
  pw_game_activate (game, hole (game, "d2"));
  g_assert_true (pw_position_equal (pw_game_get_position (game), &start));
  g_assert_true (pw_position_equal (&pw_game_get_state (game)->puzzle.start, &start));
  g_assert_cmpint (pw_game_get_last_step (game)->jump.from, ==, hole (game, "d2"));
  g_assert_true (n_undone == 1 && n_unplayed == 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/selection", test_selection);
  g_test_add_func ("/game/illegal-jump", test_illegal_jump);
  g_test_add_func ("/game/eleventh-undo", test_eleventh_undo);
  g_test_add_func ("/game/redo", test_redo);
  g_test_add_func ("/game/practice", test_practice);
  g_test_add_func ("/game/assisted", test_assisted);
  g_test_add_func ("/game/preview", test_preview);
  g_test_add_func ("/game/undo-restores", test_undo_restores);
  g_test_add_func ("/game/properties", test_properties);
  g_test_add_func ("/game/backwards", test_backwards);
  return g_test_run ();
}
