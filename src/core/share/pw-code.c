/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/share/pw-code.h"

#include "core/share/pw-code-envelope.h"

#define DAILY_SIZE 3
#define DIRECTION_BITS 3
#define SPAN_BITS 4

/* The first byte counts up through the catalogue, and down through the grids for a shape. */
#define FIRST_GRID 255

/* A Peg Hop hole is a digit in base five, and a byte holds three. */
#define HOLE_STATES (PW_N_COLOURS + 1)
#define HOLES_PER_BYTE 3

enum
{
  FLAG_ASSISTED = 1 << 0,
  FLAG_DAILY = 1 << 1,
  FLAG_TARGET = 1 << 2,
  FLAG_VACANCY = 1 << 3,
  FLAG_PATTERN = 1 << 4,
  HOP_FLAGS = FLAG_ASSISTED | FLAG_DAILY,
  KNOWN_FLAGS = HOP_FLAGS | FLAG_TARGET | FLAG_VACANCY | FLAG_PATTERN,
};

typedef struct
{
  PwCodeContents contents;
  gsize at;
  gboolean has_shape;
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

static void
put_shape (PwCodeContents *contents, const PwBoard *board)
{
  put (contents, board->n_rows << SPAN_BITS | board->n_columns, 1);
  PW_FOREACH_HOLE (hole, board->holes)
    {
      int bit = board->row[hole] * board->n_columns + board->column[hole];

      contents->bytes[contents->size + bit / 8] |= 1 << bit % 8;
    }
  contents->size += (board->n_rows * board->n_columns + 7) / 8;
}

/* A shape can have more jumps than a byte has values, but never so many legal ones. */
static int
byte_of_jump (const PwPosition *position, PwJump jump, gboolean has_shape)
{
  const PwBoard *board = position->board;
  int n_before = 0;

  if (board->rules == PW_RULES_HOP)
    return jump.from << DIRECTION_BITS | jump.direction;

  for (const PwJump *other = board->jumps; other->from != jump.from || other->to != jump.to;
       other++)
    n_before += !has_shape || pw_rules_allow (position, *other);
  return n_before;
}

static void
put_jumps (PwCodeContents *contents, const PwRun *run)
{
  PwPosition position = run->start;

  for (int i = 0; i < run->n_jumps; i++)
    {
      put (contents, byte_of_jump (&position, run->jumps[i], !pw_board_is_listed (position.board)),
           1);
      pw_rules_apply (&position, run->jumps[i], NULL);
    }
}

char *
pw_code_encode (const PwSharedRun *shared)
{
  const PwPosition *start = &shared->puzzle.start;
  const PwBoard *board = start->board;
  PwHole target = pw_goal_get_target (shared->puzzle.goal);
  gboolean has_target = !pw_position_is_hop (start) && target != PW_NO_HOLE;
  PwHoles pattern = pw_goal_get_pattern (shared->puzzle.goal);
  PwHole vacancy = pw_position_vacancy (start);
  PwCodeContents contents = { 0 };

  g_return_val_if_fail (shared->puzzle.daily <= PW_CODE_MAX_DAILY, NULL);

  put (&contents, pw_board_is_listed (board) ? board->index : FIRST_GRID - (int) board->grid, 1);
  put (&contents,
       (shared->assisted ? FLAG_ASSISTED : 0) | (shared->puzzle.daily > 0 ? FLAG_DAILY : 0)
           | (has_target ? FLAG_TARGET : 0) | (vacancy != PW_NO_HOLE ? FLAG_VACANCY : 0)
           | (pattern != 0 ? FLAG_PATTERN : 0),
       1);
  if (!pw_board_is_listed (board))
    put_shape (&contents, board);
  if (shared->puzzle.daily > 0)
    put (&contents, shared->puzzle.daily, DAILY_SIZE);
  if (has_target)
    put (&contents, target, 1);
  if (pattern != 0)
    put (&contents, pattern, bitmap_size (board));

  if (pw_position_is_hop (start))
    put_colours (&contents, start);
  else if (vacancy != PW_NO_HOLE)
    put (&contents, vacancy, 1);
  else
    put (&contents, start->pegs, bitmap_size (board));

  put_jumps (&contents, &shared->run);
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

static PwHoles
take_holes (Reader *self, const PwBoard *board)
{
  PwHoles holes = take (self, bitmap_size (board));

  require (self, (holes & ~board->holes) == 0);
  return holes;
}

/* NULL if the shape makes no board. */
static PwBoard *
take_shape (Reader *self, PwGrid grid)
{
  int spans = (int) take (self, 1);
  int n_columns = spans & ((1 << SPAN_BITS) - 1);
  int n_bits = n_columns * (spans >> SPAN_BITS);
  PwCell cells[PW_MAX_SPAN * PW_MAX_SPAN + 7];
  gsize n_cells = 0;
  PwShape shape;

  for (int first = 0; first < n_bits; first += 8)
    {
      PwHoles bits = take (self, 1);

      PW_FOREACH_HOLE (bit, bits)
        {
          require (self, first + bit < n_bits);
          cells[n_cells++] = (PwCell){ (first + bit) % n_columns, (first + bit) / n_columns };
        }
    }
  if (self->malformed || !pw_shape_init (&shape, grid, cells, n_cells, NULL, NULL))
    return NULL;
  return pw_board_new (&shape);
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
  if (board->rules == PW_RULES_HOP)
    {
      require (self, (flags & ~(guint64) HOP_FLAGS) == 0);
      return take_colours (self, board);
    }
  if ((flags & FLAG_VACANCY) != 0)
    return pw_position_full (board, take_hole (self, board));
  return (PwPosition){ board, take_holes (self, board) };
}

static PwPuzzle
take_puzzle (Reader *self, const PwBoard *board, guint64 flags)
{
  PwPuzzle puzzle = { .daily = (flags & FLAG_DAILY) != 0 ? (int) take (self, DAILY_SIZE) : 0 };

  if ((flags & FLAG_TARGET) != 0)
    puzzle.goal = pw_goal_new_target (take_hole (self, board));
  if ((flags & FLAG_PATTERN) != 0)
    puzzle.goal = pw_goal_new (take_holes (self, board));
  puzzle.start = take_start (self, board, flags);

  if ((flags & FLAG_PATTERN) != 0)
    require (self, (flags & FLAG_TARGET) == 0 && pw_goal_is_pattern (puzzle.goal)
                       && !pw_goal_ends_game (puzzle.goal, &puzzle.start));
  return puzzle;
}

/* NULL unless it stands for a legal jump. */
static const PwJump *
jump_of_byte (const PwPosition *position, int byte, gboolean has_shape)
{
  const PwBoard *board = position->board;

  if (board->rules == PW_RULES_CLASSIC && !has_shape)
    return byte < board->n_jumps && pw_rules_allow (position, board->jumps[byte])
               ? &board->jumps[byte]
               : NULL;

  for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
    if (pw_rules_allow (position, *jump)
        && (has_shape ? byte-- == 0 : byte_of_jump (position, *jump, FALSE) == byte))
      return jump;
  return NULL;
}

static gboolean
take_jumps (Reader *self, PwGoal goal, PwRun *run)
{
  PwPosition position = run->start;

  while (self->at < self->contents.size)
    {
      const PwJump *jump = jump_of_byte (&position, (int) take (self, 1), self->has_shape);

      if (jump == NULL || pw_goal_ends_game (goal, &position))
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
  g_autoptr (PwBoard) board = NULL;
  PwSharedRun read;
  int board_byte;
  guint64 flags;

  if (status != PW_CODE_VALID)
    return status;

  board_byte = (int) take (&reader, 1);
  flags = take (&reader, 1);
  reader.has_shape = FIRST_GRID - board_byte < PW_N_GRIDS;
  if ((board_byte >= pw_board_count () && !reader.has_shape)
      || (flags & ~(guint64) KNOWN_FLAGS) != 0)
    return PW_CODE_NEWER;

  board = reader.has_shape ? take_shape (&reader, FIRST_GRID - board_byte)
                           : pw_board_ref (pw_board_get (board_byte));
  if (board == NULL)
    return PW_CODE_DAMAGED;

  read = (PwSharedRun){ take_puzzle (&reader, board, flags) };
  read.run.start = read.puzzle.start;
  read.assisted = (flags & FLAG_ASSISTED) != 0;
  if (reader.malformed)
    return PW_CODE_DAMAGED;
  if (!take_jumps (&reader, read.puzzle.goal, &read.run))
    return PW_CODE_ILLEGAL_MOVE;

  if (!pw_puzzle_is_board_of (&read.puzzle, read.puzzle.daily))
    read.puzzle.daily = 0;
  *shared = read;
  pw_board_ref (board);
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
