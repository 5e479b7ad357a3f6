/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/generator/pw-recipe.h"

static const PwRecipe recipes[] = {
  { "first-jumps", "english", PW_IDEA_ANY, 2, 5, TRUE },
  { "first-jumps", "english", PW_IDEA_ANY, 4, 9 },
  { "stragglers", "english", PW_IDEA_OUTSIDE_IN, 4, 6, TRUE },
  { "stragglers", "english", PW_IDEA_OUTSIDE_IN, 5, 12 },
  { "stragglers", "english", PW_IDEA_LONE_PEG, 5, 13 },
  { "threes", "english", PW_IDEA_THREES, 4, 8, TRUE },
  { "threes", "english", PW_IDEA_THREES, 7, 17 },
  { "threes", "english", PW_IDEA_THREES, 10, 17, TRUE },
  { "sixes", "english", PW_IDEA_SIXES, 7, 8, TRUE },
  { "sixes", "english", PW_IDEA_SIXES, 10, 20 },
  { "sixes", "english", PW_IDEA_SIXES, 10, 20, TRUE },
  { "last-peg", "english", PW_IDEA_FINISHER, 4, 8 },
  { "last-peg", "english", PW_IDEA_FINISHER, 9, 16 },
  { "whole-cross", "english", PW_IDEA_SIXES, 14, 26, TRUE },
  { "six-ways", "triangle-10", PW_IDEA_ANY, 3, 9 },
  { "six-ways", "triangle-15", PW_IDEA_ANY, 4, 13 },
  { "six-ways", "hexagon-37", PW_IDEA_ANY, 6, 14 },
  { "think-and-jump", "think-and-jump", PW_IDEA_CLOSED_SIDE, 3, 9 },
  { "think-and-jump", "think-and-jump", PW_IDEA_ANY, 5, 15 },
  { "think-and-jump", "think-and-jump", PW_IDEA_CORNERS, 5, 18 },
  { "pops", "hop-hexagon", PW_IDEA_ANY, 4, 5, TRUE },
  { "pops", "hop-hexagon", PW_IDEA_CROSSING, 6, 9 },
  { "pops", "hop-hexagon", PW_IDEA_CHAIN, 6, 10 },
  { "pops", "hop-hexagon", PW_IDEA_ANY, 8, 16 },
  { "pops", "hop-triangle", PW_IDEA_ANY, 7, 13 },
  { "pops", "hop-diamond", PW_IDEA_ANY, 8, 14 },
  { "pops", "hop-star", PW_IDEA_ANY, 7, 12 },
  { "shapes", "english", PW_IDEA_PATTERN, 5, 16 },
  { "shapes", "diamond-13", PW_IDEA_ANY, 3, 12 },
  { "shapes", "diamond-25", PW_IDEA_PATTERN, 7, 14 },
  { "shapes", "french", PW_IDEA_PATTERN, 10, 16 },
  { "shapes", "trapezoid-12", PW_IDEA_ANY, 6, 11 },
  { "shapes", "diamond-32", PW_IDEA_ANY, 9, 16 },
  { "fewest-moves", "english", PW_IDEA_SWEEP, 5, 9 },
  { "fewest-moves", "english", PW_IDEA_SWEEP, 10, 16 },
  { "fewest-moves", "triangle-21", PW_IDEA_SWEEP, 8, 14 },
};

int
pw_recipe_count (void)
{
  return G_N_ELEMENTS (recipes);
}

const PwRecipe *
pw_recipe_get (int index)
{
  g_assert (index >= 0 && index < pw_recipe_count ());

  return &recipes[index];
}
