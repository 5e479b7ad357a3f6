/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-grade.h"
#include "core/coach/pw-par.h"
#include "core/coach/pw-planner.h"
#include "support.h"

#define NO_WAY 99

static PwChoice
choose (PwSolver *solver, const PwRun *played, PwGoal goal, gboolean uses_packages)
{
  PwPuzzle rest = { pw_run_end (played), goal };
  PwAnswer answer = pw_solver_solve (solver, &rest, NULL);
  PwChoice choice = pw_planner_choose (
      solver, &(PwPlanRequest){ *played, answer.run, goal, uses_packages }, NULL);
  PwScore score = pw_puzzle_score (&rest, &choice.run);

  g_assert_cmpint (answer.verdict, ==, PW_VERDICT_WINNABLE);
  test_replay (&choice.run, &choice.run.start);
  g_assert_true (pw_puzzle_is_passed (&rest, &score));
  g_assert_cmpint (choice.n_chosen, >, 0);
  return choice;
}

static void
test_whole_games_are_in_packages (void)
{
  static const char *const puzzles[] = { "english=d4", "english@c1=c1", "english@d3=d3" };
  g_autoptr (PwSolver) solver = pw_solver_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      PwPuzzle puzzle = test_puzzle (puzzles[i]);
      PwChoice choice = choose (solver, &(PwRun){ puzzle.start }, puzzle.goal, TRUE);
      PwPlan plan = pw_plan_new (&choice.run);

      g_assert_cmpint (choice.n_chosen, ==, choice.run.n_jumps);
      g_assert_cmpint (plan.n_steps - pw_plan_count_packages (&plan), ==, 1);
    }
}

static void
test_a_begun_package_is_finished (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  PwRun played =
      test_run ("english", "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 g5-e5 f3-f5 g3-g5 e6-e4");
  PwChoice choice = choose (solver, &played, test_puzzle ("english=d4").goal, TRUE);
  PwPosition position = pw_run_end (&played);
  PwPlan plan = pw_plan_new (&choice.run);

  g_assert_cmpint (pw_plan_locate (&plan, &position, NULL), ==, 0);
  g_assert_cmpint (plan.steps[0].kind, ==, PW_PACKAGE_SIX);
  g_assert_cmpint (plan.n_steps - pw_plan_count_packages (&plan), ==, 1);
}

/* Winnable, with so many pegs, and with a goal of one hole. */
static PwPuzzle
make_puzzle (const char *board_id, int n_pegs, GRand *rand)
{
  const PwBoard *board = pw_board_lookup (board_id);
  PwHole target = g_rand_int_range (rand, 0, board->n_holes);
  PwPosition inverse = pw_position_full (board, target);
  PwRun backwards = test_random_run (&inverse, rand);

  return (PwPuzzle){ { board, board->holes ^ pw_run_position_after (&backwards, n_pegs - 1).pegs },
                     pw_goal_new_target (target) };
}

/* By a finer grade than the planner's own. */
static int
grade_first_jump (const PwRun *run, PwGoal goal)
{
  return pw_grade_roughly (&(PwPuzzle){ pw_run_position_after (run, 1), goal }, 150).difficulty;
}

static void
test_it_is_easier_than_the_solver (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_easier = 0;
  int n_harder = 0;

  for (int i = 0; i < 30; i++)
    {
      PwPuzzle puzzle = make_puzzle (i % 2 == 0 ? "english" : "triangle-21", 11, rand);
      PwAnswer answer = pw_solver_solve (solver, &puzzle, NULL);
      PwChoice choice = choose (solver, &(PwRun){ puzzle.start }, puzzle.goal, FALSE);
      int gain =
          grade_first_jump (&answer.run, puzzle.goal) - grade_first_jump (&choice.run, puzzle.goal);

      n_easier += gain > PW_GRADE_DOUBLING / 4;
      n_harder += gain < -PW_GRADE_DOUBLING / 4;
    }
  g_assert_cmpint (n_easier, >, 4 * n_harder);
}

static void
test_any_goal_is_kept (void)
{
  static const char *const boards[] = { "english", "square-36", "triangle-15" };
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 30; i++)
    {
      PwPuzzle puzzle = make_puzzle (boards[i % 3], 6 + i % 7, rand);
      PwRun run = pw_solver_solve (solver, &puzzle, NULL).run;
      PwGoal pattern = pw_goal_new (pw_run_position_after (&run, run.n_jumps - 1 - i % 2).pegs);
      PwChoice choice =
          choose (solver, &(PwRun){ puzzle.start }, i % 4 == 0 ? pw_goal_new (0) : pattern, TRUE);

      g_assert_true (pw_position_equal (&choice.run.start, &puzzle.start));
    }
}

/* The fewest moves of any whole game that begins with @run. */
static int
count_fewest_moves (PwRun *run, const PwPosition *position, PwGoal goal)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int fewest = position->pegs == goal.holes ? pw_run_count_moves (run) : NO_WAY;

  for (int i = pw_rules_list (position, jumps) - 1; i >= 0; i--)
    {
      PwPosition next = *position;
      int moves;

      pw_rules_apply (&next, jumps[i], NULL);
      run->jumps[run->n_jumps++] = jumps[i];
      moves = count_fewest_moves (run, &next, goal);
      fewest = MIN (fewest, moves);
      run->n_jumps--;
    }
  return fewest;
}

static void
test_par (void)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int n_off_the_solution = 0;
  int n_too_slow = 0;

  for (int i = 0; i < 100; i++)
    {
      PwPuzzle puzzle = make_puzzle ("triangle-15", 9, rand);
      PwRun game = test_random_game (&puzzle, rand);
      PwParQuestion question = { .solution = pw_solver_shortest (solver, &puzzle, NULL).run,
                                 .goal = puzzle.goal };
      int par = pw_run_count_moves (&question.solution);
      int last_in_par = 0;

      for (int n = 0; n <= game.n_jumps; n++)
        {
          PwPosition position = pw_run_position_after (&game, n);
          int fewest;
          PwRun line;

          question.played = pw_run_slice (&game, 0, n);
          fewest = count_fewest_moves (&question.played, &position, puzzle.goal);
          g_assert_cmpint (pw_par_judge (&question, NULL, &line), ==,
                           fewest == par ? PW_VERDICT_WINNABLE : PW_VERDICT_LOST);
          n_too_slow += fewest > par && fewest < NO_WAY;
          if (fewest > par)
            continue;

          test_assert_wins (&line, &position, pw_goal_get_target (puzzle.goal));
          g_assert_cmpint (pw_par_count_moves (&question.played, &line), ==, par);
          n_off_the_solution += !pw_par_follow_solution (&question, &line);
          last_in_par = n;
        }
      if (last_in_par < game.n_jumps)
        g_assert_cmpint (pw_par_find_rewind (&question, NULL), ==, last_in_par);
    }
  g_assert_cmpint (n_off_the_solution, >, 10);
  g_assert_cmpint (n_too_slow, >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/planner/whole-games-are-in-packages", test_whole_games_are_in_packages);
  g_test_add_func ("/planner/a-begun-package-is-finished", test_a_begun_package_is_finished);
  g_test_add_func ("/planner/it-is-easier-than-the-solver", test_it_is_easier_than_the_solver);
  g_test_add_func ("/planner/any-goal-is-kept", test_any_goal_is_kept);
  g_test_add_func ("/planner/par", test_par);
  return g_test_run ();
}
