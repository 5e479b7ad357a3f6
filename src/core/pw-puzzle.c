/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-puzzle.h"

#include "core/hop/pw-bank.h"
#include "core/pw-notation.h"

#include <string.h>

#define ANY_HOLE "any"

PwGoal
pw_goal_new_target (PwHole target)
{
  return (PwGoal){ target != PW_NO_HOLE ? PW_GOAL_HOLES : PW_GOAL_ANY_HOLE, pw_holes_of (target) };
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

gboolean
pw_goal_read (const char *text, const PwBoard *board, PwGoal *goal, GError **error)
{
  if (*text == '\0' || g_ascii_strcasecmp (text, ANY_HOLE) == 0)
    {
      *goal = (PwGoal){ *text == '\0' ? PW_GOAL_USUAL : PW_GOAL_ANY_HOLE };
      return TRUE;
    }
  if (board->rules == PW_RULES_HOP)
    {
      g_set_error_literal (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_TAKES_NO_GOAL,
                           "a Peg Hop puzzle has no finishing hole: its goal is an empty board");
      return FALSE;
    }

  *goal = pw_goal_new_target (pw_notation_read_hole (board, text, error));
  return goal->kind == PW_GOAL_HOLES;
}

const char *
pw_goal_print (PwGoal self, const PwBoard *board)
{
  if (self.kind == PW_GOAL_HOLES)
    return board->hole_name[pw_goal_get_target (self)];
  return self.kind == PW_GOAL_ANY_HOLE ? ANY_HOLE : "";
}

PwPuzzle
pw_puzzle_new_daily (int day)
{
  return (PwPuzzle){ .start = pw_bank_get (day).solution.start, .daily = day };
}

gboolean
pw_puzzle_read (const char *text, PwPuzzle *puzzle, GError **error)
{
  g_autofree char *start = g_utf8_make_valid (text, -1);
  char *goal = start + strcspn (start, "=");
  PwPuzzle read = { 0 };

  if (*goal != '\0')
    *goal++ = '\0';
  if (!pw_notation_read_position (start, &read.start, error)
      || !pw_goal_read (g_strstrip (goal), read.start.board, &read.goal, error))
    return FALSE;

  /* Peg Hop has one goal, so saying "any" makes no other puzzle. */
  if (pw_position_is_hop (&read.start))
    read.goal.kind = PW_GOAL_USUAL;
  *puzzle = read;
  return TRUE;
}

char *
pw_puzzle_print (const PwPuzzle *self)
{
  g_autofree char *start = pw_notation_print_position_short (&self->start);

  if (self->goal.kind == PW_GOAL_USUAL)
    return g_steal_pointer (&start);
  return g_strconcat (start, "=", pw_goal_print (self->goal, self->start.board), NULL);
}

PwPuzzle
pw_puzzle_transform (const PwPuzzle *self, int symmetry)
{
  return (PwPuzzle){
    .start = pw_position_transform (&self->start, symmetry),
    .goal = { self->goal.kind, pw_board_transform (self->start.board, symmetry, self->goal.holes) },
  };
}

gboolean
pw_puzzle_is_playable (const PwPuzzle *self)
{
  return pw_rules_standing_lines (&self->start) == 0 && !pw_puzzle_is_over (self, &self->start);
}

gboolean
pw_puzzle_is_board_of (const PwPuzzle *self, int day)
{
  PwPuzzle daily;

  if (day < 1 || !pw_position_is_hop (&self->start))
    return FALSE;

  daily = pw_puzzle_new_daily (day);
  return pw_position_equal (&self->start, &daily.start);
}

char *
pw_puzzle_get_results_key (const PwPuzzle *self)
{
  return pw_notation_print_position_short (&self->start);
}

char *
pw_puzzle_get_game_key (const PwPuzzle *self)
{
  g_autofree char *text = NULL;

  if (self->daily > 0)
    return g_strdup_printf ("day %d", self->daily);

  text = pw_puzzle_print (self);
  return g_strconcat (self->is_challenge ? "challenge " : "", text, NULL);
}

gboolean
pw_puzzle_is_over (const PwPuzzle *self, const PwPosition *position)
{
  return pw_rules_is_over (position);
}

PwScore
pw_puzzle_score (const PwPuzzle *self, const PwRun *run)
{
  PwPosition end = pw_run_end (run);
  int left = pw_position_count (&end);

  return (PwScore){
    .left = left,
    .moves = pw_run_count_moves (run),
    .over = pw_puzzle_is_over (self, &end),
    .finish = left == 1 ? pw_holes_first (end.pegs) : PW_NO_HOLE,
  };
}

gboolean
pw_puzzle_is_won (const PwPuzzle *self, const PwScore *score)
{
  return score->moves > 0 && score->left == pw_rules_winning_count (self->start.board);
}

gboolean
pw_puzzle_is_passed (const PwPuzzle *self, const PwScore *score)
{
  return pw_puzzle_is_won (self, score)
         && (self->goal.kind != PW_GOAL_HOLES || self->goal.holes == pw_holes_of (score->finish));
}

gboolean
pw_puzzle_is_in_par (const PwPuzzle *self, const PwScore *score, int par)
{
  return pw_puzzle_is_passed (self, score) && score->moves <= par;
}

int
pw_puzzle_rank (const PwPuzzle *self, const PwScore *one, const PwScore *other)
{
  return one->left != other->left ? one->left - other->left : one->moves - other->moves;
}
