/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-batch.h"

#include "core/pw-board.h"
#include "core/pw-text.h"

#include <string.h>

#define QUOTE_MARKS "\"'“”„‘’«»"
#define MAX_TITLE_LENGTH 100

/* Both are matched against lower-case ASCII. */
#define HEADER_WORD                                                                                \
  "(?<![a-z])(?:puzzles?|boards?|holes?|finish|start|position|goal|target|"                        \
  "bulmaca|tahta|delik|deligi|bitis|baslangic|konum|hedef)(?![a-z])"
#define PUZZLE_OR_HOLE "[@=]|:[-./x1-4]|[a-z]-\\d|\\b(?:[a-z]\\d\\d?|any)\\b"

static gboolean
is_quote_mark (const char *at)
{
  return pw_text_is_one_of (at, QUOTE_MARKS);
}

static gboolean
is_separator (const char *at)
{
  return *at == ',' || *at == ';' || *at == '\t'
         || g_unichar_type (g_utf8_get_char (at)) == G_UNICODE_SPACE_SEPARATOR;
}

static char *
skip_separators (char *at)
{
  while (is_separator (at))
    at = g_utf8_next_char (at);
  return at;
}

/* Whether the comma at @at, after an "=", belongs to the goal. No hole can follow "any", nor "any"
 * a hole, so there it parts two fields. */
static gboolean
continues_goal (const char *goal, const char *at)
{
  const char *next = at + strspn (at, ",");

  return g_ascii_strncasecmp (goal, "any", strlen ("any")) != 0
         && g_ascii_strncasecmp (next, "any", strlen ("any")) != 0 && !is_quote_mark (next);
}

static char *
find_bare_end (char *at)
{
  const char *goal = NULL;

  for (; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (*at == '=')
        goal = at + 1;
      else if (*at == ',' && goal != NULL && continues_goal (goal, at))
        at += strspn (at, ",") - 1;
      else if (is_separator (at))
        break;
    }
  return at;
}

/* Editors curl quotes either way, so any mark that ends a field closes it. */
static char *
find_closing_mark (char *at)
{
  for (; *at != '\0'; at = g_utf8_next_char (at))
    if (is_quote_mark (at)
        && (*g_utf8_next_char (at) == '\0' || is_separator (g_utf8_next_char (at))))
      return at;
  return NULL;
}

static char *
strip_spaces (char *field)
{
  char *end = field + strlen (field);

  while (end > field && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  *end = '\0';
  while (g_unichar_isspace (g_utf8_get_char (field)))
    field = g_utf8_next_char (field);
  return field;
}

/* Cuts the next field that is not empty from @rest. A quote that is never closed stays in it. */
static char *
take_field (char **rest)
{
  while (*(*rest = skip_separators (*rest)) != '\0')
    {
      char *field = *rest;
      char *closing = is_quote_mark (field) ? find_closing_mark (g_utf8_next_char (field)) : NULL;
      char *end = closing != NULL ? closing : find_bare_end (field);

      *rest = *end != '\0' ? g_utf8_next_char (end) : end;
      *end = '\0';
      if (closing != NULL)
        field = strip_spaces (g_utf8_next_char (field));
      if (*field != '\0')
        return field;
    }
  return NULL;
}

/* Whether one letter that is added, dropped or changed, or two that are swapped, would make them
 * equal. */
static gboolean
is_one_slip_from (const char *word, const char *id)
{
  for (; *word != '\0' && *word == *id; word++)
    id++;
  if (*word == '\0' || *id == '\0')
    return strlen (word) + strlen (id) <= 1;
  return g_str_equal (word + 1, id) || g_str_equal (word, id + 1) || g_str_equal (word + 1, id + 1)
         || (word[0] == id[1] && word[1] == id[0] && g_str_equal (word + 2, id + 2));
}

static gboolean
is_like_board (const char *word)
{
  for (int i = 0; i < pw_board_count (); i++)
    if (is_one_slip_from (word, pw_board_get (i)->id)
        || (strlen (word) > 2 && g_str_has_prefix (pw_board_get (i)->id, word)))
      return TRUE;
  return FALSE;
}

/* @text is in lower-case ASCII. */
static gboolean
has_puzzle_or_hole (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t,;:\"'<>?", -1);

  for (GStrv word = words; *word != NULL; word++)
    if (is_like_board (*word))
      return TRUE;
  return g_regex_match_simple (PUZZLE_OR_HOLE, text, 0, 0);
}

static char *
fold (const char *field)
{
  g_autofree char *start =
      g_utf8_substring (field, 0, MIN (g_utf8_strlen (field, -1), MAX_TITLE_LENGTH));
  g_autofree char *ascii = g_str_to_ascii (start, "C");

  return g_ascii_strdown (ascii, -1);
}

gboolean
pw_cli_batch_is_header (const PwBatchRow *row)
{
  const char *const fields[] = { row->puzzle, row->finish, row->extra };

  for (gsize i = 0; i < G_N_ELEMENTS (fields) && fields[i] != NULL; i++)
    {
      g_autofree char *text = fold (fields[i]);

      if (g_regex_match_simple (HEADER_WORD, text, 0, 0))
        return TRUE;
      if (has_puzzle_or_hole (text))
        return FALSE;
    }

  /* One unknown word is as likely a wrong board as a title. */
  return row->finish != NULL;
}

PwBatchRow
pw_cli_batch_split (char *line)
{
  PwBatchRow row;

  line[strcspn (line, "#")] = '\0';
  row.puzzle = take_field (&line);
  row.finish = take_field (&line);
  row.extra = take_field (&line);
  return row;
}
