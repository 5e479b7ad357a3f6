/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-lesson.h"

#include "core/pw-notation.h"

#include <glib/gi18n.h>

struct _PwLesson
{
  GObject parent_instance;

  PwRules rules;
  int index;
  PwRun solution;
  PwGame *game;
};

G_DEFINE_FINAL_TYPE (PwLesson, pw_lesson, G_TYPE_OBJECT)

static const PwLessonBoard boards[][PW_LESSON_LENGTH] = {
  [PW_RULES_CLASSIC] = {
    { "english:.../.../......./.xx..../......./.../...", "b4-d4",
      N_ ("Jump"),
      N_ ("A peg jumps over its neighbour into the empty hole behind. Select the peg, then the green hole."),
      N_ ("The peg that was jumped leaves the board.") },
    { "english:.../.x./..x..../..x..../......./.../...", "c4-c2-e2",
      N_ ("Leave One Peg"),
      N_ ("Jumps go across or up and down, never diagonally. Leave a single peg to win."),
      N_ ("One peg wins. Jumps in a row by the same peg count as one move.") },
    { "english:.../.x./..xxx../...x.../...x.../.../...=d4", "d3-b3 d5-d3 e3-c3 b3-d3 d2-d4",
      N_ ("Finish in the Centre"),
      N_ ("Now plan ahead: bring the last peg to the marked hole."),
      N_ ("That is all there is to it. On a full board, clear the edges early.") },
  },
  [PW_RULES_HOP] = {
    { "hop-star:./..../21./..../.", "b3-d3",
      N_ ("Jump"),
      N_ ("Any peg jumps over any other, in six directions. Select the peg, then the green hole."),
      N_ ("The peg that was jumped leaves the board.") },
    { "hop-hexagon:.../..../12.11/..../...", "a3-c3",
      N_ ("Pop"),
      N_ ("Land a peg so that three of its colour stand in a line."),
      N_ ("Three in a line pop. Clear the whole board for three stars.") },
    { "hop-hexagon:.../...1/12.11/.1../.11", "a3-c3",
      N_ ("Chain Reaction"),
      N_ ("A pop spreads to every touching peg of the same colour. Clear them all in one move."),
      N_ ("Clear a board in par, the fewest moves possible, to earn its crown.") },
  },
};

static PwGameState
read_board (PwLesson *self)
{
  const PwLessonBoard *board = pw_lesson_get_board (self);
  PwPuzzle puzzle;

  if (!pw_puzzle_read (board->puzzle, &puzzle, NULL))
    g_error ("The lesson board %s is broken", board->puzzle);

  self->solution.start = puzzle.start;
  if (!pw_notation_read_jumps (board->solution, &self->solution))
    g_error ("The solution of %s is broken", board->puzzle);
  return pw_game_state_new (&puzzle);
}

static void
pw_lesson_finalize (GObject *object)
{
  g_object_unref (PW_LESSON (object)->game);

  G_OBJECT_CLASS (pw_lesson_parent_class)->finalize (object);
}

static void
pw_lesson_class_init (PwLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_lesson_finalize;
}

static void
pw_lesson_init (PwLesson *self)
{
}

PwLesson *
pw_lesson_new (PwRules rules)
{
  PwLesson *self = g_object_new (PW_TYPE_LESSON, NULL);
  PwGameState state;

  self->rules = rules;
  state = read_board (self);
  self->game = pw_game_new (&state);
  return self;
}

PwGame *
pw_lesson_get_game (PwLesson *self)
{
  return self->game;
}

const PwLessonBoard *
pw_lesson_get_board (PwLesson *self)
{
  return &boards[self->rules][self->index];
}

int
pw_lesson_get_index (PwLesson *self)
{
  return self->index;
}

gboolean
pw_lesson_is_solved (PwLesson *self)
{
  const PwPuzzle *puzzle = &pw_game_get_state (self->game)->puzzle;
  PwScore score = pw_game_get_score (self->game);

  if (puzzle->goal.kind == PW_GOAL_HOLES)
    return pw_puzzle_is_passed (puzzle, &score);
  return score.left <= pw_run_count_left (&self->solution);
}

const PwJump *
pw_lesson_get_guide (PwLesson *self)
{
  int n_played = pw_game_get_state (self->game)->n_played;
  PwPosition expected = pw_run_position_after (&self->solution, n_played);

  if (n_played >= self->solution.n_jumps
      || !pw_position_equal (&expected, pw_game_get_position (self->game)))
    return NULL;
  return &self->solution.jumps[n_played];
}

gboolean
pw_lesson_advance (PwLesson *self)
{
  PwGameState state;

  g_return_val_if_fail (PW_IS_LESSON (self), FALSE);

  if (self->index + 1 == PW_LESSON_LENGTH)
    return FALSE;

  self->index++;
  state = read_board (self);
  pw_game_load (self->game, &state);
  return TRUE;
}
