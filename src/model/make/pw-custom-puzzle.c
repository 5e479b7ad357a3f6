/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-custom-puzzle.h"

#include "core/pw-notation.h"
#include "core/share/pw-thread.h"

#include <string.h>

/* By PwPeg, from PW_PEG_NONE. */
static const char peg_marks[] = ".x1234";

PwCustomPuzzle *
pw_custom_puzzle_copy (const PwCustomPuzzle *self)
{
  pw_board_ref (self->puzzle.start.board);
  return g_memdup2 (self, sizeof *self);
}

void
pw_custom_puzzle_free (PwCustomPuzzle *self)
{
  pw_puzzle_clear (&self->puzzle);
  g_free (self);
}

void
pw_custom_puzzle_set_name (PwCustomPuzzle *self, const char *text)
{
  g_autofree char *name = pw_thread_clean_name (text);

  g_strlcpy (self->name, name, sizeof self->name);
}

PwRun
pw_custom_puzzle_get_line (const PwCustomPuzzle *self)
{
  PwRun line = { self->puzzle.start, self->n_jumps };

  memcpy (line.jumps, self->jumps, sizeof line.jumps);
  return line;
}

void
pw_custom_puzzle_set_line (PwCustomPuzzle *self, const PwRun *line)
{
  self->n_jumps = line->n_jumps;
  memcpy (self->jumps, line->jumps, sizeof self->jumps);
}

gboolean
pw_custom_puzzle_is_like (const PwCustomPuzzle *self, const PwCustomPuzzle *other)
{
  return pw_position_equal (&self->puzzle.start, &other->puzzle.start)
         && self->puzzle.goal.holes == other->puzzle.goal.holes
         && g_str_equal (self->name, other->name);
}

char *
pw_custom_puzzle_encode (const PwCustomPuzzle *self)
{
  return pw_code_encode (&(PwSharedRun){ self->puzzle, .run.start = self->puzzle.start });
}

static char *
print_board (const PwBoard *board)
{
  if (pw_board_is_listed (board))
    return g_strdup (board->id);
  return pw_notation_print_position (&(PwPosition){ board });
}

/* Not as one puzzle in notation, which takes neither three of a colour in a line nor a goal that is
 * too large. */
void
pw_custom_puzzle_write (const PwCustomPuzzle *self, PwRecord *record)
{
  const PwPosition *start = &self->puzzle.start;
  g_autofree char *board = print_board (start->board);
  PwRun line = pw_custom_puzzle_get_line (self);
  char pegs[PW_MAX_HOLES + 1] = "";

  PW_FOREACH_HOLE (hole, start->board->holes)
    pegs[hole] = peg_marks[pw_position_get (start, hole) - PW_PEG_NONE];

  pw_record_set (record, "board", board);
  pw_record_set (record, "pegs", pegs);
  pw_record_set_goal (record, self->puzzle.goal, start->board);
  pw_record_set_jumps (record, "line", &line);
  pw_record_set (record, "name", self->name);
  pw_record_set_number (record, "made", self->made);
}

static gboolean
read_board (PwRecord *record)
{
  const char *text = pw_record_get (record, "board");
  g_auto (PwPosition) bare = { pw_board_lookup (text) };

  if (bare.board == NULL && !pw_notation_read_position (text, &bare, NULL))
    return FALSE;

  pw_board_hold (&record->board, bare.board);
  return bare.pegs == 0;
}

static gboolean
read_start (const PwBoard *board, const char *pegs, PwPosition *start)
{
  if (strlen (pegs) != (gsize) board->n_holes
      || pegs[strspn (pegs, board->rules == PW_RULES_HOP ? ".1234" : ".x")] != '\0')
    return FALSE;

  *start = (PwPosition){ .board = board };
  PW_FOREACH_HOLE (hole, board->holes)
    pw_position_set (start, hole, PW_PEG_NONE + (int) (strchr (peg_marks, pegs[hole]) - peg_marks));
  return TRUE;
}

gboolean
pw_custom_puzzle_read (PwCustomPuzzle *self, PwRecord *record)
{
  PwRun line = { 0 };

  *self = (PwCustomPuzzle){ 0 };
  pw_custom_puzzle_set_name (self, pw_record_get (record, "name"));
  if (!pw_record_read_number (record, "made", &self->made) || !read_board (record)
      || !read_start (record->board, pw_record_get (record, "pegs"), &self->puzzle.start)
      || !pw_goal_read (pw_record_get (record, "goal"), record->board, &self->puzzle.goal, NULL))
    return FALSE;

  /* A line that does not fit is no reason to lose the puzzle. */
  line.start = self->puzzle.start;
  if (pw_notation_read_jumps (pw_record_get (record, "line"), &line))
    pw_custom_puzzle_set_line (self, &line);
  return TRUE;
}
