/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/read/pw-writer.h"

#include "core/pw-notation.h"

char *
pw_write_letters (const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *title = pw_puzzle_get_results_key (puzzle);
  g_autofree char *jumps = pw_notation_print_jumps (run);

  return g_strdup_printf ("# %s\n%s\n", title, jumps);
}

char *
pw_write_numbers (const PwPuzzle *puzzle, const PwRun *run)
{
  g_autofree char *title = pw_puzzle_get_results_key (puzzle);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "# %s\n# holes numbered from 1\n", title);
  for (int i = 0; i < run->n_jumps; i++)
    {
      if (!pw_run_continues_move (run, i))
        g_string_append_printf (text, "%s%d", i > 0 ? ", " : "", run->jumps[i].from + 1);
      g_string_append_printf (text, "-%d", run->jumps[i].to + 1);
    }
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

char *
pw_write_diagram (const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;
  g_autofree char *start = pw_notation_print_diagram (&puzzle->start);
  GString *text = g_string_new (start);

  if (puzzle->goal.kind == PW_GOAL_HOLES)
    {
      g_autofree char *goal =
          pw_notation_print_diagram (&(PwPosition){ board, puzzle->goal.holes });

      g_string_append_printf (text, "\nGoal:\n%s", goal);
    }
  if (board->grid == PW_GRID_DIAGONAL)
    g_string_append (text, "\nPegs jump diagonally too.\n");
  return g_string_free (text, FALSE);
}

char *
pw_write_named_diagram (const PwPuzzle *puzzle)
{
  g_autofree char *diagram = pw_write_diagram (puzzle);

  if (!pw_board_is_listed (puzzle->start.board))
    return g_steal_pointer (&diagram);
  return g_strdup_printf ("# %s\n%s", puzzle->start.board->id, diagram);
}
