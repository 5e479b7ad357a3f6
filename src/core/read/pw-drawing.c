/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-drawing.h"

#include <string.h>

#define TAB_WIDTH 8
#define MAX_GLYPHS (PW_MAX_SPAN + 5) /* with labels of two digits on both sides */
#define MAX_ROWS (PW_MAX_SPAN + 2)   /* with a stray line above and below */
#define MAX_SYMBOLS 3                /* a peg, a hole and neither */
#define NO_LABEL (-1)

/* Without labels, fewer symbols are as likely to be anything else. */
#define FEWEST_UNLABELLED 6

#define FRAME "|[](){},:;'\"`>"
#define HOP_SYMBOLS ".1234"

typedef enum
{
  LINE_OTHER,
  LINE_BLANK,
  LINE_RULE,
  LINE_HEADER,
  LINE_ROW,
} LineKind;

typedef struct
{
  LineKind kind;
  gsize start;
  gsize end;
  PwGlyph glyphs[MAX_GLYPHS];
  int n_glyphs;
  int label; /* what its first glyphs are worth, if they are a label */
  int label_length;
} Line;

typedef struct
{
  gunichar symbols[MAX_SYMBOLS];
  int n_symbols; /* counts on past those that are kept */
  gboolean is_not_hop;
} Palette;

/* The lines that may be one drawing. */
typedef struct
{
  Line header;
  Line rows[MAX_ROWS];
  int n_rows; /* counts on past those that are kept */
  gboolean is_double_spaced;
} Block;

static gboolean
is_frame (gunichar c)
{
  return g_unichar_isspace (c) || (c >= 0x2500 && c <= 0x257f)
         || (c < 0x80 && strchr (FRAME, (int) c));
}

static gboolean
read_glyphs (Line *line, const char *at, const char *end)
{
  for (int x = 0; at < end; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (c == ' ' && x > 0 && ((at[-1] == '[' && at[1] == ']') || (at[-1] == '(' && at[1] == ')')))
        c = PW_EMPTY_BOX;
      if (!is_frame (c) && !g_unichar_iszerowidth (c))
        {
          if (line->n_glyphs == MAX_GLYPHS)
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

static gboolean
is_digit (gunichar c)
{
  return c >= '0' && c <= '9';
}

static void
read_label (Line *line)
{
  const PwGlyph *first = line->glyphs;
  gboolean has_two_digits = line->n_glyphs > 1 && first[0].symbol == '1'
                            && is_digit (first[1].symbol) && first[1].x == first[0].x + 1;
  int length = has_two_digits ? 2 : 1;
  gboolean stands_apart = line->n_glyphs == length || first[length].x > first[length - 1].x + 1;

  line->label = NO_LABEL;
  if (stands_apart && first->symbol < 0x80 && g_ascii_isalnum (first->symbol))
    {
      line->label = has_two_digits ? (int) first[1].symbol + 10 : (int) first->symbol;
      line->label_length = length;
    }
}

/* Rows of Peg Hop's colours count up too, but not this far. */
static gboolean
is_header (const Line *line)
{
  gunichar first = line->glyphs[0].symbol;

  if (first != 'a' && first != 'A' && ((first != '0' && first != '1') || line->n_glyphs < 5))
    return FALSE;
  for (int i = 1; i < line->n_glyphs; i++)
    if (line->glyphs[i].symbol != first + i)
      return FALSE;
  return TRUE;
}

static gboolean
palette_has (const Palette *palette, gunichar symbol)
{
  for (int i = 0; i < MIN (palette->n_symbols, MAX_SYMBOLS); i++)
    if (palette->symbols[i] == symbol)
      return TRUE;
  return FALSE;
}

/* Returns whether a diagram could still be made of its symbols. */
static gboolean
palette_add (Palette *palette, const PwGlyph *glyphs, int n_glyphs)
{
  for (const PwGlyph *glyph = glyphs; glyph < glyphs + n_glyphs; glyph++)
    {
      palette->is_not_hop |= glyph->symbol >= 0x80 || !strchr (HOP_SYMBOLS, (int) glyph->symbol);
      if (!palette_has (palette, glyph->symbol) && palette->n_symbols++ < MAX_SYMBOLS)
        palette->symbols[palette->n_symbols - 1] = glyph->symbol;
    }
  return palette->n_symbols <= MAX_SYMBOLS || !palette->is_not_hop;
}

static Line
read_line (const char *text, const char *start, const char *end)
{
  Line line = { LINE_OTHER, start - text, end - text };
  Palette palette = { 0 };
  int margin;

  if (g_strstr_len (start, end - start, "+---+") != NULL)
    line.kind = LINE_RULE;
  if (line.kind == LINE_RULE || !read_glyphs (&line, start, end))
    return line;
  if (line.n_glyphs == 0)
    {
      line.kind = start + strspn (start, " \t>") >= end ? LINE_BLANK : LINE_RULE;
      return line;
    }

  read_label (&line);
  margin = line.label != NO_LABEL ? line.label_length : 0;
  if (is_header (&line))
    line.kind = LINE_HEADER;
  else if (palette_add (&palette, line.glyphs + margin, line.n_glyphs - 2 * margin))
    line.kind = LINE_ROW;
  return line;
}

static gboolean
are_labelled (const Line *rows, int n_rows, gboolean has_header)
{
  int step = n_rows > 1 && rows[1].label < rows[0].label ? -1 : 1;

  for (int i = 0; i < n_rows; i++)
    if (rows[i].label == NO_LABEL || rows[i].label != rows[0].label + i * step)
      return FALSE;
  return has_header || n_rows > 2;
}

static gboolean
are_labelled_twice (const Line *rows, int n_rows)
{
  for (const Line *row = rows; row < rows + n_rows; row++)
    if (row->n_glyphs < 2 || row->glyphs[row->n_glyphs - 1].symbol != row->glyphs[0].symbol)
      return FALSE;
  return n_rows > 2;
}

/* Whether a line at the edge is no part of the drawing, and not just mistyped. */
static gboolean
is_stray (const Line *line, const Palette *palette)
{
  int n_shared = 0;

  for (int i = 0; i < line->n_glyphs; i++)
    n_shared += palette_has (palette, line->glyphs[i].symbol);
  return 2 * n_shared <= line->n_glyphs;
}

/* A few lines of numbered jumps have few symbols too, but dashes or uneven gaps among them. */
static gboolean
may_be_jumps (GArray *glyphs)
{
  gboolean has_digit = FALSE, has_dot = FALSE, has_other = FALSE, is_uneven = FALSE;

  for (guint i = 0; i < glyphs->len; i++)
    {
      const PwGlyph *glyph = &g_array_index (glyphs, PwGlyph, i);

      has_digit |= is_digit (glyph->symbol);
      has_dot |= glyph->symbol == '.';
      has_other |= !is_digit (glyph->symbol) && glyph->symbol != '.';
      is_uneven |= i >= 2 && glyph[-2].row == glyph->row
                   && glyph[0].x - glyph[-1].x != glyph[-1].x - glyph[-2].x;
    }
  return has_digit && (has_other || (is_uneven && !has_dot));
}

/* Leaves out @above lines at the top and @below at the bottom, if they are strays. */
static gboolean
draw (const Block *block, int above, int below, int max_symbols, GArray *drawings)
{
  gboolean has_header = block->header.kind == LINE_HEADER && above == 0;
  const PwGlyph *labels = block->header.glyphs;
  const Line *rows = block->rows + above;
  int n_rows = block->n_rows - above - below;
  gboolean is_labelled = n_rows > 0 && are_labelled (rows, n_rows, has_header);
  int n_after = is_labelled && are_labelled_twice (rows, n_rows);
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (PwGlyph));
  PwDrawing drawing;
  Palette palette = { 0 };

  for (int row = 0; row < n_rows; row++)
    for (int i = is_labelled ? rows[row].label_length : 0; i < rows[row].n_glyphs - n_after; i++)
      {
        PwGlyph glyph = { rows[row].glyphs[i].symbol, rows[row].glyphs[i].x, row };

        if (!palette_add (&palette, &glyph, 1))
          return FALSE;
        g_array_append_val (glyphs, glyph);
      }

  if ((palette.n_symbols > max_symbols && palette.is_not_hop)
      || (above > 0 && !is_stray (block->rows, &palette))
      || (below > 0 && !is_stray (rows + n_rows, &palette))
      || (has_header && is_labelled
              ? glyphs->len == 0
              : n_rows < 2 || glyphs->len < FEWEST_UNLABELLED || may_be_jumps (glyphs)))
    return FALSE;

  drawing = (PwDrawing){
    .start = has_header ? block->header.start : rows->start,
    .end = rows[n_rows - 1].end,
    .glyphs = g_steal_pointer (&glyphs),
    .n_rows = n_rows,
    .n_columns = has_header && is_labelled ? block->header.n_glyphs : 0,
    .first_x = labels[0].x,
    .label_pitch = block->header.n_glyphs > 1 ? labels[1].x - labels[0].x : 2,
  };
  g_array_append_val (drawings, drawing);
  return TRUE;
}

static void
end_block (Block *block, GArray *drawings)
{
  for (int n_symbols = 2; n_symbols <= MAX_SYMBOLS && block->n_rows <= MAX_ROWS; n_symbols++)
    for (int strays = 0; strays < 4 && block->n_rows > 0; strays++)
      if (draw (block, strays % 2, strays / 2, n_symbols, drawings))
        block->n_rows = 0;

  block->header.kind = LINE_OTHER;
  block->n_rows = 0;
}

static void
clear_drawing (gpointer drawing)
{
  g_array_unref (((PwDrawing *) drawing)->glyphs);
}

/* A page may put one blank line after every row. */
static void
add_row (Block *block, const Line *line, int n_blanks, GArray *drawings)
{
  if (block->n_rows > 1 && n_blanks != (int) block->is_double_spaced)
    {
      Line last = block->rows[1];
      Palette palette = { 0 };
      gboolean keeps_last;

      /* The first gap tells nothing if it follows a stray line. */
      palette_add (&palette, last.glyphs, last.n_glyphs);
      keeps_last =
          block->n_rows == 2 && (n_blanks == 0 || is_stray (block->rows, &palette)) && n_blanks < 2;
      block->n_rows -= keeps_last;
      end_block (block, drawings);
      if (keeps_last)
        block->rows[block->n_rows++] = last;
    }
  else if (block->n_rows == 1 && n_blanks > 1)
    end_block (block, drawings);

  if (block->n_rows == 1)
    block->is_double_spaced = n_blanks == 1;
  if (block->n_rows++ < MAX_ROWS)
    block->rows[block->n_rows - 1] = *line;
}

GArray *
pw_drawings_find (const char *text, guint max)
{
  GArray *drawings = g_array_new (FALSE, FALSE, sizeof (PwDrawing));
  g_autofree Block *block = g_new0 (Block, 1);
  int n_blanks = 0;

  g_array_set_clear_func (drawings, clear_drawing);
  for (const char *at = text; *at != '\0' && drawings->len < max; at += *at == '\n')
    {
      Line line = read_line (text, at, at + strcspn (at, "\n"));

      at = text + line.end;
      if (line.kind == LINE_ROW)
        add_row (block, &line, n_blanks, drawings);
      else if (line.kind == LINE_OTHER || line.kind == LINE_HEADER)
        {
          guint n_before = drawings->len;

          /* The labels of the columns may stand below. */
          end_block (block, drawings);
          if (line.kind == LINE_HEADER && n_blanks == 0 && drawings->len > n_before)
            g_array_index (drawings, PwDrawing, n_before).end = line.end;
          else
            block->header = line;
        }
      n_blanks = line.kind == LINE_BLANK ? n_blanks + 1 : 0;
    }
  if (drawings->len < max)
    end_block (block, drawings);
  return drawings;
}
