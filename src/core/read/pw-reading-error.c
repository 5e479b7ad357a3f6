/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-reading-error.h"

#include "core/pw-text.h"

#include <string.h>

#define QUOTED_CHARS 20

void
pw_reading_error_locate (PwReadingError *self, const char *text)
{
  const char *place = text + self->offset;
  const char *line_start = place;

  while (line_start > text && line_start[-1] != '\n')
    line_start--;
  self->line = pw_text_find_line (text, self->offset);
  self->column = (int) g_utf8_pointer_to_offset (line_start, place) + 1;

  if (*self->text == '\0')
    {
      g_autofree char *quoted =
          pw_text_excerpt (place, (gssize) strcspn (place, " \t\n"), QUOTED_CHARS);

      g_strlcpy (self->text, quoted, sizeof self->text);
    }
}

static char *
describe_jump (const PwReadingError *self)
{
  g_autofree char *naming = self->naming != pw_naming_get (0)
                                ? g_strdup_printf (" (%s)", self->naming->words)
                                : g_strdup ("");

  return g_strdup_printf ("line %d, column %d: jump %d, %s%s: %s", self->line, self->column,
                          self->jump_number, self->text, naming,
                          pw_jump_fault_describe (self->jump_fault));
}

char *
pw_reading_error_describe (const PwReadingError *self)
{
  static const char *const causes[] = {
    [PW_READING_NOTHING] = "begins no jumps such as d2-d4 or 4 to 1, and no diagram",
    [PW_READING_TOO_LONG] = "begins more than 1 MiB of text, in which only jumps such as d2-d4 on "
                            "a given puzzle are read",
    [PW_READING_UNEXPECTED_TEXT] = "is not a jump such as d2-d4",
    [PW_READING_UNFINISHED_JUMP] = "does not say where the peg lands, as d2-d4 does",
    [PW_READING_UNMATCHED_BRACKET] = "has a bracket without a partner, unlike (g5-g3-e3)",
    [PW_READING_MIXED_NAMINGS] = "names its holes unlike the other jumps: keep to one way, such as "
                                 "d2-d4",
    [PW_READING_WRONG_PEG_TAKEN] = "is not the hole that the peg jumps over, as d3 is in d2-d4",
    [PW_READING_JSON] = "begins JSON, which is not read: write jumps such as d2-d4 or 4 to 1",
    [PW_READING_BAD_DIAGRAM] = "begins a diagram that makes no board: draw even rows of two "
                               "symbols, such as x x . x",
    [PW_READING_BAD_PEGS_ID] = "is not a Pegs game id with a letter for each place, such as "
                               "4x1:PPHP",
    [PW_READING_BAD_PUZZLE] = "is not a puzzle such as english@c3",
  };

  if (self->fault == PW_READING_NOTHING && *self->text == '\0')
    return g_strdup_printf (
        "line %d: the text is empty: it needs jumps such as d2-d4, or a diagram", self->line);
  if (self->fault == PW_READING_ILLEGAL_JUMP)
    return describe_jump (self);
  return g_strdup_printf ("line %d, column %d: '%s' %s", self->line, self->column, self->text,
                          causes[self->fault]);
}
