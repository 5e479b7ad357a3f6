/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-tokens.h"

#include "core/pw-text.h"
#include "core/read/pw-vocabulary.h"

#include <string.h>

#define MAX_HOLE_DIGITS 3
#define LONGEST_WORD 24

#define DASHES "-–—‐‑−‒―"
#define ARROWHEADS ">→⇒⇨➔➜➝➞➡⟶⟹↦»›"

typedef struct
{
  const char *text;
  GArray *tokens;
} Lexer;

static PwToken *
add (Lexer *self, PwTokenKind kind, const char *start, const char *end)
{
  PwToken token = { kind, start - self->text, end - self->text, .hash = kind };

  g_array_append_val (self->tokens, token);
  return &g_array_index (self->tokens, PwToken, self->tokens->len - 1);
}

static gboolean
is_one_of (const char *at, const char *set)
{
  return *at != '\0' && g_utf8_strchr (set, -1, g_utf8_get_char (at)) != NULL;
}

static gboolean
is_in_word (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  return g_unichar_isalnum (c) || g_unichar_type (c) == G_UNICODE_NON_SPACING_MARK;
}

/* Reads "d2" or "17" into @token, and returns the place after it, or @at if neither is there. */
static const char *
read_hole (const char *at, PwToken *token)
{
  gunichar letter = pw_text_fold (g_utf8_get_char (at));
  gboolean is_cell = letter >= 'a' && letter <= 'z';
  const char *digits = is_cell ? g_utf8_next_char (at) : at;
  gsize n_digits;
  int number = 0;

  while (is_cell && g_unichar_ismark (g_utf8_get_char (digits)))
    digits = g_utf8_next_char (digits);
  n_digits = strspn (digits, "0123456789");
  if (n_digits == 0 || n_digits > MAX_HOLE_DIGITS)
    return at;

  for (gsize i = 0; i < n_digits; i++)
    number = 10 * number + g_ascii_digit_value (digits[i]);
  token->kind = is_cell ? PW_TOKEN_CELL : PW_TOKEN_NUMBER;
  token->name = is_cell ? (PwName){ (int) letter - 'a', number } : (PwName){ number };
  return digits + n_digits;
}

/* Turkish for "from" and "to", typed without the apostrophe. */
static gboolean
is_case_ending (const char *at, const char *end)
{
  static const char *const endings[] = { "a", "e", "ya", "ye", "dan", "den", "tan", "ten" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (strlen (endings[i]) == (gsize) (end - at) && strncmp (at, endings[i], end - at) == 0)
      return TRUE;
  return FALSE;
}

/* A hole, or several as in "d2xd4". Adds nothing unless they fill the word. */
static gboolean
add_holes (Lexer *self, const char *at, const char *end)
{
  guint n_before = self->tokens->len;

  for (;;)
    {
      PwToken hole = { 0 };
      const char *after = read_hole (at, &hole);

      if (after == at)
        break;
      add (self, hole.kind, at, after)->name = hole.name;
      if (after == end || is_case_ending (after, end))
        return TRUE;

      if (g_ascii_tolower (*after) == 'x')
        at = self->text + add (self, PW_TOKEN_TAKES, after, after + 1)->end;
      else if (g_ascii_strncasecmp (after, "to", 2) == 0)
        at = self->text + add (self, PW_TOKEN_TO, after, after + 2)->end;
      else
        break;
    }
  g_array_set_size (self->tokens, n_before);
  return FALSE;
}

static void
add_word (Lexer *self, const char *start, const char *end)
{
  char folded[LONGEST_WORD + 8] = "";
  const PwWord *word;
  PwToken *token;
  int length = 0;

  for (const char *at = start; at < end && length < LONGEST_WORD; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      length += g_unichar_to_utf8 (pw_text_fold (g_utf8_get_char (at)), folded + length);

  word = pw_vocabulary_look_up (folded);
  token = add (self, word->kind, start, end);
  token->hash = g_str_hash (folded);
  token->name = word->direction;
  token->counting = word->counting;
  if (end == start + 1 && g_ascii_isalpha (*start))
    *token = (PwToken){ PW_TOKEN_LETTER, token->start, token->end, { *start }, token->hash };
}

/* Scripts with wide letters put no space before a number. */
static const char *
skip_word (const char *at)
{
  gboolean is_wide = g_unichar_iswide (g_utf8_get_char (at));

  while (is_in_word (at) && g_unichar_iswide (g_utf8_get_char (at)) == is_wide)
    at = g_utf8_next_char (at);
  return at;
}

/* Three groups of digits, of which the first or the last is a year. */
static const char *
skip_date (const char *start)
{
  const char *at = start;
  gsize lengths[3];

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      lengths[i] = strspn (at, "0123456789");
      at += lengths[i];
      if (lengths[i] == 0 || (i < 2 && !is_one_of (at++, "-./")))
        return start;
    }
  return lengths[0] == 4 || lengths[2] == 4 ? at : start;
}

static const char *
read_word (Lexer *self, const char *start)
{
  const char *end = MAX (skip_word (start), skip_date (start));

  if (!add_holes (self, start, end))
    add_word (self, start, end);

  /* What Turkish adds to a name, as in "d2'den", and the end of "it's". */
  if (is_one_of (end, "'’") && g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (end))))
    return skip_word (g_utf8_next_char (end));
  return end;
}

static const char *
read_link (Lexer *self, const char *start)
{
  PwTokenKind kind = PW_TOKEN_DASH;
  const char *end = start;

  for (; is_one_of (end, DASHES ARROWHEADS); end = g_utf8_next_char (end))
    if (is_one_of (end, ARROWHEADS))
      kind = PW_TOKEN_TO;

  /* A lone ">" also quotes and closes a nickname, so it joins no more than a dash does. */
  if (*start == '>' && (start == self->text || start[-1] != '='))
    kind = PW_TOKEN_DASH;
  add (self, kind, start, end);
  return end;
}

/* One star with the same on both sides joins holes. Others are Markdown's. */
static gboolean
is_joining_star (const Lexer *self, const char *at)
{
  return at > self->text
         && ((at[-1] == ' ' && at[1] == ' ')
             || (g_ascii_isalnum (at[-1]) && g_ascii_isalnum (at[1])));
}

static const char *
read_mark (Lexer *self, const char *at)
{
  static const struct
  {
    const char *marks;
    PwTokenKind kind;
  } kinds[] = {
    { "\n", PW_TOKEN_LINE_END },  { ".;!?…•", PW_TOKEN_STOP }, { ":：", PW_TOKEN_COLON },
    { ",/，、", PW_TOKEN_COMMA }, { "([{", PW_TOKEN_OPEN },    { ")]}", PW_TOKEN_CLOSE },
    { "×", PW_TOKEN_TAKES },
  };
  const char *end = g_utf8_next_char (at);

  if (*at == '*' && is_joining_star (self, at))
    add (self, PW_TOKEN_DASH, at, end);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (is_one_of (at, kinds[i].marks))
      add (self, kinds[i].kind, at, end);
  return end;
}

static gboolean
is_before_number (const Lexer *self, const char *hash)
{
  gboolean begins_line = hash == self->text || hash[-1] == '\n';

  return g_ascii_isdigit (hash[1 + (begins_line && hash[1] == ' ')]);
}

GArray *
pw_tokens_read (const char *text, gboolean hashes_number)
{
  Lexer self = { text, g_array_new (FALSE, FALSE, sizeof (PwToken)) };
  const char *at = text;

  add (&self, PW_TOKEN_LINE_END, at, at);
  while (*at != '\0')
    if (*at == ' ')
      at++;
    else if (*at == '#' && !(hashes_number && is_before_number (&self, at)))
      at += strcspn (at, "\n");
    else if (g_unichar_isalnum (g_utf8_get_char (at)))
      at = read_word (&self, at);
    else if (is_one_of (at, DASHES ARROWHEADS))
      at = read_link (&self, at);
    else
      at = read_mark (&self, at);

  add (&self, PW_TOKEN_END, at, at);
  add (&self, PW_TOKEN_END, at, at);
  return self.tokens;
}
