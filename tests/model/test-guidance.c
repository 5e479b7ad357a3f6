/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/journey/pw-guidance.h"
#include "support.h"

#define TWO_THREES "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3"
#define A_SIX "c1-c3 e1-c1 c4-c2 c1-c3 e2-c2 c2-c4"
#define THE_SAME_SIX "e1-e3 f3-d3 c2-e2 c1-e1 e1-e3 d3-f3"

static PwGuidance
guide (PwLevel level, const char *jumps)
{
  static const PwChapter chapter = { 0 };
  PwRun played = test_run ("english", jumps);
  PwPlan plan;

  level.chapter = &chapter;
  level.puzzle = "english@d4=d4";
  level.route = level.route != NULL ? level.route : TWO_THREES " " A_SIX " g5-e5";
  plan = pw_guidance_plan (&level);
  return pw_guidance_find (&level, &plan, &played);
}

static PwHoles
holes (const char *names)
{
  g_autofree char *puzzle = g_strconcat ("english=", names, NULL);

  return test_puzzle (puzzle).goal.holes;
}

static void
assert_arrow (PwGuidance guidance, const char *from, const char *to)
{
  g_assert_true (guidance.has_arrow);
  g_assert_cmpuint (pw_holes_of (guidance.arrow.from), ==, holes (from));
  g_assert_cmpuint (pw_holes_of (guidance.arrow.to), ==, holes (to));
}

static void
test_arrows_last_while_the_route_is_followed (void)
{
  PwLevel level = { .guide = PW_GUIDE_ARROWS, .route = "d2-d4 b3-d3" };

  assert_arrow (guide (level, ""), "d2", "d4");
  assert_arrow (guide (level, "d2-d4"), "b3", "d3");
  g_assert_false (guide (level, "d6-d4").has_arrow);
  g_assert_false (guide (level, "d2-d4 b3-d3").has_arrow);
}

static void
test_any_jumps_that_clear_a_package_are_right (void)
{
  PwLevel level = { .guide = PW_GUIDE_PACKAGES };
  PwGuidance third = guide (level, TWO_THREES " e1-e3");
  PwGuidance done = guide (level, TWO_THREES " " THE_SAME_SIX);

  g_assert_cmpint (third.n_packages, ==, 3);
  g_assert_cmpint (third.n_cleared, ==, 2);
  g_assert_cmpuint (third.step.block, ==, holes ("c1,d1,e1,c2,d2,e2"));
  g_assert_true (third.is_outlined && !third.has_arrow && !third.is_astray);

  g_assert_cmpint (done.n_cleared, ==, 3);
  g_assert_false (done.is_outlined || done.is_astray);

  level.shows_way = TRUE;
  assert_arrow (guide (level, "d2-d4"), "b3", "d3");
}

static void
test_only_a_package_can_be_left (void)
{
  PwLevel level = { .guide = PW_GUIDE_PACKAGES };
  PwGuidance astray = guide (level, "d2-d4 b3-d3 d4-d2 d6-d4");

  g_assert_true (astray.is_astray && !astray.is_outlined);
  g_assert_cmpint (astray.n_cleared, ==, 1);
  g_assert_false (guide (level, TWO_THREES " " A_SIX " e7-e5").is_astray);
}

static void
test_steps_draw_nothing (void)
{
  PwGuidance guidance = guide ((PwLevel){ .guide = PW_GUIDE_STEPS }, TWO_THREES);

  g_assert_cmpint (guidance.step.kind, ==, PW_PACKAGE_SIX);
  g_assert_false (guidance.is_outlined || guidance.has_arrow);
}

static void
test_rings (void)
{
  PwLevel finishers = { .guide = PW_GUIDE_FINISHERS };
  PwLevel tip = { .rings = "a3,g5" };

  g_assert_cmpuint (guide (finishers, "").ringed, ==, holes ("d2,b4,f4,d6"));
  g_assert_cmpuint (guide (finishers, "d2-d4 d5-d3").ringed, ==, holes ("b4,f4,d6"));
  g_assert_cmpuint (guide (tip, "").ringed, ==, holes ("a3,g5"));
  g_assert_cmpuint (guide (tip, "d2-d4").ringed, ==, holes ("a3,g5"));
  g_assert_cmpuint (guide (tip, "d2-d4 b3-d3 c5-c3 a5-c5 a3-a5").ringed, ==, holes ("g5"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guidance/arrows", test_arrows_last_while_the_route_is_followed);
  g_test_add_func ("/guidance/any-jumps", test_any_jumps_that_clear_a_package_are_right);
  g_test_add_func ("/guidance/astray", test_only_a_package_can_be_left);
  g_test_add_func ("/guidance/steps", test_steps_draw_nothing);
  g_test_add_func ("/guidance/rings", test_rings);
  return g_test_run ();
}
