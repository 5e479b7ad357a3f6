/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"

#include "core/pw-text.h"

#include <string.h>

#define QUOTED_CHARS 40

G_DEFINE_QUARK (pw_puzzle_error, pw_puzzle_error)

static char
letter_of (PwPeg peg)
{
  return ".x1234"[peg - PW_PEG_NONE];
}

static gboolean
read_peg (PwPosition *position, PwHole hole, const char *text, GError **error)
{
  gboolean is_hop = pw_position_is_hop (position);
  g_autofree char *quoted = NULL;

  for (PwPeg peg = PW_PEG_NONE; peg <= PW_N_COLOURS; peg++)
    if (letter_of (peg) == g_ascii_tolower (*text)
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
                   board->id, quoted);
    }
  return hole;
}

gboolean
pw_notation_read_position (const char *text, PwPosition *position, GError **error)
{
  g_autofree char *id = g_utf8_make_valid (text, -1);
  char *rest = id + strcspn (id, "@:");
  char form = *rest;
  const PwBoard *board;
  PwPosition read;

  if (form != '\0')
    *rest++ = '\0';

  board = pw_board_lookup (g_strstrip (id));
  if (board == NULL)
    {
      g_autofree char *quoted = pw_text_excerpt (id, -1, QUOTED_CHARS);

      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_UNKNOWN_BOARD, "unknown board '%s'",
                   quoted);
      return FALSE;
    }

  if (form == ':')
    {
      read = (PwPosition){ .board = board };
      if (!read_rows (&read, rest, error) || !check_no_standing_line (&read, error))
        return FALSE;
    }
  else if (board->rules == PW_RULES_HOP)
    {
      g_set_error (error, PW_PUZZLE_ERROR, PW_PUZZLE_ERROR_NEEDS_PEGS,
                   "%s has no standard start: give a colon and every hole", board->id);
      return FALSE;
    }
  else
    {
      PwHole vacancy = form == '@' ? pw_notation_read_hole (board, g_strstrip (rest), error)
                                   : board->default_start;

      if (vacancy == PW_NO_HOLE)
        return FALSE;
      read = pw_position_full (board, vacancy);
    }

  *position = read;
  return TRUE;
}

char *
pw_notation_print_position (const PwPosition *position)
{
  const PwBoard *board = position->board;
  GString *text = g_string_new (board->id);

  g_string_append_c (text, ':');
  PW_FOREACH_HOLE (hole, board->holes)
    {
      if (hole > 0 && board->row[hole] != board->row[hole - 1])
        g_string_append_c (text, '/');
      g_string_append_c (text, letter_of (pw_position_get (position, hole)));
    }
  return g_string_free (text, FALSE);
}

char *
pw_notation_print_position_short (const PwPosition *position)
{
  PwHole vacancy = pw_position_vacancy (position);

  if (vacancy == PW_NO_HOLE)
    return pw_notation_print_position (position);
  return g_strconcat (position->board->id, "@", position->board->hole_name[vacancy], NULL);
}

static void
append_word (GString *text, const char *word)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, word);
}

char *
pw_notation_print_jumps (const PwRun *run)
{
  const PwBoard *board = run->start.board;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < run->n_jumps; i++)
    {
      if (!pw_run_continues_move (run, i))
        append_word (text, board->hole_name[run->jumps[i].from]);
      g_string_append_c (text, '-');
      g_string_append (text, board->hole_name[run->jumps[i].to]);
    }
  return g_string_free (text, FALSE);
}

/* Moves @text on to the next space or dash. */
static PwHole
take_hole (const PwBoard *board, const char **text)
{
  char name[sizeof board->hole_name[0]] = "";
  gsize length = strcspn (*text, " -");

  if (length < sizeof name)
    memcpy (name, *text, length);
  *text += length;
  return pw_board_hole_named (board, name);
}

gboolean
pw_notation_read_jumps (const char *text, PwRun *run)
{
  PwPosition position = run->start;

  for (run->n_jumps = 0; *text != '\0'; text += *text == ' ')
    {
      PwHole from = take_hole (position.board, &text);
      PwJump jump;

      do
        {
          if (*text++ != '-'
              || pw_rules_check (&position, from, take_hole (position.board, &text), &jump)
                     != PW_JUMP_LEGAL)
            return FALSE;
          pw_rules_apply (&position, jump, NULL);
          run->jumps[run->n_jumps++] = jump;
          from = jump.to;
        }
      while (*text == '-');
    }
  return TRUE;
}

char *
pw_notation_print_holes (const PwBoard *board, PwHoles holes)
{
  GString *text = g_string_new (NULL);

  PW_FOREACH_HOLE (hole, holes)
    append_word (text, board->hole_name[hole]);
  return g_string_free (text, FALSE);
}

/* Hexagonal rows lean: each is half a hole further left than the one above. */
static int
indent_of (const PwBoard *board, int column, int row)
{
  return 2 * column + (board->grid == PW_GRID_HEX ? -row : 0);
}

char *
pw_notation_print_diagram (const PwPosition *position)
{
  const PwBoard *board = position->board;
  GString *text = g_string_new (NULL);
  int margin = 0;

  PW_FOREACH_HOLE (hole, board->holes)
    margin = MAX (margin, -indent_of (board, board->column[hole], board->row[hole]));

  g_string_append_printf (text, "%*s", 3 + margin + indent_of (board, 0, -1), "");
  for (int column = 0; column < board->n_columns; column++)
    g_string_append_printf (text, " %c", 'a' + column);

  for (PwHole hole = 0; hole < board->n_holes;)
    {
      int row = board->row[hole];
      int written = -1;

      g_string_append_printf (text, "\n%2d  ", row + 1);
      for (; hole < board->n_holes && board->row[hole] == row; hole++)
        {
          int indent = margin + indent_of (board, board->column[hole], row);

          g_string_append_printf (text, "%*c", indent - written,
                                  letter_of (pw_position_get (position, hole)));
          written = indent;
        }
    }
  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}
