/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-replay.h"

#include "core/pw-text.h"

#include <string.h>

#define QUOTED_CHARS 10

/* More remarks that look like jumps are jumps, on some other board. */
#define MAX_DOUBTS 4

typedef struct
{
  const PwScript *script;
  const char *text;
  const PwNaming *naming;
  const PwPuzzle *puzzle;
  PwSkip skip;

  const PwBoard *board;
  PwPosition position;
  PwReplay result;

  PwReadingError doubt;
  int n_doubts;
  const PwMark *passed_over; /* the first two holes in a sentence that made no jump */
  const PwMark *movable;     /* a peg named since the last jump, and able to make one */
} Player;

/* One jump as it is written. */
typedef struct
{
  PwHole from;
  PwHole to;
  const PwMark *first;
  const PwMark *last;
  gboolean names_over;
} Step;

static PwHole
hole_of (const Player *self, const PwMark *mark)
{
  return mark->joint == PW_JOINT_DIRECTION
             ? PW_NO_HOLE
             : self->naming->find (self->naming, self->board, mark->name);
}

/* A direction that the grid lacks leads to a neighbour, which is no landing. */
static PwHole
hole_in_direction (const PwBoard *board, PwHole from, PwName way)
{
  for (int direction = 0; direction < board->n_directions; direction++)
    {
      PwCell step = pw_grid_step (board->grid, (PwCell){ 0 }, direction, 1);

      if (CLAMP (pw_cell_get_x (step, board->grid), -1, 1) == way.first && step.row == way.second)
        return pw_board_hole_towards (board, from, direction, 2);
    }
  return pw_holes_first (board->neighbours[from]);
}

static PwHole
hole_beyond (const PwBoard *board, PwHole from, PwHole over)
{
  return pw_board_hole_at (board, 2 * board->column[over] - board->column[from],
                           2 * board->row[over] - board->row[from]);
}

/* Whether @hole is next to @from, even where the board lacks the line between them. */
static gboolean
is_adjacent (const Player *self, PwHole from, PwHole hole)
{
  if (hole == PW_NO_HOLE || ABS (self->board->row[hole] - self->board->row[from]) > 1
      || ABS (self->board->column[hole] - self->board->column[from]) > 1)
    return FALSE;

  for (int direction = 0; direction < self->board->n_directions; direction++)
    if (pw_board_hole_towards (self->board, from, direction, 1) == hole)
      return TRUE;
  return FALSE;
}

/* The board tells the forms apart: a neighbour can only be the hole that is jumped over. */
static Step
read_step (const Player *self, PwHole from, const PwMark *next)
{
  Step step = { from, hole_of (self, next), next - 1, next };
  PwHole beyond;

  if (from == PW_NO_HOLE || next->joint == PW_JOINT_NONE || self->script->is_plain)
    return step;
  if (next->joint == PW_JOINT_DIRECTION)
    step.to = hole_in_direction (self->board, from, next->name);
  if (next->joint == PW_JOINT_DIRECTION || !is_adjacent (self, from, step.to))
    return step;

  beyond = hole_beyond (self->board, from, step.to);
  if (beyond != PW_NO_HOLE && hole_of (self, next + 1) == beyond
      && next[1].joint >= MIN (next->joint, PW_JOINT_LOOSE))
    return (Step){ from, beyond, next - 1, next + 1, TRUE };
  if (next[1].joint != PW_JOINT_TO && next->joint != PW_JOINT_TO && next->weight != PW_WEIGHT_WEAK)
    return (Step){ from, beyond, next - 1, next, TRUE };
  return step;
}

static gboolean
is_jump (const Player *self, const Step *step)
{
  return step->from != PW_NO_HOLE && step->to != PW_NO_HOLE
         && (step->names_over || step->first[1].joint != PW_JOINT_OVER)
         && pw_board_in_jumping_distance (self->board, step->from, step->to);
}

static gboolean
names_one_hole (const Step *step)
{
  return step->last->joint != PW_JOINT_DIRECTION
         && memcmp (&step->first->name, &step->last->name, sizeof (PwName)) == 0;
}

/* "Holes 1 to 15" and "from d4 to d4" describe a game. */
static gboolean
is_description (const Player *self, const Step *step)
{
  return names_one_hole (step) || (step->from == 0 && step->to == self->board->n_holes - 1);
}

static char *
quote (const Player *self, const PwMark *mark)
{
  g_autofree char *text =
      pw_text_excerpt (self->text + mark->start, (gssize) (mark->end - mark->start), QUOTED_CHARS);

  if (self->script->spelling == PW_SPELLING_PAIR && mark->joint != PW_JOINT_DIRECTION)
    return g_strdup_printf ("(%d,%d)", mark->name.first, mark->name.second);
  return self->script->spelling == PW_SPELLING_CELL ? g_ascii_strdown (text, -1)
                                                    : g_steal_pointer (&text);
}

static PwReadingError
describe (const Player *self, const Step *step, PwJumpFault fault)
{
  PwReadingError error = { PW_READING_ILLEGAL_JUMP, step->first->start, fault,
                           self->result.run.n_jumps + 1, self->naming };
  g_autofree char *first = quote (self, step->first);
  g_autofree char *last = quote (self, step->last);

  g_snprintf (error.text, sizeof error.text, "%s%s%s", first,
              step->last->joint == PW_JOINT_DIRECTION ? " " : "-", last);
  return error;
}

static PwJumpFault
check (const Player *self, const Step *step, PwJump *jump)
{
  PwJumpFault fault;

  if (pw_goal_ends_game (self->puzzle->goal, &self->position))
    return PW_JUMP_GAME_OVER;
  if (names_one_hole (step))
    return PW_JUMP_SAME_HOLE;

  fault = pw_rules_check (&self->position, step->from, step->to, jump);
  return fault == PW_JUMP_OFF_BOARD || is_jump (self, step) ? fault : PW_JUMP_NOT_IN_LINE;
}

/* Of several doubts, one among the jumps is a likelier fault than one in a heading. */
static gboolean
wants_doubt (Player *self)
{
  self->n_doubts++;
  return self->doubt.fault == PW_READING_NO_FAULT
         || (self->doubt.jump_number == 1 && self->result.run.n_jumps > 0);
}

static void
doubt_mark (Player *self, PwReadingFault fault, const PwMark *mark)
{
  if (wants_doubt (self))
    self->doubt = (PwReadingError){ fault, mark->start, 0, self->result.run.n_jumps + 1 };
}

static void
note_remark (Player *self, gsize offset)
{
  if (!self->result.has_remark)
    self->result.remark_offset = offset;
  self->result.has_remark = TRUE;
}

/* After the first jump, two holes such as d2 and d4 are too plainly another. */
static gboolean
skips (Player *self, const Step *step)
{
  const PwMark *next = step->first + 1;
  gboolean is_plain_jump = self->script->spelling == PW_SPELLING_CELL && pw_mark_is_bound (next)
                           && self->result.run.n_jumps > 0;

  if (!(self->skip >= PW_SKIP_WEAK && next->weight == PW_WEIGHT_WEAK)
      && !(self->skip >= PW_SKIP_ASIDES && next->is_aside && !is_plain_jump))
    return FALSE;

  if (is_jump (self, step))
    {
      self->result.n_weak++;
      self->result.drops_tail |= next->weight != PW_WEIGHT_WEAK;
      note_remark (self, step->first->start);
    }
  return TRUE;
}

/* A peg that can jump may be named for a jump whose other words are not understood. */
static void
pass_lone_hole (Player *self, const PwMark *mark, PwHole hole)
{
  if (mark->needs_partner && !(self->skip >= PW_SKIP_ASIDES && mark->is_aside))
    doubt_mark (self, PW_READING_UNFINISHED_JUMP, mark);
  else if (self->script->spelling < PW_SPELLING_LETTER && self->movable == NULL
           && self->position.pegs != self->board->holes && pw_holes_has (self->position.pegs, hole)
           && pw_rules_landings (&self->position, hole) != 0)
    self->movable = mark;
}

static gboolean
play (Player *self, const Step *step)
{
  PwRun *run = &self->result.run;
  PwJumpFault fault;
  PwJump jump;

  if (run->n_jumps == 0 && self->puzzle->start.board == NULL && is_jump (self, step))
    run->start = self->position = pw_position_full (self->board, step->to);

  self->result.n_weak += step->first[1].weight == PW_WEIGHT_WEAK;
  fault = check (self, step, &jump);
  if (fault != PW_JUMP_LEGAL)
    {
      self->result.error = describe (self, step, fault);
      return FALSE;
    }

  self->result.n_strong += step->first[1].weight != PW_WEIGHT_WEAK;
  self->result.drops_tail = FALSE;
  self->movable = NULL;
  pw_rules_apply (&self->position, jump, NULL);
  run->jumps[run->n_jumps++] = jump;
  return TRUE;
}

/* Whether the peg that @done moved goes on to a hole that no word binds to it. */
static gboolean
goes_on_loosely (const Player *self, const Step *done, const Step *step)
{
  const PwMark *next = step->first + 1;

  if (pw_mark_is_bound (next + 1) || step->names_over || check (self, step, NULL) != PW_JUMP_LEGAL)
    return FALSE;
  return next->weight != PW_WEIGHT_CERTAIN || next->joint == done->first[1].joint;
}

/* The peg that was taken, the way that was gone or the landing may be said once more. */
static gboolean
repeats_jump (const Player *self, const Step *done, const PwMark *mark)
{
  gboolean was_by_direction = done->last->joint == PW_JOINT_DIRECTION;

  if (mark->joint == PW_JOINT_NONE || mark->joint == PW_JOINT_TO)
    return FALSE;
  if (mark->joint == PW_JOINT_DIRECTION)
    return !was_by_direction;
  if (hole_of (self, mark) == self->result.run.jumps[self->result.run.n_jumps - 1].over)
    return mark->joint == PW_JOINT_OVER || !pw_mark_is_bound (mark + 1);
  return was_by_direction && hole_of (self, mark) == done->to && !pw_mark_is_bound (mark + 1);
}

/* Plays @step and the jumps that its peg adds. Returns the mark after them, or NULL. */
static const PwMark *
play_move (Player *self, Step step)
{
  while (play (self, &step))
    {
      const PwMark *next = step.last + 1;
      Step onward;

      while (repeats_jump (self, &step, next))
        next++;
      if (next->joint == PW_JOINT_NONE)
        return next;
      if (next->joint == PW_JOINT_OVER && !step.names_over)
        {
          self->result.error = (PwReadingError){ PW_READING_WRONG_PEG_TAKEN, next->start };
          return NULL;
        }

      onward = read_step (self, step.to, next);
      if (!pw_mark_is_bound (next)
          && (!goes_on_loosely (self, &step, &onward) || skips (self, &onward)))
        return next;
      step = onward;
    }
  return NULL;
}

/* Plays or passes what begins at @mark. Returns the mark after that, or NULL. */
static const PwMark *
play_from (Player *self, const PwMark *mark)
{
  const PwMark *next = mark + 1;
  Step step = read_step (self, hole_of (self, mark), next);

  /* In "from 1, jump 4 to 1" the first hole stands alone. */
  if (next->joint == PW_JOINT_NONE
      || (!pw_mark_is_bound (next) && pw_mark_is_bound (next + 1) && step.last == next)
      || skips (self, &step))
    {
      pass_lone_hole (self, mark, step.from);
      return next;
    }

  if (next->joint == PW_JOINT_OVER && !step.names_over && next[1].joint == PW_JOINT_TO
      && pw_board_find_jump (self->board, step.from, hole_of (self, next + 1)) != NULL)
    {
      self->result.error = (PwReadingError){ PW_READING_WRONG_PEG_TAKEN, next->start };
      return NULL;
    }
  if (next->weight == PW_WEIGHT_CERTAIN || is_jump (self, &step))
    return play_move (self, step);

  if (next->weight == PW_WEIGHT_WEAK)
    {
      pass_lone_hole (self, mark, step.from);
      if (self->passed_over == NULL && !names_one_hole (&step))
        self->passed_over = mark;
      return next;
    }

  if (!is_description (self, &step))
    {
      self->result.drops_tail = TRUE;
      if (wants_doubt (self))
        self->doubt = describe (self, &step, check (self, &step, NULL));
    }
  while (pw_mark_is_bound (next + 1))
    next++;
  return next + 1;
}

static void
play_all (Player *self)
{
  const PwMark *mark = &g_array_index (self->script->marks, PwMark, 0);
  const PwMark *end = mark + self->script->marks->len;

  while (mark != NULL && mark < end && self->n_doubts <= MAX_DOUBTS)
    {
      mark = mark->joint == PW_JOINT_DIRECTION ? mark + 1 : play_from (self, mark);
      if (mark != NULL && mark[-1].leads_nowhere)
        doubt_mark (self, PW_READING_UNFINISHED_JUMP, mark - 1);
    }

  /* Where jumps are written as loosely as remarks, nothing tells that these two were a remark. */
  if (mark != NULL && self->result.n_weak > self->result.n_strong && self->passed_over != NULL)
    doubt_mark (self, PW_READING_UNEXPECTED_TEXT, self->passed_over);
  if (mark != NULL)
    self->result.error = self->script->error;
}

static gboolean
has_won (const Player *self)
{
  PwPuzzle puzzle = { self->result.run.start, self->puzzle->goal };
  PwScore score = pw_puzzle_score (&puzzle, &self->result.run);

  return self->result.error.fault == PW_READING_NO_FAULT && self->n_doubts <= MAX_DOUBTS
         && pw_puzzle_is_won (&puzzle, &score);
}

/* Had it been the first jump, so many could hardly follow without it. */
static gboolean
doubts_only_heading (const Player *self)
{
  return self->doubt.jump_number == 1 && self->result.error.fault == PW_READING_NO_FAULT
         && self->result.n_strong > 3 * self->n_doubts;
}

PwReplay
pw_replay (const PwScript *script,
           const char *text,
           const PwNaming *naming,
           const PwBoard *board,
           const PwPuzzle *puzzle,
           PwSkip skip)
{
  static const PwPuzzle unknown = { 0 };
  PwPosition start = puzzle != NULL ? puzzle->start : (PwPosition){ board, board->holes };
  Player self = { script,       text,  naming, puzzle != NULL ? puzzle : &unknown,
                  skip,         board, start,  { { start } },
                  script->doubt };
  PwReplay *result = &self.result;

  play_all (&self);
  result->is_won = has_won (&self);
  if (self.movable != NULL)
    note_remark (&self, self.movable->start);

  /* A won game has no room for another jump. Otherwise one that could not be read is what made a
   * later one illegal. */
  if (self.doubt.fault != PW_READING_NO_FAULT && (result->is_won || doubts_only_heading (&self)))
    note_remark (&self, self.doubt.offset);
  else if (self.doubt.fault != PW_READING_NO_FAULT
           && (result->error.fault == PW_READING_NO_FAULT || self.doubt.jump_number > 1
               || result->run.n_jumps == 0))
    result->error = self.doubt;
  return *result;
}
