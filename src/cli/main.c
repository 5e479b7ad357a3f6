/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/pw-text.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

static const PwCommand commands[] = {
  { "boards", "", "List the boards.", pw_cli_boards },
  { "show", "PUZZLE", "Draw a puzzle as text.", pw_cli_show },
  { "verify", "PUZZLE [FILE]", "Replay jumps and report where they lead.", pw_cli_verify },
  { "read", "[FILE]", "Say what game or position any text holds.", pw_cli_read },
  { "solve", "PUZZLE | --batch [FILE]", "Find a solution, or prove that there is none.",
    pw_cli_solve },
  { "rescue", "PUZZLE", "Take back the fewest jumps that make a puzzle winnable.", pw_cli_rescue },
  { "par", "PUZZLE", "Prove the fewest moves, or say how near that came.", pw_cli_par },
  { "finishes", "PUZZLE", "List the holes in which the last peg can stand.", pw_cli_finishes },
  { "count", "PUZZLE", "Count the solutions.", pw_cli_count },
  { "daily", "[YYYY-MM-DD]", "Show the daily Peg Hop board of a date, or of today.", pw_cli_daily },
  { "encode", "PUZZLE [FILE]", "Make a run code from a puzzle and its jumps.", pw_cli_encode },
  { "runs", "[FILE]", "Rank the run codes found in any text.", pw_cli_runs },
  { "levels", "[PACK]", "List the levels of the Journey, or the challenges.", pw_cli_levels },
  { "grade", "PUZZLE", "Say how hard a simulated player finds a puzzle.", pw_cli_grade },
  { "make-levels", "[CHAPTER]", "Generate puzzles to choose levels from.", pw_cli_make_levels },
  { "make-shape", "GRID", "Make a symmetric board that can be won.", pw_cli_make_shape },
  { "make-bank", "FILE", "Generate the bank of daily boards anew.", pw_cli_make_bank },
  { "prove-bank", "", "Prove every daily board's par and odds.", pw_cli_prove_bank },
};

static void
print_help (FILE *stream)
{
  fputs ("Usage: pegwise-cli COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:\n", stream);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-12s%s\n", commands[i].name, commands[i].summary);
  fputs (
      "\n"
      "A PUZZLE is english, english@c3 or triangle-15:./xx/xxx/xxxx/xxxxx.\n"
      "Any shape follows square:, hex: or diagonal:, with - for no hole: hex:xx/x.x/-xx.\n"
      "A goal follows =, as in english=d4 or english=c3,e3,c5,e5.\n"
      "Jumps are written d2-d4, or with numbered holes. A FILE left out, or -, is standard input.\n"
      "Exit status: 0 yes, 1 no, 2 bad usage or input, 3 undecided.\n"
      "'pegwise-cli COMMAND --help' tells more; --version shows the version.\n",
      stream);
}

static PwExit
dispatch (char **argv)
{
  g_autofree char *quoted = NULL;

  if (argv[0] == NULL)
    {
      print_help (stderr);
      return PW_EXIT_BAD_INPUT;
    }
  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h"))
    {
      print_help (stdout);
      return PW_EXIT_YES;
    }
  if (g_str_equal (argv[0], "--version"))
    {
      pw_cli_print_version ();
      return PW_EXIT_YES;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[0], commands[i].name))
      {
        g_auto (GStrv) args = g_strdupv (argv);

        return commands[i].run (&commands[i], &args);
      }

  quoted = pw_text_excerpt (argv[0], -1, 40);
  pw_cli_complain ("unknown command '%s'; 'pegwise-cli --help' lists the commands", quoted);
  return PW_EXIT_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  PwExit status;

  /* Output is UTF-8 and never translated, whatever the user's locale. */
  setlocale (LC_CTYPE, "C.UTF-8");

  status = dispatch (argv + MIN (argc, 1));
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      pw_cli_complain ("cannot write the output: %s", g_strerror (errno));
      return PW_EXIT_BAD_INPUT;
    }
  return status;
}
