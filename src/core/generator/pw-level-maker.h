/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/coach/pw-grade.h"
#include "core/generator/pw-recipe.h"

/* Finds puzzles that follow a recipe, for a course to be chosen from. */
typedef struct PwLevelMaker PwLevelMaker;

typedef struct
{
  PwPuzzle puzzle;
  PwRun solution; /* in the proven fewest moves */
  PwRun route;    /* in packages, where the recipe asks for them; else without jumps */
  PwGrade grade;
  int n_first_jumps;
  int n_winning_jumps; /* of those */
  gboolean obvious_jump_wins;
} PwCandidate;

/* With @is_hard, only those that are fit for the last third of a chapter. */
PwLevelMaker *pw_level_maker_new (const PwRecipe *recipe, gboolean is_hard);
void pw_level_maker_free (PwLevelMaker *self);

/* The next one, unlike all before it under any symmetry. FALSE once they have become too rare. The
 * same recipe always gives the same ones. */
gboolean pw_level_maker_next (PwLevelMaker *self, PwCandidate *candidate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PwLevelMaker, pw_level_maker_free)
