/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-jump-reader.h"

#include "core/pw-text.h"

#include <string.h>

#define QUOTED_CHARS 20
#define MAX_HOLE_DIGITS 3

typedef struct
{
  const char *text;
  const char *at;
  const char *open_bracket;
  PwGoal goal;
  PwRun *run;
  PwReadingError *error;
} Reader;

/* Each skip_ function returns the place after its piece, or @at itself if that is not there. */

static const char *
skip_blanks (const char *at)
{
  for (;; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == '\n' || !(g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT))
        return at;
    }
}

static const char *
skip_white_space (const char *at)
{
  for (at = skip_blanks (at); *at == '\n';)
    at = skip_blanks (at + 1);
  return at;
}

static const char *
skip_line (const char *at)
{
  return at + strcspn (at, "\n");
}

static const char *
skip_gap (const char *at)
{
  for (at = skip_white_space (at); *at == ',' || *at == ';' || *at == '#';)
    at = skip_white_space (*at == '#' ? skip_line (at) : at + 1);
  return at;
}

static const char *
skip_digits (const char *at)
{
  while (g_ascii_isdigit (*at))
    at++;
  return at;
}

static const char *
skip_hole (const char *at)
{
  const char *end = g_ascii_isalpha (*at) ? skip_digits (at + 1) : at;

  return end - at >= 2 && end - at <= 1 + MAX_HOLE_DIGITS ? end : at;
}

static const char *
skip_move_number (const char *at)
{
  const char *end = skip_digits (at);

  return end != at && (*end == '.' || *end == ')') ? end + 1 : at;
}

static const char *
skip_link (const char *at)
{
  static const char *const links[] = { "->", "-", "–>", "–", "—>", "—", "→", "‐", "‑", "−", "to" };
  const char *start = skip_blanks (at);

  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    if (g_ascii_strncasecmp (start, links[i], strlen (links[i])) == 0)
      return skip_blanks (start + strlen (links[i]));
  return at;
}

/* Wider than what is read, so that a mistyped jump on the first line is not taken for a title. */
static gboolean
looks_like_jumps (const char *line)
{
  const char *end = line + strcspn (line, "\n#");
  gboolean has_word = FALSE;

  for (const char *at = line; at < end; at = g_utf8_next_char (at))
    {
      const char *after = skip_hole (at);
      const char *next;

      if (after == at || (at > line && g_ascii_isalpha (at[-1])))
        {
          has_word = has_word || g_unichar_isalpha (g_utf8_get_char (at));
          continue;
        }

      next = skip_link (after);
      for (int i = 0; i < 4 && next < end && skip_hole (next) == next; i++)
        next = g_utf8_next_char (next);
      if (!has_word || (next < end && skip_hole (next) != next)
          || (*after == '-' && g_ascii_isalnum (after[1])))
        return TRUE;
    }
  return !has_word && g_ascii_isdigit (*line);
}

static gboolean
fail (Reader *self, PwReadingFault fault, const char *place)
{
  g_autofree char *quoted =
      pw_text_excerpt (place, (gssize) strcspn (place, " \t\n"), QUOTED_CHARS);
  const char *line_start = self->text;
  int line = 1;

  for (const char *at = self->text; at < place; at++)
    if (*at == '\n')
      {
        line++;
        line_start = at + 1;
      }

  *self->error = (PwReadingError){
    .fault = fault,
    .line = line,
    .column = (int) g_utf8_pointer_to_offset (line_start, place) + 1,
    .jump_number = self->run->n_jumps + 1,
  };
  g_strlcpy (self->error->text, quoted, sizeof self->error->text);
  return FALSE;
}

static gboolean
add_jump (Reader *self, const char *from, const char *to)
{
  const PwBoard *board = self->run->start.board;
  g_autofree char *from_name = g_ascii_strdown (from, skip_hole (from) - from);
  g_autofree char *to_name = g_ascii_strdown (to, skip_hole (to) - to);
  PwPosition end = pw_run_end (self->run);
  PwJumpFault fault;

  if (pw_goal_ends_game (self->goal, &end))
    fault = PW_JUMP_GAME_OVER;
  else if (g_str_equal (from_name, to_name))
    fault = PW_JUMP_SAME_HOLE;
  else
    fault = pw_run_append (self->run, pw_board_hole_named (board, from_name),
                           pw_board_hole_named (board, to_name));
  if (fault == PW_JUMP_LEGAL)
    return TRUE;

  fail (self, PW_READING_ILLEGAL_JUMP, from);
  self->error->jump_fault = fault;
  g_snprintf (self->error->text, sizeof self->error->text, "%s-%s", from_name, to_name);
  return FALSE;
}

static gboolean
read_move (Reader *self)
{
  const char *start = self->at;
  const char *from = start;

  for (;;)
    {
      const char *end = skip_hole (from);
      const char *to = skip_link (end);

      if (to == end && from != start)
        {
          self->at = end;
          return !g_ascii_isalnum (*end) || fail (self, PW_READING_UNEXPECTED_TEXT, start);
        }

      /* A page may break its line inside a move, after the dash. */
      if (to != end)
        to = skip_white_space (to);
      if (to == end || skip_hole (to) == to)
        return fail (self, PW_READING_UNFINISHED_JUMP, start);
      if (!add_jump (self, from, to))
        return FALSE;
      from = to;
    }
}

static gboolean
read_bracket (Reader *self)
{
  const char *bracket = self->at++;

  if (*bracket == '(' || *bracket == '[' || *bracket == '{')
    {
      if (self->open_bracket != NULL)
        return fail (self, PW_READING_UNMATCHED_BRACKET, self->open_bracket);
      self->open_bracket = bracket;
      return TRUE;
    }

  if (self->open_bracket == NULL)
    return fail (self, PW_READING_UNMATCHED_BRACKET, bracket);
  self->open_bracket = NULL;
  return TRUE;
}

static gboolean
read_piece (Reader *self)
{
  const char *at = self->at;

  if (skip_hole (at) != at)
    return read_move (self);
  if (strchr ("()[]{}", *at) != NULL)
    return read_bracket (self);

  if (*at == '.' && self->run->n_jumps > 0 && *skip_gap (at + 1) == '\0')
    self->at++;
  else
    self->at = skip_move_number (at);
  return self->at != at || fail (self, PW_READING_UNEXPECTED_TEXT, at);
}

gboolean
pw_jump_reader_read (const char *text, PwGoal goal, PwRun *run, PwReadingError *error)
{
  PwReadingError ignored;
  Reader self = { text, skip_gap (text), NULL, goal, run, error != NULL ? error : &ignored };

  /* A title needs something under it: alone it is only text that we cannot read. */
  if (!looks_like_jumps (self.at) && *skip_gap (skip_line (self.at)) != '\0')
    self.at = skip_gap (skip_line (self.at));

  for (; *self.at != '\0'; self.at = skip_gap (self.at))
    if (!read_piece (&self))
      return FALSE;

  return self.open_bracket == NULL || fail (&self, PW_READING_UNMATCHED_BRACKET, self.open_bracket);
}

char *
pw_reading_error_describe (const PwReadingError *error)
{
  static const char *const causes[] = {
    [PW_READING_UNEXPECTED_TEXT] = "is not a jump such as d2-d4",
    [PW_READING_UNFINISHED_JUMP] = "does not say where the peg lands, as d2-d4 does",
    [PW_READING_UNMATCHED_BRACKET] = "has a bracket without a partner",
  };

  if (error->fault == PW_READING_ILLEGAL_JUMP)
    return g_strdup_printf ("line %d, column %d: jump %d, %s: %s", error->line, error->column,
                            error->jump_number, error->text,
                            pw_jump_fault_describe (error->jump_fault));
  return g_strdup_printf ("line %d, column %d: '%s' %s", error->line, error->column, error->text,
                          causes[error->fault]);
}
