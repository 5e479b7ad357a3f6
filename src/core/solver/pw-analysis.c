/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-analysis.h"

/* Jaap Scherphuis's count, in reading order. */
/* clang-format off */
static const int think_and_jump_resource[] = {
       -1,  0,  0, -1,
      0,  1,  0,  1,  0,
    0,  0,  0,  0,  0,  0,
 -1,  1,  0,  1,  0,  1, -1,
    0,  0,  0,  0,  0,  0,
      0,  1,  0,  1,  0,
       -1,  0,  0, -1,
};
/* clang-format on */

gboolean
pw_analysis_has_colours (const PwBoard *board)
{
  return board->grid != PW_GRID_DIAGONAL;
}

int
pw_analysis_colour (const PwBoard *board, PwHole hole)
{
  return (board->column[hole] + board->row[hole]) % 3;
}

gboolean
pw_analysis_colours_forbid_win (const PwPosition *position)
{
  int odd = 0;

  PW_FOREACH_HOLE (hole, position->pegs)
    odd ^= 1 << pw_analysis_colour (position->board, hole);
  return pw_analysis_has_colours (position->board) && (odd == 0 || odd == 07);
}

int
pw_analysis_family_index (const PwBoard *board, PwHole hole)
{
  return board->column[hole] % 2 * 2 + board->row[hole] % 2;
}

PwHoles
pw_analysis_family (const PwBoard *board, PwHole hole)
{
  PwHoles family = 0;

  PW_FOREACH_HOLE (other, board->holes)
    if (pw_analysis_family_index (board, other) == pw_analysis_family_index (board, hole))
      family |= pw_holes_of (other);
  return family;
}

const int *
pw_analysis_resource (const PwBoard *board)
{
  return g_str_equal (board->id, "think-and-jump") ? think_and_jump_resource : NULL;
}

int
pw_analysis_resource_total (const PwPosition *position)
{
  const int *weight = pw_analysis_resource (position->board);
  int total = 0;

  if (weight != NULL)
    PW_FOREACH_HOLE (hole, position->pegs)
      total += weight[hole];
  return total;
}

PwHoles
pw_analysis_finishes_by_class (const PwPosition *position, PwHole finish)
{
  PwHoles finishes = finish == PW_NO_HOLE ? position->board->holes : pw_holes_of (finish);
  PwHoles class = pw_board_class_of (position->board, position->pegs);
  PwHoles allowed = 0;

  PW_FOREACH_HOLE (hole, finishes)
    if (pw_board_class_of (position->board, pw_holes_of (hole)) == class)
      allowed |= pw_holes_of (hole);
  return allowed;
}

PwSpaceGoal
pw_analysis_goal_by_class (const PwPuzzle *puzzle)
{
  const PwPosition *start = &puzzle->start;
  PwSpaceGoal goal = { start->board, puzzle->goal.holes, pw_goal_count_pegs (puzzle->goal) };

  if (!pw_goal_is_pattern (puzzle->goal))
    goal.finishes = pw_analysis_finishes_by_class (start, pw_goal_get_target (puzzle->goal));
  else if (pw_position_count (start) < goal.n_pegs
           || pw_board_class_of (start->board, start->pegs ^ goal.finishes) != 0)
    goal.finishes = 0;
  return goal;
}

PwHoles
pw_analysis_finishes_by_resource (const PwPosition *position, PwHoles finishes)
{
  const int *weight = pw_analysis_resource (position->board);
  int total = pw_analysis_resource_total (position);
  PwHoles allowed = 0;

  PW_FOREACH_HOLE (hole, finishes)
    if (weight == NULL || weight[hole] <= total)
      allowed |= pw_holes_of (hole);
  return allowed;
}
