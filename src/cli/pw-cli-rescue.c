/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "cli/pw-cli-watch.h"
#include "core/coach/pw-rescue.h"
#include "core/pw-notation.h"

/* A lost game may have no more pegs left than its goal, which a puzzle may not. The usual reader is
 * asked only to say what else is wrong. */
static gboolean
read_stuck (const char *text, PwPuzzle *puzzle)
{
  return pw_puzzle_read_midgame (text, puzzle, NULL) || pw_cli_read_puzzle (text, NULL, puzzle);
}

static PwExit
print_rescue (const PwRescue *rescue, PwGoal goal)
{
  g_autofree char *jumps = pw_notation_print_jumps (&rescue->back);
  g_autofree char *solution = pw_notation_print_jumps (&rescue->solution);

  if (rescue->verdict != PW_VERDICT_WINNABLE)
    {
      pw_cli_print ("back", "%s", rescue->verdict == PW_VERDICT_LOST ? "none" : "unknown");
      return rescue->verdict == PW_VERDICT_LOST ? PW_EXIT_NO : PW_EXIT_UNDECIDED;
    }

  pw_cli_print ("back", "%d", rescue->back.n_jumps);
  pw_cli_print_puzzle (&(PwPuzzle){ rescue->back.start, goal });
  pw_cli_print ("jumps", "%s", jumps);
  pw_cli_print ("solution", "%s", solution);
  return PW_EXIT_YES;
}

PwExit
pw_cli_rescue (const PwCommand *command, GStrv *args)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();
  g_auto (PwPuzzle) puzzle = { 0 };
  g_autofree char *limit = NULL;
  const GOptionEntry entries[] = {
    pw_watch_limit_option (&limit, "Give up after this long (default: 10)"),
    G_OPTION_ENTRY_NULL,
  };
  double seconds = PW_CLI_DEFAULT_SECONDS;
  PwRescue rescue;
  PwWatch watch;

  if (!pw_cli_parse (command, args, entries, 1, 1) || !pw_watch_read_limit (limit, &seconds)
      || !read_stuck (**args, &puzzle) || !pw_cli_is_classic (command, &puzzle))
    return PW_EXIT_BAD_INPUT;

  pw_watch_start (&watch, "Looking for a rescue", seconds);
  rescue = pw_rescue_find (solver, &puzzle, &watch.budget);
  pw_watch_stop (&watch);
  return print_rescue (&rescue, puzzle.goal);
}
