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

/* Accents that stand alone, and such as a zero-width space. */
static const char *
skip_invisible (const char *at)
{
  while (g_unichar_iszerowidth (g_utf8_get_char (at)))
    at = g_utf8_next_char (at);
  return at;
}

/* Reads "d2" or "17" into @token, and returns the place after it, or @start if neither is there. */
static const char *
read_hole (const char *start, PwToken *token)
{
  gunichar letter = pw_text_fold (g_utf8_get_char (start));
  gboolean is_cell = letter >= 'a' && letter <= 'z';
  const char *at = is_cell ? skip_invisible (g_utf8_next_char (start)) : start;
  int n_digits = 0;
  int number = 0;

  for (; g_unichar_isdigit (g_utf8_get_char (at)); at = skip_invisible (g_utf8_next_char (at)))
    if (n_digits++ < MAX_HOLE_DIGITS)
      number = 10 * number + g_unichar_digit_value (g_utf8_get_char (at));
  if (n_digits == 0 || n_digits > MAX_HOLE_DIGITS)
    return start;

  token->kind = is_cell ? PW_TOKEN_CELL : PW_TOKEN_NUMBER;
  token->name = is_cell ? (PwName){ (int) letter - 'a', number } : (PwName){ number };
  return at;
}

static PwCase
read_ending (const char *at, const char *end)
{
  static const char *const endings[] = { "dan", "den", "tan", "ten", "a", "e", "ya", "ye" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (strlen (endings[i]) == (gsize) (end - at) && strncmp (at, endings[i], end - at) == 0)
      return end - at == 3 ? PW_CASE_FROM : PW_CASE_TO;
  return PW_CASE_NONE;
}

/* "d2", "d2den", "d2xd4" or "d2d4". Adds nothing unless holes fill the word. */
static gboolean
add_holes (Lexer *self, const char *at, const char *end)
{
  guint n_before = self->tokens->len;

  for (;;)
    {
      PwToken hole = { 0 };
      const char *after = read_hole (at, &hole);
      PwToken *token;

      if (after == at)
        break;

      token = add (self, hole.kind, at, after);
      token->name = hole.name;
      token->ending = after < end ? read_ending (after, end) : PW_CASE_NONE;
      if (after >= end || token->ending != PW_CASE_NONE)
        return TRUE;

      if (g_ascii_tolower (*after) == 'x')
        at = self->text + add (self, PW_TOKEN_TAKES, after, after + 1)->end;
      else if (g_ascii_strncasecmp (after, "to", 2) == 0)
        at = self->text + add (self, PW_TOKEN_TO, after, after + 2)->end;
      else if (hole.kind == PW_TOKEN_CELL)
        at = after;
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

  /* Not the letter of "x=3". */
  if (end == start + 1 && g_ascii_isalpha (*start) && (*end != '=' || end[1] == '>'))
    *token = (PwToken){ PW_TOKEN_LETTER, token->start, token->end, { *start }, token->hash };
}

/* Scripts with wide letters put no space before a number. */
static const char *
skip_word (const char *at)
{
  gboolean is_wide = g_unichar_iswide (g_utf8_get_char (at));

  while (g_unichar_isalnum (g_utf8_get_char (at))
         && g_unichar_iswide (g_utf8_get_char (at)) == is_wide)
    at = skip_invisible (g_utf8_next_char (at));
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
      if (lengths[i] == 0 || (i < 2 && !pw_text_is_one_of (at++, "-./")))
        return start;
    }
  return lengths[0] == 4 || lengths[2] == 4 ? at : start;
}

static const char *
read_word (Lexer *self, const char *start)
{
  const char *end = MAX (skip_word (start), skip_date (start));
  const char *ending = g_utf8_next_char (end);

  if (!add_holes (self, start, end))
    add_word (self, start, end);
  if (!pw_text_is_one_of (end, "'’") || !g_unichar_isalpha (g_utf8_get_char (ending)))
    return end;

  /* What Turkish adds to a name, as in "d2'den", or the end of "it's". */
  end = skip_word (ending);
  g_array_index (self->tokens, PwToken, self->tokens->len - 1).ending = read_ending (ending, end);
  return end;
}

static const char *
read_link (Lexer *self, const char *start)
{
  PwTokenKind kind = PW_TOKEN_DASH;
  const char *end = start;

  for (; pw_text_is_one_of (end, DASHES ARROWHEADS); end = g_utf8_next_char (end))
    if (pw_text_is_one_of (end, ARROWHEADS))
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

/* Returns the place after "<-", a tag such as "<li>" or an arrow, or @at if none is there. */
static const char *
read_pointer (Lexer *self, const char *at)
{
  static const char arrows[] = "↖↑↗← →↙↓↘";
  const char *arrow = *at != '<' ? g_utf8_strchr (arrows, -1, g_utf8_get_char (at)) : NULL;
  const char *name = at + 1 + (at[1] == '/');
  gsize length = *at == '<' ? strspn (name, G_CSET_a_2_z) : 0;

  if (length > 0 && name[length] == '>')
    return self->text + add (self, PW_TOKEN_STOP, at, name + length + 1)->end;
  if (*at == '<' && at[1] == '-')
    return self->text + add (self, PW_TOKEN_BACK_ARROW, at, at + 1 + strspn (at + 1, "-"))->end;
  if (arrow != NULL)
    {
      int place = (int) g_utf8_pointer_to_offset (arrows, arrow);
      const char *end = g_utf8_next_char (at);

      add (self, PW_TOKEN_DIRECTION, at, end)->name = (PwName){ place % 3 - 1, place / 3 - 1 };
      return end;
    }
  return at;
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
  const char *end = read_pointer (self, at);

  if (end != at)
    return end;

  end = g_utf8_next_char (at);
  if (*at == '*' && is_joining_star (self, at))
    add (self, PW_TOKEN_DASH, at, end);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (pw_text_is_one_of (at, kinds[i].marks))
      add (self, kinds[i].kind, at, end);
  return end;
}

/* Not the "#" of "C#", nor one that numbers a move or begins a heading of Markdown. */
static gboolean
begins_comment (const Lexer *self, const char *hash, gboolean hashes_number)
{
  gboolean begins_line = hash == self->text || hash[-1] == '\n';

  if (!begins_line && g_ascii_isalpha (hash[-1]))
    return FALSE;
  if (!hashes_number)
    return TRUE;
  if (hash[1] == '#' || (!begins_line && hash[-1] == '#'))
    return FALSE;
  return !g_ascii_isdigit (hash[1 + (begins_line && hash[1] == ' ')]);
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
    else if (*at == '#' && begins_comment (&self, at, hashes_number))
      at += strcspn (at, "\n");
    else if (g_unichar_isalnum (g_utf8_get_char (at)))
      at = read_word (&self, at);
    else if (pw_text_is_one_of (at, DASHES ARROWHEADS))
      at = read_link (&self, at);
    else
      at = read_mark (&self, at);

  add (&self, PW_TOKEN_END, at, at);
  add (&self, PW_TOKEN_END, at, at);
  return self.tokens;
}
