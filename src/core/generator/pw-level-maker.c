/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-level-maker.h"

#include "core/coach/pw-package-search.h"
#include "core/coach/pw-plan.h"
#include "core/generator/pw-level-drafter.h"
#include "core/hop/pw-hop-solver.h"
#include "core/solver/pw-analysis.h"
#include "core/solver/pw-solver.h"

#define MAX_VAIN_DRAFTS 600000
#define MAX_LOOSE_JUMPS 6
#define SHORTEST_SWEEP 4

struct PwLevelMaker
{
  const PwRecipe *recipe;
  gboolean is_hard;
  PwRandom random;
  PwSolver *solver;
  GArray *packages;
  GHashTable *seen; /* every image of every draft, in notation */
};

PwLevelMaker *
pw_level_maker_new (const PwRecipe *recipe, gboolean is_hard)
{
  PwLevelMaker *self = g_new0 (PwLevelMaker, 1);

  self->recipe = recipe;
  self->is_hard = is_hard;
  self->solver = pw_solver_new ();
  self->seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->packages = pw_package_list (pw_board_lookup (recipe->board));
  for (guint i = self->packages->len; i-- > 0;)
    {
      const PwPackage *package = &g_array_index (self->packages, PwPackage, i);

      if (!package->is_usual
          || (recipe->idea == PW_IDEA_THREES && package->kind != PW_PACKAGE_THREE))
        g_array_remove_index (self->packages, i);
    }
  return self;
}

void
pw_level_maker_free (PwLevelMaker *self)
{
  g_array_unref (self->packages);
  g_hash_table_unref (self->seen);
  pw_solver_free (self->solver);
  g_free (self);
}

static gboolean
is_new (PwLevelMaker *self, const PwPuzzle *puzzle)
{
  if (!g_hash_table_add (self->seen, pw_puzzle_print (puzzle)))
    return FALSE;

  for (int symmetry = 1; symmetry < puzzle->start.board->n_symmetries; symmetry++)
    {
      PwPuzzle image = pw_puzzle_transform (puzzle, symmetry);

      g_hash_table_add (self->seen, pw_puzzle_print (&image));
    }
  return TRUE;
}

/* Sets @run to some win. */
static gboolean
solve (PwLevelMaker *self, const PwPuzzle *puzzle, PwRun *run)
{
  PwAnswer answer;

  if (pw_position_is_hop (&puzzle->start))
    {
      *run = pw_hop_solve (&puzzle->start, NULL).run;
      return pw_run_count_left (run) == 0;
    }

  answer = pw_solver_solve (self->solver, puzzle, NULL);
  *run = answer.run;
  return answer.verdict == PW_VERDICT_WINNABLE;
}

static gboolean
wins (PwLevelMaker *self, const PwPuzzle *puzzle, PwJump jump)
{
  PwPuzzle after = *puzzle;
  PwRun unused;

  pw_rules_apply (&after.start, jump, NULL);
  return solve (self, &after, &unused);
}

static int
count_steps (const PwBoard *board, PwHole from, PwHole to)
{
  return ABS (board->column[from] - board->column[to]) + ABS (board->row[from] - board->row[to]);
}

static gboolean
must_begin_outside (PwLevelMaker *self, const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  PwHole target = pw_goal_get_target (puzzle->goal);
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (&puzzle->start, jumps);
  gboolean can_go_wrong = FALSE;
  int farthest = 0;

  PW_FOREACH_HOLE (hole, puzzle->start.pegs)
    farthest = MAX (farthest, count_steps (board, hole, target));

  for (int i = 0; i < n_jumps; i++)
    if (count_steps (board, jumps[i].from, target) < farthest)
      {
        if (wins (self, puzzle, jumps[i]))
          return FALSE;
        can_go_wrong = TRUE;
      }
  return can_go_wrong;
}

static gboolean
has_lone_peg (const PwPosition *start)
{
  PW_FOREACH_HOLE (hole, start->pegs)
    if ((start->board->neighbours[hole] & start->pegs) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_one_finisher_at_risk (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  PwHole target = pw_goal_get_target (puzzle->goal);
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (&puzzle->start, jumps);
  PwHoles finishers = 0;

  PW_FOREACH_HOLE (hole, puzzle->start.pegs)
    if ((((board->column[hole] ^ board->column[target]) | (board->row[hole] ^ board->row[target]))
         & 1)
        == 0)
      finishers |= pw_holes_of (hole);

  for (int i = 0; i < n_jumps; i++)
    if (finishers == pw_holes_of (jumps[i].over))
      return TRUE;
  return FALSE;
}

static gboolean
tempts_along_closed_side (const PwPosition *start)
{
  PW_FOREACH_HOLE (from, start->pegs)
    PW_FOREACH_HOLE (to, start->board->holes & ~start->pegs)
      if (pw_rules_check (start, from, to, NULL) == PW_JUMP_NO_LINE
          && pw_rules_check (&(PwPosition){ pw_board_lookup ("hexagon-37"), start->pegs }, from, to,
                             NULL)
                 == PW_JUMP_LEGAL)
        return TRUE;
  return FALSE;
}

static gboolean
has_corner_and_no_spare (const PwPuzzle *puzzle)
{
  const int *weight = pw_analysis_resource (puzzle->start.board);

  PW_FOREACH_HOLE (hole, puzzle->start.pegs)
    if (weight[hole] < 0)
      return pw_analysis_resource_total (&puzzle->start)
             == weight[pw_goal_get_target (puzzle->goal)];
  return FALSE;
}

/* What can be told from the start alone, before any search. */
static gboolean
start_shows_idea (PwIdea idea, const PwPuzzle *puzzle)
{
  if (idea == PW_IDEA_LONE_PEG)
    return has_lone_peg (&puzzle->start);
  if (idea == PW_IDEA_FINISHER)
    return has_one_finisher_at_risk (puzzle);
  if (idea == PW_IDEA_CLOSED_SIDE)
    return tempts_along_closed_side (&puzzle->start);
  return idea != PW_IDEA_CORNERS || has_corner_and_no_spare (puzzle);
}

static gboolean
solution_shows_idea (PwIdea idea, const PwRun *solution)
{
  PwPosition position = solution->start;
  int sweep = 0;

  for (int i = 0; i < solution->n_jumps; i++)
    {
      PwPops pops;

      pw_rules_apply (&position, solution->jumps[i], &pops);
      sweep = pw_run_continues_move (solution, i) ? sweep + 1 : 1;
      if ((idea == PW_IDEA_SWEEP && sweep == SHORTEST_SWEEP)
          || (idea == PW_IDEA_CHAIN && pops.n_waves > 2)
          || (idea == PW_IDEA_CROSSING && pw_holes_count (pops.waves[0]) > PW_SHORTEST_LINE + 1))
        return TRUE;
    }
  return idea != PW_IDEA_SWEEP && idea != PW_IDEA_CHAIN && idea != PW_IDEA_CROSSING;
}

/* Packages make half the route at least, and the recipe's kind is among them. */
static gboolean
find_route (PwLevelMaker *self, PwCandidate *candidate)
{
  int max_loose = MIN (pw_position_count (&candidate->puzzle.start) / 2, MAX_LOOSE_JUMPS);
  PwPlan plan;

  if (candidate->route.n_jumps == 0
      && !pw_package_search (&candidate->puzzle, self->packages, max_loose, NULL,
                             &candidate->route))
    return FALSE;

  plan = pw_plan_new (&candidate->route);
  for (int i = 0; i < plan.n_steps; i++)
    if (plan.steps[i].kind
        >= (self->recipe->idea == PW_IDEA_SIXES ? PW_PACKAGE_SIX : PW_PACKAGE_THREE))
      return TRUE;
  return FALSE;
}

/* George Bell's measure of a good puzzle: few first jumps win, and the obvious one does not. */
static gboolean
weigh_first_jumps (PwLevelMaker *self, PwCandidate *candidate)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_obvious = pw_grade_list_obvious (&candidate->puzzle, jumps);

  for (int i = 0; i < n_obvious && !candidate->obvious_jump_wins; i++)
    candidate->obvious_jump_wins = wins (self, &candidate->puzzle, jumps[i]);
  if (self->is_hard && candidate->obvious_jump_wins)
    return FALSE;

  candidate->n_first_jumps = pw_rules_list (&candidate->puzzle.start, jumps);
  for (int i = 0; i < candidate->n_first_jumps; i++)
    candidate->n_winning_jumps += wins (self, &candidate->puzzle, jumps[i]);
  return !self->is_hard || 3 * candidate->n_winning_jumps <= candidate->n_first_jumps;
}

static gboolean
prove (PwLevelMaker *self, PwCandidate *candidate)
{
  const PwPuzzle *puzzle = &candidate->puzzle;
  PwIdea idea = self->recipe->idea;

  if (!start_shows_idea (idea, puzzle) || !is_new (self, puzzle)
      || !solve (self, puzzle, &candidate->solution)
      || (idea == PW_IDEA_OUTSIDE_IN && !must_begin_outside (self, puzzle))
      || !weigh_first_jumps (self, candidate)
      || (pw_recipe_has_packages (self->recipe) && !find_route (self, candidate)))
    return FALSE;

  if (!pw_position_is_hop (&puzzle->start))
    {
      PwBest shortest = pw_solver_shortest (self->solver, puzzle, NULL);

      if (!shortest.proven)
        return FALSE;
      candidate->solution = shortest.run;
    }
  if (!solution_shows_idea (idea, &candidate->solution))
    return FALSE;

  candidate->grade = pw_grade (puzzle);
  return !self->is_hard || 2 * candidate->grade.n_wins < candidate->grade.n_games;
}

gboolean
pw_level_maker_next (PwLevelMaker *self, PwCandidate *candidate)
{
  for (int i = 0; i < MAX_VAIN_DRAFTS; i++)
    {
      *candidate = (PwCandidate){ 0 };
      if (pw_level_draft (self->recipe, self->packages, &self->random, &candidate->puzzle,
                          &candidate->route)
          && prove (self, candidate))
        return TRUE;
    }
  return FALSE;
}
