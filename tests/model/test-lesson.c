/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "model/pw-lesson.h"

/* Returns how many waves the last jump popped. */
static int
follow_guide (PwLesson *lesson)
{
  PwGame *game = pw_lesson_get_game (lesson);
  const PwJump *guide;

  while ((guide = pw_lesson_get_guide (lesson)) != NULL)
    {
      g_assert_false (pw_lesson_is_solved (lesson));
      g_assert_true (pw_game_jump (game, guide->from, guide->to));
    }
  g_assert_true (pw_lesson_is_solved (lesson));
  return pw_game_get_last_step (game)->pops.n_waves;
}

static void
test_classic (void)
{
  g_autoptr (PwLesson) lesson = pw_lesson_new (PW_RULES_CLASSIC);

  do
    {
      follow_guide (lesson);
      g_assert_cmpint (pw_game_get_score (pw_lesson_get_game (lesson)).left, ==, 1);
    }
  while (pw_lesson_advance (lesson));
  g_assert_cmpint (pw_lesson_get_index (lesson), ==, PW_LESSON_LENGTH - 1);
}

static void
test_hop_shows_jump_pop_and_chain (void)
{
  g_autoptr (PwLesson) lesson = pw_lesson_new (PW_RULES_HOP);

  g_assert_cmpint (follow_guide (lesson), ==, 0);
  g_assert_true (pw_lesson_advance (lesson));
  g_assert_cmpint (follow_guide (lesson), ==, 1);
  g_assert_true (pw_lesson_advance (lesson));
  g_assert_cmpint (follow_guide (lesson), >, 1);
  g_assert_cmpint (pw_game_get_score (pw_lesson_get_game (lesson)).left, ==, 0);
  g_assert_false (pw_lesson_advance (lesson));
}

static void
test_wrong_hole (void)
{
  g_autoptr (PwLesson) lesson = pw_lesson_new (PW_RULES_CLASSIC);
  PwRun run;

  while (pw_lesson_advance (lesson))
    ;
  run =
      test_run ("english:.../.x./..xxx../...x.../...x.../.../...", "d3-b3 d5-d3 e3-c3 b3-d3 d3-d1");
  test_play (pw_lesson_get_game (lesson), &run);
  g_assert_false (pw_lesson_is_solved (lesson));
  g_assert_null (pw_lesson_get_guide (lesson));

  pw_game_restart (pw_lesson_get_game (lesson));
  follow_guide (lesson);
}

static void
test_offered_once (Fixture *fixture)
{
  g_assert_true (pw_profile_offers_lesson (fixture->profile, PW_RULES_HOP));
  pw_profile_withdraw_lesson (fixture->profile, PW_RULES_HOP);
  fixture_reopen (fixture);
  g_assert_false (pw_profile_offers_lesson (fixture->profile, PW_RULES_HOP));
  g_assert_true (pw_profile_offers_lesson (fixture->profile, PW_RULES_CLASSIC));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lesson/classic", test_classic);
  g_test_add_func ("/lesson/hop-shows-jump-pop-and-chain", test_hop_shows_jump_pop_and_chain);
  g_test_add_func ("/lesson/wrong-hole", test_wrong_hole);
  fixture_add ("/lesson/offered-once", test_offered_once);
  return g_test_run ();
}
