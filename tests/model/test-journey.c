/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "model/journey/pw-chapter-listing.h"
#include "model/journey/pw-journey.h"
#include "model/pw-outcome.h"

#define LEVELS (pw_pack_journey.levels)
#define ALONE (pw_pack_find_level (&pw_pack_journey, "cross-alone"))

/* The last such level of the Journey. */
static const PwLevel *
find_level (const char *chapter, PwGuide guide, PwDemand demand)
{
  const PwLevel *level = LEVELS + pw_pack_journey.n_levels - 1;

  while (level->guide != guide || level->demand != demand
         || !g_str_equal (level->chapter->id, chapter))
    g_assert_true (level-- > LEVELS);
  return level;
}

static PwGame *
open_level (Fixture *fixture, const PwLevel *level)
{
  pw_app_model_play_level (fixture->model, level);
  return fixture_game (fixture, PW_PLACE_GUEST);
}

static PwOutcome
finish (Fixture *fixture, PwRun run)
{
  test_play (fixture_game (fixture, PW_PLACE_GUEST), &run);
  return pw_outcome_of (fixture_play (fixture, PW_PLACE_GUEST));
}

static PwOutcome
solve (Fixture *fixture, const PwLevel *level)
{
  open_level (fixture, level);
  return finish (fixture, pw_level_get_solution (level));
}

static gboolean
is_passed (Fixture *fixture, const PwLevel *level)
{
  return pw_level_results_has_pass (pw_profile_get_level_results (fixture->profile), level);
}

static gboolean
is_crowned (Fixture *fixture, const PwLevel *level)
{
  return pw_level_results_has_crown (pw_profile_get_level_results (fixture->profile), level);
}

static void
test_next_follows_the_player (Fixture *fixture)
{
  const PwLevel *last = LEVELS + pw_pack_journey.n_levels - 1;
  PwOutcome first = solve (fixture, LEVELS);

  g_assert_cmpint (first.lead, ==, PW_LEAD_NEXT_LEVEL);
  g_assert_false (first.is_crowned);
  solve (fixture, LEVELS + 4);
  fixture_reopen (fixture);

  g_assert_true (is_passed (fixture, LEVELS) && is_crowned (fixture, LEVELS + 4));
  g_assert_cmpint (pw_journey_count_progress (fixture->profile, NULL).n_passed, ==, 2);
  g_assert_true (pw_journey_find_next (fixture->profile) == LEVELS + 5);
  g_assert_true (pw_journey_find_next_after (fixture->profile, LEVELS + 3) == LEVELS + 5);
  g_assert_true (pw_journey_find_next_after (fixture->profile, last) == LEVELS + 1);
  g_assert_true (pw_journey_find_next_in (fixture->profile, last->chapter)
                 == last->chapter->levels);
}

static void
test_undos_are_free_and_the_game_is_kept (Fixture *fixture)
{
  PwGame *game = open_level (fixture, ALONE);
  PwOutcome outcome;

  for (int i = 0; i < 2 * PW_UNDO_LIMIT; i++)
    {
      test_play_one (game);
      g_assert_true (pw_game_undo (game));
    }
  g_assert_true (pw_game_jump (game, pw_level_get_solution (ALONE).jumps[0].from,
                               pw_level_get_solution (ALONE).jumps[0].to));
  open_level (fixture, LEVELS);
  fixture_reopen (fixture);

  g_assert_true (pw_play_get_level (pw_app_model_get_play (fixture->model)) == LEVELS);
  g_assert_cmpint (pw_game_get_state (open_level (fixture, ALONE))->n_played, ==, 1);
  outcome = finish (fixture, pw_level_get_solution (ALONE));
  g_assert_true (outcome.is_success && !outcome.result.assisted);
  g_assert_cmpint (outcome.rank, ==, 1);
  g_assert_true (
      pw_results_has_pass (pw_profile_get_results (fixture->profile), &outcome.result.puzzle));
}

static void
test_a_level_is_passed_by_its_id (Fixture *fixture)
{
  PwRun run = test_run ("english", TEST_BERGHOLT);

  test_play (fixture_set_up (fixture, PW_PLACE_CLASSIC, "english=d4"), &run);
  g_assert_cmpint (pw_journey_count_progress (fixture->profile, NULL).n_passed, ==, 0);
}

static void
test_a_missed_target_is_a_loss (Fixture *fixture)
{
  PwRun run = test_run ("english", TEST_BERGHOLT);
  PwOutcome outcome;

  run.n_jumps--;
  g_assert_cmpint (
      pw_run_append (&run, test_hole (run.start.board, "c4"), test_hole (run.start.board, "a4")),
      ==, PW_JUMP_LEGAL);
  open_level (fixture, ALONE);
  outcome = finish (fixture, run);
  g_assert_cmpint (outcome.lead, ==, PW_LEAD_REVIEW);
  g_assert_false (outcome.is_success || is_passed (fixture, ALONE));
}

static void
test_guided_play_counts_for_its_level_alone (Fixture *fixture)
{
  const PwLevel *level = find_level ("whole-cross", PW_GUIDE_PACKAGES, PW_DEMAND_NONE);
  PwGame *classic = fixture_set_up (fixture, PW_PLACE_CLASSIC, "english");
  PwRun route = pw_level_get_route (level);
  PwOutcome outcome;

  g_assert_true (pw_game_jump (classic, route.jumps[0].from, route.jumps[0].to));
  open_level (fixture, level);
  outcome = finish (fixture, route);
  g_assert_true (outcome.is_success);
  g_assert_cmpint (outcome.rank, ==, 0);

  /* The guide showed how that game goes on. */
  g_assert_true (pw_game_get_state (classic)->assisted);

  fixture_reopen (fixture);
  g_assert_true (is_passed (fixture, level));
  g_assert_false (is_passed (fixture, ALONE));
  g_assert_null (
      pw_results_get_best (pw_profile_get_results (fixture->profile), &outcome.result.puzzle));
}

static void
test_help_misses_a_demand (Fixture *fixture)
{
  PwGame *game = open_level (fixture, ALONE);
  PwOutcome outcome;

  g_assert_false (pw_level_is_demand_missed (ALONE, pw_game_get_state (game)));
  pw_game_mark_assisted (game);
  g_assert_true (pw_level_is_demand_missed (ALONE, pw_game_get_state (game)));
  outcome = finish (fixture, pw_level_get_solution (ALONE));
  g_assert_cmpint (outcome.missed, ==, PW_DEMAND_UNASSISTED);
  g_assert_cmpint (outcome.lead, ==, PW_LEAD_TRY_AGAIN);
  g_assert_false (is_passed (fixture, ALONE));

  g_assert_true (solve (fixture, ALONE).is_success && is_passed (fixture, ALONE));
}

static void
test_restart_leaves_practice_where_help_fails (Fixture *fixture)
{
  PwGame *game = open_level (fixture, ALONE);

  pw_game_set_practice (game, TRUE);
  test_play_one (game);
  pw_app_model_restart (fixture->model);
  g_assert_true (finish (fixture, pw_level_get_solution (ALONE)).is_success);
}

static void
test_a_guide_helps_as_soon_as_it_shows (Fixture *fixture)
{
  const PwLevel *guided = pw_pack_find_level (&pw_pack_journey, "cross-top");
  PwRun opening = pw_level_get_route (ALONE);

  opening.n_jumps -= pw_level_get_route (guided).n_jumps;
  test_play (open_level (fixture, ALONE), &opening);
  open_level (fixture, LEVELS);
  g_assert_false (pw_game_get_state (open_level (fixture, ALONE))->assisted);
  open_level (fixture, guided);
  g_assert_true (pw_game_get_state (open_level (fixture, ALONE))->assisted);
}

/* Swaps two jumps of @run that have nothing to do with each other, so that it takes more moves. */
static PwRun
lengthen (const PwRun *run)
{
  for (int swapped = 0; swapped + 1 < run->n_jumps; swapped++)
    {
      PwRun longer = { run->start };

      for (int i = 0; i < run->n_jumps; i++)
        {
          PwJump jump = run->jumps[i + (i == swapped) - (i == swapped + 1)];

          pw_run_append (&longer, jump.from, jump.to);
        }
      if (longer.n_jumps == run->n_jumps && pw_run_count_moves (&longer) > pw_run_count_moves (run))
        return longer;
    }
  g_assert_not_reached ();
}

static void
test_only_par_meets_that_demand (Fixture *fixture)
{
  const PwLevel *level = find_level ("fewest-moves", PW_GUIDE_NONE, PW_DEMAND_PAR);
  PwRun solution = pw_level_get_solution (level);

  open_level (fixture, level);
  g_assert_cmpint (finish (fixture, lengthen (&solution)).missed, ==, PW_DEMAND_PAR);
  g_assert_false (is_passed (fixture, level));

  pw_game_mark_assisted (open_level (fixture, level));
  g_assert_true (finish (fixture, solution).is_success && is_passed (fixture, level));
  g_assert_false (is_crowned (fixture, level));
  g_assert_true (solve (fixture, level).is_crowned && is_crowned (fixture, level));
}

static void
test_show_solution_passes_the_level (Fixture *fixture)
{
  const PwLevel *level = find_level ("fewest-moves", PW_GUIDE_NONE, PW_DEMAND_PAR);
  PwRun solution = pw_level_get_solution (level);
  PwReview *review;

  test_play_one (open_level (fixture, level));
  pw_app_model_review_game (fixture->model, PW_REVIEW_SOLUTION);
  review = PW_REVIEW (pw_navigation_get_current (pw_app_model_get_navigation (fixture->model)));
  test_wait_until (!pw_review_is_analysing (review));
  g_assert_true (pw_run_equal (&pw_game_get_state (pw_review_get_game (review))->run, &solution));
}

static void
test_the_way_back_leads_to_the_chapter (Fixture *fixture)
{
  PwNavigation *navigation = pw_app_model_get_navigation (fixture->model);

  pw_navigation_push_listing (navigation, PW_LISTING_JOURNEY);
  pw_navigation_show_chapter (navigation, LEVELS->chapter);
  open_level (fixture, LEVELS);
  open_level (fixture, ALONE);
  g_assert_cmpuint (pw_navigation_get_activities (navigation)->len, ==, 3);
  pw_navigation_pop (navigation);
  g_assert_true (
      pw_chapter_listing_get_chapter (PW_CHAPTER_LISTING (pw_navigation_get_current (navigation)))
      == ALONE->chapter);
}

static void
test_two_instances_keep_the_better_pass (Fixture *fixture)
{
  Fixture second = fixture_open_another (fixture);

  solve (fixture, ALONE);
  fixture_settle (fixture);
  open_level (&second, ALONE);
  finish (&second, lengthen ((PwRun[]){ pw_level_get_solution (ALONE) }));
  solve (&second, LEVELS);
  fixture_close (&second);
  fixture_reopen (fixture);
  g_assert_true (is_crowned (fixture, ALONE) && is_passed (fixture, LEVELS));
}

static void
write_journal (Fixture *fixture, const char *name, const char *lines)
{
  g_autoptr (GBytes) file = test_make_file (name, 2, lines);

  fixture_write (fixture, name, file);
}

static gboolean
holds (Fixture *fixture, const char *name, const char *text)
{
  g_autoptr (GBytes) file = fixture_read (fixture, name);

  return g_strstr_len (g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), text)
         != NULL;
}

#define TWO_PEGS "triangle-15:x/x./.../..../.....=a3"

/* One has an unknown id, and one another puzzle under a known id. */
static void
test_levels_of_other_releases_are_kept (Fixture *fixture)
{
  fixture_close (fixture);
  write_journal (fixture, "journey.journal",
                 "pass|id=later " TWO_PEGS " 0|stamp=1|level=later|puzzle=" TWO_PEGS
                 "|jumps=a1-a3\n"
                 "pass|id=jump " TWO_PEGS " 0|stamp=1|level=jump|puzzle=" TWO_PEGS "|jumps=a1-a3");
  write_journal (fixture, "games.journal",
                 "game|id=level later#1|stamp=1|level=later|puzzle=" TWO_PEGS "\n"
                 "place|id=guest|stamp=2|game=level later#1");
  fixture_open (fixture);
  g_assert_null (fixture_play (fixture, PW_PLACE_GUEST));
  g_assert_false (is_passed (fixture, LEVELS));

  solve (fixture, LEVELS);
  g_assert_cmpint (fixture_settle (fixture), ==, 0);
  g_assert_true (is_passed (fixture, LEVELS));
  g_assert_true (holds (fixture, "journey.journal.backup", "id=later "));
  g_assert_true (holds (fixture, "journey.journal.backup", "id=jump " TWO_PEGS));
  g_assert_true (holds (fixture, "games.journal.backup", "level=later"));
}

static void
test_invitations (Fixture *fixture)
{
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  g_assert_true (pw_journey_invites (fixture->profile, PW_RULES_CLASSIC));
  open_level (fixture, LEVELS);
  g_assert_false (pw_journey_invites (fixture->profile, PW_RULES_CLASSIC));

  g_assert_true (pw_journey_invites (fixture->profile, PW_RULES_HOP));
  test_play_one (fixture_game (fixture, PW_PLACE_DAILY));
  g_assert_false (pw_journey_invites (fixture->profile, PW_RULES_HOP));

  for (PwRules rules = 0; rules <= PW_RULES_HOP; rules++)
    g_assert_false (pw_journey_knows_basics (fixture->profile, rules));
}

static void
test_a_player_of_release_1_0_skips_the_basics (Fixture *fixture)
{
  const PwChapter *pops = pw_journey_get_introduction (PW_RULES_HOP);

  fixture_install (fixture, "player-1.0");
  fixture_open (fixture);
  g_assert_true (pw_journey_invites (fixture->profile, PW_RULES_CLASSIC));
  g_assert_false (pw_journey_invites (fixture->profile, PW_RULES_HOP));
  g_assert_true (pw_journey_find_next (fixture->profile) == LEVELS + LEVELS->chapter->n_opening);
  g_assert_true (pw_journey_find_next_after (fixture->profile, pops->levels - 1)
                 == pops->levels + pops->n_opening);
  g_assert_cmpint (pw_journey_count_progress (fixture->profile, NULL).n_passed, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/journey/next-follows-the-player", test_next_follows_the_player);
  fixture_add ("/journey/undos-are-free-and-the-game-is-kept",
               test_undos_are_free_and_the_game_is_kept);
  fixture_add ("/journey/a-level-is-passed-by-its-id", test_a_level_is_passed_by_its_id);
  fixture_add ("/journey/a-missed-target-is-a-loss", test_a_missed_target_is_a_loss);
  fixture_add ("/journey/guided-play-counts-for-its-level-alone",
               test_guided_play_counts_for_its_level_alone);
  fixture_add ("/journey/help-misses-a-demand", test_help_misses_a_demand);
  fixture_add_in_memory ("/journey/restart-leaves-practice-where-help-fails",
                         test_restart_leaves_practice_where_help_fails);
  fixture_add_in_memory ("/journey/a-guide-helps-as-soon-as-it-shows",
                         test_a_guide_helps_as_soon_as_it_shows);
  fixture_add ("/journey/only-par-meets-that-demand", test_only_par_meets_that_demand);
  fixture_add ("/journey/show-solution-passes-the-level", test_show_solution_passes_the_level);
  fixture_add ("/journey/the-way-back-leads-to-the-chapter",
               test_the_way_back_leads_to_the_chapter);
  fixture_add ("/journey/two-instances-keep-the-better-pass",
               test_two_instances_keep_the_better_pass);
  fixture_add ("/journey/levels-of-other-releases-are-kept",
               test_levels_of_other_releases_are_kept);
  fixture_add ("/journey/invitations", test_invitations);
  fixture_add ("/journey/a-player-of-release-1-0-skips-the-basics",
               test_a_player_of_release_1_0_skips_the_basics);
  return g_test_run ();
}
