/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/packs/pw-pack.h"

#include "core/pw-notation.h"

const PwChapter *
pw_pack_find_chapter (const PwPack *self, const char *id)
{
  for (int i = 0; i < self->n_chapters; i++)
    if (g_str_equal (self->chapters[i].id, id))
      return &self->chapters[i];
  return NULL;
}

const PwLevel *
pw_pack_find_level (const PwPack *self, const char *id)
{
  for (int i = 0; i < self->n_levels; i++)
    if (g_str_equal (self->levels[i].id, id))
      return &self->levels[i];
  return NULL;
}

int
pw_chapter_get_number (const PwChapter *self)
{
  return (int) (self - self->pack->chapters) + 1;
}

int
pw_level_get_number (const PwLevel *self)
{
  return (int) (self - self->chapter->levels) + 1;
}

gboolean
pw_level_is_opening (const PwLevel *self)
{
  return pw_level_get_number (self) <= self->chapter->n_opening;
}

PwPuzzle
pw_level_get_puzzle (const PwLevel *self)
{
  PwPuzzle puzzle;

  /* Levels are on the catalogue's boards, so there is no reference to give back. */
  if (!pw_puzzle_read (self->puzzle, &puzzle, NULL) || !pw_board_is_listed (puzzle.start.board))
    g_error ("The puzzle of the level %s is broken", self->id);

  if (self->chapter->pack == &pw_pack_journey)
    puzzle.level = self;
  else
    puzzle.is_challenge = TRUE;
  return puzzle;
}

static PwRun
read_run (const PwLevel *self, const char *jumps)
{
  PwRun run = { pw_level_get_puzzle (self).start };

  if (!pw_notation_read_jumps (jumps, &run))
    g_error ("The jumps of the level %s are broken", self->id);
  return run;
}

PwRun
pw_level_get_solution (const PwLevel *self)
{
  return read_run (self, self->solution);
}

PwRun
pw_level_get_route (const PwLevel *self)
{
  return read_run (self, self->route != NULL ? self->route : self->solution);
}

PwHoles
pw_level_get_rings (const PwLevel *self)
{
  PwGoal rings = { 0 };

  if (self->rings != NULL
      && !pw_goal_read (self->rings, pw_level_get_puzzle (self).start.board, &rings, NULL))
    g_error ("The rings of the level %s are broken", self->id);
  return rings.holes;
}
