/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-puzzle.h"

#include "core/hop/pw-bank.h"
#include "core/packs/pw-pack.h"
#include "core/pw-notation.h"

#include <string.h>

PwPuzzle
pw_puzzle_new_daily (int day)
{
  return (PwPuzzle){ .start = pw_bank_get (day).solution.start, .daily = day };
}

static gboolean
read_goal (PwPuzzle *self, const char *text, GError **error)
{
  if (!pw_goal_read (text, self->start.board, &self->goal, error))
    return FALSE;
  if (self->goal.kind == PW_GOAL_USUAL)
    {
      g_set_error_literal (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_EMPTY_GOAL,
                           "the goal is empty: after '=' name the holes where pegs must stand");
      return FALSE;
    }

  /* Peg Hop has one goal, so saying "any" makes no other puzzle. */
  if (pw_position_is_hop (&self->start))
    self->goal.kind = PW_GOAL_USUAL;
  return TRUE;
}

gboolean
pw_puzzle_read_midgame (const char *text, PwPuzzle *puzzle, GError **error)
{
  g_autofree char *start = g_utf8_make_valid (text, -1);
  char *goal = strchr (start, '=');
  g_auto (PwPuzzle) read = { 0 };

  if (goal != NULL)
    *goal++ = '\0';
  if (!pw_notation_read_position (start, &read.start, error)
      || (goal != NULL && !read_goal (&read, g_strstrip (goal), error)))
    return FALSE;

  *puzzle = read;
  read.start.board = NULL;
  return TRUE;
}

gboolean
pw_puzzle_read (const char *text, PwPuzzle *puzzle, GError **error)
{
  PwPuzzle read;
  int n_pegs;

  if (!pw_puzzle_read_midgame (text, &read, error))
    return FALSE;

  n_pegs = pw_position_count (&read.start);
  if (read.goal.kind == PW_GOAL_HOLES && pw_goal_count_pegs (read.goal) >= n_pegs)
    {
      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_GOAL_TOO_LARGE,
                   "the goal must have fewer pegs than the start, since each jump takes one, but "
                   "it has %d and the start has %d",
                   pw_goal_count_pegs (read.goal), n_pegs);
      pw_puzzle_clear (&read);
      return FALSE;
    }
  *puzzle = read;
  return TRUE;
}

void
pw_puzzle_hold (PwPuzzle *self, const PwPuzzle *other)
{
  const PwBoard *old = self->start.board;

  *self = *other;
  pw_board_ref (self->start.board);
  pw_board_unref (old);
}

char *
pw_puzzle_print (const PwPuzzle *self)
{
  g_autofree char *start = pw_notation_print_position_short (&self->start);
  g_autofree char *goal = pw_goal_print (self->goal, self->start.board);

  return g_strconcat (start, *goal != '\0' ? "=" : "", goal, NULL);
}

PwPuzzle
pw_puzzle_strip (const PwPuzzle *self)
{
  return (PwPuzzle){ self->start, pw_goal_is_pattern (self->goal) ? self->goal : (PwGoal){ 0 } };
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
  PwPuzzle stripped = pw_puzzle_strip (self);

  return pw_puzzle_print (&stripped);
}

char *
pw_puzzle_get_game_key (const PwPuzzle *self)
{
  g_autofree char *text = NULL;

  if (self->daily > 0)
    return g_strdup_printf ("day %d", self->daily);
  if (self->level != NULL)
    return g_strconcat ("level ", self->level->id, NULL);

  text = pw_puzzle_print (self);
  if (self->is_endless)
    return g_strconcat ("endless ", text, NULL);
  return g_strconcat (self->is_challenge ? "challenge " : "", text, NULL);
}

gboolean
pw_puzzle_is_over (const PwPuzzle *self, const PwPosition *position)
{
  return pw_goal_ends_game (self->goal, position) || pw_rules_is_over (position);
}

PwScore
pw_puzzle_score (const PwPuzzle *self, const PwRun *run)
{
  PwPosition end = pw_run_end (run);
  int left = pw_position_count (&end);

  return (PwScore){
    .left = left,
    .distance = pw_holes_count (end.pegs ^ pw_goal_get_pattern (self->goal)),
    .moves = pw_run_count_moves (run),
    .over = pw_puzzle_is_over (self, &end),
    .finish = left == 1 ? pw_holes_first (end.pegs) : PW_NO_HOLE,
  };
}

gboolean
pw_puzzle_is_won (const PwPuzzle *self, const PwScore *score)
{
  if (pw_goal_is_pattern (self->goal))
    return score->moves > 0 && score->distance == 0;
  return score->moves > 0 && score->left == pw_rules_winning_count (self->start.board);
}

gboolean
pw_puzzle_is_passed (const PwPuzzle *self, const PwScore *score)
{
  PwHole target = pw_goal_get_target (self->goal);

  return pw_puzzle_is_won (self, score) && (target == PW_NO_HOLE || target == score->finish);
}

gboolean
pw_puzzle_needs_pass (const PwPuzzle *self)
{
  return self->level != NULL || self->is_challenge || self->is_endless;
}

gboolean
pw_puzzle_is_in_par (const PwPuzzle *self, const PwScore *score, int par)
{
  return pw_puzzle_is_passed (self, score) && score->moves <= par;
}

int
pw_puzzle_rank (const PwPuzzle *self, const PwScore *one, const PwScore *other)
{
  /* Jumps can lead away from a pattern, but a puzzle that is only shared beats no run. */
  if ((one->moves == 0) != (other->moves == 0))
    return one->moves == 0 ? 1 : -1;
  if (one->distance != other->distance)
    return one->distance - other->distance;
  return one->moves - other->moves;
}
