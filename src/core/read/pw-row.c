/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-row.h"

#include "core/pw-text.h"

#include <string.h>

#define TAB_WIDTH 8
#define FRAME "|[](){},:;'\"`>/\\"
#define HOP_SYMBOLS ".1234"

/* What "[ ]" stands for. */
#define EMPTY_BOX 0x25a1

/* So many of these in a row are part of a diagram, even beside words. */
#define USUAL_SYMBOLS "xXoO.·●○◯•*"
#define FEWEST_BESIDE_WORDS 3

static gboolean
is_frame (gunichar c)
{
  return g_unichar_isspace (c) || (c >= 0x2500 && c <= 0x257f)
         || (c < 0x80 && strchr (FRAME, (int) c));
}

static gboolean
read_glyphs (PwRow *line, const char *at, const char *end)
{
  for (int x = 0; at < end; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == ' ' && x > 0 && ((at[-1] == '[' && at[1] == ']') || (at[-1] == '(' && at[1] == ')')))
        c = EMPTY_BOX;
      /* Programs write "-1" where there is no hole. */
      if (c == '-' && at[1] == '1' && (x == 0 || is_frame ((guchar) at[-1])) && at + 1 < end
          && (at + 2 == end || is_frame ((guchar) at[2])))
        at++;
      if (!is_frame (c) && !g_unichar_iszerowidth (c))
        {
          if (line->n_glyphs == PW_MAX_GLYPHS)
            return FALSE;
          line->glyphs[line->n_glyphs++] = (PwGlyph){ c, x };
        }

      if (c == '\t')
        x += TAB_WIDTH - x % TAB_WIDTH;
      else if (!g_unichar_iszerowidth (c))
        x += g_unichar_iswide (c) ? 2 : 1;
    }
  return TRUE;
}

static void
read_label (PwRow *line)
{
  const PwGlyph *first = line->glyphs;
  gboolean has_two_digits = line->n_glyphs > 1 && first[0].symbol == '1'
                            && g_unichar_isdigit (first[1].symbol) && first[1].x == first[0].x + 1;
  int length = has_two_digits ? 2 : 1;
  gboolean stands_apart = line->n_glyphs == length || first[length].x > first[length - 1].x + 1;

  line->label = PW_NO_LABEL;
  if (stands_apart && first->symbol < 0x80 && g_ascii_isalnum (first->symbol))
    {
      line->label = has_two_digits ? (int) first[1].symbol + 10 : (int) first->symbol;
      line->label_length = length;
    }
}

/* Rows of Peg Hop's colours count up too, but not this far. */
static gboolean
is_header (const PwRow *line)
{
  gunichar first = line->glyphs[0].symbol;

  if (first != 'a' && first != 'A' && ((first != '0' && first != '1') || line->n_glyphs < 5))
    return FALSE;
  for (int i = 1; i < line->n_glyphs; i++)
    if (line->glyphs[i].symbol != first + i)
      return FALSE;
  return TRUE;
}

gboolean
pw_palette_has (const PwPalette *palette, gunichar symbol)
{
  for (int i = 0; i < MIN (palette->n_symbols, PW_MAX_SYMBOLS); i++)
    if (palette->symbols[i] == symbol)
      return TRUE;
  return FALSE;
}

gboolean
pw_palette_add (PwPalette *palette, const PwGlyph *glyphs, int n_glyphs)
{
  for (int i = 0; i < n_glyphs; i++)
    {
      const PwGlyph *glyph = &glyphs[i];

      palette->is_not_hop |= glyph->symbol >= 0x80 || !strchr (HOP_SYMBOLS, (int) glyph->symbol);
      if (!pw_palette_has (palette, glyph->symbol) && palette->n_symbols++ < PW_MAX_SYMBOLS)
        palette->symbols[palette->n_symbols - 1] = glyph->symbol;
    }
  return palette->n_symbols <= PW_MAX_SYMBOLS || !palette->is_not_hop;
}

static gboolean
is_usual (const char *at, const char *end)
{
  return at < end && pw_text_is_one_of (at, USUAL_SYMBOLS);
}

/* The end of the usual symbols at @start, which stand together or one space apart, or NULL. */
static const char *
skip_usual_symbols (const char *start, const char *end)
{
  const char *at = start;
  int gap = is_usual (start, end) && *g_utf8_next_char (start) == ' ';
  int count = 0;

  for (const char *next = start; is_usual (next, end) && (next == at || *at == ' '); count++)
    {
      at = g_utf8_next_char (next);
      next = at + gap;
    }
  return count >= FEWEST_BESIDE_WORDS && (at == end || *at == ' ') ? at : NULL;
}

/* Words or numbers, but nothing that may be a jump. */
static gboolean
is_side_note (const char *start, const char *end)
{
  g_autofree char *note = g_strndup (start, end - start);
  gboolean has_digit = strpbrk (note, G_CSET_DIGITS) != NULL;
  int n_letters = 0;

  for (const char *at = note; *at != '\0'; at++)
    n_letters += g_ascii_isalpha (*at) && strchr (USUAL_SYMBOLS, *at) == NULL && at[1] != ' '
                 && at[1] != '\0';
  if (has_digit)
    return n_letters == 0 && strchr (note, '-') == NULL;
  return n_letters > 1;
}

/* Takes off a speaker as in "ada: x x x", and a note as in "x x x <- here". */
static void
cut_words (const char **start, const char **end)
{
  const char *colon = memchr (*start, ':', *end - *start);
  const char *first = colon != NULL && colon - *start > 2 ? colon + 1 : *start;
  const char *symbols = first + strspn (first, " \t");
  const char *last = skip_usual_symbols (symbols, *end);
  gboolean is_ellipsis = last != NULL && *symbols == '.' && last == symbols + strlen ("...");

  if (last == NULL || is_ellipsis)
    return;
  if (is_side_note (last, *end))
    *end = last;
  if (*end == last + strspn (last, " ") || *end == last)
    *start = first;
}

PwRow
pw_row_read (const char *text, const char *start, const char *end)
{
  PwRow line = { PW_ROW_OTHER, start - text, end - text };
  PwPalette palette = { 0 };
  int margin;

  if (g_strstr_len (start, end - start, "+---+") != NULL)
    line.kind = PW_ROW_RULE;
  cut_words (&start, &end);
  if (line.kind == PW_ROW_RULE || !read_glyphs (&line, start, end))
    return line;
  if (line.n_glyphs == 0)
    {
      line.kind = start + strspn (start, " \t>") >= end ? PW_ROW_BLANK : PW_ROW_RULE;
      return line;
    }

  read_label (&line);
  margin = line.label != PW_NO_LABEL ? line.label_length : 0;
  if (is_header (&line))
    line.kind = PW_ROW_HEADER;
  else if (pw_palette_add (&palette, line.glyphs + margin, line.n_glyphs - 2 * margin))
    line.kind = PW_ROW_SYMBOLS;
  return line;
}
