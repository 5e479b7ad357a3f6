/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The data that released versions wrote. It must open for ever. */

#include "core/hop/pw-bank.h"
#include "fixture.h"

#include <glib/gstdio.h>

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

static void
check_classic_game (Fixture *fixture)
{
  const PwGameState *state = pw_game_get_state (fixture_game (fixture, PW_TABLE_CLASSIC));
  PwRun run = test_run ("english", "d2-d4 f3-d3 e1-e3 e4-e2");

  g_assert_true (pw_run_equal (&state->run, &run));
  g_assert_cmpint (state->n_played, ==, 3);
  g_assert_cmpint (state->undos_used, ==, 1);
  g_assert_cmpint (state->target, ==, test_hole (run.start.board, "d4"));
  g_assert_false (state->assisted || state->practice);
}

static void
check_dailies (Fixture *fixture)
{
  PwResults *results = pw_profile_get_results (fixture->profile);
  const PwGameState *state = pw_game_get_state (fixture_game (fixture, PW_TABLE_DAILY));
  PwRun run = test_run ("hop-hexagon:311/3313/.22.1/1131/2.2", "b3-d3 a1-c3");

  g_assert_true (pw_run_equal (&state->run, &run));
  g_assert_cmpint (state->daily, ==, 100);
  g_assert_cmpint (state->begun_on, ==, 100);

  g_assert_true (pw_results_has_daily_crown (results, 7, pw_bank_get (7).par));
  g_assert_true (pw_results_has_daily_crown (results, 99, pw_bank_get (99).par));
  g_assert_true (pw_results_get_best (results, NULL, 98)->assisted);
  g_assert_cmpint (pw_results_get_best (results, NULL, 90)->score.moves, ==, 10);
}

static void
check_race (Fixture *fixture)
{
  PwSavedGame saved = pw_play_get_setup (fixture_table (fixture, PW_TABLE_GUEST));
  PwRun rival = test_run (CROSS, "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4");

  g_assert_cmpstr (saved.title, ==, "Küçük haç \\ 1");
  g_assert_cmpint (saved.game.n_played, ==, 1);
  g_assert_true (saved.game.assisted && saved.game.practice);
  g_assert_true (saved.has_rival && saved.rival.assisted);
  g_assert_cmpstr (saved.rival.name, ==, "Işık <b>");
  g_assert_true (pw_run_equal (&saved.rival.run, &rival));
}

static void
check_results (Fixture *fixture)
{
  PwResults *results = pw_profile_get_results (fixture->profile);
  PwPosition english = test_puzzle ("english");
  PwPosition triangle = test_puzzle ("triangle-15");

  g_assert_true (pw_results_has_crown (results, &english, test_hole (english.board, "d4"), 18));
  g_assert_cmpint (pw_results_get_best (results, &triangle, 0)->score.left, ==, 3);
  g_assert_true (pw_results_get_best (results, &triangle, 0)->assisted);
}

static void
check_streak (Fixture *fixture)
{
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 2);
  g_assert_cmpint (pw_streak_get_longest (pw_profile_get_streak (fixture->profile)), ==, 4);
  g_assert_cmpint (pw_streak_count_days (pw_profile_get_streak (fixture->profile)), ==, 6);
}

static void
check_puzzles (Fixture *fixture)
{
  PwPuzzleStore *puzzle_store = pw_profile_get_puzzle_store (fixture->profile);
  PwEditor *editor = pw_profile_get_editor (fixture->profile);
  PwPosition star = test_puzzle ("hop-star:1/2211/2.2/1122/.");

  g_assert_cmpuint (pw_puzzle_store_count (puzzle_store), ==, 2);
  g_assert_true (pw_position_equal (&pw_puzzle_store_get (puzzle_store, 0)->start, &star));
  g_assert_cmpstr (pw_puzzle_store_get (puzzle_store, 0)->name, ==, "Yıldız");
  g_assert_cmpstr (pw_editor_get_draft (editor)->name, ==, "Yıldız 2");
  g_assert_cmpint (pw_editor_get_standing (editor), ==, PW_DRAFT_ALTERED);
  g_assert_cmpint (pw_editor_get_appraisal (editor).kind, ==, PW_APPRAISAL_STANDING_LINE);
}

static void
check_settings (Fixture *fixture)
{
  static const char *const keys[][2] = {
    { "at-guest-table", "true" },    { "hole-names", "true" },
    { "language", "'tr'" },          { "offer-classic-lesson", "false" },
    { "offer-hop-lesson", "false" }, { "overlay", "'colours'" },
    { "page", "'daily'" },           { "sound", "false" },
    { "style", "'dark'" },           { "window-height", "840" },
    { "window-maximized", "true" },  { "window-width", "720" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (fixture->settings, keys[i][0]);
      g_autofree char *text = g_variant_print (value, FALSE);

      g_assert_cmpstr (text, ==, keys[i][1]);
    }
}

static void
open_and_check (Fixture *fixture)
{
  fixture_reopen (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  check_classic_game (fixture);
  check_dailies (fixture);
  check_race (fixture);
  check_results (fixture);
  check_streak (fixture);
  check_puzzles (fixture);
  check_settings (fixture);
}

static void
test_opens (Fixture *fixture)
{
  fixture_install (fixture, "player-1.0");
  open_and_check (fixture);
  open_and_check (fixture);
}

static void
test_opens_without_gsettings (Fixture *fixture)
{
  fixture_install (fixture, "player-1.0");
  g_assert_no_errno (g_remove (fixture->settings_file));
  open_and_check (fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/released/1.0", test_opens);
  fixture_add ("/released/1.0-without-gsettings", test_opens_without_gsettings);
  return g_test_run ();
}
