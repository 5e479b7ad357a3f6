/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pw-cli-commands.h"
#include "core/coach/pw-grade.h"
#include "core/packs/pw-pack.h"
#include "core/pw-text.h"

#define QUOTED_CHARS 40

static void
print_level (const PwLevel *level)
{
  PwRun solution = pw_level_get_solution (level);

  pw_cli_begin_record ();
  pw_cli_print ("pack", "%s", level->chapter->pack->id);
  pw_cli_print ("chapter", "%s", level->chapter->id);
  pw_cli_print ("level", "%s", level->id);
  pw_cli_print ("puzzle", "%s", level->puzzle);
  pw_cli_print ("solution", "%s", level->solution);
  pw_cli_print ("moves", "%d", pw_run_count_moves (&solution));
  if (level->par > 0)
    pw_cli_print ("par", "%d", level->par);
  if (level->at_least > 0)
    pw_cli_print ("at-least", "%d", level->at_least);
  pw_cli_print ("difficulty", "%d", level->difficulty);
}

PwExit
pw_cli_levels (const PwCommand *command, GStrv *args)
{
  static const PwPack *const packs[] = { &pw_pack_journey, &pw_pack_challenges };
  g_autofree char *quoted = NULL;
  int n_listed = 0;

  if (!pw_cli_parse (command, args, NULL, 0, 1))
    return PW_EXIT_BAD_INPUT;

  for (gsize i = 0; i < G_N_ELEMENTS (packs); i++)
    if (**args == NULL || g_str_equal (**args, packs[i]->id))
      for (int n = 0; n < packs[i]->n_levels; n++, n_listed++)
        print_level (&packs[i]->levels[n]);
  if (n_listed > 0)
    return PW_EXIT_YES;

  quoted = pw_text_excerpt (**args, -1, QUOTED_CHARS);
  pw_cli_complain ("unknown pack '%s': the packs are journey and challenges", quoted);
  return PW_EXIT_BAD_INPUT;
}

PwExit
pw_cli_grade (const PwCommand *command, GStrv *args)
{
  g_auto (PwPuzzle) puzzle = { 0 };
  PwGrade grade;

  if (!pw_cli_parse (command, args, NULL, 1, 1) || !pw_cli_read_puzzle (**args, NULL, &puzzle))
    return PW_EXIT_BAD_INPUT;

  grade = pw_grade (&puzzle);
  pw_cli_print ("difficulty", "%d", grade.difficulty);
  pw_cli_print ("games", "%d", grade.n_games);
  pw_cli_print ("wins", "%d", grade.n_wins);
  return PW_EXIT_YES;
}
