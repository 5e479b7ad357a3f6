/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-level-drafter.h"

#include "core/coach/pw-package.h"
#include "core/generator/pw-cluster.h"
#include "core/solver/pw-analysis.h"

#include <string.h>

#define MAX_WINDOWS 3
#define LARGEST_PATTERN 7
#define FEWEST_PEGS_FOR_MORE_JUMPS 10

static void
prepend_jumps (PwRun *route, const PwJump *jumps, int n_jumps)
{
  memmove (&route->jumps[n_jumps], route->jumps, route->n_jumps * sizeof (PwJump));
  memcpy (route->jumps, jumps, n_jumps * sizeof (PwJump));
  route->n_jumps += n_jumps;
}

/* A package that could just have been cleared, or NULL. */
static const PwPackage *
pick_package (GArray *packages, PwHoles pegs, gboolean is_three, PwRandom *random)
{
  const PwPackage *picked = NULL;
  int n_fitting = 0;

  for (guint i = 0; i < packages->len; i++)
    {
      const PwPackage *package = &g_array_index (packages, PwPackage, i);

      if ((package->kind == PW_PACKAGE_THREE) == is_three
          && pw_package_is_ready (package, pegs ^ package->block)
          && pw_random_below (random, ++n_fitting) == 0)
        picked = package;
    }
  return picked;
}

/* Takes back a jump that could just have been made. */
static gboolean
unplay (PwRun *route, PwRandom *random)
{
  const PwBoard *board = route->start.board;
  PwPosition inverse = { board, board->holes ^ route->start.pegs };
  PwJump jumps[PW_MAX_BOARD_JUMPS];
  int n_jumps = pw_rules_list (&inverse, jumps);
  const PwJump *jump;

  if (n_jumps == 0)
    return FALSE;

  jump = &jumps[pw_random_below (random, n_jumps)];
  pw_rules_apply (&inverse, *jump, NULL);
  route->start.pegs = board->holes ^ inverse.pegs;
  prepend_jumps (route, jump, 1);
  return TRUE;
}

/* Works backwards from the centre, by packages and the few single jumps that the count leaves. */
static gboolean
build_of_packages (const PwRecipe *recipe,
                   GArray *packages,
                   int n_pegs,
                   PwRandom *random,
                   PwRun *route)
{
  int n_loose = (n_pegs - 1) % 3
                + (n_pegs >= FEWEST_PEGS_FOR_MORE_JUMPS ? 3 * pw_random_below (random, 2) : 0);

  route->start.pegs = pw_holes_of (pw_board_centre (route->start.board));
  while (pw_position_count (&route->start) < n_pegs)
    {
      int n_to_pack = n_pegs - pw_position_count (&route->start) - n_loose;
      gboolean is_three = recipe->idea == PW_IDEA_THREES || n_to_pack < PW_MAX_PACKAGE_JUMPS
                          || pw_random_below (random, 3) == 0;
      const PwPackage *package;

      if (n_to_pack == 0 || (n_loose > 0 && pw_random_below (random, 2) == 0))
        {
          if (!unplay (route, random))
            return FALSE;
          n_loose--;
          continue;
        }

      package = pick_package (packages, route->start.pegs, is_three, random);
      if (package == NULL)
        return FALSE;
      route->start.pegs ^= package->block;
      prepend_jumps (route, package->jumps, pw_holes_count (package->block));
    }
  return TRUE;
}

/* A cluster with a few windows in it, which is what makes a picture. */
static PwHoles
draw_picture (const PwBoard *board, int symmetry, int n_pegs, PwRandom *random)
{
  int n_windows = pw_random_below (random, MAX_WINDOWS + 1);
  PwHoles pegs = pw_cluster_grow (board, symmetry, n_pegs + 2 * n_windows, random);

  while (pw_holes_count (pegs) > n_pegs)
    pegs &= ~pw_cluster_orbit (board, symmetry, pw_cluster_pick (pegs, random));
  return pegs;
}

/* Alike holes get one colour. */
static void
paint (PwPosition *position, int symmetry, PwRandom *random)
{
  int n_colours = 1 + pw_random_below (random, MIN (pw_position_count (position) / 2, 3));

  for (PwHoles plain = position->pegs; plain != 0;)
    {
      PwHoles orbit = pw_cluster_orbit (position->board, symmetry, pw_holes_first (plain));

      position->coloured[pw_random_below (random, MAX (n_colours, 2))] |= orbit;
      plain &= ~orbit;
    }
}

/* The centre where the class allows it, or else any hole that it allows. */
static PwHoles
choose_target (const PwPosition *start, PwRandom *random)
{
  PwHoles allowed = pw_analysis_finishes_by_class (start, PW_NO_HOLE);
  PwHoles centre = pw_holes_of (pw_board_centre (start->board));

  if (allowed == 0 || (allowed & centre) != 0)
    return allowed & centre;
  return pw_holes_of (pw_cluster_pick (allowed, random));
}

gboolean
pw_level_draft (const PwRecipe *recipe,
                GArray *packages,
                PwRandom *random,
                PwPuzzle *puzzle,
                PwRun *route)
{
  const PwBoard *board = pw_board_lookup (recipe->board);
  int n_pegs =
      recipe->least_pegs + pw_random_below (random, recipe->most_pegs - recipe->least_pegs + 1);
  int symmetry =
      recipe->may_be_lopsided ? 0 : 1 + pw_random_below (random, board->n_symmetries - 1);
  PwHoles goal = 0;

  *route = (PwRun){ { board } };
  if (pw_recipe_has_packages (recipe) && recipe->may_be_lopsided)
    {
      if (!build_of_packages (recipe, packages, n_pegs, random, route))
        return FALSE;
      goal = pw_run_end (route).pegs;
    }
  else
    {
      route->start.pegs = draw_picture (board, symmetry, n_pegs, random);
      if (board->rules == PW_RULES_HOP)
        paint (&route->start, symmetry, random);
      else if (recipe->idea == PW_IDEA_PATTERN)
        goal = draw_picture (board, symmetry, 3 + pw_random_below (random, LARGEST_PATTERN - 2),
                             random);
      else
        goal = choose_target (&route->start, random);
    }

  *puzzle = (PwPuzzle){ route->start, goal != 0 ? pw_goal_new (goal) : (PwGoal){ 0 } };
  n_pegs = pw_position_count (&puzzle->start);
  return n_pegs >= recipe->least_pegs && n_pegs <= recipe->most_pegs
         && (goal != 0 || board->rules == PW_RULES_HOP)
         && pw_goal_is_pattern (puzzle->goal) == (recipe->idea == PW_IDEA_PATTERN)
         && pw_puzzle_is_playable (puzzle);
}
