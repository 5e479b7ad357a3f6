/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pack spells its puzzles as they are printed, so a search compares texts and reads none. */

#include "core/packs/pw-challenges.h"

const PwLevel *
pw_challenge_find (const PwPuzzle *puzzle)
{
  g_autofree char *text = pw_puzzle_print (puzzle);

  for (int i = 0; i < pw_pack_challenges.n_levels; i++)
    if (g_str_equal (pw_pack_challenges.levels[i].puzzle, text))
      return &pw_pack_challenges.levels[i];
  return NULL;
}

const char *
pw_challenge_find_title (const PwPosition *start)
{
  g_autofree char *text = pw_puzzle_print (&(PwPuzzle){ *start });
  g_autofree char *prefix = g_strconcat (text, "=", NULL);

  for (int i = 0; i < pw_pack_challenges.n_levels; i++)
    {
      const PwLevel *level = &pw_pack_challenges.levels[i];

      if (level->title != NULL && g_str_has_prefix (level->puzzle, prefix))
        return level->title;
    }
  return NULL;
}

static const PwLevel *
find_any_image (const PwPuzzle *puzzle)
{
  const PwLevel *level = NULL;

  for (int i = 0; i < puzzle->start.board->n_symmetries && level == NULL; i++)
    {
      PwPuzzle image = pw_puzzle_transform (puzzle, i);

      level = pw_challenge_find (&image);
    }
  return level;
}

const PwLevel *
pw_challenge_find_image (const PwPuzzle *puzzle, PwRun *solution)
{
  const PwLevel *level = find_any_image (puzzle);
  PwRun stored;
  int symmetry = 0;

  if (level == NULL)
    return NULL;

  stored = pw_level_get_solution (level);
  do
    *solution = pw_run_transform (&stored, symmetry++);
  while (solution->start.pegs != puzzle->start.pegs
         || pw_run_end (solution).pegs != puzzle->goal.holes);
  return level;
}

int
pw_challenge_known_par (const PwPuzzle *puzzle)
{
  const PwLevel *level = find_any_image (puzzle);

  return level != NULL ? level->par : 0;
}
