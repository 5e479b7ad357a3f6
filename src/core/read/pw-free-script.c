/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-free-script.h"

#include "core/read/pw-spots.h"

#include <string.h>

/* Wording between holes is a habit if it comes before one hole in so many. */
#define HABIT_SHARE 8
#define N_HABITS 1024

#define MAX_MARKS 1000

/* Of what is meant for a hole but misspelt, in characters. */
#define LONGEST_SLIP 4

typedef struct
{
  const char *text;
  PwSpelling spelling;
  GArray *spots;
} Reader;

static gboolean
has_digit (const Reader *self, const PwToken *token)
{
  for (gsize at = token->start; at < token->end; at++)
    if (g_ascii_isdigit (self->text[at]))
      return TRUE;
  return FALSE;
}

/* As in "d2-d4x" and "d2 to the centre", but not in "15-hole". */
static gboolean
points_ahead (const Reader *self, const PwSpot *spot)
{
  const PwToken *after = spot->last + 1 + (spot->last[1].kind == PW_TOKEN_CLOSE);

  if (self->spelling >= PW_SPELLING_LETTER)
    return FALSE;
  if (after->kind == PW_TOKEN_TO || after->kind == PW_TOKEN_OVER)
    return (self->spelling == PW_SPELLING_CELL && spot->mark.joint < PW_JOINT_DIRECTION)
           || pw_token_ends_clause (after + 1);
  return after->kind == PW_TOKEN_DASH && pw_token_touches_next (after - 1)
         && (after[1].kind != PW_TOKEN_WORD || has_digit (self, after + 1));
}

/* As in "dd2-d4" and "el-e3". */
static gboolean
points_back (const Reader *self, const PwSpot *spot)
{
  const PwToken *before = spot->first - 1;

  return self->spelling < PW_SPELLING_LETTER && before->kind == PW_TOKEN_DASH
         && pw_token_touches_next (before) && pw_token_touches_next (before - 1)
         && (has_digit (self, before - 1)
             || (self->spelling == PW_SPELLING_CELL && before[-1].kind > PW_TOKEN_DASH));
}

/* In prose these letters are mostly words. */
static gboolean
may_be_word (const Reader *self, const PwSpot *spot)
{
  return self->spelling == PW_SPELLING_LETTER && strchr ("aAIo", spot->mark.name.first) != NULL;
}

/* Returns FALSE for a direction that is only a word, as in "1 left". */
static gboolean
weigh (const Reader *self, PwSpot *spot, gboolean is_habit)
{
  PwMark *mark = &spot->mark;

  if (mark->joint == PW_JOINT_DIRECTION)
    {
      mark->weight = is_habit || (spot->is_bare && self->spelling < PW_SPELLING_NUMBER)
                         ? PW_WEIGHT_STRONG
                         : PW_WEIGHT_WEAK;
      return is_habit
             || (!spot->has_words
                 && (self->spelling < PW_SPELLING_NUMBER || mark->name.first >= 0));
    }

  if (mark->joint != PW_JOINT_NONE && spot->has_words && !is_habit
      && (may_be_word (self, spot) || may_be_word (self, spot - 1)))
    mark->joint = PW_JOINT_NONE;

  /* Commas also part the items of a list in a sentence. */
  if (spot->is_bare && !spot->has_words && (mark->joint != PW_JOINT_COMMA || spot[-1].is_bare))
    mark->weight = PW_WEIGHT_CERTAIN;
  else if (pw_mark_is_bound (mark) || is_habit)
    mark->weight = PW_WEIGHT_STRONG;

  /* What follows a colon is mostly the value of the words before it. */
  mark->needs_partner =
      points_back (self, spot)
      || (spot->is_bare && self->spelling < PW_SPELLING_LETTER
          && spot->first[-1].kind != PW_TOKEN_COLON && spot->first[-1].kind != PW_TOKEN_OVER);
  mark->leads_nowhere = !pw_mark_is_bound (&spot[1].mark) && points_ahead (self, spot);
  return TRUE;
}

/* Marks the spots from @first to the end of their line, and returns the one after them. */
static PwSpot *
mark_aside (PwSpot *first, const PwSpot *end)
{
  gboolean is_aside = !first->is_line_bare;
  PwSpot *next = first;

  for (; next < end && next->line == first->line; next++)
    if (next->mark.weight == PW_WEIGHT_CERTAIN && pw_mark_is_bound (&next->mark))
      is_aside = FALSE;
  for (PwSpot *spot = first; spot < next; spot++)
    spot->mark.is_aside = is_aside;
  return next;
}

static void
add_marks (const Reader *self, PwScript *script)
{
  guint habits[N_HABITS] = { 0 };
  guint n_spots = self->spots->len;
  PwSpot *first = (PwSpot *) self->spots->data;
  PwSpot *end = first;

  for (const PwSpot *spot = first; spot < first + n_spots; spot++)
    habits[spot->wording % N_HABITS] += spot->mark.joint != PW_JOINT_NONE;

  for (PwSpot *spot = first; spot < first + n_spots; spot++)
    {
      guint n_alike = habits[spot->wording % N_HABITS];
      gboolean is_habit =
          n_alike > 1 && n_alike * HABIT_SHARE >= n_spots && self->spelling != PW_SPELLING_DIGRAPH;

      if (weigh (self, spot, is_habit))
        *end++ = *spot;
    }

  for (PwSpot *spot = first; spot < end;)
    spot = mark_aside (spot, end);
  for (const PwSpot *spot = first; spot < end; spot++)
    g_array_append_val (script->marks, spot->mark);
}

/* A script is played on every board, so in a long text only what is written like jumps is kept. No
 * game has as many marks as that may still be. */
static void
thin_out (PwScript *script)
{
  PwMark *marks = (PwMark *) script->marks->data;
  guint n_kept = 0;

  for (guint i = 0; i < script->marks->len; i++)
    {
      if (marks[i].weight == PW_WEIGHT_WEAK)
        marks[i].joint = PW_JOINT_NONE;
      if (marks[i].joint != PW_JOINT_NONE || marks[i].needs_partner || marks[i].leads_nowhere
          || (marks[i + 1].joint != PW_JOINT_NONE && marks[i + 1].weight != PW_WEIGHT_WEAK))
        marks[n_kept++] = marks[i];
    }

  if (n_kept > MAX_MARKS)
    script->error = (PwReadingError){ PW_READING_UNEXPECTED_TEXT, marks[MAX_MARKS].start };
  g_array_set_size (script->marks, MIN (n_kept, MAX_MARKS));
}

static void
count_evidence (PwScript *script)
{
  for (guint i = 1; i < script->marks->len; i++)
    {
      const PwMark *mark = &g_array_index (script->marks, PwMark, i);
      gboolean is_same = memcmp (&mark[0].name, &mark[-1].name, sizeof mark->name) == 0;

      if (mark->joint == PW_JOINT_NONE || mark->weight == PW_WEIGHT_WEAK
          || (is_same && mark->weight != PW_WEIGHT_CERTAIN))
        continue;

      script->n_strong++;
      if (script->proof == NULL
          && (script->spelling == PW_SPELLING_CELL
              || (mark->weight == PW_WEIGHT_CERTAIN && pw_mark_is_bound (mark))))
        script->proof = mark - 1;
    }
}

static gboolean
is_slip (const Reader *self, const PwToken *token)
{
  return token->kind == PW_TOKEN_WORD && has_digit (self, token)
         && g_unichar_isalpha (g_utf8_get_char (self->text + token->start))
         && g_utf8_strlen (self->text + token->start, (gssize) (token->end - token->start))
                <= LONGEST_SLIP;
}

/* As in "NW1-NW3", or where the letters are of another alphabet. */
static void
doubt_slips (const Reader *self, const PwToken *token, PwScript *script)
{
  for (; token->kind != PW_TOKEN_END && script->doubt.fault == PW_READING_NO_FAULT; token++)
    if (pw_token_joins (token + 1) && is_slip (self, token) && is_slip (self, token + 2))
      script->doubt = (PwReadingError){ PW_READING_UNEXPECTED_TEXT, token->start };
}

PwScript *
pw_free_script_read (const char *text, GArray *tokens, PwSpelling spelling)
{
  g_autoptr (GArray) spots = pw_spots_find (text, tokens, spelling);
  PwScript *script = pw_script_new (spelling);
  Reader self = { text, spelling, spots };

  if (spots->len == 0)
    return script;

  add_marks (&self, script);
  if (script->marks->len > MAX_MARKS)
    thin_out (script);
  count_evidence (script);
  doubt_slips (&self, &g_array_index (tokens, PwToken, 0), script);
  return script;
}
