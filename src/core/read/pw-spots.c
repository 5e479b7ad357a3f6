/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-spots.h"

/* As in "to the empty hole 1". */
#define MAX_WORDS_AFTER_CUE 3

typedef struct
{
  const char *text;
  PwSpelling spelling;
  GArray *spots;
  PwSpot setting; /* what the next one takes from its clause and line */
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
  return (token->kind >= PW_TOKEN_FROM || token->kind == PW_TOKEN_CELL
          || token->kind == PW_TOKEN_LETTER)
         && find_hole (self, token) == NULL && !is_cross (self, token);
}

static PwSpot *
last_spot (const Reader *self)
{
  return self->spots->len > 0 ? &g_array_index (self->spots, PwSpot, self->spots->len - 1) : NULL;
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
parts_moves (const Reader *self, const PwToken *dash, const PwSpot *spot)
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
read_cue (const Reader *self, const PwToken *last, const PwToken *cue, const PwSpot *spot)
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
read_gap (const Reader *self, const PwToken *last, PwSpot *spot)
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
          is_cue_astray =
              joint == PW_JOINT_NONE
              && (!g_ascii_isalpha (self->text[token->start]) || is_cross (self, token));
        }
    }

  /* "To 1 from 4" does not go on from the line above. */
  is_cue_astray |= joint != PW_JOINT_LOOSE && spot->last[1].kind == PW_TOKEN_FROM;
  told = cue != NULL && !is_cue_astray ? read_cue (self, last, cue, spot) : PW_JOINT_NONE;
  if (spot->last[1].kind == PW_TOKEN_OVER_AFTER && joint != PW_JOINT_NONE)
    joint = PW_JOINT_OVER;
  else if (told != PW_JOINT_NONE && (joint == PW_JOINT_LOOSE || !spot->has_words))
    joint = told;
  spot->mark.joint = joint;
}

static PwSpot
make_spot (const Reader *self, const PwToken *first, const PwToken *last)
{
  PwSpot spot = self->setting;

  spot.mark = (PwMark){ first->name, first->start, last->end };
  spot.first = first;
  spot.last = last;
  return spot;
}

static void
add_hole (Reader *self, const PwToken *first, const PwToken *last)
{
  PwSpot spot = make_spot (self, first, last);
  PwSpot *previous = last_spot (self);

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
add_digraph (Reader *self, const PwToken *token)
{
  for (gsize at = token->start; at < token->end; at++)
    {
      PwSpot spot = make_spot (self, token, token);

      spot.mark = (PwMark){ { self->text[at] }, at, at + 1 };
      spot.has_words = TRUE;
      if (at > token->start)
        spot.mark.joint = spot.is_bare ? PW_JOINT_TO : PW_JOINT_LOOSE;
      spot.wording = token->hash;
      g_array_append_val (self->spots, spot);
    }
}

/* Returns its last token, since "up-left" is one direction. */
static const PwToken *
add_direction (Reader *self, const PwToken *token)
{
  const PwToken *other = token + 1 + (token[1].kind == PW_TOKEN_DASH);
  PwSpot spot = make_spot (self, token, token);
  const PwSpot *previous = last_spot (self);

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

/* Whether a token of that kind stands so close before @spot that it speaks of it. */
static gboolean
follows (const PwSpot *spot, PwTokenKind kind)
{
  for (const PwToken *token = spot->first - 1;
       spot->first - token <= MAX_WORDS_AFTER_CUE + 1 && !pw_token_ends_clause (token); token--)
    if (token->kind == kind)
      return TRUE;
    else if (token->kind != PW_TOKEN_WORD && token->kind != PW_TOKEN_OPEN)
      return FALSE;
  return FALSE;
}

static gboolean
is_source (const PwSpot *spot)
{
  return follows (spot, PW_TOKEN_FROM) || spot->last->ending == PW_CASE_FROM;
}

/* Turns "to d4 from d2" and "d4 <- d2" around. */
static void
put_sources_first (Reader *self)
{
  gboolean is_peg_in_hand = FALSE;

  for (guint i = 0; i + 1 < self->spots->len; i++)
    {
      PwSpot *spot = &g_array_index (self->spots, PwSpot, i);
      gboolean is_landing = follows (spot, PW_TOKEN_TO) || spot->last->ending == PW_CASE_TO;

      is_peg_in_hand =
          pw_mark_is_bound (&spot->mark) || (is_peg_in_hand && spot->mark.joint != PW_JOINT_NONE);
      if (spot[1].mark.joint == PW_JOINT_LOOSE && !pw_mark_is_bound (&spot[2].mark)
          && (follows (spot + 1, PW_TOKEN_BACK_ARROW)
              || (is_landing && !is_peg_in_hand && is_source (spot + 1))))
        {
          PwMark landing = spot[0].mark;

          spot[0].mark = spot[1].mark;
          spot[0].mark.joint = PW_JOINT_NONE;
          spot[1].mark = landing;
          spot[1].mark.joint = PW_JOINT_TO;
          i++;
        }
      else
        is_peg_in_hand = is_source (spot) || (is_peg_in_hand && !is_landing);
    }
}

static gboolean
is_clause_bare (const Reader *self, const PwToken *token)
{
  for (; !pw_token_ends_clause (token) || is_ordinal_stop (self, token); token++)
    if (is_word (self, token))
      return FALSE;
  return TRUE;
}

static gboolean
is_line_bare (const Reader *self, const PwToken *token)
{
  for (; token->kind > PW_TOKEN_LINE_END; token++)
    if (is_word (self, token))
      return FALSE;
  return TRUE;
}

static void
find_spots (Reader *self, const PwToken *token)
{
  gboolean follows_hole = FALSE; /* in this sentence, with no other kind of hole since */

  for (; token->kind != PW_TOKEN_END; token++)
    {
      const PwToken *last = find_hole (self, token);

      if (last != NULL && self->spelling == PW_SPELLING_DIGRAPH)
        add_digraph (self, token);
      else if (last != NULL)
        {
          add_hole (self, token, last);
          follows_hole = TRUE;
          token = last;
        }
      else if (token->kind == PW_TOKEN_DIRECTION && follows_hole)
        token = add_direction (self, token);
      else if (pw_token_ends_clause (token))
        {
          self->setting.is_bare = is_clause_bare (self, token + 1);
          follows_hole = follows_hole && token->kind >= PW_TOKEN_COLON;
        }
      else if (token->kind >= PW_TOKEN_CELL && token->kind <= PW_TOKEN_LETTER)
        follows_hole = FALSE;

      if (token->kind == PW_TOKEN_LINE_END)
        {
          self->setting.line++;
          self->setting.is_line_bare = is_line_bare (self, token + 1);
        }
    }
}

GArray *
pw_spots_find (const char *text, GArray *tokens, PwSpelling spelling)
{
  Reader self = { text, spelling, g_array_new (TRUE, FALSE, sizeof (PwSpot)) };

  find_spots (&self, &g_array_index (tokens, PwToken, 0));
  if (spelling != PW_SPELLING_DIGRAPH)
    put_sources_first (&self);
  return self.spots;
}
