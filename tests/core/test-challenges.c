/* SPDX-License-Identifier: GPL-3.0-or-later */

/* test-figures.c proves that the lists of problems are complete. */

#include "core/coach/pw-grade.h"
#include "core/packs/pw-challenges.h"
#include "core/solver/pw-shortest.h"
#include "support.h"

#define QUICK_PEGS 12

/* Of the larger challenges, the slow suite works out one in so many again. PEGWISE_SEED picks them.
 */
#define SAMPLE 10

static const PwPack *const pack = &pw_pack_challenges;

static void
test_solutions (void)
{
  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);
      PwRun solution = pw_level_get_solution (level);

      test_replay (&solution, &puzzle.start);
      g_assert_cmphex (pw_run_end (&solution).pegs, ==, puzzle.goal.holes);
      if (level->par > 0)
        g_assert_cmpint (pw_run_count_moves (&solution), ==, level->par);
      else
        g_assert_cmpint (pw_run_count_moves (&solution), >, level->at_least);
      g_assert_cmpint (level->par > 0, !=, level->at_least > 0);
    }
}

static void
test_lookups (void)
{
  PwPuzzle other = test_puzzle ("english@d4=d7");

  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);
      g_autofree char *key = pw_puzzle_get_game_key (&puzzle);
      g_autofree char *stored = g_strconcat ("challenge ", level->puzzle, NULL);

      g_assert_cmpstr (key, ==, stored);
      g_assert_true (pw_pack_find_level (pack, level->id) == level);
      g_assert_true (pw_challenge_find (&puzzle) == level);
      g_assert_cmpstr (pw_challenge_find_title (&puzzle.start), ==, level->title);
    }
  g_assert_null (pw_challenge_find (&other));
}

/* Each image finds its own challenge, so no two are alike. */
static void
test_images (void)
{
  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);

      for (int i = 0; i < puzzle.start.board->n_symmetries; i++)
        {
          PwPuzzle image = pw_puzzle_transform (&puzzle, i);
          PwRun solution;

          g_assert_true (pw_challenge_find_image (&image, &solution) == level);
          test_replay (&solution, &image.start);
          g_assert_cmphex (pw_run_end (&solution).pegs, ==, image.goal.holes);
        }
    }
}

static int
find_least_par (const char *chapter_id)
{
  const PwChapter *chapter = pw_pack_find_chapter (pack, chapter_id);
  int least = G_MAXINT;

  for (int i = 0; i < chapter->n_levels; i++)
    least = MIN (least, chapter->levels[i].par);
  return least;
}

/* The triangles' are OEIS A127500. */
static void
test_least_pars (void)
{
  g_assert_cmpint (find_least_par ("triangle-15"), ==, 9);
  g_assert_cmpint (find_least_par ("triangle-21"), ==, 9);
  g_assert_cmpint (find_least_par ("triangle-28"), ==, 12);
  g_assert_cmpint (test_challenge ("triangle-36-a2-a2")->par, ==, 13);
  g_assert_cmpint (find_least_par ("english"), ==, 15);
  g_assert_cmpint (find_least_par ("think-and-jump"), >, 0);
}

static gboolean
is_sampled (const PwLevel *level, GRand *rand)
{
  PwPuzzle puzzle = pw_level_get_puzzle (level);

  return pw_position_count (&puzzle.start) <= QUICK_PEGS
         || (g_test_slow () && g_rand_int_range (rand, 0, SAMPLE) == 0);
}

static void
test_pars (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    if (is_sampled (level, rand) && !g_str_equal (level->chapter->id, "giants"))
      {
        PwPuzzle puzzle = pw_level_get_puzzle (level);
        PwShortest shortest = pw_shortest_find (&puzzle, &(PwShortestOptions){ 0 }, NULL);

        g_test_message ("%s", level->id);
        g_assert_cmpint (shortest.at_least, ==, level->par);
        g_assert_cmpint (shortest.n_moves, ==, level->par);
      }
}

static void
test_order (void)
{
  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    if (pw_level_get_number (level) > 1)
      g_assert_cmpint (level[-1].difficulty, <=, level->difficulty);
}

static void
test_grades (void)
{
  g_autoptr (GRand) rand = test_make_rand ();

  for (const PwLevel *level = pack->levels; level < pack->levels + pack->n_levels; level++)
    {
      PwPuzzle puzzle = pw_level_get_puzzle (level);

      if (is_sampled (level, rand))
        g_assert_cmpint (pw_grade (&puzzle).difficulty, ==, level->difficulty);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/challenges/solutions", test_solutions);
  g_test_add_func ("/challenges/lookups", test_lookups);
  g_test_add_func ("/challenges/images", test_images);
  g_test_add_func ("/challenges/least-pars", test_least_pars);
  g_test_add_func ("/challenges/pars", test_pars);
  g_test_add_func ("/challenges/order", test_order);
  g_test_add_func ("/challenges/grades", test_grades);
  return g_test_run ();
}
