/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-goal.h"

#include "core/pw-notation.h"

#include <string.h>

#define ANY_HOLE "any"
#define SEPARATORS ", \t\r\n"

PwGoal
pw_goal_new (PwHoles holes)
{
  return (PwGoal){ holes != 0 ? PW_GOAL_HOLES : PW_GOAL_ANY_HOLE, holes };
}

PwGoal
pw_goal_new_target (PwHole target)
{
  return pw_goal_new (pw_holes_of (target));
}

PwHole
pw_goal_get_target (PwGoal self)
{
  return pw_holes_count (self.holes) == 1 ? pw_holes_first (self.holes) : PW_NO_HOLE;
}

gboolean
pw_goal_equal (PwGoal self, PwGoal other)
{
  return self.kind == other.kind && self.holes == other.holes;
}

static gboolean
read_holes (const char *text, const PwBoard *board, PwHoles *holes, GError **error)
{
  g_autofree char *names = g_strdup (text);
  char *rest;

  for (const char *name = strtok_r (names, SEPARATORS, &rest); name != NULL;
       name = strtok_r (NULL, SEPARATORS, &rest))
    {
      PwHole hole = pw_notation_read_hole (board, name, error);

      if (hole == PW_NO_HOLE)
        return FALSE;
      if (pw_holes_has (*holes, hole))
        {
          g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_REPEATED_GOAL,
                       "the goal names %s twice", board->hole_name[hole]);
          return FALSE;
        }
      *holes |= pw_holes_of (hole);
    }
  return TRUE;
}

gboolean
pw_goal_read (const char *text, const PwBoard *board, PwGoal *goal, GError **error)
{
  PwHoles holes = 0;

  if (g_ascii_strcasecmp (text, ANY_HOLE) == 0)
    {
      *goal = pw_goal_new (0);
      return TRUE;
    }
  if (*text != '\0' && board->rules == PW_RULES_HOP)
    {
      g_set_error_literal (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_TAKES_NO_GOAL,
                           "a Peg Hop puzzle has no finishing hole: its goal is an empty board");
      return FALSE;
    }
  if (!read_holes (text, board, &holes, error))
    return FALSE;

  *goal = (PwGoal){ holes != 0 ? PW_GOAL_HOLES : PW_GOAL_USUAL, holes };
  return TRUE;
}

char *
pw_goal_print (PwGoal self, const PwBoard *board)
{
  if (self.kind == PW_GOAL_HOLES)
    return g_strdelimit (pw_notation_print_holes (board, self.holes), " ", ',');
  return g_strdup (self.kind == PW_GOAL_ANY_HOLE ? ANY_HOLE : "");
}
