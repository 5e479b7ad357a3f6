/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-free-script.h"

#include "core/read/pw-tokens.h"

#include <string.h>

/* As in "to the empty hole 1". */
#define MAX_WORDS_AFTER_CUE 3

/* Wording between holes is a habit if it comes before one hole in so many. */
#define HABIT_SHARE 8
#define N_HABITS 1024

/* A hole or a direction, with the tokens that spell it. */
typedef struct
{
  PwMark mark;
  const PwToken *first;
  const PwToken *last;
  guint wording;      /* of the gap before it */
  gboolean has_words; /* in that gap */
  gboolean is_bare;   /* its clause has none */
} Spot;

typedef struct
{
  const char *text;
  PwSpelling spelling;
  GArray *spots; /* with a zeroed one after the last */
} Reader;

static gboolean
is_digraph (const Reader *self, const PwToken *token)
{
  return self->spelling == PW_SPELLING_DIGRAPH && token->end == token->start + 2
         && g_ascii_isalpha (self->text[token->start])
         && g_ascii_isalpha (self->text[token->start + 1]);
}

/* The second number of "(3,5)", "[3][5]" or "row 3, column 5", or NULL. */
static const PwToken *
find_partner (const PwToken *token)
{
  const PwToken *next = token + 1;

  if (next[0].kind == PW_TOKEN_CLOSE && next[1].kind == PW_TOKEN_OPEN
      && pw_token_touches_next (next))
    next += 2;
  else
    {
      next += next->kind == PW_TOKEN_COMMA;
      next += next->kind == PW_TOKEN_WORD || next->kind == PW_TOKEN_LETTER;
    }
  return next->kind == PW_TOKEN_NUMBER ? next : NULL;
}

/* The last token of the hole that begins at @token, or NULL. */
static const PwToken *
find_hole (const Reader *self, const PwToken *token)
{
  switch (self->spelling)
    {
    case PW_SPELLING_CELL:
      return token->kind == PW_TOKEN_CELL ? token : NULL;
    case PW_SPELLING_PAIR:
      return token->kind == PW_TOKEN_NUMBER ? find_partner (token) : NULL;
    case PW_SPELLING_NUMBER:
      return token->kind == PW_TOKEN_NUMBER ? token : NULL;
    case PW_SPELLING_LETTER:
      return token->kind == PW_TOKEN_LETTER ? token : NULL;
    default:
      return is_digraph (self, token) ? token : NULL;
    }
}

static gboolean
is_cross (const Reader *self, const PwToken *token)
{
  return token->kind == PW_TOKEN_LETTER && self->spelling < PW_SPELLING_LETTER
         && g_ascii_tolower ((char) token->name.first) == 'x';
}

/* Numbers are none, for they may number the moves. */
static gboolean
is_word (const Reader *self, const PwToken *token)
{
  return (token->kind == PW_TOKEN_WORD || token->kind == PW_TOKEN_CELL
          || token->kind == PW_TOKEN_LETTER)
         && find_hole (self, token) == NULL && !is_cross (self, token);
}

static Spot *
last_spot (const Reader *self)
{
  return self->spots->len > 0 ? &g_array_index (self->spots, Spot, self->spots->len - 1) : NULL;
}

/* Whether only brackets, and a line end after a dash, stand between the two. */
static gboolean
are_neighbours (const PwToken *one, const PwToken *other)
{
  for (const PwToken *token = one + 1; token < other; token++)
    if (token->kind != PW_TOKEN_OPEN && token->kind != PW_TOKEN_CLOSE
        && (token->kind != PW_TOKEN_LINE_END || one->kind != PW_TOKEN_DASH))
      return FALSE;
  return TRUE;
}

/* As in "4-1 - 6-4". */
static gboolean
parts_moves (const Reader *self, const PwToken *dash, const Spot *spot)
{
  const PwToken *after = spot->last + 1;

  return !pw_token_touches_next (dash) && !pw_token_touches_next (dash - 1)
         && pw_mark_is_bound (&last_spot (self)->mark) && pw_token_joins (after)
         && (after->kind != PW_TOKEN_DASH || pw_token_touches_next (after));
}

/* Turkish writes "4. delikten" for "from the fourth hole". */
static gboolean
is_ordinal_stop (const Reader *self, const PwToken *token)
{
  return token->kind == PW_TOKEN_STOP && self->text[token->start] == '.'
         && token[-1].kind == PW_TOKEN_NUMBER && token[1].kind == PW_TOKEN_WORD
         && g_ascii_islower (self->text[token[1].start]);
}

/* What @cue says of @spot, whose predecessor ends with @last. */
static PwJoint
read_cue (const Reader *self, const PwToken *last, const PwToken *cue, const Spot *spot)
{
  if (cue->kind == PW_TOKEN_DASH)
    return are_neighbours (last, cue) && are_neighbours (cue, spot->first)
                   && !parts_moves (self, cue, spot)
               ? PW_JOINT_TO
               : PW_JOINT_NONE;
  if (cue->kind == PW_TOKEN_TAKES || is_cross (self, cue))
    return are_neighbours (cue, spot->first) ? PW_JOINT_TO_OR_OVER : PW_JOINT_NONE;
  if (spot->first - cue > MAX_WORDS_AFTER_CUE + 1)
    return PW_JOINT_NONE;
  return cue->kind == PW_TOKEN_TO ? PW_JOINT_TO : PW_JOINT_OVER;
}

static void
read_gap (const Reader *self, const PwToken *last, Spot *spot)
{
  PwJoint joint = PW_JOINT_LOOSE;
  const PwToken *cue = NULL;
  gboolean is_cue_astray = FALSE;
  PwJoint told;

  for (const PwToken *token = last + 1; token < spot->first; token++)
    {
      spot->wording = spot->wording * 31 + token->hash;
      spot->has_words = spot->has_words || is_word (self, token);
      if ((pw_token_ends_clause (token) && !is_ordinal_stop (self, token))
          || token->kind == PW_TOKEN_CELL)
        joint = MIN (joint, token->kind == PW_TOKEN_COMMA ? PW_JOINT_COMMA : PW_JOINT_NONE);

      /* An arrow that begins a line is a bullet. */
      if (pw_token_joins (token) || is_cross (self, token))
        {
          cue = token;
          is_cue_astray = joint == PW_JOINT_NONE && !g_ascii_isalpha (self->text[token->start]);
        }
    }

  told = cue != NULL && !is_cue_astray ? read_cue (self, last, cue, spot) : PW_JOINT_NONE;
  if (spot->last[1].kind == PW_TOKEN_OVER_AFTER && joint != PW_JOINT_NONE)
    joint = PW_JOINT_OVER;
  else if (told != PW_JOINT_NONE && (joint == PW_JOINT_LOOSE || !spot->has_words))
    joint = told;
  spot->mark.joint = joint;
}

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
points_ahead (const Reader *self, const Spot *spot)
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

/* As in "dd2-d4". */
static gboolean
points_back (const Reader *self, const Spot *spot)
{
  const PwToken *before = spot->first - 1;

  return self->spelling < PW_SPELLING_LETTER && before->kind == PW_TOKEN_DASH
         && pw_token_touches_next (before) && pw_token_touches_next (before - 1)
         && has_digit (self, before - 1);
}

static void
add_hole (Reader *self, const PwToken *first, const PwToken *last, gboolean is_bare)
{
  Spot spot = { { first->name, first->start, last->end }, first, last, .is_bare = is_bare };
  Spot *previous = last_spot (self);

  if (self->spelling == PW_SPELLING_PAIR)
    spot.mark.name.second = last->name.first;

  /* The direction in "d2 down to d4" adds nothing. */
  if (previous != NULL)
    read_gap (self, previous->last, &spot);
  if (pw_mark_is_bound (&spot.mark) && previous != NULL
      && previous->mark.joint == PW_JOINT_DIRECTION)
    g_array_set_size (self->spots, self->spots->len - 1);
  g_array_append_val (self->spots, spot);
}

static void
add_digraph (Reader *self, const PwToken *token, gboolean is_bare)
{
  for (gsize at = token->start; at < token->end; at++)
    {
      Spot spot = { { { self->text[at] }, at, at + 1 }, token, token, .has_words = TRUE };

      if (at > token->start)
        spot.mark.joint = is_bare ? PW_JOINT_TO : PW_JOINT_LOOSE;
      spot.wording = token->hash;
      g_array_append_val (self->spots, spot);
    }
}

/* Returns its last token, since "up-left" is one direction. */
static const PwToken *
add_direction (Reader *self, const PwToken *token, gboolean is_bare)
{
  const PwToken *other = token + 1 + (token[1].kind == PW_TOKEN_DASH);
  Spot spot = { { token->name, token->start, token->end }, token, token, .is_bare = is_bare };
  const Spot *previous = last_spot (self);

  if (other->kind == PW_TOKEN_DIRECTION && token->name.first * other->name.first == 0
      && token->name.second * other->name.second == 0)
    {
      spot.mark.name = (PwName){ token->name.first + other->name.first,
                                 token->name.second + other->name.second };
      spot.mark.end = other->end;
      spot.last = other;
    }

  for (const PwToken *between = previous->last + 1; between < token; between++)
    spot.has_words = spot.has_words || is_word (self, between);
  spot.mark.joint = PW_JOINT_DIRECTION;
  spot.wording = PW_TOKEN_DIRECTION;
  g_array_append_val (self->spots, spot);
  return spot.last;
}

static gboolean
is_clause_bare (const Reader *self, const PwToken *token)
{
  for (; !pw_token_ends_clause (token) || is_ordinal_stop (self, token); token++)
    if (is_word (self, token))
      return FALSE;
  return TRUE;
}

static void
find_spots (Reader *self, const PwToken *token)
{
  gboolean follows_hole = FALSE; /* in this sentence, with no other kind of hole since */
  gboolean is_bare = TRUE;

  for (; token->kind != PW_TOKEN_END; token++)
    {
      const PwToken *last = find_hole (self, token);

      if (last != NULL && self->spelling == PW_SPELLING_DIGRAPH)
        add_digraph (self, token, is_bare);
      else if (last != NULL)
        {
          add_hole (self, token, last, is_bare);
          follows_hole = TRUE;
          token = last;
        }
      else if (token->kind == PW_TOKEN_DIRECTION && follows_hole)
        token = add_direction (self, token, is_bare);
      else if (pw_token_ends_clause (token))
        {
          is_bare = is_clause_bare (self, token + 1);
          follows_hole = follows_hole && token->kind >= PW_TOKEN_COLON;
        }
      else if (token->kind >= PW_TOKEN_CELL && token->kind <= PW_TOKEN_LETTER)
        follows_hole = FALSE;
    }
}

/* In prose these letters are mostly words. */
static gboolean
may_be_word (const Reader *self, const Spot *spot)
{
  return self->spelling == PW_SPELLING_LETTER && strchr ("aAIo", spot->mark.name.first) != NULL;
}

/* Returns FALSE for a direction that is only a word, as in "1 left". */
static gboolean
weigh (const Reader *self, Spot *spot, gboolean is_habit)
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

  if (spot->is_bare && !spot->has_words)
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

static void
add_marks (const Reader *self, PwScript *script)
{
  guint habits[N_HABITS] = { 0 };

  for (guint i = 0; i < self->spots->len; i++)
    {
      const Spot *spot = &g_array_index (self->spots, Spot, i);

      habits[spot->wording % N_HABITS] += spot->mark.joint != PW_JOINT_NONE;
    }

  for (guint i = 0; i < self->spots->len; i++)
    {
      Spot *spot = &g_array_index (self->spots, Spot, i);
      guint n_alike = habits[spot->wording % N_HABITS];

      if (weigh (self, spot,
                 n_alike > 1 && n_alike * HABIT_SHARE >= self->spots->len
                     && self->spelling != PW_SPELLING_DIGRAPH))
        g_array_append_val (script->marks, spot->mark);
    }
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

PwScript *
pw_free_script_read (const char *text, GArray *tokens, PwSpelling spelling)
{
  g_autoptr (GArray) spots = g_array_new (TRUE, FALSE, sizeof (Spot));
  PwScript *script = pw_script_new (spelling);
  Reader self = { text, spelling, spots };

  find_spots (&self, &g_array_index (tokens, PwToken, 0));
  add_marks (&self, script);
  count_evidence (script);
  return script;
}
