/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/make/pw-custom-puzzle.h"

#include "core/share/pw-thread.h"
#include "model/store/pw-store-fields.h"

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
pw_custom_puzzle_is_playable (const PwCustomPuzzle *self)
{
  return pw_rules_standing_lines (&self->start) == 0 && !pw_rules_is_over (&self->start);
}

char *
pw_custom_puzzle_encode (const PwCustomPuzzle *self)
{
  return pw_code_encode (&(PwSharedRun){ .run.start = self->start, .target = PW_NO_HOLE });
}

GStrv
pw_custom_puzzle_write (const PwCustomPuzzle *self)
{
  g_autoptr (GStrvBuilder) fields = g_strv_builder_new ();
  char pegs[PW_MAX_HOLES + 1] = "";

  PW_FOREACH_HOLE (hole, self->start.board->holes)
    pegs[hole] = peg_marks[pw_position_get (&self->start, hole) - PW_PEG_NONE];

  g_strv_builder_add (fields, "puzzle");
  pw_fields_add_int (fields, self->id);
  g_strv_builder_add_many (fields, self->start.board->id, pegs, self->name, NULL);
  return g_strv_builder_end (fields);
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
pw_custom_puzzle_read (PwCustomPuzzle *self, GStrv fields)
{
  PwCustomPuzzle puzzle;

  if (!pw_fields_are (fields, "puzzle", 5)
      || !pw_fields_read_int (fields[1], 0, G_MAXINT, &puzzle.id)
      || !read_start (fields[2], fields[3], &puzzle.start))
    return FALSE;

  pw_custom_puzzle_set_name (&puzzle, fields[4]);
  *self = puzzle;
  return TRUE;
}
