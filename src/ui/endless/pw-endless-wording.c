/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/endless/pw-endless-wording.h"

#include "model/endless/pw-ladder.h"

#include <glib/gi18n.h>

static const PwRound *
find_round (PwPlay *play)
{
  return pw_rounds_find (pw_profile_get_rounds (pw_play_get_profile (play)),
                         &pw_play_get_saved (play)->game.puzzle);
}

char *
pw_endless_wording_level (int level)
{
  return g_strdup_printf (_ ("Level %d"), level);
}

char *
pw_endless_wording_subtitle (PwPlay *play)
{
  const PwRound *round = find_round (play);

  return round != NULL ? pw_endless_wording_level (round->level) : NULL;
}

static char *
word_loss (const PwRound *round, gboolean is_news, int level)
{
  if (pw_ladder_count_climb (round) == 0)
    return g_strdup_printf (_ ("You stay at level %d."), level);
  return g_strdup_printf (is_news
                              ? _ ("Down to level %d. Solve this one without help to climb back.")
                              : _ ("Still at level %d. Solve this one without help to climb back."),
                          level);
}

char *
pw_endless_wording_ending (PwPlay *play)
{
  const PwRound *round = find_round (play);
  int level = pw_ladder_get_level (pw_play_get_profile (play));
  gboolean is_news;

  if (round == NULL)
    return NULL;

  is_news = pw_round_is_decided_by (round, pw_play_get_saved (play));
  if (round->result == PW_ROUND_LOST)
    return word_loss (round, is_news, level);
  if (!is_news)
    return g_strdup_printf (_ ("This puzzle has already counted. You stay at level %d."), level);
  if (round->result == PW_ROUND_MENDED)
    return g_strdup_printf (
        round->level > 1 ? _ ("Back up to level %d.") : _ ("You stay at level %d."), level);
  if (level == PW_ENDLESS_TOP_LEVEL && round->result != PW_ROUND_HELD)
    return g_strdup_printf (_ ("You are at the top: level %d."), level);
  if (round->result == PW_ROUND_FLAWLESS)
    return g_strdup_printf (_ ("First try, and no undo: up two levels, to %d."), level);
  if (round->result == PW_ROUND_PASSED)
    return g_strdup_printf (_ ("First try: up to level %d."), level);
  return g_strdup_printf (_ ("You stay at level %d. To climb, win at the first try without help."),
                          level);
}

const char *
pw_endless_wording_skip (PwPlay *play)
{
  return pw_ladder_skip_costs_level (pw_play_get_profile (play),
                                     &pw_play_get_saved (play)->game.puzzle)
             ? _ ("Skip and Go Down a Level")
             : _ ("Skip This Puzzle");
}
