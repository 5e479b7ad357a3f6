/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "cli/pw-cli-watch.h"
#include "core/pw-notation.h"
#include "core/solver/pw-shortest.h"
#include "core/solver/pw-solver.h"

#include <math.h>
#include <stdio.h>

#define MEGABYTE ((gsize) 1024 * 1024)
#define LEAST_MEGABYTES 16
#define MOST_MEGABYTES (G_MAXSIZE / MEGABYTE)

static void
show_progress (const PwShortest *so_far, gpointer watch)
{
  pw_watch_tell (watch, "%d to %d moves", so_far->at_least, so_far->n_moves);
}

static gboolean
read_memory (const char *text, gsize *bytes)
{
  guint64 megabytes = PW_SHORTEST_USUAL_BYTES / MEGABYTE;

  if (text != NULL
      && !g_ascii_string_to_unsigned (text, 10, LEAST_MEGABYTES, MOST_MEGABYTES, &megabytes, NULL))
    {
      pw_cli_complain ("--memory needs a whole number of megabytes, %d or more", LEAST_MEGABYTES);
      return FALSE;
    }
  *bytes = megabytes * MEGABYTE;
  return TRUE;
}

static PwAnswer
solve (const PwPuzzle *puzzle, const PwBudget *budget)
{
  g_autoptr (PwSolver) solver = pw_solver_new ();

  return pw_solver_solve (solver, puzzle, budget);
}

PwExit
pw_cli_par (const PwCommand *command, GStrv *args)
{
  g_autofree char *limit = NULL;
  g_autofree char *memory = NULL;
  g_autofree char *solution = NULL;
  const GOptionEntry entries[] = {
    pw_watch_limit_option (&limit, "Give up after this long (default: never)"),
    { "memory", 0, 0, G_OPTION_ARG_FILENAME, &memory, "For the search's tables (default: 192)",
      "MEGABYTES" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (PwPuzzle) puzzle = { 0 };
  double seconds = INFINITY;
  PwWatch watch;
  PwAnswer answer;
  PwShortestOptions options = { &answer.run, .report = show_progress, .data = &watch };
  PwShortest shortest;

  if (!pw_cli_parse (command, args, entries, 1, 1) || !pw_watch_read_limit (limit, &seconds)
      || !read_memory (memory, &options.most_bytes) || !pw_cli_read_puzzle (**args, NULL, &puzzle)
      || !pw_cli_is_classic (command, &puzzle))
    return PW_EXIT_BAD_INPUT;

  pw_watch_start (&watch, "Proving par", seconds);
  answer = solve (&puzzle, &watch.budget);
  if (answer.verdict == PW_VERDICT_WINNABLE)
    shortest = pw_shortest_find (&puzzle, &options, &watch.budget);
  pw_watch_stop (&watch);

  pw_cli_print_verdict (answer.verdict);
  if (answer.verdict != PW_VERDICT_WINNABLE)
    return answer.verdict == PW_VERDICT_LOST ? PW_EXIT_NO : PW_EXIT_UNDECIDED;

  solution = pw_notation_print_jumps (&shortest.run);
  pw_cli_print ("solution", "%s", solution);
  pw_cli_print ("moves", "%d", shortest.n_moves);
  pw_cli_print ("at-least", "%d", shortest.at_least);
  if (!pw_shortest_is_settled (&shortest))
    {
      pw_cli_print ("par", "unknown");
      return PW_EXIT_UNDECIDED;
    }
  pw_cli_print ("par", "%d", shortest.n_moves);
  return PW_EXIT_YES;
}
