/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills a data folder with ten years of daily results and tries, 500 games in progress, as many
 * finished ones, and 10,000 kept runs. */

#include "core/hop/pw-bank.h"
#include "model/pw-results.h"
#include "model/pw-saved-games.h"
#include "model/pw-tries.h"
#include "model/share/pw-run-store.h"
#include "support.h"

#define N_RUNS 10000

static void
add_results (PwResults *results, PwTries *tries)
{
  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      PwPuzzle puzzle = pw_puzzle_new_daily (day);
      PwDaily daily = pw_bank_get (day);
      PwResult result = pw_result_new (&puzzle, &daily.solution, FALSE);

      result.try_number = pw_tries_add (tries, &puzzle, 0);
      pw_results_add (results, &result);
    }
}

static void
add_games (PwSavedGames *games, GRand *rand)
{
  PwPosition start = test_position ("english");

  for (int i = 0; i < PW_MAX_SAVED_GAMES; i++)
    {
      PwRun opening = test_random_run (&start, rand);
      PwPuzzle pattern = { pw_run_position_after (&opening, 5) };
      PwPuzzle daily = pw_puzzle_new_daily (PW_BANK_SIZE - i);
      PwDaily board = pw_bank_get (daily.daily);
      PwRun run = test_random_run (&pattern.start, rand);
      PwSavedGame unfinished = { pw_game_state_new_for_run (&pattern, &run) };
      PwSavedGame finished = { pw_game_state_new_for_run (&daily, &board.solution) };

      unfinished.game.n_played--;
      pw_saved_games_put (games, &unfinished);
      pw_saved_games_put (games, &finished);
    }
}

static void
add_runs (PwRunStore *store, GRand *rand)
{
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();
  PwPosition start = test_position ("english");

  for (int i = 0; i < N_RUNS; i++)
    {
      PwSharedRun shared = test_shared_run (test_random_run (&start, rand));

      g_ptr_array_add (runs, pw_named_run_new (&shared, "A friend"));
    }
  pw_run_store_change (store, PW_CHANGE_ADD, runs);
  pw_run_store_flush (store);
}

static void
fill (const char *path)
{
  g_autoptr (PwFolder) folder = pw_folder_new_on_disk (path);
  g_autoptr (PwStorage) storage = pw_storage_new (folder, &pw_system_timer);
  g_autoptr (PwResults) results = pw_results_new (storage);
  g_autoptr (PwTries) tries = pw_tries_new (storage);
  g_autoptr (PwSavedGames) games = pw_saved_games_new (storage);
  g_autoptr (PwRunStore) runs = pw_run_store_new (storage);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  add_results (results, tries);
  add_games (games, rand);
  add_runs (runs, rand);
  pw_storage_flush (storage);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    {
      g_printerr ("Usage: make-veteran FOLDER\n");
      return 2;
    }

  fill (argv[1]);
  return 0;
}
