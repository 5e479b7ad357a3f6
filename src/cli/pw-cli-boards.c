/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/read/pw-writer.h"

#include <stdio.h>

PwExit
pw_cli_boards (const PwCommand *command, GStrv *args)
{
  if (!pw_cli_parse (command, args, NULL, 0, 0))
    return PW_EXIT_BAD_INPUT;

  for (int i = 0; i < pw_board_count (); i++)
    {
      const PwBoard *board = pw_board_get (i);

      pw_cli_begin_record ();
      pw_cli_print ("board", "%s", board->id);
      pw_cli_print ("holes", "%d", board->n_holes);
      pw_cli_print ("jumps", "%d", board->n_jumps);
    }
  return PW_EXIT_YES;
}

PwExit
pw_cli_show (const PwCommand *command, GStrv *args)
{
  g_autofree char *diagram = NULL;
  g_auto (PwPuzzle) puzzle = { 0 };
  const PwBoard *board;

  if (!pw_cli_parse (command, args, NULL, 1, 1))
    return PW_EXIT_BAD_INPUT;

  /* A Peg Hop board has no standard start, but its empty shape is worth seeing. */
  board = pw_board_lookup ((*args)[0]);
  if (board != NULL && board->rules == PW_RULES_HOP)
    puzzle.start.board = board;
  else if (!pw_cli_read_puzzle ((*args)[0], NULL, &puzzle))
    return PW_EXIT_BAD_INPUT;

  diagram = pw_write_diagram (&puzzle);
  fputs (diagram, stdout);
  return PW_EXIT_YES;
}
