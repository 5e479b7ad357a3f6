/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-custom-puzzle.h"

#include "core/share/pw-thread.h"

#include <string.h>

/* By PwPeg, from PW_PEG_NONE. */
static const char peg_marks[] = ".x1234";

void
pw_custom_puzzle_set_name (PwCustomPuzzle *self, const char *text)
{
  g_autofree char *name = pw_thread_clean_name (text);

  g_strlcpy (self->name, name, sizeof self->name);
}

gboolean
pw_custom_puzzle_is_like (const PwCustomPuzzle *self, const PwCustomPuzzle *other)
{
  return pw_position_equal (&self->puzzle.start, &other->puzzle.start)
         && g_str_equal (self->name, other->name);
}

char *
pw_custom_puzzle_encode (const PwCustomPuzzle *self)
{
  return pw_code_encode (&(PwSharedRun){ self->puzzle, .run.start = self->puzzle.start });
}

/* Not in the notation, which takes no three of a colour in a line. */
void
pw_custom_puzzle_write (const PwCustomPuzzle *self, PwRecord *record)
{
  const PwPosition *start = &self->puzzle.start;
  char pegs[PW_MAX_HOLES + 1] = "";

  PW_FOREACH_HOLE (hole, start->board->holes)
    pegs[hole] = peg_marks[pw_position_get (start, hole) - PW_PEG_NONE];

  pw_record_set (record, "board", start->board->id);
  pw_record_set (record, "pegs", pegs);
  pw_record_set (record, "name", self->name);
  pw_record_set_number (record, "made", self->made);
}

static gboolean
read_start (const char *board_id, const char *pegs, PwPosition *start)
{
  const PwBoard *board = pw_board_lookup (board_id);

  if (board == NULL || strlen (pegs) != (gsize) board->n_holes
      || pegs[strspn (pegs, board->rules == PW_RULES_HOP ? ".1234" : ".x")] != '\0')
    return FALSE;

  *start = (PwPosition){ .board = board };
  PW_FOREACH_HOLE (hole, board->holes)
    pw_position_set (start, hole, PW_PEG_NONE + (int) (strchr (peg_marks, pegs[hole]) - peg_marks));
  return TRUE;
}

gboolean
pw_custom_puzzle_read (PwCustomPuzzle *self, const PwRecord *record)
{
  *self = (PwCustomPuzzle){ 0 };
  pw_custom_puzzle_set_name (self, pw_record_get (record, "name"));
  return pw_record_read_number (record, "made", &self->made)
         && read_start (pw_record_get (record, "board"), pw_record_get (record, "pegs"),
                        &self->puzzle.start);
}
