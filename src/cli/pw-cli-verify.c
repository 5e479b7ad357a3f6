/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "cli/pw-cli-readings.h"
#include "core/hop/pw-hop-solver.h"
#include "core/pw-notation.h"

static void
print_awards (const PwPuzzle *puzzle, const PwScore *score)
{
  gboolean in_par =
      pw_puzzle_is_won (puzzle, score)
      && pw_puzzle_is_in_par (puzzle, score, pw_hop_solve (&puzzle->start, NULL).run.n_jumps);

  pw_cli_print ("stars", "%d", pw_puzzle_is_playable (puzzle) ? pw_rules_stars (score->left) : 0);
  pw_cli_print ("crown", "%s", in_par ? "yes" : "no");
}

PwExit
pw_cli_verify (const PwCommand *command, GStrv *args)
{
  g_autofree char *position = NULL;
  g_auto (PwPuzzle) puzzle = { 0 };
  PwPosition end;
  PwScore score;
  PwExit status;
  PwRun run;

  if (!pw_cli_parse (command, args, NULL, 1, 2) || !pw_cli_read_puzzle ((*args)[0], NULL, &puzzle))
    return PW_EXIT_BAD_INPUT;

  status = pw_cli_read_run (&puzzle, (*args)[1], &run);
  if (status != PW_EXIT_YES)
    return status;

  end = pw_run_end (&run);
  score = pw_puzzle_score (&puzzle, &run);
  position = pw_notation_print_position (&end);
  pw_cli_print ("position", "%s", position);
  pw_cli_print ("left", "%d", score.left);
  pw_cli_print ("moves", "%d", score.moves);
  pw_cli_print ("over", "%s", score.over ? "yes" : "no");
  pw_cli_print ("reached", "%s", pw_puzzle_is_passed (&puzzle, &score) ? "yes" : "no");
  if (pw_position_is_hop (&run.start))
    print_awards (&puzzle, &score);
  return PW_EXIT_YES;
}
