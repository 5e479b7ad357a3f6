/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-prose.h"

/* So many names in their own order are no jumps. */
#define SHORTEST_LEGEND 10

/* So many lines that count up are numbered, even if a dash follows each number. */
#define SHORTEST_LIST 3

static gboolean
is_decimal_or_time (const PwToken *token)
{
  return (token[1].kind == PW_TOKEN_STOP || token[1].kind == PW_TOKEN_COLON)
         && token[2].kind == PW_TOKEN_NUMBER && pw_token_touches_next (token)
         && pw_token_touches_next (token + 1) && !pw_token_joins (token + 3);
}

/* @is_hole_ahead is about the rest of the clause. */
static gboolean
is_count (const PwToken *token, gboolean is_hole_ahead)
{
  const PwToken *noun = token + 1 + (token[1].kind == PW_TOKEN_DASH);

  if (noun->counting == PW_COUNTS_OR_MOVES)
    return !is_hole_ahead;
  if (noun->counting == PW_COUNTS_OR_NAMES && noun == token + 1
      && (pw_token_joins (noun + 1) || pw_token_joins (token - 1)
          || (token[-1].kind == PW_TOKEN_WORD && pw_token_joins (token - 2))))
    return FALSE;
  return noun->counting != PW_COUNTS_NOTHING && noun[1].kind != PW_TOKEN_NUMBER;
}

/* As in "1-4" and "1 to 4", but not in "1 - 4 to 1". */
static gboolean
begins_jump (const PwToken *token)
{
  return pw_token_joins (token + 1)
         && (token[1].kind != PW_TOKEN_DASH || pw_token_touches_next (token));
}

static gboolean
is_left (const PwToken *token)
{
  return token->kind == PW_TOKEN_DIRECTION && token->name.first < 0 && token->name.second == 0;
}

/* "1 left" is no jump among those such as "4 to 1", unless other directions are there too. */
static void
mark_leftovers (PwToken *first)
{
  gboolean has_jump = FALSE;

  for (const PwToken *token = first; token->kind != PW_TOKEN_END; token++)
    if (token->kind == PW_TOKEN_DIRECTION && !is_left (token))
      return;
    else if (token->kind == PW_TOKEN_NUMBER && begins_jump (token))
      has_jump = TRUE;

  for (PwToken *token = first + 1; has_jump && token->kind != PW_TOKEN_END; token++)
    if (token->kind == PW_TOKEN_NUMBER && is_left (token + 1) && token[-1].kind != PW_TOKEN_COMMA
        && !pw_token_joins (token - 1))
      token[0].kind = token[1].kind = PW_TOKEN_WORD;
}

/* "1.0", "12:30" or "3.11.2". Returns its last token. */
static PwToken *
mark_digit_groups (PwToken *token)
{
  for (; is_decimal_or_time (token); token += 2)
    token[0].kind = token[1].kind = PW_TOKEN_WORD;
  token->kind = PW_TOKEN_WORD;
  return token;
}

/* "pages 12-14", "2-3 hours", and a heading such as "Moves 1-6:". */
static gboolean
begins_range (const PwToken *token)
{
  if (token->kind != PW_TOKEN_NUMBER || !pw_token_joins (token + 1)
      || token[2].kind != PW_TOKEN_NUMBER || token[2].name.first <= token->name.first)
    return FALSE;

  /* Of these words only "pp" ends in a stop that ends no sentence. */
  if (token[-1].kind == PW_TOKEN_STOP)
    return token[-2].counting == PW_COUNTS_RANGE && token[-2].end == token[-2].start + 2;
  return token[-1].counting == PW_COUNTS_RANGE
         || (token[-1].counting == PW_COUNTS_OR_MOVES && token[3].kind == PW_TOKEN_COLON)
         || (token[3].counting == PW_COUNTS_THINGS && pw_token_touches_next (token)
             && token[4].kind != PW_TOKEN_COLON && token[4].kind != PW_TOKEN_DIRECTION);
}

static void
mark_counts (PwToken *first, PwToken *last)
{
  gboolean is_hole_ahead = FALSE;

  for (PwToken *token = last; token > first; token--)
    if (token->kind == PW_TOKEN_NUMBER && is_count (token, is_hole_ahead))
      token->kind = PW_TOKEN_WORD;
    else if (token->kind == PW_TOKEN_NUMBER || token->kind == PW_TOKEN_DIRECTION)
      is_hole_ahead = TRUE;
    else if (pw_token_ends_clause (token))
      is_hole_ahead = FALSE;
}

static gboolean
is_layout (const PwToken *token)
{
  return token->kind != PW_TOKEN_END && token->kind <= PW_TOKEN_DASH;
}

/* Returns the last name of those that count up from @first. */
static PwToken *
mark_legend (PwToken *first)
{
  PwToken *last = first;
  int length = 1;

  for (PwToken *next = first + 1;; next++)
    if (next->kind == first->kind && next->name.first == last->name.first + 1)
      {
        last = next;
        length++;
      }
    else if (!is_layout (next))
      break;

  for (PwToken *token = first; length >= SHORTEST_LEGEND && token <= last; token++)
    if (!is_layout (token))
      token->kind = PW_TOKEN_WORD;
  return last;
}

void
pw_prose_mark_words (GArray *tokens)
{
  PwToken *first = &g_array_index (tokens, PwToken, 0);

  for (PwToken *token = first + 1; token->kind != PW_TOKEN_END; token++)
    if (begins_range (token))
      token[0].kind = token[1].kind = token[2].kind = PW_TOKEN_WORD;

  mark_counts (first, first + tokens->len - 1);
  mark_leftovers (first);
  for (PwToken *token = first; token->kind != PW_TOKEN_END; token++)
    if (token->kind == PW_TOKEN_NUMBER && is_decimal_or_time (token))
      token = mark_digit_groups (token);
    else if (token->kind == PW_TOKEN_NUMBER || token->kind == PW_TOKEN_LETTER)
      token = mark_legend (token);
}

/* As in "#1", "1.", "1)" and "1:". */
static gboolean
is_labelled (const PwToken *token, const char *text)
{
  return (token->start > 0 && text[token->start - 1] == '#') || token[1].kind == PW_TOKEN_STOP
         || token[1].kind == PW_TOKEN_COLON || token[1].kind == PW_TOKEN_CLOSE;
}

/* Inside a line only a label that counts on is one, and not where a jump lands. */
static gboolean
may_number_inline (const PwToken *token, const char *text, int expected)
{
  const PwToken *before = token - 1;

  if (token->name.first != expected || !is_labelled (token, text))
    return FALSE;
  if (before->kind == PW_TOKEN_COMMA)
    return !pw_token_touches_next (before) && token[1].kind != PW_TOKEN_CLOSE;
  return !pw_token_joins (before)
         && (before->kind != PW_TOKEN_WORD || token[1].kind == PW_TOKEN_COLON);
}

gboolean
pw_prose_mark_move_numbers (GArray *tokens, const char *text)
{
  gboolean is_first_in_line = TRUE;
  int n_clear = 0;
  int n_found = 0;
  int expected = 1;

  for (PwToken *token = &g_array_index (tokens, PwToken, 0); token->kind != PW_TOKEN_END; token++)
    if (token->kind == PW_TOKEN_LINE_END)
      is_first_in_line = TRUE;
    else if (token->kind == PW_TOKEN_NUMBER)
      {
        int number = token->name.first;
        gboolean counts_on = (number == expected || number <= 1) && !begins_jump (token);

        if (is_first_in_line ? counts_on || is_labelled (token, text)
                             : may_number_inline (token, text, expected))
          {
            token->kind = PW_TOKEN_COLON;
            expected = number + 1;
            n_found++;
            n_clear += token[1].kind != PW_TOKEN_DASH;
          }
        is_first_in_line = FALSE;
      }
  return n_clear > 0 || n_found >= SHORTEST_LIST;
}
