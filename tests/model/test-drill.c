/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/hop/pw-bank.h"
#include "fixture.h"
#include "model/companion/pw-companion.h"
#include "model/companion/pw-drill.h"
#include "model/pw-assistance.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define CROSS_WON "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"

static PwDrill *
learn (Fixture *fixture, PwRun line)
{
  pw_companion_learn (fixture->model, &(PwPuzzle){ line.start }, &line);
  return PW_DRILL (pw_navigation_get_current (pw_app_model_get_navigation (fixture->model)));
}

static PwDrill *
learn_bergholt (Fixture *fixture)
{
  return learn (fixture, test_run ("english", TEST_BERGHOLT));
}

static void
finish_round (PwDrill *drill)
{
  for (const PwJump *next; (next = pw_drill_get_next (drill)) != NULL;)
    g_assert_true (pw_game_jump (pw_drill_get_game (drill), next->from, next->to));
}

static guint
count_studies (Fixture *fixture)
{
  g_autoptr (GPtrArray) studies = pw_studies_list (pw_profile_get_studies (fixture->profile));

  return studies->len;
}

/* For lines of every length, each jump is played once with each cue, and then all with none. */
static void
test_rounds_cover_the_line (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (int i = 0; i < 300; i++)
    {
      PwPosition start = test_random_start (pw_board_get (i % pw_board_count ()), rand);
      PwStudy study = { { start }, test_random_run (&start, rand) };
      int n_covered[PW_CUE_NONE + 1] = { 0 };
      double fraction = -1;
      PwStudyRound round;

      if (study.line.n_jumps == 0)
        continue;

      for (; (round = pw_study_get_round (&study)).part > 0; pw_study_advance (&study))
        {
          g_assert_cmpint (round.first, ==, n_covered[round.cue]);
          g_assert_cmpint (round.end - round.first, >=, 1);
          g_assert_cmpint (round.end - round.first, <=, 8);
          g_assert_cmpfloat (pw_study_get_fraction (&study), >, fraction);
          n_covered[round.cue] = round.end;
          fraction = pw_study_get_fraction (&study);
        }
      g_assert_cmpint (n_covered[PW_CUE_ARROW], ==, study.line.n_jumps);
      g_assert_cmpint (n_covered[PW_CUE_PEG], ==, study.line.n_jumps);
      g_assert_cmpint (n_covered[PW_CUE_NONE], ==, round.n_parts > 1 ? study.line.n_jumps : 0);
      g_assert_true (round.first == 0 && round.end == study.line.n_jumps && !study.is_learnt);
      g_assert_cmpfloat (pw_study_get_fraction (&study), <, 1);
      pw_study_advance (&study);
      g_assert_cmpfloat (pw_study_get_fraction (&study), ==, 1);
    }
}

static void
test_every_stage_outlasts_a_restart (Fixture *fixture)
{
  int n_rounds = 0;

  for (PwDrill *drill; !pw_drill_get_study (drill = learn_bergholt (fixture))->is_learnt;)
    {
      g_assert_cmpint (pw_drill_get_cue (drill), ==, n_rounds < 18 ? n_rounds % 3 : PW_CUE_NONE);
      finish_round (drill);
      g_assert_cmpint (pw_drill_get_stage (drill), ==, PW_DRILL_PASSED);
      n_rounds++;
      fixture_reopen (fixture);
    }
  g_assert_cmpint (n_rounds, ==, 19);
  g_assert_cmpuint (count_studies (fixture), ==, 1);
  g_assert_null (pw_results_get_best (pw_profile_get_results (fixture->profile),
                                      &(PwPuzzle){ test_position ("english") }));
}

static void
test_hints_keep_to_the_line (Fixture *fixture)
{
  PwRun line = test_run ("english", TEST_BERGHOLT);
  PwDrill *drill = learn (fixture, line);

  pw_drill_skip_to_end (drill);
  for (int i = 0; i < line.n_jumps; i++)
    {
      g_assert_cmpint (pw_drill_get_cue (drill), ==, PW_CUE_NONE);
      pw_drill_nudge (drill);
      g_assert_cmpint (pw_drill_get_cue (drill), ==, PW_CUE_PEG);
      pw_drill_nudge (drill);
      g_assert_cmpint (pw_drill_get_cue (drill), ==, PW_CUE_ARROW);
      g_assert_false (pw_drill_can_hint (drill));
      g_assert_cmpint (pw_drill_get_next (drill)->from, ==, line.jumps[i].from);
      g_assert_cmpint (pw_drill_get_next (drill)->to, ==, line.jumps[i].to);
      pw_game_jump (pw_drill_get_game (drill), line.jumps[i].from, line.jumps[i].to);
    }
  g_assert_cmpint (pw_drill_get_stage (drill), ==, PW_DRILL_HELPED);
  g_assert_false (pw_drill_get_study (drill)->is_learnt);

  pw_drill_begin_round (drill);
  finish_round (drill);
  g_assert_true (pw_drill_get_study (drill)->is_learnt);
}

static void
test_a_change_of_round_loses_nothing_until_it_is_passed (Fixture *fixture)
{
  PwDrill *drill = learn_bergholt (fixture);

  finish_round (drill);
  pw_drill_skip_to_end (drill);
  drill = learn_bergholt (fixture);
  g_assert_cmpint (pw_drill_get_cue (drill), ==, PW_CUE_PEG);

  pw_drill_skip_to_end (drill);
  finish_round (drill);
  pw_drill_start_over (drill);
  drill = learn_bergholt (fixture);
  g_assert_true (pw_drill_get_study (drill)->is_learnt);

  pw_drill_start_over (drill);
  finish_round (drill);
  drill = learn_bergholt (fixture);
  g_assert_false (pw_drill_get_study (drill)->is_learnt);
  g_assert_cmpint (pw_drill_get_round (drill)->part, ==, 1);
}

static void
slip (PwDrill *drill)
{
  PwGame *game = pw_drill_get_game (drill);
  PwJump wrong = test_run ("english", "d2-d4").jumps[0];

  pw_game_jump (game, wrong.from, wrong.to);
  g_assert_cmpint (pw_drill_get_stage (drill), ==, PW_DRILL_SLIPPED);
  test_wait_until (pw_drill_get_stage (drill) == PW_DRILL_PLAYING);
  g_assert_cmpint (pw_game_get_state (game)->n_played, ==, 0);
  g_assert_cmpint (pw_drill_get_slip (drill)->from, ==, wrong.from);
  g_assert_cmpint (pw_drill_get_cue (drill), ==, PW_CUE_ARROW);
}

static void
test_a_slip_is_tried_again (Fixture *fixture)
{
  static const PwDrillStage stages[] = { PW_DRILL_PASSED, PW_DRILL_PASSED, PW_DRILL_HELPED };
  PwDrill *drill = learn_bergholt (fixture);

  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++)
    {
      slip (drill);
      finish_round (drill);
      g_assert_null (pw_drill_get_slip (drill));
      g_assert_cmpint (pw_drill_get_stage (drill), ==, stages[i]);
      pw_drill_begin_round (drill);
    }
  g_assert_cmpint (pw_drill_get_round (drill)->part, ==, 1);
  g_assert_cmpint (pw_drill_get_cue (drill), ==, PW_CUE_NONE);
}

static void
test_what_can_be_learnt (Fixture *fixture)
{
  PwRun won = test_run (CROSS, CROSS_WON);
  PwRun lost = test_run ("english", TEST_DEAD_END);
  PwGameState pasted = pw_game_state_new_for_run (&(PwPuzzle){ lost.start }, &lost);
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, CROSS);

  g_assert_null (pw_companion_find_line (fixture->model));
  test_play (game, &won);
  g_assert_true (pw_run_equal (&pw_companion_find_line (fixture->model)->run, &won));
  pw_game_undo (game);
  g_assert_null (pw_companion_find_line (fixture->model));

  pw_app_model_review_game (fixture->model, PW_REVIEW_SOLUTION);
  g_assert_null (pw_companion_find_line (fixture->model));
  test_wait_until (pw_companion_find_line (fixture->model) != NULL);

  pw_app_model_review (fixture->model, PW_REVIEW_NOTATION, &pasted);
  g_assert_null (pw_companion_find_line (fixture->model));
  pasted = pw_game_state_new_for_run (&(PwPuzzle){ won.start }, &won);
  pw_app_model_review (fixture->model, PW_REVIEW_NOTATION, &pasted);
  g_assert_true (pw_run_equal (&pw_companion_find_line (fixture->model)->run, &won));
}

static void
test_a_drill_is_help (Fixture *fixture)
{
  PwGame *game = fixture_set_up (fixture, PW_PLACE_CLASSIC, "english");
  PwRun opening = test_run ("english", "d6-d4");
  PwPuzzle daily = pw_puzzle_new_daily (TEST_DAY);

  test_play (game, &opening);
  learn_bergholt (fixture);
  g_assert_true (pw_game_get_state (game)->assisted);

  g_assert_false (pw_assistance_sticks (fixture->profile, &daily));
  learn (fixture, pw_bank_get (TEST_DAY).solution);
  g_assert_true (pw_assistance_sticks (fixture->profile, &daily));
}

static void
test_two_instances (Fixture *fixture)
{
  Fixture other = fixture_open_another (fixture);
  g_autoptr (PwStudy) removed = pw_study_copy (pw_drill_get_study (learn_bergholt (fixture)));
  g_autofree char *id = pw_study_get_id (removed);

  learn (&other, test_run ("hex:xx./xx./...", "a1-c1"));
  fixture_close (&other);
  fixture_reopen (fixture);
  g_assert_cmpuint (count_studies (fixture), ==, 2);

  pw_studies_remove (pw_profile_get_studies (fixture->profile), id);
  fixture_reopen (fixture);
  g_assert_cmpuint (count_studies (fixture), ==, 1);
  pw_studies_put (pw_profile_get_studies (fixture->profile), removed);
  fixture_reopen (fixture);
  g_assert_cmpuint (count_studies (fixture), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/drill/rounds-cover-the-line", test_rounds_cover_the_line);
  fixture_add ("/drill/every-stage-outlasts-a-restart", test_every_stage_outlasts_a_restart);
  fixture_add ("/drill/hints-keep-to-the-line", test_hints_keep_to_the_line);
  fixture_add ("/drill/a-change-of-round-loses-nothing-until-it-is-passed",
               test_a_change_of_round_loses_nothing_until_it_is_passed);
  fixture_add ("/drill/a-slip-is-tried-again", test_a_slip_is_tried_again);
  fixture_add ("/drill/what-can-be-learnt", test_what_can_be_learnt);
  fixture_add ("/drill/a-drill-is-help", test_a_drill_is_help);
  fixture_add ("/drill/two-instances", test_two_instances);
  return g_test_run ();
}
