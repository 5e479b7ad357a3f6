/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-notation.h"

#include <string.h>

char
pw_notation_print_peg (PwPeg peg)
{
  return ".x1234"[peg - PW_PEG_NONE];
}

char *
pw_notation_print_position (const PwPosition *position)
{
  const PwBoard *board = position->board;
  GString *text = g_string_new (board->id);
  PwCell next = { 0, 0 };

  g_string_append_c (text, ':');
  PW_FOREACH_HOLE (hole, board->holes)
    {
      for (; next.row < board->row[hole]; next = (PwCell){ 0, next.row + 1 })
        g_string_append_c (text, '/');
      while (next.column++ < board->column[hole] && !pw_board_is_listed (board))
        g_string_append_c (text, PW_NOTATION_NO_HOLE);
      g_string_append_c (text, pw_notation_print_peg (pw_position_get (position, hole)));
    }
  return g_string_free (text, FALSE);
}

char *
pw_notation_print_position_short (const PwPosition *position)
{
  PwHole vacancy = pw_position_vacancy (position);

  if (vacancy == PW_NO_HOLE || !pw_board_is_listed (position->board))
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

char *
pw_notation_print_diagram (const PwPosition *position)
{
  const PwBoard *board = position->board;
  GString *text = g_string_new (NULL);
  int margin = 0;

  PW_FOREACH_HOLE (hole, board->holes)
    margin = MAX (margin, -pw_cell_get_x (pw_board_cell_of (board, hole), board->grid));

  g_string_append_printf (text, "%*s", 3 + margin + pw_cell_get_x ((PwCell){ 0, -1 }, board->grid),
                          "");
  for (int column = 0; column < board->n_columns; column++)
    g_string_append_printf (text, " %c", 'a' + column);

  for (int row = 0; row < board->n_rows; row++)
    {
      int written = -3;

      g_string_append_printf (text, "\n%2d", row + 1);
      for (PwHole hole = board->first_in_row[row]; hole < board->n_holes && board->row[hole] == row;
           hole++)
        {
          int indent = margin + pw_cell_get_x (pw_board_cell_of (board, hole), board->grid);

          g_string_append_printf (text, "%*c", indent - written,
                                  pw_notation_print_peg (pw_position_get (position, hole)));
          written = indent;
        }
    }
  g_string_append_c (text, '\n');
  return g_string_free (text, FALSE);
}
