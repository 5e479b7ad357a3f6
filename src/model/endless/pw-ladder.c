/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/endless/pw-ladder.h"

#include "model/journey/pw-journey.h"

/* Where the whole Journey would set a player down. */
#define HIGHEST_FIRST_LEVEL 15

static int
climb (int level, PwRoundResult result)
{
  static const int steps[] = {
    [PW_ROUND_LOST] = -1, [PW_ROUND_PASSED] = 1, [PW_ROUND_FLAWLESS] = 2
  };

  return CLAMP (level + steps[result], 1, PW_ENDLESS_TOP_LEVEL);
}

static int
choose_first_level (PwProfile *profile)
{
  PwJourneyProgress journey = pw_journey_count_progress (profile, NULL);

  return 1 + (HIGHEST_FIRST_LEVEL - 1) * journey.n_passed / journey.n_all;
}

int
pw_ladder_get_level (PwProfile *profile)
{
  g_autoptr (GPtrArray) rounds = pw_rounds_list (pw_profile_get_rounds (profile));
  int level =
      rounds->len > 0 ? ((PwRound *) rounds->pdata[0])->level : choose_first_level (profile);

  for (guint i = 0; i < rounds->len; i++)
    level = climb (level, ((PwRound *) rounds->pdata[i])->result);
  return level;
}

int
pw_ladder_count_climb (const PwRound *round)
{
  return climb (round->level, round->result) - round->level;
}

const PwRound *
pw_ladder_find_unfinished (PwProfile *profile)
{
  g_autoptr (GPtrArray) rounds = pw_rounds_list (pw_profile_get_rounds (profile));
  const PwRound *last = rounds->len > 0 ? rounds->pdata[rounds->len - 1] : NULL;
  const PwGameState *game;

  if (last == NULL || last->is_skipped || last->result > PW_ROUND_LOST)
    return NULL;

  /* A lost one may have been taken up again. */
  game = pw_saved_games_find_own (pw_profile_get_games (profile), &last->puzzle);
  return last->result == PW_ROUND_OPEN || (game != NULL && !pw_game_state_score (game).over) ? last
                                                                                             : NULL;
}

PwSeen
pw_ladder_list_seen (PwProfile *profile)
{
  g_autoptr (GPtrArray) rounds = pw_rounds_list (pw_profile_get_rounds (profile));
  PwSeen seen = { 0 };

  for (guint i = 0; i < rounds->len; i++)
    pw_seen_add (&seen, &((PwRound *) rounds->pdata[i])->puzzle.start);
  return seen;
}

static PwRound
skip (PwProfile *profile, PwRound round)
{
  round.is_skipped = TRUE;
  if (round.result == PW_ROUND_OPEN
      && pw_tries_count (pw_profile_get_tries (profile), &round.puzzle) > 0)
    round.result = PW_ROUND_LOST;
  return round;
}

gboolean
pw_ladder_skip_costs_level (PwProfile *profile, const PwPuzzle *puzzle)
{
  const PwRound *round = pw_rounds_find (pw_profile_get_rounds (profile), puzzle);

  return round != NULL && round->level > 1 && skip (profile, *round).result != round->result;
}

void
pw_ladder_skip (PwProfile *profile, const PwPuzzle *puzzle)
{
  const PwRound *kept = pw_rounds_find (pw_profile_get_rounds (profile), puzzle);
  PwRound skipped;

  if (kept == NULL)
    return;

  skipped = skip (profile, *kept);
  pw_rounds_update (pw_profile_get_rounds (profile), &skipped);
}
