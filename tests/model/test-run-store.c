/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/pw-text.h"
#include "fixture.h"
#include "model/pw-importer.h"
#include "model/share/pw-leaderboard.h"

#include <sys/resource.h>

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define WIN "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4"
#define MIRRORED_WIN "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
#define LOSS "d4-d6 d3-d1"

static PwRunStore *
get_run_store (Fixture *fixture)
{
  return pw_profile_get_run_store (fixture->profile);
}

static void
on_settled (GObject *run_store, GAsyncResult *result, gpointer is_settled)
{
  *(gboolean *) is_settled = TRUE;
}

static void
settle (Fixture *fixture)
{
  gboolean is_settled = FALSE;

  pw_run_store_settle (get_run_store (fixture), on_settled, &is_settled);
  test_wait_until (is_settled);
}

static PwNamedRun *
new_entry (const char *puzzle, const char *jumps, const char *name)
{
  PwSharedRun shared = test_shared_run (test_run (puzzle, jumps));

  return pw_named_run_new (&shared, name);
}

static void
change (Fixture *fixture, PwChangeKind kind, const char *jumps, const char *name)
{
  g_autoptr (PwNamedRun) run = new_entry (CROSS, jumps, name);

  pw_run_store_change_one (get_run_store (fixture), kind, run);
}

static void
rename_run (Fixture *fixture, const char *jumps, const char *name, const char *new_name)
{
  g_autoptr (PwNamedRun) run = new_entry (CROSS, jumps, name);

  pw_run_store_rename (get_run_store (fixture), run, new_name);
}

static PwLeaderboard *
open_leaderboard (Fixture *fixture, const char *puzzle)
{
  g_autoptr (PwNamedRun) run = new_entry (puzzle, "", "");

  settle (fixture);
  return pw_leaderboard_new (get_run_store (fixture), pw_profile_get_results (fixture->profile),
                             run);
}

/* Each row as its place and name, with a star for the player's own. */
static void
assert_rows (Fixture *fixture, const char *expected)
{
  g_autoptr (PwLeaderboard) leaderboard = open_leaderboard (fixture, CROSS);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (leaderboard)); i++)
    {
      g_autoptr (PwNamedRun) run = g_list_model_get_item (G_LIST_MODEL (leaderboard), i);

      g_string_append_printf (rows, "%s%u:%s%s", i > 0 ? " " : "",
                              pw_leaderboard_get_place (leaderboard, run),
                              pw_named_run_get_name (run),
                              run == pw_leaderboard_get_own (leaderboard, NULL) ? "*" : "");
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

static GPtrArray *
make_random_runs (const char *puzzle, guint n_runs)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  PwPosition start = test_position (puzzle);
  GPtrArray *runs = pw_named_runs_new ();

  while (runs->len < n_runs)
    g_ptr_array_add (
        runs, pw_named_run_new (&(PwSharedRun){ { start }, test_random_run (&start, rand) }, ""));
  return runs;
}

static void
test_ranks_by_replayed_score (Fixture *fixture)
{
  change (fixture, PW_CHANGE_ADD, "d3-b3 d5-d3 e3-c3 b3-d3", "Unfinished");
  change (fixture, PW_CHANGE_ADD, LOSS, "Cem");
  change (fixture, PW_CHANGE_ADD, "", "Puzzle");
  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  change (fixture, PW_CHANGE_ADD, MIRRORED_WIN, "Bo");
  assert_rows (fixture, "1:Ada 1:Bo 3:Unfinished 4:Cem");
}

static void
test_keeps_changes_across_restarts (Fixture *fixture)
{
  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  change (fixture, PW_CHANGE_ADD, LOSS, "Cem");
  fixture_reopen (fixture);

  /* These are asked for before the file is read, and the app quits before they are made. */
  rename_run (fixture, WIN, "Ada", "<b>Işık\n\\");
  change (fixture, PW_CHANGE_REMOVE, LOSS, "Cem");
  rename_run (fixture, LOSS, "Cem", "Gone");
  change (fixture, PW_CHANGE_ADD, MIRRORED_WIN, "Bo");
  fixture_reopen (fixture);

  assert_rows (fixture, "1:<b>Işık \\ 1:Bo");
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
}

static void
test_counts_a_code_once_for_each_person (Fixture *fixture)
{
  change (fixture, PW_CHANGE_ADD, WIN, "");
  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  change (fixture, PW_CHANGE_ADD, WIN, "");
  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  assert_rows (fixture, "1:Ada");

  change (fixture, PW_CHANGE_ADD, WIN, "Bo");
  rename_run (fixture, WIN, "", "Cem");
  fixture_reopen (fixture);
  assert_rows (fixture, "1:Ada 1:Bo 1:Cem");

  rename_run (fixture, WIN, "Bo", "Bora");
  change (fixture, PW_CHANGE_REMOVE, WIN, "Ada");
  assert_rows (fixture, "1:Bora 1:Cem");
}

static void
test_seats_the_players_best (Fixture *fixture)
{
  PwRun loss = test_run (CROSS, LOSS);
  PwRun win = test_run (CROSS, WIN);

  change (fixture, PW_CHANGE_ADD, MIRRORED_WIN, "Bo");
  fixture_add_result (fixture, &loss, 0, FALSE);
  assert_rows (fixture, "1:Bo 2:*");

  fixture_add_result (fixture, &win, 0, FALSE);
  assert_rows (fixture, "1:* 1:Bo");

  change (fixture, PW_CHANGE_ADD, WIN, "");
  assert_rows (fixture, "1:Bo 1:*");

  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  assert_rows (fixture, "1:* 1:Bo 1:Ada");
}

static void
test_lists_puzzles_newest_first (Fixture *fixture)
{
  GListModel *puzzles = G_LIST_MODEL (get_run_store (fixture));
  g_autoptr (PwNamedRun) daily =
      pw_named_run_new (&(PwSharedRun){ pw_puzzle_new_daily (7), pw_bank_get (7).solution }, "");
  g_autoptr (PwNamedRun) first = NULL;
  g_autoptr (PwNamedRun) second = NULL;

  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  pw_run_store_change_one (get_run_store (fixture), PW_CHANGE_ADD, daily);
  change (fixture, PW_CHANGE_ADD, LOSS, "Cem");
  settle (fixture);

  first = g_list_model_get_item (puzzles, 0);
  second = g_list_model_get_item (puzzles, 1);
  g_assert_cmpuint (g_list_model_get_n_items (puzzles), ==, 2);
  g_assert_cmpstr (pw_named_run_get_name (first), ==, "Ada");
  g_assert_true (second == daily);
  g_assert_true (pw_named_run_is_crowned (daily));
}

static void
test_histogram_holds_every_finished_run (Fixture *fixture)
{
  g_autoptr (GPtrArray) runs = make_random_runs ("triangle-15", 2000);
  g_autoptr (PwLeaderboard) leaderboard = open_leaderboard (fixture, "triangle-15");
  const PwSharedRun *own = pw_named_run_get_shared (runs->pdata[0]);
  int own_left = pw_named_run_get_score (runs->pdata[0])->left;
  PwBar bars[PW_MAX_BARS];
  GPtrArray *kept;
  guint total = 0;

  pw_run_store_change (get_run_store (fixture), PW_CHANGE_ADD, runs);
  fixture_add_result (fixture, &own->run, 0, FALSE);
  settle (fixture);
  kept = pw_run_store_get_ranking (get_run_store (fixture), &own->puzzle);

  g_assert_cmpint (pw_leaderboard_list_bars (leaderboard, bars), ==, PW_MAX_BARS);
  g_assert_true (bars[0].is_win && bars[PW_MAX_BARS - 1].or_more);
  g_assert_cmpint (own_left, >, 1);
  for (const PwBar *bar = bars; bar < bars + PW_MAX_BARS; bar++)
    {
      int most = bar->or_more ? G_MAXINT : bar->amount;
      int count = 0;

      for (guint i = 0; i < kept->len; i++)
        {
          const PwScore *score = pw_named_run_get_score (kept->pdata[i]);
          int amount = bar->is_win ? score->moves : score->left;

          count += (score->left == 1) == bar->is_win && amount >= bar->amount && amount <= most;
        }
      g_assert_cmpint (bar->count, ==, count);
      g_assert_cmpint (bar->has_own, ==,
                       !bar->is_win && own_left >= bar->amount && own_left <= most);
      total += count;
    }
  g_assert_cmpuint (total, ==, kept->len);
}

static void
test_drops_the_oldest_past_the_limit (Fixture *fixture)
{
  g_autoptr (GPtrArray) runs = make_random_runs ("french", PW_MAX_KEPT_RUNS - 1);
  int n_overflows = 0;

  test_count_signal (get_run_store (fixture), "overflowed", &n_overflows);
  change (fixture, PW_CHANGE_ADD, WIN, "Oldest");
  pw_run_store_change (get_run_store (fixture), PW_CHANGE_ADD, runs);
  assert_rows (fixture, "1:Oldest");
  g_assert_cmpint (n_overflows, ==, 0);

  change (fixture, PW_CHANGE_ADD, LOSS, "Newest");
  assert_rows (fixture, "1:Newest");
  g_assert_cmpint (n_overflows, ==, 1);
}

static void
on_imported (GObject *model, GAsyncResult *result, gpointer paste)
{
  *(PwPaste **) paste = pw_importer_import_finish (result);
}

/* As many different codes as a text can hold. */
static void
test_a_huge_paste_fits_in_memory (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (PwPaste) paste = NULL;
  PwPosition start = test_position ("hexagon-37");
  struct rlimit before;

  if (g_getenv ("LSAN_OPTIONS") != NULL)
    {
      g_test_skip ("ASan needs more memory than the cap");
      return;
    }

  while (text->len < PW_MAX_INPUT_SIZE - PW_CODE_MAX_LENGTH)
    {
      PwSharedRun shared = test_shared_run (test_random_run (&start, rand));
      g_autofree char *code = NULL;

      shared.run.n_jumps = MIN (shared.run.n_jumps, 10);
      code = pw_code_encode (&shared);
      g_string_append_printf (text, "%s\n", code);
    }
  stream = g_memory_input_stream_new_from_data (text->str, (gssize) text->len, NULL);

  g_assert_no_errno (getrlimit (RLIMIT_DATA, &before));
  g_assert_no_errno (setrlimit (RLIMIT_DATA, &(struct rlimit){ 256 << 20, before.rlim_max }));
  pw_importer_import (fixture->model, stream, on_imported, &paste);
  test_wait_until (paste != NULL);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_no_errno (setrlimit (RLIMIT_DATA, &before));

  g_assert_cmpuint (paste->n_dropped, >, 400000);
  g_assert_cmpuint (pw_run_store_count_runs (get_run_store (fixture), &(PwPuzzle){ start }), ==,
                    PW_MAX_KEPT_RUNS);
}

static void
test_reads_only_when_asked_and_recovers (Fixture *fixture)
{
  g_autoptr (GBytes) whole = NULL;
  g_autoptr (GBytes) cut = NULL;
  g_autoptr (GBytes) aside = NULL;

  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  change (fixture, PW_CHANGE_ADD, LOSS, "Cem");
  fixture_close (fixture);
  whole = fixture_read (fixture, "runs.journal");
  cut = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) - 20);
  fixture_write (fixture, "runs.journal", cut);

  fixture_open (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  assert_rows (fixture, "1:Ada 2:Cem");
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_DAMAGED);
  aside = fixture_read (fixture, "runs.journal.damaged-1");
  g_assert_true (g_bytes_equal (aside, cut));
}

static void
test_leaves_a_newer_file_alone (Fixture *fixture)
{
  g_autoptr (GBytes) newer = test_make_file ("runs", 3, "");
  g_autoptr (GBytes) after = NULL;

  fixture_write (fixture, "runs.journal", newer);
  change (fixture, PW_CHANGE_ADD, WIN, "Ada");
  assert_rows (fixture, "1:Ada");
  g_assert_cmpint (fixture_settle (fixture), ==, PW_TROUBLE_NEWER);
  after = fixture_read (fixture, "runs.journal");
  g_assert_true (g_bytes_equal (after, newer));
}

static void
test_opens_the_runs_of_release_1_0 (Fixture *fixture)
{
  fixture_install (fixture, "player-1.0");
  fixture_open (fixture);
  assert_rows (fixture, "1:Işık <b> 2:");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (get_run_store (fixture))), ==, 2);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/run-store/ranking", test_ranks_by_replayed_score);
  fixture_add ("/run-store/restarts", test_keeps_changes_across_restarts);
  fixture_add ("/run-store/duplicates", test_counts_a_code_once_for_each_person);
  fixture_add ("/run-store/own-best", test_seats_the_players_best);
  fixture_add ("/run-store/puzzles", test_lists_puzzles_newest_first);
  fixture_add ("/run-store/histogram", test_histogram_holds_every_finished_run);
  fixture_add ("/run-store/limit", test_drops_the_oldest_past_the_limit);
  fixture_add ("/run-store/huge-paste", test_a_huge_paste_fits_in_memory);
  fixture_add ("/run-store/lazy-and-damaged", test_reads_only_when_asked_and_recovers);
  fixture_add ("/run-store/newer", test_leaves_a_newer_file_alone);
  fixture_add ("/run-store/released-1.0", test_opens_the_runs_of_release_1_0);
  return g_test_run ();
}
