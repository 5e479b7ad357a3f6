/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-grade.h"
#include "core/generator/pw-level-maker.h"
#include "support.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../...=d4"
#define PYRAMID "english:.../.x./..xxx../.xxxxx./xxxxxxx/.../...=d4"

static PwGrade
grade (const char *text)
{
  g_auto (PwPuzzle) puzzle = test_puzzle (text);

  return pw_grade (&puzzle);
}

static void
test_a_win_in_sight_is_taken (void)
{
  static const char *const puzzles[] = {
    "english:.../.../......./.xx..../......./.../...=d4",
    "english:.../.../xx...xx/..x.x../......./.../...=c5,e5",
    "hop-hexagon:.../..../12.11/..../...",
    "diagonal:x../.x./...",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      PwGrade found = grade (puzzles[i]);

      g_assert_cmpint (found.difficulty, ==, 0);
      g_assert_cmpint (found.n_wins, ==, found.n_games);
    }
}

static void
test_difficulty_follows_the_wins (void)
{
  PwGrade cross = grade (CROSS);
  PwGrade pyramid = grade (PYRAMID);

  g_assert_cmpint (cross.difficulty, >, 0);
  g_assert_cmpint (cross.difficulty, <, PW_GRADE_DOUBLING);
  g_assert_cmpint (2 * cross.n_wins, >, cross.n_games);
  g_assert_cmpint (pyramid.difficulty, >, PW_GRADE_DOUBLING);
  g_assert_cmpint (2 * pyramid.n_wins, <, pyramid.n_games);
}

static void
test_how_far_it_gets_tells_losses_apart (void)
{
  PwGrade near = grade ("square:xx..x");
  PwGrade far = grade ("square:xx..x.x.x");
  PwGrade off_target = grade ("english:.../.../......./.xx..../......./.../...=d1");

  g_assert_cmpint (near.n_wins + far.n_wins + off_target.n_wins, ==, 0);
  g_assert_cmpint (near.difficulty, ==, 6 * PW_GRADE_DOUBLING);
  g_assert_cmpint (off_target.difficulty, ==, near.difficulty);
  g_assert_cmpint (far.difficulty, ==, 10 * PW_GRADE_DOUBLING);
}

static void
test_images_get_one_grade (void)
{
  static const char *const puzzles[] = {
    "english:.../..x/....x../...x.xx/......./.../...=d4",
    "hop-hexagon:22./..12/.2..2/2.2./.2.",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      PwPuzzle puzzle = test_puzzle (puzzles[i]);
      int difficulty = pw_grade_roughly (&puzzle, 100).difficulty;

      g_assert_cmpint (difficulty, >, 0);
      for (int symmetry = 0; symmetry < puzzle.start.board->n_symmetries; symmetry++)
        {
          PwPuzzle image = pw_puzzle_transform (&puzzle, symmetry);

          g_assert_cmpint (pw_grade_roughly (&image, 100).difficulty, ==, difficulty);
        }
    }
}

static void
test_obvious_jumps_go_inwards (void)
{
  PwPuzzle puzzle = test_puzzle ("english:.../.../......./.xx.xx./......./.../...=d4");
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  g_assert_cmpint (pw_rules_list (&puzzle.start, jumps), ==, 4);
  g_assert_cmpint (pw_grade_list_obvious (&puzzle, jumps), ==, 2);
  g_assert_cmpint (jumps[0].to, ==, test_hole (puzzle.start.board, "d4"));
  g_assert_cmpint (jumps[1].to, ==, jumps[0].to);
}

static void
test_every_recipe_gives_levels (void)
{
  for (int i = 0; i < pw_recipe_count (); i++)
    {
      const PwRecipe *recipe = pw_recipe_get (i);
      g_autoptr (PwLevelMaker) maker = pw_level_maker_new (recipe, FALSE);
      PwCandidate candidate;
      PwScore score;

      g_assert_nonnull (pw_pack_find_chapter (&pw_pack_journey, recipe->chapter));
      g_assert_true (pw_level_maker_next (maker, &candidate));
      score = pw_puzzle_score (&candidate.puzzle, &candidate.solution);
      g_assert_true (pw_puzzle_is_passed (&candidate.puzzle, &score));
      g_assert_cmpint (pw_position_count (&candidate.puzzle.start), >=, recipe->least_pegs);
      g_assert_cmpint (pw_position_count (&candidate.puzzle.start), <=, recipe->most_pegs);
      g_assert_cmpint (candidate.n_winning_jumps, >, 0);

      score = pw_puzzle_score (&candidate.puzzle, &candidate.route);
      g_assert_cmpint (pw_puzzle_is_passed (&candidate.puzzle, &score), ==,
                       pw_recipe_has_packages (recipe));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grade/a-win-in-sight-is-taken", test_a_win_in_sight_is_taken);
  g_test_add_func ("/grade/difficulty-follows-the-wins", test_difficulty_follows_the_wins);
  g_test_add_func ("/grade/how-far-it-gets-tells-losses-apart",
                   test_how_far_it_gets_tells_losses_apart);
  g_test_add_func ("/grade/images-get-one-grade", test_images_get_one_grade);
  g_test_add_func ("/grade/obvious-jumps-go-inwards", test_obvious_jumps_go_inwards);
  g_test_add_func ("/grade/every-recipe-gives-levels", test_every_recipe_gives_levels);
  return g_test_run ();
}
