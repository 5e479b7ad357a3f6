/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/generator/pw-level-maker.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"

#include <stdio.h>

#define DEFAULT_COUNT 200
#define MAX_COUNT 100000
#define QUOTED_CHARS 40

static void
print_candidate (int recipe, const PwCandidate *candidate)
{
  g_autofree char *puzzle = pw_puzzle_print (&candidate->puzzle);
  g_autofree char *solution = pw_notation_print_jumps (&candidate->solution);
  g_autofree char *route = pw_notation_print_jumps (&candidate->route);

  pw_cli_begin_record ();
  pw_cli_print ("chapter", "%s", pw_recipe_get (recipe)->chapter);
  pw_cli_print ("recipe", "%d", recipe + 1);
  pw_cli_print ("puzzle", "%s", puzzle);
  pw_cli_print ("solution", "%s", solution);
  pw_cli_print ("par", "%d", pw_run_count_moves (&candidate->solution));
  if (*route != '\0')
    pw_cli_print ("route", "%s", route);
  pw_cli_print ("difficulty", "%d", candidate->grade.difficulty);
  pw_cli_print ("first-jumps", "%d", candidate->n_first_jumps);
  pw_cli_print ("winning-jumps", "%d", candidate->n_winning_jumps);
  pw_cli_print ("obvious-wins", "%s", candidate->obvious_jump_wins ? "yes" : "no");
  fflush (stdout);
}

static void
follow_recipe (int recipe, guint64 count, gboolean is_hard)
{
  g_autoptr (PwLevelMaker) maker = pw_level_maker_new (pw_recipe_get (recipe), is_hard);
  PwCandidate candidate;

  for (guint64 n = 0; n < count && pw_level_maker_next (maker, &candidate); n++)
    print_candidate (recipe, &candidate);
}

PwExit
pw_cli_make_levels (const PwCommand *command, GStrv *args)
{
  g_autofree char *count_text = NULL;
  g_autofree char *quoted = NULL;
  gboolean is_hard = FALSE;
  const GOptionEntry options[] = {
    { "hard", 0, 0, G_OPTION_ARG_NONE, &is_hard, "Only those fit for the end of a chapter", NULL },
    { "count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, "So many of each recipe (default: 200)",
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 count = DEFAULT_COUNT;
  gboolean is_known = FALSE;

  if (!pw_cli_parse (command, args, options, 0, 1))
    return PW_EXIT_BAD_INPUT;
  if (count_text != NULL
      && !g_ascii_string_to_unsigned (count_text, 10, 1, MAX_COUNT, &count, NULL))
    {
      pw_cli_complain ("--count must be a whole number from 1 to %d", MAX_COUNT);
      return PW_EXIT_BAD_INPUT;
    }

  for (int i = 0; i < pw_recipe_count (); i++)
    if (**args == NULL || g_str_equal (**args, pw_recipe_get (i)->chapter))
      {
        follow_recipe (i, count, is_hard);
        is_known = TRUE;
      }
  if (is_known)
    return PW_EXIT_YES;

  quoted = pw_text_excerpt (**args, -1, QUOTED_CHARS);
  pw_cli_complain ("unknown chapter '%s'; 'pegwise-cli levels journey' names them", quoted);
  return PW_EXIT_BAD_INPUT;
}
