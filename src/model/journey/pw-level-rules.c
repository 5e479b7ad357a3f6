/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/journey/pw-level-rules.h"

gboolean
pw_level_is_guided (const PwLevel *self)
{
  return self != NULL
         && (self->guide == PW_GUIDE_ARROWS || self->guide == PW_GUIDE_PACKAGES
             || self->guide == PW_GUIDE_STEPS);
}

gboolean
pw_level_is_plain (const PwLevel *self)
{
  return self != NULL && pw_chapter_get_number (self->chapter) == 1 && pw_level_is_opening (self);
}

int
pw_level_get_told_par (const PwLevel *self)
{
  return pw_level_is_plain (self) ? 0 : self->par;
}

gboolean
pw_level_is_passed_by (const PwLevel *self, const PwResult *result)
{
  if (self->demand == PW_DEMAND_PAR)
    return pw_puzzle_is_in_par (&result->puzzle, &result->score, self->par);
  return pw_puzzle_is_passed (&result->puzzle, &result->score)
         && !(self->demand == PW_DEMAND_UNASSISTED && result->assisted);
}

gboolean
pw_level_is_crowned_by (const PwLevel *self, const PwResult *result)
{
  return pw_result_is_crowned (result, &result->puzzle, pw_level_get_told_par (self));
}

gboolean
pw_level_is_demand_missed (const PwLevel *self, const PwGameState *game)
{
  if (self->demand == PW_DEMAND_PAR)
    return pw_game_state_score (game).moves > self->par;
  return self->demand == PW_DEMAND_UNASSISTED && game->assisted;
}

PwRun
pw_level_get_demonstration (const PwLevel *self)
{
  PwPuzzle puzzle = pw_level_get_puzzle (self);
  PwRun route = pw_level_get_route (self);
  PwResult result = pw_result_new (&puzzle, &route, FALSE);

  return pw_level_is_passed_by (self, &result) ? route : pw_level_get_solution (self);
}
