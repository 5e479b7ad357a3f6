/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random shapes and goals: whatever keeps them gives them back whole, and lets go of the rest. */

#include "core/read/pw-writer.h"
#include "fixture.h"
#include "model/pw-importer.h"

#define N_STORED 400 /* under the number of games that is kept */
#define N_PASTED 600
#define MOST_HOLES 14

/* The caller holds its board. */
static PwSharedRun
make_run (int most_holes, GRand *rand)
{
  for (;;)
    {
      g_autoptr (PwBoard) board = test_random_shape (most_holes, rand);
      PwPuzzle puzzle = test_random_puzzle (board, rand);

      if (pw_puzzle_is_playable (&puzzle) && puzzle.goal.kind != PW_GOAL_ANY_HOLE)
        {
          pw_board_ref (board);
          return (PwSharedRun){ puzzle, test_random_game (&puzzle, rand) };
        }
    }
}

static void
store (Fixture *fixture, const PwSharedRun *shared)
{
  g_autoptr (PwNamedRun) named = pw_named_run_new (shared, "");
  PwSavedGame saved = { pw_game_state_new_for_run (&shared->puzzle, &shared->run) };
  PwResult result = pw_result_new (&shared->puzzle, &shared->run, FALSE);

  pw_saved_games_put (pw_profile_get_games (fixture->profile), &saved);
  pw_results_add (pw_profile_get_results (fixture->profile), &result);
  pw_run_store_change_one (pw_profile_get_run_store (fixture->profile), PW_CHANGE_ADD, named);
}

static void
assert_stored (Fixture *fixture, const PwSharedRun *shared)
{
  g_autoptr (PwNamedRun) named = pw_named_run_new (shared, "");
  const PwGameState *game =
      pw_saved_games_find_own (pw_profile_get_games (fixture->profile), &shared->puzzle);
  const PwResult *best =
      pw_results_get_best (pw_profile_get_results (fixture->profile), &shared->puzzle);

  g_assert_true (pw_run_equal (&game->run, &shared->run));
  g_assert_true (pw_goal_equal (game->puzzle.goal, shared->puzzle.goal));
  g_assert_true (pw_goal_equal (game->goal, shared->puzzle.goal));
  g_assert_true (pw_run_equal (&best->run, &shared->run));
  g_assert_cmpuint (best->puzzle.goal.holes, ==, pw_goal_get_pattern (shared->puzzle.goal));
  g_assert_true (pw_run_store_has (pw_profile_get_run_store (fixture->profile), named));
}

static void
test_survive_storage (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GHashTableIter iter;
  gpointer code;

  while (g_hash_table_size (codes) < N_STORED)
    {
      g_auto (PwSharedRun) shared =
          make_run (g_rand_boolean (rand) ? MOST_HOLES : PW_MAX_HOLES, rand);
      g_autofree char *key = pw_puzzle_get_results_key (&shared.puzzle);

      if (g_hash_table_contains (codes, key))
        continue;
      g_hash_table_insert (codes, g_steal_pointer (&key), pw_code_encode (&shared));
      store (fixture, &shared);
    }

  fixture_settle (fixture);
  fixture_close (fixture);
  test_wait_for_boards_to_go ();
  fixture_open (fixture);
  fixture_load_everything (fixture);

  for (g_hash_table_iter_init (&iter, codes); g_hash_table_iter_next (&iter, NULL, &code);)
    {
      g_auto (PwSharedRun) shared = { 0 };

      g_assert_cmpint (pw_code_decode (code, &shared), ==, PW_CODE_VALID);
      assert_stored (fixture, &shared);
    }
}

static void
on_imported (GObject *model, GAsyncResult *result, gpointer paste)
{
  *(PwPaste **) paste = pw_importer_import_finish (result);
}

/* Each is opened, as a puzzle or as jumps, and left for the next. */
static void
test_pasted_ones_are_let_go (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  PwNavigation *navigation = pw_app_model_get_navigation (fixture->model);

  for (int i = 0; i < N_PASTED; i++)
    {
      g_auto (PwSharedRun) shared = make_run (MOST_HOLES, rand);
      char *text = i % 2 == 0 ? pw_write_letters (&shared.puzzle, &shared.run)
                              : pw_puzzle_print (&shared.puzzle);
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, g_free);
      g_autoptr (PwPaste) paste = NULL;
      const PwReading *reading;

      pw_importer_import (fixture->model, stream, on_imported, &paste);
      test_wait_until (paste != NULL);
      reading = pw_readings_get (paste->readings, 0);
      g_assert_true (pw_position_equal (&reading->puzzle.start, &shared.puzzle.start));
      g_assert_cmpuint (pw_goal_get_pattern (reading->puzzle.goal), ==,
                        pw_goal_get_pattern (shared.puzzle.goal));
      if (i % 2 == 0)
        g_assert_true (pw_run_equal (&reading->run, &shared.run));
      pw_navigation_pop (navigation);
    }

  fixture_settle (fixture);
  g_assert_cmpint (pw_board_count_unlisted (), <, N_PASTED / 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/shapes/survive-storage", test_survive_storage);
  fixture_add ("/shapes/pasted-ones-are-let-go", test_pasted_ones_are_let_go);
  return g_test_run ();
}
