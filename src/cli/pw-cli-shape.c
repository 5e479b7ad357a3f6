/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/generator/pw-remix-shape.h"
#include "core/pw-notation.h"
#include "core/pw-text.h"

#define QUOTED_CHARS 40

static gboolean
read_grid (const char *text, PwGrid *grid)
{
  g_autofree char *quoted = pw_text_excerpt (text, -1, QUOTED_CHARS);

  if (pw_grid_lookup (text, grid))
    return TRUE;

  pw_cli_complain ("unknown grid '%s': the grids are square, hex and diagonal", quoted);
  return FALSE;
}

static gboolean
read_seed (const char *text, guint64 *seed)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, seed, NULL))
    return TRUE;

  pw_cli_complain ("--seed must be a whole number from 0 to %u", G_MAXUINT32);
  return FALSE;
}

static void
print_shape (const PwRun *solution, guint32 seed)
{
  g_autofree char *puzzle = pw_notation_print_position (&solution->start);
  g_autofree char *jumps = pw_notation_print_jumps (solution);

  pw_cli_print ("puzzle", "%s", puzzle);
  pw_cli_print ("seed", "%u", seed);
  pw_cli_print ("holes", "%d", solution->start.board->n_holes);
  pw_cli_print ("solution", "%s", jumps);
  pw_cli_print ("moves", "%d", pw_run_count_moves (solution));
}

PwExit
pw_cli_make_shape (const PwCommand *command, GStrv *args)
{
  g_autofree char *seed_text = NULL;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, "Make this one (default: any)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  guint64 seed = g_random_int ();
  PwRun solution;
  PwGrid grid;

  if (!pw_cli_parse (command, args, options, 1, 1) || !read_grid ((*args)[0], &grid)
      || !read_seed (seed_text, &seed))
    return PW_EXIT_BAD_INPUT;

  pw_remix_shape (grid, seed, NULL, &solution);
  print_shape (&solution, seed);
  pw_position_clear (&solution.start);
  return PW_EXIT_YES;
}
