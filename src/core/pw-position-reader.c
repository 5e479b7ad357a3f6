/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"
#include "core/pw-text.h"

#include <string.h>

#define QUOTED_CHARS 40

static gboolean
read_peg (PwPosition *position, PwHole hole, const char *text, GError **error)
{
  gboolean is_hop = pw_position_is_hop (position);
  g_autofree char *quoted = NULL;

  for (PwPeg peg = PW_PEG_NONE; peg <= PW_N_COLOURS; peg++)
    if (pw_notation_print_peg (peg) == g_ascii_tolower (*text)
        && (peg == PW_PEG_NONE || is_hop == (peg != PW_PEG_PLAIN)))
      {
        pw_position_set (position, hole, peg);
        return TRUE;
      }

  quoted = pw_text_excerpt (text, g_utf8_next_char (text) - text, 1);
  g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_WRONG_PEG,
               "hole %s holds '%s', but on %s a hole is '.' or %s",
               position->board->hole_name[hole], quoted, position->board->id,
               is_hop ? "a colour from 1 to 4" : "'x'");
  return FALSE;
}

static gboolean
read_rows (PwPosition *position, const char *text, GError **error)
{
  const PwBoard *board = position->board;
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  PwHole hole = 0;

  if ((int) g_strv_length (rows) != board->n_rows)
    {
      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_WRONG_SHAPE,
                   "%s has %d rows, but the puzzle gives %u", board->id, board->n_rows,
                   g_strv_length (rows));
      return FALSE;
    }

  for (int row = 0; row < board->n_rows; row++)
    {
      const char *at = g_strstrip (rows[row]);
      int width = 0;

      while (hole + width < board->n_holes && board->row[hole + width] == row)
        width++;
      if (g_utf8_strlen (at, -1) != width)
        {
          g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_WRONG_SHAPE,
                       "row %d of %s has %d holes, but the puzzle gives %ld", row + 1, board->id,
                       width, g_utf8_strlen (at, -1));
          return FALSE;
        }

      for (; *at != '\0'; at++)
        if (!read_peg (position, hole++, at, error))
          return FALSE;
    }
  return TRUE;
}

static gboolean
check_no_standing_line (const PwPosition *position, GError **error)
{
  PwHoles lines = pw_rules_standing_lines (position);
  g_autofree char *holes = NULL;

  if (lines == 0)
    return TRUE;

  holes = pw_notation_print_holes (position->board, lines);
  g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_STANDING_LINE,
               "three of a colour already stand in a line (%s)", holes);
  return FALSE;
}

PwHole
pw_notation_read_hole (const PwBoard *board, const char *name, GError **error)
{
  PwHole hole = pw_board_hole_named (board, name);

  if (hole == PW_NO_HOLE)
    {
      g_autofree char *quoted = pw_text_excerpt (name, -1, QUOTED_CHARS);

      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_UNKNOWN_HOLE, "%s has no hole '%s'",
                   pw_board_is_listed (board) ? board->id : "the board", quoted);
    }
  return hole;
}

/* @form is the "@" or ":" that follows the id, if any, and @rest what follows that. */
static gboolean
read_on_board (PwPosition *position, char form, char *rest, GError **error)
{
  const PwBoard *board = position->board;
  PwHole vacancy = board->default_start;

  if (form == ':')
    return read_rows (position, rest, error) && check_no_standing_line (position, error);

  if (board->rules == PW_RULES_HOP)
    {
      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_NEEDS_PEGS,
                   "%s has no standard start: give a colon and every hole", board->id);
      return FALSE;
    }

  if (form == '@')
    vacancy = pw_notation_read_hole (board, g_strstrip (rest), error);
  *position = pw_position_full (board, vacancy);
  return vacancy != PW_NO_HOLE;
}

/* The holes of a shape as they are written. Past the limit they are only counted. */
typedef struct
{
  PwCell cells[PW_MAX_HOLES];
  gsize n_cells;
  PwHoles pegs;
} Drawing;

static gboolean
draw_row (Drawing *drawing, const char *text, int row, GError **error)
{
  for (int column = 0; text[column] != '\0'; column++)
    {
      char letter = g_ascii_tolower (text[column]);

      if (letter == PW_NOTATION_NO_HOLE)
        continue;
      if (letter != 'x' && letter != '.')
        {
          const char *at = text + column;
          g_autofree char *quoted = pw_text_excerpt (at, g_utf8_next_char (at) - at, 1);

          g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_WRONG_PEG,
                       "row %d holds '%s', but a shape is written with 'x' for a peg, '.' for an "
                       "empty hole and a plain '-' where there is no hole",
                       row + 1, quoted);
          return FALSE;
        }

      if (drawing->n_cells < PW_MAX_HOLES)
        {
          drawing->cells[drawing->n_cells] = (PwCell){ column, row };
          drawing->pegs |= letter == 'x' ? pw_holes_of ((PwHole) drawing->n_cells) : 0;
        }
      drawing->n_cells++;
    }
  return TRUE;
}

static gboolean
read_on_grid (PwPosition *position, PwGrid grid, char form, char *rest, GError **error)
{
  Drawing drawing = { 0 };
  PwShape shape;

  if (form != ':' || *g_strchug (rest) == '\0')
    {
      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_NEEDS_ROWS,
                   "the shape is empty: give its rows after a colon, as in %s:-xx/xx.x/-xx",
                   pw_grid_get_id (grid));
      return FALSE;
    }

  for (int row = 0; rest != NULL; row++)
    if (!draw_row (&drawing, g_strstrip (strsep (&rest, "/")), row, error))
      return FALSE;
  if (!pw_shape_init (&shape, grid, drawing.cells, drawing.n_cells, NULL, error))
    return FALSE;

  *position = (PwPosition){ pw_board_new (&shape), drawing.pegs };
  return TRUE;
}

gboolean
pw_notation_read_position (const char *text, PwPosition *position, GError **error)
{
  g_autofree char *id = g_utf8_make_valid (text, -1);
  char *rest = id + strcspn (id, "@:");
  g_autofree char *quoted = NULL;
  char form = *rest;
  PwPosition read;
  PwGrid grid;

  if (form != '\0')
    *rest++ = '\0';

  read = (PwPosition){ pw_board_lookup (g_strstrip (id)) };
  if (read.board != NULL)
    {
      if (!read_on_board (&read, form, rest, error))
        return FALSE;
      *position = read;
      return TRUE;
    }
  if (pw_grid_lookup (id, &grid))
    return read_on_grid (position, grid, form, rest, error);

  quoted = pw_text_excerpt (id, -1, QUOTED_CHARS);
  if (*id == '\0' && form == '\0')
    g_set_error_literal (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_EMPTY,
                         "the puzzle is empty: it starts with a board or a grid");
  else
    g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_UNKNOWN_BOARD, "unknown board '%s'",
                 quoted);
  return FALSE;
}
