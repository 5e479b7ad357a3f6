/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds data/packs/journey.pack to the measures of docs/journey.md. */

#include "core/coach/pw-grade.h"
#include "core/coach/pw-plan.h"
#include "core/hop/pw-hop-solver.h"
#include "core/solver/pw-solver.h"
#include "support.h"

/* The levels with more are proven and graded again only in the slow suite. */
#define FEW_PEGS 13

#define FOREACH_LEVEL(level)                                                                       \
  for (const PwLevel *(level) = pw_pack_journey.levels;                                            \
       (level) < pw_pack_journey.levels + pw_pack_journey.n_levels; (level)++)

#define assert_of_level(level, condition)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      g_test_fail_printf ("%s: not %s", (level)->id, #condition);                                  \
  }                                                                                                \
  G_STMT_END

static gboolean
is_in (const PwLevel *level, const char *chapter)
{
  g_assert_nonnull (pw_pack_find_chapter (&pw_pack_journey, chapter));
  return g_str_equal (level->chapter->id, chapter);
}

static int
count_pegs (const PwLevel *level)
{
  return pw_holes_count (pw_level_get_puzzle (level).start.pegs);
}

static gboolean
is_whole_board (const PwLevel *level)
{
  return count_pegs (level) == pw_level_get_puzzle (level).start.board->n_holes - 1;
}

static gboolean
is_passed_by (const PwPuzzle *puzzle, const PwRun *run)
{
  PwScore score = pw_puzzle_score (puzzle, run);

  return pw_puzzle_is_passed (puzzle, &score);
}

static void
test_size (void)
{
  int n_large = 0;

  g_assert_cmpint (pw_pack_journey.n_levels, >=, 120);
  for (int i = 0; i < pw_pack_journey.n_chapters; i++)
    {
      const PwChapter *chapter = &pw_pack_journey.chapters[i];

      g_assert_true (pw_pack_find_chapter (&pw_pack_journey, chapter->id) == chapter);
      g_assert_cmpint (chapter->n_levels, >=, 10);
      g_assert_cmpint (chapter->n_levels, <=, 16);
      g_assert_cmpint (chapter->n_opening, >=, 1);
      g_assert_cmpint (chapter->n_opening, <=, 3);
      g_assert_nonnull (chapter->levels[0].tip);
    }
  FOREACH_LEVEL (level)
  n_large += count_pegs (level) >= 12;
  g_assert_cmpint (n_large, >=, 40);
  g_assert_cmpint (count_pegs (&pw_pack_journey.levels[0]), ==, 2);
}

/* A player's progress is stored by id, so an id stays, and stays with its puzzle. */
static void
test_ids_last (void)
{
  g_autoptr (GPtrArray) rows = test_load_table ("journey-ids.tsv");

  g_assert_cmpuint (rows->len, ==, pw_pack_journey.n_levels);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      const PwLevel *level = pw_pack_find_level (&pw_pack_journey, row[0]);

      g_assert_nonnull (level);
      g_assert_cmpstr (level->puzzle, ==, row[1]);
    }
  FOREACH_LEVEL (level)
  assert_of_level (level, pw_pack_find_level (&pw_pack_journey, level->id) == level);
}

static void
test_tips_are_short (void)
{
  FOREACH_LEVEL (level)
  {
    g_auto (GStrv) sentences =
        g_regex_split_simple ("[.?!] ", level->tip != NULL ? level->tip : "", 0, 0);

    assert_of_level (level, level->title != NULL);
    assert_of_level (level, g_strv_length (sentences) <= 2);
    assert_of_level (level, level->tip == NULL || g_utf8_strlen (level->tip, -1) <= 110);
  }
}

static void
test_solutions_replay (void)
{
  FOREACH_LEVEL (level)
  {
    PwPuzzle puzzle = pw_level_get_puzzle (level);
    PwRun solution = pw_level_get_solution (level);

    assert_of_level (level, is_passed_by (&puzzle, &solution));
    assert_of_level (level, level->par == pw_run_count_moves (&solution));
    assert_of_level (level, (pw_level_get_rings (level) & ~puzzle.start.pegs) == 0);
  }
}

static void
test_routes (void)
{
  FOREACH_LEVEL (level)
  {
    PwPuzzle puzzle = pw_level_get_puzzle (level);
    PwRun route = pw_level_get_route (level);
    PwRun solution = pw_level_get_solution (level);
    PwPlan plan;

    solution.n_jumps = route.n_jumps;
    if (level->guide == PW_GUIDE_ARROWS)
      assert_of_level (level, pw_run_equal (&route, &solution));
    else
      assert_of_level (level, is_passed_by (&puzzle, &route));
    if (level->guide != PW_GUIDE_PACKAGES && level->guide != PW_GUIDE_STEPS)
      continue;

    plan = pw_plan_new (&route);
    for (int i = 0; i < plan.n_steps; i++)
      assert_of_level (level, plan.steps[i].kind != PW_PACKAGE_NONE || i == plan.n_steps - 1);
  }
}

static void
test_demands (void)
{
  const PwChapter *cross = pw_pack_find_chapter (&pw_pack_journey, "whole-cross");
  const PwLevel *alone = &cross->levels[cross->n_levels - 1];

  g_assert_cmpstr (alone->puzzle, ==, "english@d4=d4");
  g_assert_cmpint (alone->guide, ==, PW_GUIDE_NONE);
  FOREACH_LEVEL (level)
  {
    assert_of_level (level, (level->demand == PW_DEMAND_UNASSISTED) == (level == alone));
    assert_of_level (level, (level->demand == PW_DEMAND_PAR) == is_in (level, "fewest-moves"));
  }
}

static void
test_none_alike (void)
{
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  FOREACH_LEVEL (level)
  {
    PwPuzzle puzzle = pw_level_get_puzzle (level);

    /* Other goals or other colours would not make another level of the same pegs. */
    for (int symmetry = 0; symmetry < puzzle.start.board->n_symmetries; symmetry++)
      {
        char *key =
            g_strdup_printf ("%s %" G_GUINT64_FORMAT, puzzle.start.board->id,
                             pw_board_transform (puzzle.start.board, symmetry, puzzle.start.pegs));
        const PwLevel *owner = g_hash_table_lookup (owners, key);

        assert_of_level (level,
                         owner == NULL || owner == level
                             || (is_in (owner, "whole-cross")
                                 && (is_in (level, "whole-cross") || is_whole_board (level))));
        g_hash_table_insert (owners, key, (gpointer) level);
      }
  }
}

static gboolean
can_be_lost (const PwPuzzle *puzzle, const PwRun *run)
{
  PwPosition end = pw_run_end (run);
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (&end, jumps);

  if (pw_puzzle_is_over (puzzle, &end))
    return !is_passed_by (puzzle, run);

  for (int i = 0; i < n_jumps; i++)
    {
      PwRun longer = *run;

      longer.jumps[longer.n_jumps++] = jumps[i];
      if (can_be_lost (puzzle, &longer))
        return TRUE;
    }
  return FALSE;
}

static void
test_no_level_wins_itself (void)
{
  FOREACH_LEVEL (level)
  {
    PwPuzzle puzzle = pw_level_get_puzzle (level);

    assert_of_level (level, pw_level_is_opening (level)
                                || can_be_lost (&puzzle, &(PwRun){ puzzle.start }));
  }
}

static int
count_winning (PwSolver *solver, const PwPuzzle *puzzle, const PwJump *jumps, int n_jumps)
{
  int n_winning = 0;

  for (int i = 0; i < n_jumps; i++)
    {
      PwPuzzle after = *puzzle;

      pw_rules_apply (&after.start, jumps[i], NULL);
      if (pw_position_is_hop (&after.start))
        {
          PwBest best = pw_hop_solve (&after.start, NULL);

          n_winning += pw_run_count_left (&best.run) == 0;
        }
      else
        n_winning += pw_solver_solve (solver, &after, NULL).verdict == PW_VERDICT_WINNABLE;
    }
  return n_winning;
}

static void
test_last_thirds_make_one_think (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  int n_measured = 0;

  FOREACH_LEVEL (level)
  {
    PwPuzzle puzzle = pw_level_get_puzzle (level);
    PwJump jumps[PW_MAX_BOARD_JUMPS];
    int n_jumps;

    if (3 * pw_level_get_number (level) <= 2 * level->chapter->n_levels || is_whole_board (level)
        || is_in (level, "first-jumps"))
      continue;

    n_jumps = pw_rules_list (&puzzle.start, jumps);
    assert_of_level (level, 3 * count_winning (solver, &puzzle, jumps, n_jumps) <= n_jumps);
    n_jumps = pw_grade_list_obvious (&puzzle, jumps);
    assert_of_level (level, n_jumps > 0 && count_winning (solver, &puzzle, jumps, n_jumps) == 0);
    assert_of_level (level, level->difficulty > PW_GRADE_DOUBLING);
    n_measured++;
  }
  g_assert_cmpint (n_measured, >=, 30);
}

static void
test_grades_never_fall (void)
{
  FOREACH_LEVEL (level)
  assert_of_level (level, pw_level_get_number (level) == 1 || is_in (level, "whole-cross")
                              || is_in (level, "fewest-moves")
                              || level->difficulty >= level[-1].difficulty);
}

static void
prove_again (gconstpointer is_large)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GHashTable) proven = g_hash_table_new (g_str_hash, g_str_equal);

  FOREACH_LEVEL (level)
  {
    PwPuzzle puzzle = pw_level_get_puzzle (level);
    const PwLevel *same = g_hash_table_lookup (proven, level->puzzle);
    PwBest best;

    if ((count_pegs (level) > FEW_PEGS) != GPOINTER_TO_INT (is_large))
      continue;

    g_hash_table_insert (proven, (gpointer) level->puzzle, (gpointer) level);
    assert_of_level (level,
                     level->difficulty
                         == (same != NULL ? same->difficulty : pw_grade (&puzzle).difficulty));
    assert_of_level (level, same == NULL || same->par == level->par);
    if (same != NULL)
      continue;

    best = pw_position_is_hop (&puzzle.start) ? pw_hop_solve (&puzzle.start, NULL)
                                              : pw_solver_shortest (solver, &puzzle, NULL);
    assert_of_level (level, best.proven && is_passed_by (&puzzle, &best.run));
    assert_of_level (level, pw_run_count_moves (&best.run) == level->par);
  }
  g_assert_cmpuint (g_hash_table_size (proven), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/journey/size", test_size);
  g_test_add_func ("/journey/ids-last", test_ids_last);
  g_test_add_func ("/journey/tips-are-short", test_tips_are_short);
  g_test_add_func ("/journey/solutions-replay", test_solutions_replay);
  g_test_add_func ("/journey/routes", test_routes);
  g_test_add_func ("/journey/demands", test_demands);
  g_test_add_func ("/journey/none-alike", test_none_alike);
  g_test_add_func ("/journey/no-level-wins-itself", test_no_level_wins_itself);
  g_test_add_func ("/journey/last-thirds-make-one-think", test_last_thirds_make_one_think);
  g_test_add_func ("/journey/grades-never-fall", test_grades_never_fall);
  g_test_add_data_func ("/journey/pars-and-grades/small", GINT_TO_POINTER (FALSE), prove_again);
  if (g_test_thorough ())
    g_test_add_data_func ("/journey/pars-and-grades/large", GINT_TO_POINTER (TRUE), prove_again);
  return g_test_run ();
}
