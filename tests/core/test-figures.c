/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Computes the known figures of the classic game, and compares them with their sources. */

#include "core/packs/pw-challenges.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-graph.h"
#include "core/solver/pw-solver.h"
#include "support.h"

static PwHoles
holes_named (const PwBoard *board, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  PwHoles holes = 0;

  for (char **word = words; *word != NULL; word++)
    holes |= pw_holes_of (test_hole (board, *word));
  return holes;
}

static PwHoles
with_images (const PwBoard *board, PwHoles holes)
{
  for (int symmetry = 0; symmetry < board->n_symmetries; symmetry++)
    holes |= pw_board_transform (board, symmetry, holes);
  return holes;
}

static guint64
count_solutions (const PwPosition *start, PwHole finish)
{
  g_autoptr (PwGraph) graph = pw_graph_new (TEST_FINISH_IN (start, finish), NULL);

  return graph->n_solutions.low;
}

/* The positions are OEIS A112738, the solutions Bill Butler's, and the 18 moves Bergholt's. */
static void
test_central_game (void)
{
  static const gsize by_jumps[] = { 1,    1,     2,     8,     38,     164,    635,    2089,
                                    6174, 16020, 35749, 68326, 112788, 162319, 204992, 230230 };
  g_autoptr (GPtrArray) published = test_load_table ("solutions.tsv");
  char **bergholt = published->pdata[0];
  PwRun run = test_run (bergholt[0], bergholt[2]);
  PwHole centre = test_hole (run.start.board, "d4");
  g_autoptr (PwGraph) graph = pw_graph_new (TEST_FINISH_IN (&run.start, centre), NULL);
  g_autofree char *solutions = pw_count_print (graph->n_solutions);

  g_assert_cmpstr (solutions, ==, "40861647040079968");
  g_assert_cmpuint (graph->n_positions, ==, 1679072);
  for (gsize i = 0; i < G_N_ELEMENTS (by_jumps); i++)
    {
      g_assert_cmpuint (graph->layers[32 - i].n_keys, ==, by_jumps[i]);
      g_assert_cmpuint (graph->layers[1 + i].n_keys, ==, by_jumps[i]);
    }

  g_assert_cmpint (pw_challenge_known_par (TEST_FINISH_IN (&run.start, centre)), ==,
                   pw_run_count_moves (&run));
}

static gboolean
can_end_within (const PwPosition *position, int n_jumps)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n = pw_rules_list (position, jumps);
  gboolean can_end = n == 0;

  while (n_jumps > 0 && n-- > 0 && !can_end)
    {
      PwPosition next = *position;

      pw_rules_apply (&next, jumps[n], NULL);
      can_end = can_end_within (&next, n_jumps - 1);
    }
  return can_end;
}

static void
test_english (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwRun dead_end = test_run ("english", "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5");
  PwPosition end = pw_run_end (&dead_end);
  PwBest best = pw_solver_best (solver, &end, NULL);

  g_assert_cmphex (pw_solver_finishes (solver, &dead_end.start, NULL).reachable, ==,
                   holes_named (end.board, "d4 d1 a4 g4 d7"));
  g_assert_true (best.proven);
  g_assert_cmpint (pw_run_count_left (&best.run), ==, 26);
  g_assert_true (can_end_within (&dead_end.start, 6));
  g_assert_false (can_end_within (&dead_end.start, 5));
}

static void
assert_two_at_best (PwSolver *solver, const char *puzzle)
{
  PwPosition start = test_position (puzzle);
  PwBest best = pw_solver_best (solver, &start, NULL);

  g_assert_cmpint (pw_solver_solve (solver, TEST_FINISH_IN (&start, PW_NO_HOLE), NULL).proof, ==,
                   PW_PROOF_CLASS);
  g_assert_true (best.proven);
  g_assert_cmpint (test_replay (&best.run, &start).left, ==, 2);
}

/* Every other start is lost: by its class, unless it is one of those @lost_by_search. */
static void
assert_solvable_starts (const char *id, const char *solvable, const char *lost_by_search)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  const PwBoard *board = pw_board_lookup (id);
  PwHoles searched = with_images (board, holes_named (board, lost_by_search));

  PW_FOREACH_HOLE (hole, board->holes)
    {
      PwPosition start = pw_position_full (board, hole);
      PwAnswer answer = pw_solver_solve (solver, TEST_FINISH_IN (&start, PW_NO_HOLE), NULL);

      if (pw_holes_has (with_images (board, holes_named (board, solvable)), hole))
        test_assert_wins (&answer.run, &start, PW_NO_HOLE);
      else
        g_assert_cmpint (answer.proof, ==,
                         pw_holes_has (searched, hole) ? PW_PROOF_SEARCH : PW_PROOF_CLASS);
    }
}

static void
test_starts (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();

  assert_solvable_starts ("french", "c1 d2 d3", "");
  assert_solvable_starts ("wiegleb", "d1 e1 d2 e2 d3 e3 d4 e4 e5", "");
  assert_two_at_best (solver, "french@d4");
  assert_two_at_best (solver, "hexagon-37@d4");

  /* Peg Solitaire 1.99's help reports e1 and e4 unsolvable. */
  assert_solvable_starts ("diamond-41", "d2 e3", "e1 e4");
}

/* The solutions are Bill Butler's, the moves OEIS A127500. */
static void
test_triangles (void)
{
  static const char *const ids[] = { "triangle-15", "triangle-21" };
  static const struct
  {
    const char *puzzle;
    guint64 n_solutions;
  } counts[] = {
    { "triangle-15@a1", 29760 },
    { "triangle-15@a2", 14880 },
    { "triangle-15@a3", 85258 },
    { "triangle-15@b3", 1550 },
  };
  g_autoptr (PwSolver) solver = pw_solver_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      PwPosition start = test_position (counts[i].puzzle);

      g_assert_cmpuint (count_solutions (&start, PW_NO_HOLE), ==, counts[i].n_solutions);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const PwBoard *board = pw_board_lookup (ids[i]);
      int fewest = G_MAXINT;

      PW_FOREACH_HOLE (hole, board->holes)
        if (hole == pw_holes_first (with_images (board, pw_holes_of (hole))))
          {
            PwPosition start = pw_position_full (board, hole);
            PwBest best = pw_solver_shortest (solver, TEST_FINISH_IN (&start, PW_NO_HOLE), NULL);

            g_assert_true (best.proven);
            test_assert_wins (&best.run, &start, PW_NO_HOLE);
            fewest = MIN (fewest, pw_run_count_moves (&best.run));
          }
      g_assert_cmpint (fewest, ==, 9);
    }
}

/* Jaap Scherphuis's analysis. */
static void
test_think_and_jump_table (void)
{
  static const struct
  {
    const char *start;
    const char *solvable;
    const char *ruled_out_by_count;
  } table[] = {
    { "a2", "c1 e2 a3 d3 c4 b5 e5 g6 f7 b2 f4 d6", "" },
    { "c3", "c1 e2 a3 d3 c4 b5 e5 g6 f7 b2 f4 d6", "" },
    { "a3", "b1 a2 c3 f3 e4 d5 g5 c6 e7 d2 b4 f6", "" },
    { "b2", "b1 a2 c3 f3 e4 d5 g5 c6 e7", "d2 b4 f6" },
    { "a1", "", "" },
    { "c2", "", "" },
    { "d4", "", "" },
  };
  g_autoptr (PwSolver) solver = pw_solver_new ();
  const PwBoard *board = pw_board_lookup ("think-and-jump");
  PwHoles covered = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      g_autofree char *puzzle = g_strconcat ("think-and-jump@", table[i].start, NULL);
      PwPosition start = test_position (puzzle);
      PwHoles solvable = holes_named (board, table[i].solvable);
      PwHoles counted_out = holes_named (board, table[i].ruled_out_by_count);

      PW_FOREACH_HOLE (finish, board->holes)
        {
          PwAnswer answer = pw_solver_solve (solver, TEST_FINISH_IN (&start, finish), NULL);

          if (pw_holes_has (solvable, finish))
            test_assert_wins (&answer.run, &start, finish);
          else
            g_assert_cmpint (answer.proof, ==,
                             pw_holes_has (counted_out, finish) ? PW_PROOF_RESOURCE
                                                                : PW_PROOF_CLASS);
        }
      if (solvable == 0)
        assert_two_at_best (solver, puzzle);
      covered |= with_images (board, holes_named (board, table[i].start));
    }
  g_assert_cmphex (covered, ==, board->holes);
}

static void
test_think_and_jump_analysis (void)
{
  PwPosition start = test_position ("think-and-jump@b2");
  const PwBoard *board = start.board;
  const int *weight = pw_analysis_resource (board);
  PwHoles colours[3] = { 0 };

  PW_FOREACH_HOLE (hole, board->holes)
    {
      colours[pw_analysis_colour (board, hole)] |= pw_holes_of (hole);
      g_assert_cmpint (weight[hole], ==,
                       pw_holes_has (holes_named (board, "b2 d2 b4 d4 f4 d6 f6"), hole)
                           - pw_holes_has (holes_named (board, "a1 d1 a4 g4 d7 g7"), hole));
    }
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (pw_holes_count (colours[i]), ==,
                     pw_holes_has (colours[i], pw_board_centre (board)) ? 13 : 12);

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    {
      g_assert_cmpint (weight[jump->from] + weight[jump->over], >=, weight[jump->to]);
      g_assert_cmpint (1 << pw_analysis_colour (board, jump->from)
                           | 1 << pw_analysis_colour (board, jump->over)
                           | 1 << pw_analysis_colour (board, jump->to),
                       ==, 7);
    }
  g_assert_cmpint (pw_analysis_resource_total (&start), ==, 0);
  g_assert_null (pw_analysis_resource (pw_board_lookup ("hexagon-37")));
}

static void
test_patterns (void)
{
  static const char *const patterns[][2] = {
    { "Cross", "d2 c3 d3 e3 d4 d5" },
    { "Plus", "d2 d3 b4 c4 d4 e4 f4 d5 d6" },
    { "Fireplace", "c1 d1 e1 c2 d2 e2 c3 d3 e3 c4 e4" },
    { "Pyramid", "d2 c3 d3 e3 b4 c4 d4 e4 f4 a5 b5 c5 d5 e5 f5 g5" },
    { "Arrow", "d1 c2 d2 e2 b3 c3 d3 e3 f3 d4 d5 c6 d6 e6 c7 d7 e7" },
    { "Diamond", "d1 c2 d2 e2 b3 c3 d3 e3 f3 a4 b4 c4 e4 f4 g4 b5 c5 d5 e5 f5 c6 d6 e6 d7" },
  };
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwPuzzle cross = pw_level_get_puzzle (test_challenge ("cross"));
  const PwBoard *board = cross.start.board;

  g_assert_cmpuint (count_solutions (&cross.start, pw_goal_get_target (cross.goal)), ==, 2);

  for (int i = 0; i < (int) G_N_ELEMENTS (patterns); i++)
    {
      g_autofree char *id = g_ascii_strdown (patterns[i][0], -1);
      const PwLevel *challenge = test_challenge (id);
      PwPuzzle puzzle = pw_level_get_puzzle (challenge);
      PwPosition turned = pw_position_transform (&puzzle.start, 1);
      PwBest best = pw_solver_shortest (
          solver, TEST_FINISH_IN (&turned, pw_goal_get_target (puzzle.goal)), NULL);

      g_assert_cmpstr (pw_challenge_find_title (&puzzle.start), ==, patterns[i][0]);
      g_assert_cmphex (puzzle.start.pegs, ==, holes_named (board, patterns[i][1]));
      g_assert_true (best.proven);
      test_assert_wins (&best.run, &turned, test_hole (board, "d4"));
      g_assert_cmpint (challenge->par, ==, pw_run_count_moves (&best.run));
      g_assert_cmpint (
          pw_challenge_known_par (TEST_FINISH_IN (&turned, pw_goal_get_target (puzzle.goal))), ==,
          challenge->par);
      g_assert_cmpint (pw_challenge_known_par (TEST_FINISH_IN (&turned, test_hole (board, "d1"))),
                       ==, 0);
    }
}

/* The images of the chapter's challenges are the solvable pairs, and no two share an image. */
static void
assert_chapter_is_complete (const char *id, int n_expected)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  const PwBoard *board = pw_board_lookup (id);
  const PwChapter *chapter = pw_pack_find_chapter (&pw_pack_challenges, id);
  PwHoles listed[PW_MAX_HOLES] = { 0 };

  for (int i = 0; i < chapter->n_levels; i++)
    {
      const PwLevel *challenge = &chapter->levels[i];
      PwPuzzle puzzle = pw_level_get_puzzle (challenge);
      PwHole vacancy = pw_position_vacancy (&puzzle.start);

      g_assert_true (puzzle.start.board == board);
      g_assert_false (pw_holes_has (listed[vacancy], pw_goal_get_target (puzzle.goal)));
      for (int k = 0; k < board->n_symmetries; k++)
        listed[board->symmetry[k][vacancy]] |=
            pw_holes_of (board->symmetry[k][pw_goal_get_target (puzzle.goal)]);
    }
  g_assert_cmpint (chapter->n_levels, ==, n_expected);

  PW_FOREACH_HOLE (hole, board->holes)
    {
      PwPosition start = pw_position_full (board, hole);

      if (hole == pw_holes_first (with_images (board, pw_holes_of (hole))))
        g_assert_cmphex (pw_solver_finishes (solver, &start, NULL).reachable, ==, listed[hole]);
    }
}

static void
test_problems (void)
{
  assert_chapter_is_complete ("english", 21);
  assert_chapter_is_complete ("french", 10);
  assert_chapter_is_complete ("triangle-15", 12);
  assert_chapter_is_complete ("triangle-21", 29);
  assert_chapter_is_complete ("triangle-28", 27);
  assert_chapter_is_complete ("think-and-jump", 24);
}

/* That d2 cannot lead to f8 takes seconds to prove. */
static void
test_diamond_problems (void)
{
  assert_chapter_is_complete ("diamond-41", 4);
}

/* The last two are lost by their class, but for their islands and not for their colours. */
static void
test_colours_prove_only_what_they_show (void)
{
  static const char *const starts[] = { "think-and-jump@d4", "english", "square:xx.-xx.",
                                        "diagonal:xx./-/xx." };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_auto (PwPosition) start = test_position (starts[i]);

      g_assert_cmpint (pw_analysis_colours_forbid_win (&start), ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/central-game", test_central_game);
  g_test_add_func ("/figures/english", test_english);
  g_test_add_func ("/figures/starts", test_starts);
  g_test_add_func ("/figures/triangles", test_triangles);
  g_test_add_func ("/figures/think-and-jump/table", test_think_and_jump_table);
  g_test_add_func ("/figures/think-and-jump/analysis", test_think_and_jump_analysis);
  g_test_add_func ("/figures/challenges/patterns", test_patterns);
  g_test_add_func ("/figures/challenges/problems", test_problems);
  if (g_test_slow ())
    g_test_add_func ("/figures/challenges/diamond-problems", test_diamond_problems);
  g_test_add_func ("/figures/colours-prove-only-what-they-show",
                   test_colours_prove_only_what_they_show);
  return g_test_run ();
}
