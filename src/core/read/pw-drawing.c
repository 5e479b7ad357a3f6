/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-drawing.h"

#define MAX_ROWS (PW_MAX_SPAN + 2) /* with a stray line above and below */

/* Without labels, fewer symbols are as likely to be anything else. */
#define FEWEST_UNLABELLED 6

/* The lines that may be one drawing. */
typedef struct
{
  PwRow header;
  PwRow rows[MAX_ROWS];
  int n_rows; /* counts on past those that are kept */
  gboolean is_double_spaced;
} Block;

static gboolean
are_labelled (const PwRow *rows, int n_rows, gboolean has_header)
{
  int step = n_rows > 1 && rows[1].label < rows[0].label ? -1 : 1;

  for (int i = 0; i < n_rows; i++)
    if (rows[i].label == PW_NO_LABEL || rows[i].label != rows[0].label + i * step)
      return FALSE;
  return has_header || n_rows > 2;
}

static gboolean
are_labelled_twice (const PwRow *rows, int n_rows)
{
  for (const PwRow *row = rows; row < rows + n_rows; row++)
    if (row->n_glyphs < 2 || row->glyphs[row->n_glyphs - 1].symbol != row->glyphs[0].symbol)
      return FALSE;
  return n_rows > 2;
}

/* Whether a line at the edge is no part of the drawing, and not just mistyped. */
static gboolean
is_stray (const PwRow *line, const PwPalette *palette)
{
  int n_shared = 0;

  for (int i = 0; i < line->n_glyphs; i++)
    n_shared += pw_palette_has (palette, line->glyphs[i].symbol);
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

      has_digit |= g_unichar_isdigit (glyph->symbol);
      has_dot |= glyph->symbol == '.';
      has_other |= !g_unichar_isdigit (glyph->symbol) && glyph->symbol != '.';
      is_uneven |= i >= 2 && glyph[-2].row == glyph->row
                   && glyph[0].x - glyph[-1].x != glyph[-1].x - glyph[-2].x;
    }
  return has_digit && (has_other || (is_uneven && !has_dot));
}

/* No five jumps on end are written with only three symbols. */
static gboolean
is_matrix (const PwRow *rows, int n_rows)
{
  for (int i = 0; i < n_rows; i++)
    if (rows[i].n_glyphs != n_rows)
      return FALSE;
  return n_rows >= 5;
}

/* Takes out the dashes of "x-x-x", if every row is drawn so. */
static void
drop_lines_between (GArray *glyphs)
{
  gboolean is_dash_next = FALSE;
  guint n_kept = 0;

  for (guint i = 0; i < glyphs->len; i++)
    {
      const PwGlyph *glyph = &g_array_index (glyphs, PwGlyph, i);
      gboolean begins_row = i == 0 || glyph[-1].row != glyph->row;

      if ((begins_row && i > 0 && !is_dash_next) || g_unichar_isdigit (glyph->symbol))
        return;
      is_dash_next = is_dash_next && !begins_row;
      if ((glyph->symbol == '-') != is_dash_next)
        return;
      is_dash_next = !is_dash_next;
    }

  for (guint i = 0; i < glyphs->len; i++)
    if (g_array_index (glyphs, PwGlyph, i).symbol != '-')
      g_array_index (glyphs, PwGlyph, n_kept++) = g_array_index (glyphs, PwGlyph, i);
  g_array_set_size (glyphs, n_kept);
}

/* Leaves out @above lines at the top and @below at the bottom, if they are strays. */
static gboolean
draw (const Block *block, int above, int below, int max_symbols, GArray *drawings)
{
  gboolean has_header = block->header.kind == PW_ROW_HEADER && above == 0;
  const PwGlyph *labels = block->header.glyphs;
  const PwRow *rows = block->rows + above;
  int n_rows = block->n_rows - above - below;
  gboolean is_labelled = n_rows > 0 && are_labelled (rows, n_rows, has_header);
  int n_after = is_labelled && are_labelled_twice (rows, n_rows);
  g_autoptr (GArray) glyphs = g_array_new (FALSE, FALSE, sizeof (PwGlyph));
  PwDrawing drawing;
  PwPalette palette = { 0 };

  for (int row = 0; row < n_rows; row++)
    for (int i = is_labelled ? rows[row].label_length : 0; i < rows[row].n_glyphs - n_after; i++)
      {
        PwGlyph glyph = { rows[row].glyphs[i].symbol, rows[row].glyphs[i].x, row };

        g_array_append_val (glyphs, glyph);
      }

  if (!has_header)
    drop_lines_between (glyphs);
  pw_palette_add (&palette, (PwGlyph *) glyphs->data, (int) glyphs->len);

  if ((palette.n_symbols > max_symbols && palette.is_not_hop)
      || (above > 0 && !is_stray (block->rows, &palette))
      || (below > 0 && !is_stray (rows + n_rows, &palette))
      || (has_header && is_labelled ? glyphs->len == 0
                                    : n_rows < 2 || glyphs->len < FEWEST_UNLABELLED
                                          || (may_be_jumps (glyphs) && !is_matrix (rows, n_rows))))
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

/* An ellipsis or a rule, where a row of three would stand like its neighbour. */
static gboolean
is_punctuation (const PwRow *row, const PwRow *neighbour)
{
  const PwGlyph *glyphs = row->glyphs;

  for (int i = 0; i < row->n_glyphs; i++)
    if ((glyphs[i].symbol != '.' && glyphs[i].symbol != '-') || glyphs[i].x != i
        || glyphs[i].symbol != glyphs[0].symbol)
      return FALSE;
  return row->n_glyphs == 3 && neighbour->n_glyphs == 3
         && (neighbour->glyphs[0].x != 0 || neighbour->glyphs[2].x != 2);
}

static void
end_block (Block *block, GArray *drawings)
{
  if (block->n_rows > 2 && block->n_rows <= MAX_ROWS
      && is_punctuation (&block->rows[block->n_rows - 1], &block->rows[block->n_rows - 2]))
    block->n_rows--;

  for (int n_symbols = 2; n_symbols <= PW_MAX_SYMBOLS && block->n_rows <= MAX_ROWS; n_symbols++)
    for (int strays = 0; strays < 4 && block->n_rows > 0; strays++)
      if (draw (block, strays % 2, strays / 2, n_symbols, drawings))
        block->n_rows = 0;

  block->header.kind = PW_ROW_OTHER;
  block->n_rows = 0;
}

static void
clear_drawing (gpointer drawing)
{
  g_array_unref (((PwDrawing *) drawing)->glyphs);
}

/* A page may put one blank line after every row. */
static void
add_row (Block *block, const PwRow *line, int n_blanks, GArray *drawings)
{
  if (block->n_rows > 1 && n_blanks != (int) block->is_double_spaced)
    {
      PwRow last = block->rows[1];
      PwPalette palette = { 0 };
      gboolean keeps_last;

      /* The first gap tells nothing if it follows a stray line. */
      pw_palette_add (&palette, last.glyphs, last.n_glyphs);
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
      PwRow line = pw_row_read (text, at, at + strcspn (at, "\n"));

      at = text + line.end;
      if (line.kind == PW_ROW_SYMBOLS)
        add_row (block, &line, n_blanks, drawings);
      else if (line.kind == PW_ROW_OTHER || line.kind == PW_ROW_HEADER)
        {
          guint n_before = drawings->len;

          /* The labels of the columns may stand below. */
          end_block (block, drawings);
          if (line.kind == PW_ROW_HEADER && n_blanks == 0 && drawings->len > n_before)
            g_array_index (drawings, PwDrawing, n_before).end = line.end;
          else
            block->header = line;
        }
      n_blanks = line.kind == PW_ROW_BLANK ? n_blanks + 1 : 0;
    }
  if (drawings->len < max)
    end_block (block, drawings);
  return drawings;
}
