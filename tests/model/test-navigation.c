/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "model/coach/pw-review.h"
#include "model/journey/pw-chapter-listing.h"
#include "model/pw-navigation.h"

/* Gives the guest a game, without going there. */
static PwNavigation *
open_guest (Fixture *fixture)
{
  fixture_set_up (fixture, PW_PLACE_GUEST, "triangle-15");
  return pw_app_model_get_navigation (fixture->model);
}

static void
assert_at (PwNavigation *navigation, gpointer activity, PwPlace place)
{
  g_assert_true (pw_navigation_get_current (navigation) == activity);
  g_assert_cmpint (pw_play_get_place (pw_navigation_get_play (navigation)), ==, place);
}

static void
test_way_back (Fixture *fixture)
{
  PwNavigation *navigation = open_guest (fixture);
  g_autoptr (PwChapterListing) first = pw_chapter_listing_new (&pw_pack_journey.chapters[0]);
  g_autoptr (PwChapterListing) second = pw_chapter_listing_new (&pw_pack_journey.chapters[1]);

  assert_at (navigation, fixture_play (fixture, PW_PLACE_CLASSIC), PW_PLACE_CLASSIC);
  pw_navigation_show (navigation, PW_PLACE_DAILY);
  pw_navigation_push (navigation, first);
  assert_at (navigation, first, PW_PLACE_DAILY);

  pw_navigation_show (navigation, PW_PLACE_GUEST);
  pw_navigation_push (navigation, second);
  assert_at (navigation, second, PW_PLACE_GUEST);

  pw_navigation_show (navigation, PW_PLACE_GUEST);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_GUEST), PW_PLACE_GUEST);

  /* The second chapter took the place of the first. */
  pw_navigation_pop (navigation);
  g_assert_false (pw_navigation_can_pop (navigation));
  pw_navigation_pop (navigation);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_DAILY), PW_PLACE_DAILY);
}

static void
test_solution_leads_back_to_its_review (Fixture *fixture)
{
  PwNavigation *navigation = open_guest (fixture);
  PwRun run = test_run ("triangle-15", "");
  g_autoptr (PwReview) review =
      test_review_new (PW_REVIEW_NOTATION, &(PwPuzzle){ run.start }, &run);
  g_autoptr (PwReview) solution =
      test_review_new (PW_REVIEW_SOLUTION, &(PwPuzzle){ run.start }, &run);

  test_wait_until (!pw_review_is_analysing (review) && !pw_review_is_analysing (solution));
  pw_navigation_push (navigation, review);
  pw_navigation_push (navigation, solution);
  pw_navigation_pop (navigation);
  assert_at (navigation, review, PW_PLACE_CLASSIC);
}

static void
test_page_closes_activities (Fixture *fixture)
{
  PwNavigation *navigation = open_guest (fixture);
  PwChapterListing *chapter = pw_chapter_listing_new (&pw_pack_journey.chapters[0]);

  g_object_add_weak_pointer (G_OBJECT (chapter), (gpointer *) &chapter);
  pw_navigation_show (navigation, PW_PLACE_GUEST);
  pw_navigation_push (navigation, chapter);
  g_object_unref (chapter);

  pw_navigation_show (navigation, PW_PLACE_CLASSIC);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_CLASSIC), PW_PLACE_CLASSIC);
  g_assert_null (chapter);
}

static void
test_remembered (Fixture *fixture)
{
  PwNavigation *navigation = open_guest (fixture);

  pw_navigation_show (navigation, PW_PLACE_DAILY);
  pw_navigation_show (navigation, PW_PLACE_GUEST);
  fixture_reopen (fixture);

  navigation = pw_app_model_get_navigation (fixture->model);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_GUEST), PW_PLACE_GUEST);
  g_assert_cmpint (pw_navigation_get_tab (navigation), ==, PW_TAB_DAILY);
}

static void
test_puzzles_tab (Fixture *fixture)
{
  PwNavigation *navigation = pw_app_model_get_navigation (fixture->model);
  GObject *challenges;

  pw_navigation_show_tab (navigation, PW_TAB_DAILY);
  pw_navigation_show_tab (navigation, PW_TAB_PUZZLES);
  g_assert_true (PW_IS_LISTING (pw_navigation_get_current (navigation)));

  pw_navigation_push_listing (navigation, PW_LISTING_CHALLENGES);
  challenges = pw_navigation_get_current (navigation);
  pw_navigation_push_listing (navigation, PW_LISTING_STATISTICS);
  pw_navigation_pop (navigation);
  pw_app_model_play_challenge (fixture->model, test_challenge ("cross"));
  pw_app_model_play_challenge (fixture->model, test_challenge ("plus"));
  assert_at (navigation, fixture_play (fixture, PW_PLACE_GUEST), PW_PLACE_GUEST);
  pw_navigation_pop (navigation);
  assert_at (navigation, challenges, PW_PLACE_DAILY);
  g_assert_cmpint (pw_navigation_get_tab (navigation), ==, PW_TAB_PUZZLES);

  fixture_reopen (fixture);
  navigation = pw_app_model_get_navigation (fixture->model);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_DAILY), PW_PLACE_DAILY);
}

static void
assert_suggested (Fixture *fixture, const char *board, const char *expected)
{
  PwPuzzle puzzle = pw_app_model_suggest_start (fixture->model, pw_board_lookup (board));
  g_autofree char *text = pw_puzzle_print (&puzzle);

  g_assert_cmpstr (text, ==, expected);
}

static void
start (Fixture *fixture, const char *text)
{
  PwPuzzle puzzle;

  g_assert_true (pw_puzzle_read (text, &puzzle, NULL));
  pw_app_model_start (fixture->model, &puzzle);
}

static void
test_suggested_start (Fixture *fixture)
{
  start (fixture, "english@c3=f3");
  assert_suggested (fixture, "english", "english@c3=f3");

  start (fixture, "triangle-15@a3=any");
  assert_suggested (fixture, "english", "english@d4");

  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  start (fixture, "english");
  assert_suggested (fixture, "triangle-15", "triangle-15@a3=any");
}

static void
test_finished_game_makes_way_quietly (Fixture *fixture)
{
  int n_offers = 0;

  test_count_signal (fixture->model, "replaced", &n_offers);
  test_play_one (fixture_game (fixture, PW_PLACE_CLASSIC));
  pw_app_model_restart (fixture->model);
  g_assert_cmpint (n_offers, ==, 1);

  test_play_out (fixture_game (fixture, PW_PLACE_CLASSIC));
  pw_app_model_restart (fixture->model);
  g_assert_cmpint (n_offers, ==, 1);
  g_assert_true (pw_play_can_restore (fixture_play (fixture, PW_PLACE_CLASSIC)));
}

static void
test_play_starts_an_ended_game_afresh (Fixture *fixture)
{
  PwGame *game;

  pw_app_model_play_challenge (fixture->model, test_challenge ("cross"));
  game = fixture_game (fixture, PW_PLACE_GUEST);
  test_play_one (game);
  pw_app_model_play_challenge (fixture->model, test_challenge ("cross"));
  g_assert_cmpint (pw_game_get_state (game)->n_played, ==, 1);

  test_play_out (game);
  pw_app_model_play_challenge (fixture->model, test_challenge ("cross"));
  g_assert_cmpint (pw_game_get_state (game)->n_played, ==, 0);
  pw_app_model_restore (fixture->model);
  g_assert_true (pw_game_is_over (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add ("/navigation/way-back", test_way_back);
  fixture_add ("/navigation/solution-leads-back-to-its-review",
               test_solution_leads_back_to_its_review);
  fixture_add ("/navigation/page-closes-activities", test_page_closes_activities);
  fixture_add ("/navigation/remembered", test_remembered);
  fixture_add ("/navigation/puzzles-tab", test_puzzles_tab);
  fixture_add ("/navigation/suggested-start", test_suggested_start);
  fixture_add ("/navigation/finished-game-makes-way-quietly", test_finished_game_makes_way_quietly);
  fixture_add ("/navigation/play-starts-an-ended-game-afresh",
               test_play_starts_an_ended_game_afresh);
  return g_test_run ();
}
