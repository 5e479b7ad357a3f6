/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "core/share/pw-code.h"
#include "fixture.h"
#include "model/pw-outcome.h"

#include <string.h>

/* Two pegs, which end in d4 or in a4. */
#define PAIR "english:.../.../......./.xx..../......./.../..."
#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."

static PwOutcome
play (Fixture *fixture, const char *puzzle, const char *jumps)
{
  PwRun run = test_run (puzzle, jumps);
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, puzzle);

  test_play (game, &run);
  test_play_out (game);
  return pw_outcome_of (fixture_play (fixture, PW_PLACE_CLASSIC));
}

static const PwResult *
get_best (Fixture *fixture, const char *puzzle)
{
  PwPosition start = test_position (puzzle);

  return pw_results_get_best (pw_profile_get_results (fixture->profile), &(PwPuzzle){ start });
}

static PwOutcome
follow_hints (Fixture *fixture, PwPlace place)
{
  PwPlay *play = fixture_play (fixture, place);

  while (!pw_game_is_over (pw_play_get_game (play)))
    test_follow_hint (pw_play_get_game (play), pw_play_get_coach (play));
  return pw_outcome_of (play);
}

static void
test_resume (Fixture *fixture)
{
  PwGame *game = fixture_game (fixture, PW_PLACE_CLASSIC);
  PwRun run = test_run ("english", "d2-d4 f3-d3 e1-e3");

  test_play (game, &run);
  pw_game_undo (game);
  fixture_reopen (fixture);

  game = fixture_game (fixture, PW_PLACE_CLASSIC);
  g_assert_true (pw_run_equal (&pw_game_get_state (game)->run, &run));
  g_assert_cmpint (pw_game_get_state (game)->n_played, ==, 2);
  g_assert_cmpint (pw_game_get_undos_left (game), ==, PW_UNDO_LIMIT - 1);
  g_assert_true (pw_game_redo (game));
}

static void
test_resume_any_daily_of_a_code (Fixture *fixture)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (PW_CODE_MAX_DAILY);
  PwSavedGame saved = pw_saved_game_new (&puzzle);

  fixture_start (fixture, PW_PLACE_GUEST, &saved);
  test_play_out (fixture_game (fixture, PW_PLACE_GUEST));
  fixture_reopen (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_true (pw_game_is_over (fixture_game (fixture, PW_PLACE_GUEST)));
}

static void
test_resume_with_any_names (Fixture *fixture)
{
  PwPuzzle puzzle = pw_puzzle_new_daily (1);
  PwSavedGame saved = pw_saved_game_new (&puzzle);

  saved.has_rival = TRUE;
  saved.rival.run = pw_bank_get (1).solution;
  memset (saved.rival.name, 0xff, sizeof saved.rival.name - 1);
  memset (saved.title, 0xff, sizeof saved.title - 1);
  saved.title[0] = '\n';
  fixture_start (fixture, PW_PLACE_GUEST, &saved);

  fixture_reopen (fixture);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  saved = *pw_play_get_saved (fixture_play (fixture, PW_PLACE_GUEST));
  g_assert_true (saved.has_rival && g_utf8_validate (saved.rival.name, -1, NULL));
  g_assert_true (saved.title[0] == '\n');
}

static void
test_bests (Fixture *fixture)
{
  g_assert_false (play (fixture, "english", TEST_DEAD_END).is_new_best);
  g_assert_true (play (fixture, "english", "").is_new_best);
  g_assert_true (play (fixture, "english", TEST_BERGHOLT).is_new_best);
  g_assert_false (play (fixture, "english", TEST_BERGHOLT).is_new_best);
  g_assert_false (play (fixture, "english", TEST_DEAD_END).is_new_best);
  play (fixture, "triangle-15", "");
  test_play_one (fixture_set_up (fixture, PW_PLACE_CLASSIC, "english@c3"));

  fixture_reopen (fixture);
  g_assert_cmpint (get_best (fixture, "english")->score.left, ==, 1);
  g_assert_cmpint (get_best (fixture, "english")->score.moves, ==, 18);
  g_assert_cmpint (get_best (fixture, "triangle-15")->score.left, ==, 3);
  g_assert_null (get_best (fixture, "triangle-15@a2"));
  g_assert_null (get_best (fixture, "english@c3"));
}

static void
test_replays_never_lower_a_best (Fixture *fixture)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  PwGame *game = fixture_game (fixture, PW_PLACE_DAILY);
  PwScore best = { .distance = G_MAXINT };

  for (int i = 0; i < 60; i++)
    {
      PwRun run = test_random_run (&pw_game_get_state (game)->run.start, rand);
      PwScore score = test_score (&run);
      const PwResult *kept;

      pw_game_restart (game);
      if (g_rand_boolean (rand))
        pw_game_mark_assisted (game);
      test_play (game, &run);
      if (pw_puzzle_rank (&pw_game_get_state (game)->puzzle, &score, &best) < 0)
        best = score;

      kept = fixture_get_best_of_day (fixture, TEST_DAY);
      g_assert_cmpint (pw_puzzle_rank (&pw_game_get_state (game)->puzzle, &kept->score, &best), ==,
                       0);
    }
}

static void
test_endings (Fixture *fixture)
{
  PwOutcome outcome = play (fixture, "english", TEST_BERGHOLT);
  PwGame *game = fixture_game (fixture, PW_PLACE_CLASSIC);

  g_assert_cmpint (outcome.ending, ==, PW_ENDING_PERFECT);
  g_assert_true (outcome.is_crowned);

  pw_game_undo (game);
  g_assert_true (pw_game_jump (game, test_hole (pw_game_get_board (game), "c4"),
                               test_hole (pw_game_get_board (game), "a4")));
  outcome = pw_outcome_of (fixture_play (fixture, PW_PLACE_CLASSIC));
  g_assert_cmpint (outcome.ending, ==, PW_ENDING_WIN);
  g_assert_false (outcome.is_crowned);

  g_assert_cmpint (play (fixture, "english", TEST_DEAD_END).ending, ==, PW_ENDING_PEGS_LEFT);
}

static void
test_crowns (Fixture *fixture)
{
  PwResults *results = pw_profile_get_results (fixture->profile);
  PwPosition mirrored = test_position ("english:.../.../......./....xx./......./.../...");
  PwHole centre = test_hole (mirrored.board, "d4");
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, PAIR);
  PwRun run = test_run (PAIR, "b4-d4");

  pw_game_mark_assisted (game);
  test_play (game, &run);
  g_assert_false (pw_outcome_of (fixture_play (fixture, PW_PLACE_CLASSIC)).is_crowned);
  g_assert_true (pw_results_has_pass (results, TEST_FINISH_IN (&mirrored, centre)));
  g_assert_false (pw_results_has_crown (results, TEST_FINISH_IN (&mirrored, centre), 1));

  g_assert_true (play (fixture, PAIR, "b4-d4").is_crowned);
  g_assert_true (pw_results_has_crown (results, TEST_FINISH_IN (&mirrored, centre), 1));
  g_assert_false (pw_results_has_crown (results, TEST_FINISH_IN (&mirrored, centre), 0));
  g_assert_false (
      pw_results_has_pass (results, TEST_FINISH_IN (&mirrored, test_hole (mirrored.board, "g4"))));
  g_assert_false (get_best (fixture, PAIR)->assisted);
}

static void
test_daily_crown (Fixture *fixture)
{
  PwResults *results = pw_profile_get_results (fixture->profile);
  PwGame *game = fixture_game (fixture, PW_PLACE_DAILY);
  PwDaily daily = pw_bank_get (TEST_DAY);
  PwPuzzle puzzle = pw_puzzle_new_daily (TEST_DAY);
  PwOutcome outcome = follow_hints (fixture, PW_PLACE_DAILY);

  g_assert_cmpint (outcome.ending, ==, PW_ENDING_WIN);
  g_assert_cmpint (outcome.result.score.moves, ==, daily.par);
  g_assert_false (outcome.is_crowned || pw_results_has_crown (results, &puzzle, daily.par));

  fixture_set_day (fixture, TEST_DAY + 1);
  pw_game_restart (game);
  test_play (game, &daily.solution);
  g_assert_true (pw_outcome_of (fixture_play (fixture, PW_PLACE_DAILY)).is_crowned);
  g_assert_true (pw_results_has_crown (results, &puzzle, daily.par));
  g_assert_false (pw_results_has_crown (results, &puzzle, daily.par - 1));
}

static void
test_two_is_the_best (Fixture *fixture)
{
  static const char *const puzzles[] = { "think-and-jump@d4", "french@d4" };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, puzzles[i]);
      PwOutcome outcome = follow_hints (fixture, PW_PLACE_CLASSIC);

      g_assert_cmpint (pw_game_get_target (game), ==, PW_NO_HOLE);
      g_assert_cmpint (outcome.result.score.left, ==, 2);
      g_assert_cmpint (outcome.ending, ==, PW_ENDING_BEST_POSSIBLE);
      g_assert_cmpint (play (fixture, puzzles[i], "").ending, ==, PW_ENDING_PEGS_LEFT);
    }
}

/* What a full disk leaves when the last jump was saved and its result was not. */
static void
test_result_is_made_good (Fixture *fixture)
{
  static const char *const lost[] = { "results.journal",  "results.journal.backup",
                                      "streak.journal",   "streak.journal.backup",
                                      "settings.journal", "settings.journal.backup" };

  test_play_out (fixture_game (fixture, PW_PLACE_DAILY));
  fixture_close (fixture);
  test_remove_tree (fixture->settings_file);
  for (gsize i = 0; i < G_N_ELEMENTS (lost); i++)
    fixture_write (fixture, lost[i], NULL);

  fixture_set_day (fixture, TEST_DAY + 1);
  fixture_open (fixture);
  g_assert_nonnull (fixture_get_best_of_day (fixture, TEST_DAY));
  g_assert_cmpint (pw_profile_count_streak (fixture->profile), ==, 1);
}

static void
test_launch_writes_nothing (Fixture *fixture)
{
  g_autoptr (TestDisk) disk = test_disk_new ();

  /* Unlike a fixture in memory, this one keeps its settings, so there are none to restore. */
  fixture_close (fixture);
  fixture->disk = disk;
  fixture_install (fixture, "player-1.0");
  fixture_open (fixture);
  fixture_load_everything (fixture);
  fixture_close (fixture);
  fixture->disk->n_written = 0;

  fixture_open (fixture);
  fixture_load_everything (fixture);
  fixture_settle (fixture);
  g_assert_cmpuint (fixture->disk->n_written, ==, 0);
  fixture_close (fixture);
}

static void
test_a_miss_does_not_outrank_the_target (Fixture *fixture)
{
  PwPosition start = test_position (CROSS);
  PwSavedGame saved = pw_saved_game_new (TEST_FINISH_IN (&start, test_hole (start.board, "d4")));
  PwPlay *play = fixture_play (fixture, PW_PLACE_CLASSIC);
  PwRun miss = test_run (CROSS, "d3-b3 d5-d3 e3-c3 b3-d3-d1");
  PwRun hit = test_run (CROSS, "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4");

  pw_play_start (play, &saved);
  test_play (pw_play_get_game (play), &miss);
  g_assert_true (pw_outcome_of (play).is_off_target);

  pw_play_start (play, &saved);
  test_play (pw_play_get_game (play), &hit);
  g_assert_false (pw_outcome_of (play).is_off_target);
  g_assert_cmpint (pw_outcome_of (play).best->score.moves, ==, 5);
  g_assert_cmpint (get_best (fixture, CROSS)->score.moves, ==, 4);
}

static void
test_undo_after_a_review_is_assisted (Fixture *fixture)
{
  PwGame *game;

  play (fixture, "english", TEST_DEAD_END);
  pw_game_mark_explained (fixture_game (fixture, PW_PLACE_CLASSIC));
  fixture_reopen (fixture);

  game = fixture_game (fixture, PW_PLACE_CLASSIC);
  g_assert_false (pw_game_get_state (game)->assisted);
  pw_game_undo (game);
  g_assert_true (pw_game_get_state (game)->assisted);

  pw_game_restart (game);
  test_play_one (game);
  pw_game_undo (game);
  g_assert_false (pw_game_get_state (game)->assisted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/play/resume", test_resume);
  fixture_add ("/play/resume-any-daily-of-a-code", test_resume_any_daily_of_a_code);
  fixture_add ("/play/resume-with-any-names", test_resume_with_any_names);
  fixture_add ("/play/bests", test_bests);
  fixture_add ("/play/replays-never-lower-a-best", test_replays_never_lower_a_best);
  fixture_add ("/play/endings", test_endings);
  fixture_add ("/play/crowns", test_crowns);
  fixture_add ("/play/a-miss-does-not-outrank-the-target", test_a_miss_does_not_outrank_the_target);
  fixture_add ("/play/undo-after-a-review-is-assisted", test_undo_after_a_review_is_assisted);
  fixture_add ("/play/daily-crown", test_daily_crown);
  fixture_add ("/play/two-is-the-best", test_two_is_the_best);
  fixture_add ("/play/result-is-made-good", test_result_is_made_good);
  fixture_add ("/play/launch-writes-nothing", test_launch_writes_nothing);
  return g_test_run ();
}
