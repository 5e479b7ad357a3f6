/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-plain-script.h"

#include "core/pw-run.h"

#include <string.h>

#define MAX_HOLE_DIGITS 3

typedef struct
{
  const char *text;
  const char *at;
  const char *open_bracket;
  PwScript *script;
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
  self->script->error = (PwReadingError){ fault, place - self->text };
  return FALSE;
}

static void
add_hole (Reader *self, const char *at, PwJoint joint)
{
  int row = (int) g_ascii_strtoll (at + 1, NULL, 10);
  PwMark mark = {
    .name = { g_ascii_tolower (*at) - 'a', at[1] == '0' ? -row : row },
    .start = at - self->text,
    .end = skip_hole (at) - self->text,
    .joint = joint,
    .weight = PW_WEIGHT_CERTAIN,
  };

  g_array_append_val (self->script->marks, mark);
}

/* Past the length of any game, a replay is sure to find the fault. */
static gboolean
add_jump (Reader *self, const char *from, const char *to)
{
  add_hole (self, from, PW_JOINT_NONE);
  add_hole (self, to, PW_JOINT_TO);
  return ++self->script->n_strong <= PW_MAX_RUN_JUMPS;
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

  if (*at == '.' && self->script->n_strong > 0 && *skip_gap (at + 1) == '\0')
    self->at++;
  else
    self->at = skip_move_number (at);
  return self->at != at || fail (self, PW_READING_UNEXPECTED_TEXT, at);
}

static void
read_all (Reader *self)
{
  /* A title needs something under it: alone it is only text that we cannot read. */
  if (!looks_like_jumps (self->at) && *skip_gap (skip_line (self->at)) != '\0')
    self->at = skip_gap (skip_line (self->at));

  for (; *self->at != '\0'; self->at = skip_gap (self->at))
    if (!read_piece (self))
      return;

  if (self->open_bracket != NULL)
    fail (self, PW_READING_UNMATCHED_BRACKET, self->open_bracket);
}

/* "#2 f3-d3", with no other words. */
static gboolean
is_numbered_move (const char *line)
{
  const char *at = skip_blanks (line);
  int n_holes = 0;

  if (at[0] != '#' || !g_ascii_isdigit (at[1]))
    return FALSE;

  at = skip_digits (at + 1);
  at = skip_blanks (at + (*at == ':' || *at == '.' || *at == ')'));
  for (; skip_hole (at) != at; at = skip_link (skip_hole (at)))
    n_holes++;
  at = skip_blanks (at + (*at == ',' || *at == ';' || *at == '.'));
  return n_holes >= 2 && (*at == '\n' || *at == '\0');
}

PwScript *
pw_plain_script_read (const char *text)
{
  Reader self = { text, skip_gap (text) };

  for (const char *line = text; *line != '\0'; line += *line == '\n')
    {
      if (is_numbered_move (line))
        return NULL;
      line = skip_line (line);
    }

  self.script = pw_script_new (PW_SPELLING_CELL);
  self.script->is_plain = TRUE;
  read_all (&self);
  return self.script;
}
