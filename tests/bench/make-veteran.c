/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills a data folder with ten years of daily results and 10,000 kept runs. */

#include "core/hop/pw-bank.h"
#include "model/share/pw-run-store.h"
#include "support.h"

#define N_RUNS 10000

static void
add_results (PwStorage *storage)
{
  g_autoptr (PwResults) results = pw_results_new (storage);

  for (int day = 1; day <= PW_BANK_SIZE; day++)
    {
      PwDaily daily = pw_bank_get (day);

      pw_results_add (results, &daily.solution, day, FALSE);
    }
}

static void
add_runs (PwStorage *storage)
{
  g_autoptr (PwRunStore) run_store = pw_run_store_new (storage);
  g_autoptr (GPtrArray) runs = pw_named_runs_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  PwPosition start = test_puzzle ("english");

  for (int i = 0; i < N_RUNS; i++)
    {
      PwSharedRun shared = { test_random_run (&start, rand), .target = PW_NO_HOLE };

      g_ptr_array_add (runs, pw_named_run_new (&shared, "A friend"));
    }
  pw_run_store_change (run_store, PW_CHANGE_ADD, runs);
  pw_run_store_flush (run_store);
}

int
main (int argc, char **argv)
{
  g_autoptr (PwStorage) storage = NULL;

  if (argc != 2)
    {
      g_printerr ("Usage: make-veteran FOLDER\n");
      return 2;
    }

  storage = pw_storage_new (argv[1]);
  add_results (storage);
  add_runs (storage);
  pw_storage_flush (storage);
  return 0;
}
