/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli.h"

#include "config.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void
pw_cli_print_version (void)
{
  printf ("pegwise-cli %s\n", PW_VERSION);
}

void
pw_cli_complain (const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);
  fprintf (stderr, "pegwise-cli: %s\n", message);
}

gboolean
pw_cli_parse (const PwCommand *command,
              GStrv *args,
              const GOptionEntry *options,
              guint min_args,
              guint max_args)
{
  g_autofree char *usage = g_strdup_printf ("%s %s", command->name, command->arguments);
  g_autofree char *program = g_strconcat ("pegwise-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) rest = NULL;
  gboolean wants_version = FALSE;
  const GOptionEntry common[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, "Show the version" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest },
    G_OPTION_ENTRY_NULL,
  };
  guint n_args;

  g_set_prgname (program);
  g_option_context_set_summary (context, command->summary);
  if (options != NULL)
    g_option_context_add_main_entries (context, options, NULL);
  g_option_context_add_main_entries (context, common, NULL);

  if (!g_option_context_parse_strv (context, args, &error))
    {
      pw_cli_complain ("%s\nUsage: pegwise-cli %s", error->message, usage);
      return FALSE;
    }
  if (wants_version)
    {
      pw_cli_print_version ();
      exit (PW_EXIT_YES);
    }

  g_strfreev (*args);
  *args = rest != NULL ? g_steal_pointer (&rest) : g_new0 (char *, 1);
  n_args = g_strv_length (*args);
  if (n_args >= min_args && n_args <= max_args)
    return TRUE;

  pw_cli_complain ("too %s arguments\nUsage: pegwise-cli %s", n_args < min_args ? "few" : "many",
                   usage);
  return FALSE;
}

void
pw_cli_begin_record (void)
{
  static gboolean is_first = TRUE;

  if (!is_first)
    putchar ('\n');
  is_first = FALSE;
}

void
pw_cli_print (const char *key, const char *format, ...)
{
  g_autofree char *value = NULL;
  va_list args;

  va_start (args, format);
  value = g_strdup_vprintf (format, args);
  va_end (args);
  printf ("%s: %s\n", key, value);
}

static char *
add_finish (PwPuzzle *puzzle, const char *finish)
{
  g_autoptr (GError) error = NULL;
  PwGoal goal;

  if (!pw_goal_read (finish, puzzle->start.board, &goal, &error))
    return g_strdup (error->message);
  if (goal.kind == PW_GOAL_USUAL)
    return g_strdup ("the finishing hole is empty");
  if (pw_goal_is_pattern (goal))
    return g_strdup ("a finish is one hole: a pattern follows the puzzle, as in english=c3,e3");
  if (puzzle->goal.kind == PW_GOAL_HOLES && !pw_goal_equal (goal, puzzle->goal))
    return g_strdup ("the finishing hole is not the goal that the puzzle has after its '='");

  puzzle->goal = goal;
  return NULL;
}

char *
pw_cli_parse_puzzle (const char *text, const char *finish, PwPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;

  if (!pw_puzzle_read (text, puzzle, &error))
    return g_strconcat (error->message,
                        error->code == PW_PUZZLE_ERROR_UNKNOWN_BOARD
                            ? "; 'pegwise-cli boards' lists the boards"
                            : "",
                        NULL);
  return finish != NULL ? add_finish (puzzle, finish) : NULL;
}

gboolean
pw_cli_read_puzzle (const char *text, const char *finish, PwPuzzle *puzzle)
{
  g_autofree char *problem = pw_cli_parse_puzzle (text, finish, puzzle);

  if (problem != NULL)
    pw_cli_complain ("%s", problem);
  return problem == NULL;
}

static gboolean
is_standard_input (const char *path)
{
  return path == NULL || g_str_equal (path, "-");
}

const char *
pw_cli_input_name (const char *path)
{
  return is_standard_input (path) ? "standard input" : path;
}

char *
pw_cli_read_text (const char *path)
{
  FILE *file = is_standard_input (path) ? stdin : fopen (path, "rb");
  g_autofree char *data = g_malloc (PW_MAX_INPUT_SIZE + 1);
  gsize size = file != NULL ? fread (data, 1, PW_MAX_INPUT_SIZE + 1, file) : 0;
  const char *problem = NULL;

  if (file == NULL || ferror (file))
    problem = g_strerror (errno);
  else if (size > PW_MAX_INPUT_SIZE)
    problem = "it is larger than the limit of 16 MiB";

  if (file != NULL && file != stdin)
    fclose (file);
  if (problem == NULL)
    return pw_text_decode (data, size);

  pw_cli_complain ("cannot read %s: %s", pw_cli_input_name (path), problem);
  return NULL;
}

void
pw_cli_print_verdict (PwVerdict verdict)
{
  static const char *const verdicts[] = {
    [PW_VERDICT_UNKNOWN] = "unknown",
    [PW_VERDICT_WINNABLE] = "winnable",
    [PW_VERDICT_LOST] = "lost",
  };

  pw_cli_print ("verdict", "%s", verdicts[verdict]);
}

void
pw_cli_print_puzzle (const PwPuzzle *puzzle)
{
  g_autofree char *start = pw_notation_print_position (&puzzle->start);
  g_autofree char *goal = pw_goal_print (puzzle->goal, puzzle->start.board);

  pw_cli_print ("puzzle", "%s%s%s", start, *goal != '\0' ? "=" : "", goal);
}

gboolean
pw_cli_is_classic (const PwCommand *command, const PwPuzzle *puzzle)
{
  if (!pw_position_is_hop (&puzzle->start))
    return TRUE;

  pw_cli_complain ("'%s' is for classic puzzles, and this is a Peg Hop puzzle", command->name);
  return FALSE;
}
