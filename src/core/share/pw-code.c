/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-code.h"

#include "core/share/pw-code-envelope.h"

#define DAILY_SIZE 3
#define DIRECTION_BITS 3

/* A Peg Hop hole is a digit in base five, and a byte holds three. */
#define HOLE_STATES (PW_N_COLOURS + 1)
#define HOLES_PER_BYTE 3

enum
{
  FLAG_ASSISTED = 1 << 0,
  FLAG_DAILY = 1 << 1,
  FLAG_TARGET = 1 << 2,
  FLAG_VACANCY = 1 << 3,
  HOP_FLAGS = FLAG_ASSISTED | FLAG_DAILY,
  KNOWN_FLAGS = HOP_FLAGS | FLAG_TARGET | FLAG_VACANCY,
};

typedef struct
{
  PwCodeContents contents;
  gsize at;
  gboolean malformed;
} Reader;

static int
bitmap_size (const PwBoard *board)
{
  return (board->n_holes + 7) / 8;
}

static void
put (PwCodeContents *contents, guint64 value, int size)
{
  for (int i = 0; i < size; i++, value >>= 8)
    contents->bytes[contents->size++] = (guint8) value;
}

static void
put_colours (PwCodeContents *contents, const PwPosition *start)
{
  for (PwHole first = 0; first < start->board->n_holes; first += HOLES_PER_BYTE)
    {
      int digits = 0;

      for (PwHole hole = first + HOLES_PER_BYTE - 1; hole >= first; hole--)
        digits = digits * HOLE_STATES + MAX (pw_position_get (start, hole), 0);
      put (contents, digits, 1);
    }
}

static int
byte_of_jump (const PwBoard *board, PwJump jump)
{
  if (board->rules == PW_RULES_HOP)
    return jump.from << DIRECTION_BITS | jump.direction;
  return (int) (pw_board_find_jump (board, jump.from, jump.to) - board->jumps);
}

char *
pw_code_encode (const PwSharedRun *shared)
{
  const PwPosition *start = &shared->puzzle.start;
  const PwBoard *board = start->board;
  PwHole target = pw_goal_get_target (shared->puzzle.goal);
  gboolean has_target = !pw_position_is_hop (start) && target != PW_NO_HOLE;
  PwHole vacancy = pw_position_vacancy (start);
  PwCodeContents contents = { 0 };

  g_return_val_if_fail (shared->puzzle.daily <= PW_CODE_MAX_DAILY, NULL);

  put (&contents, board->index, 1);
  put (&contents,
       (shared->assisted ? FLAG_ASSISTED : 0) | (shared->puzzle.daily > 0 ? FLAG_DAILY : 0)
           | (has_target ? FLAG_TARGET : 0) | (vacancy != PW_NO_HOLE ? FLAG_VACANCY : 0),
       1);
  if (shared->puzzle.daily > 0)
    put (&contents, shared->puzzle.daily, DAILY_SIZE);
  if (has_target)
    put (&contents, target, 1);

  if (pw_position_is_hop (start))
    put_colours (&contents, start);
  else if (vacancy != PW_NO_HOLE)
    put (&contents, vacancy, 1);
  else
    put (&contents, start->pegs, bitmap_size (board));

  for (int i = 0; i < shared->run.n_jumps; i++)
    put (&contents, byte_of_jump (board, shared->run.jumps[i]), 1);
  return pw_code_envelope_seal (&contents);
}

static void
require (Reader *self, gboolean condition)
{
  self->malformed = self->malformed || !condition;
}

static guint64
take (Reader *self, int size)
{
  guint64 value = 0;

  require (self, self->at + size <= self->contents.size);
  for (int i = 0; i < size && !self->malformed; i++)
    value |= (guint64) self->contents.bytes[self->at++] << 8 * i;
  return value;
}

static PwHole
take_hole (Reader *self, const PwBoard *board)
{
  PwHole hole = (PwHole) take (self, 1);

  require (self, hole < board->n_holes);
  return self->malformed ? PW_NO_HOLE : hole;
}

static PwPosition
take_colours (Reader *self, const PwBoard *board)
{
  PwPosition start = { .board = board };

  for (PwHole first = 0; first < board->n_holes; first += HOLES_PER_BYTE)
    {
      int digits = (int) take (self, 1);

      for (PwHole hole = first; hole < MIN (first + HOLES_PER_BYTE, board->n_holes); hole++)
        {
          if (digits % HOLE_STATES != 0)
            pw_position_set (&start, hole, digits % HOLE_STATES);
          digits /= HOLE_STATES;
        }
      require (self, digits == 0);
    }
  require (self, pw_rules_standing_lines (&start) == 0);
  return start;
}

static PwPosition
take_start (Reader *self, const PwBoard *board, guint64 flags)
{
  PwPosition start = { .board = board };

  if (board->rules == PW_RULES_HOP)
    {
      require (self, (flags & ~(guint64) HOP_FLAGS) == 0);
      return take_colours (self, board);
    }
  if ((flags & FLAG_VACANCY) != 0)
    return pw_position_full (board, take_hole (self, board));

  start.pegs = take (self, bitmap_size (board));
  require (self, (start.pegs & ~board->holes) == 0);
  return start;
}

static const PwJump *
jump_of_byte (const PwBoard *board, int byte)
{
  if (board->rules == PW_RULES_CLASSIC)
    return byte < board->n_jumps ? &board->jumps[byte] : NULL;

  for (int i = 0; i < board->n_jumps; i++)
    if (byte_of_jump (board, board->jumps[i]) == byte)
      return &board->jumps[i];
  return NULL;
}

static gboolean
take_jumps (Reader *self, PwRun *run)
{
  PwPosition position = run->start;

  while (self->at < self->contents.size)
    {
      const PwJump *jump = jump_of_byte (position.board, (int) take (self, 1));

      if (jump == NULL || !pw_rules_allow (&position, *jump))
        return FALSE;
      pw_rules_apply (&position, *jump, NULL);
      run->jumps[run->n_jumps++] = *jump;
    }
  return TRUE;
}

PwCodeStatus
pw_code_decode (const char *code, PwSharedRun *shared)
{
  Reader reader = { 0 };
  PwCodeStatus status = pw_code_envelope_open (code, &reader.contents);
  const PwBoard *board;
  PwSharedRun read;
  int board_index;
  guint64 flags;

  if (status != PW_CODE_VALID)
    return status;

  board_index = (int) take (&reader, 1);
  flags = take (&reader, 1);
  if (board_index >= pw_board_count () || (flags & ~(guint64) KNOWN_FLAGS) != 0)
    return PW_CODE_NEWER;

  board = pw_board_get (board_index);
  read = (PwSharedRun){ .assisted = (flags & FLAG_ASSISTED) != 0 };
  read.puzzle.daily = (flags & FLAG_DAILY) != 0 ? (int) take (&reader, DAILY_SIZE) : 0;
  if ((flags & FLAG_TARGET) != 0)
    read.puzzle.goal = pw_goal_new_target (take_hole (&reader, board));
  read.puzzle.start = read.run.start = take_start (&reader, board, flags);
  if (reader.malformed)
    return PW_CODE_DAMAGED;
  if (!take_jumps (&reader, &read.run))
    return PW_CODE_ILLEGAL_MOVE;

  if (!pw_puzzle_is_board_of (&read.puzzle, read.puzzle.daily))
    read.puzzle.daily = 0;
  *shared = read;
  return PW_CODE_VALID;
}

gsize
pw_code_length (const char *code)
{
  PwCodeContents contents;

  if (pw_code_envelope_open (code, &contents) != PW_CODE_VALID)
    return 0;
  return pw_code_envelope_length (contents.size);
}

const char *
pw_code_status_describe (PwCodeStatus status)
{
  static const char *const causes[] = {
    [PW_CODE_VALID] = "it is valid",
    [PW_CODE_DAMAGED] = "it is damaged",
    [PW_CODE_CUT_OFF] = "it is cut off",
    [PW_CODE_ILLEGAL_MOVE] = "it holds an illegal move",
    [PW_CODE_NEWER] = "it comes from a newer version of Pegwise",
  };

  return causes[status];
}
