/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "model/coach/pw-review.h"
#include "model/pw-lesson.h"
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
  g_autoptr (PwLesson) first = pw_lesson_new (PW_RULES_CLASSIC);
  g_autoptr (PwLesson) second = pw_lesson_new (PW_RULES_HOP);

  assert_at (navigation, fixture_play (fixture, PW_PLACE_CLASSIC), PW_PLACE_CLASSIC);
  pw_navigation_show (navigation, PW_PLACE_DAILY);
  pw_navigation_push (navigation, first);
  assert_at (navigation, first, PW_PLACE_DAILY);

  pw_navigation_show (navigation, PW_PLACE_GUEST);
  pw_navigation_push (navigation, second);
  assert_at (navigation, second, PW_PLACE_GUEST);

  pw_navigation_show (navigation, PW_PLACE_GUEST);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_GUEST), PW_PLACE_GUEST);

  /* The second lesson took the place of the first. */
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
  PwLesson *lesson = pw_lesson_new (PW_RULES_CLASSIC);

  g_object_add_weak_pointer (G_OBJECT (lesson), (gpointer *) &lesson);
  pw_navigation_show (navigation, PW_PLACE_GUEST);
  pw_navigation_push (navigation, lesson);
  g_object_unref (lesson);

  pw_navigation_show (navigation, PW_PLACE_CLASSIC);
  assert_at (navigation, fixture_play (fixture, PW_PLACE_CLASSIC), PW_PLACE_CLASSIC);
  g_assert_null (lesson);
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
  g_assert_cmpint (pw_navigation_get_page (navigation), ==, PW_PLACE_DAILY);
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
  return g_test_run ();
}
