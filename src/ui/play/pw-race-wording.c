/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-race-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static const PwRival *
get_rival (PwPlay *play)
{
  return pw_ghost_get_rival (pw_play_get_ghost (play));
}

static const PwPuzzle *
get_puzzle (PwPlay *play)
{
  return &pw_play_get_saved (play)->game.puzzle;
}

const char *
pw_race_wording_rival (const PwRival *rival)
{
  if (rival->is_own_best)
    return _ ("Your Best");
  return *rival->name != '\0' ? rival->name : _ ("Ghost");
}

char *
pw_race_wording_goal (PwPlay *play)
{
  const PwRun *run = &get_rival (play)->run;
  PwScore score = pw_puzzle_score (get_puzzle (play), run);
  g_autofree char *goal = pw_wording_score (get_puzzle (play), &score);

  /* Translators: %s is the ghost's final score, such as “3 pegs left, 24 moves”. */
  return g_strdup_printf (pw_play_is_in_par (play, run) ? _ ("to match: %s") : _ ("to beat: %s"),
                          goal);
}

const char *
pw_race_wording_verdict (PwPlay *play)
{
  const PwRun *run = &get_rival (play)->run;
  PwScore own = pw_game_get_score (pw_play_get_game (play));
  PwScore other = pw_puzzle_score (get_puzzle (play), run);
  int order = pw_puzzle_rank (get_puzzle (play), &own, &other);
  gboolean is_ghost_in_par = pw_play_is_in_par (play, run);

  if (order < 0)
    return _ ("You won the race!");
  if (order == 0)
    return is_ghost_in_par ? _ ("You matched par! The race is a draw.") : _ ("The race is a draw.");
  return is_ghost_in_par ? _ ("The ghost won. Can you match its par?") : _ ("The ghost won.");
}

char *
pw_race_wording_scores (PwPlay *play)
{
  const PwPuzzle *puzzle = get_puzzle (play);
  const PwRival *rival = get_rival (play);
  PwScore own = pw_game_get_score (pw_play_get_game (play));
  PwScore other = pw_puzzle_score (puzzle, &rival->run);
  g_autofree char *own_score = pw_wording_score (puzzle, &own);
  g_autofree char *other_score = pw_wording_score (puzzle, &other);
  PwPhrases lines = pw_phrases_new ("\n");

  /* Translators: %s is the player’s score in a race, such as “3 pegs left, 24 moves”. */
  pw_phrases_add (&lines, _ ("You: %s"), own_score);
  /* Translators: the name of the rival in a race, and their score. */
  pw_phrases_add (&lines, rival->assisted ? _ ("%s, assisted: %s") : _ ("%s: %s"),
                  pw_race_wording_rival (rival), other_score);
  return pw_phrases_finish (&lines);
}
