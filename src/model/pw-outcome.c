/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-outcome.h"

PwOutcome
pw_outcome_of (PwPlay *play)
{
  const PwGameState *state = pw_game_get_state (pw_play_get_game (play));
  const PwSurvey *survey = pw_coach_get_survey (pw_play_get_coach (play));
  PwPuzzle puzzle = pw_game_state_settled (state);
  PwRun run = pw_game_state_played (state);
  PwOutcome self = {
    .result = pw_result_new (&puzzle, &run, state->assisted),
    .best = pw_play_get_best (play),
    .is_new_best = pw_play_is_new_best (play),
  };
  const PwScore *score = &self.result.score;

  if (pw_puzzle_is_won (&puzzle, score))
    {
      self.is_off_target = !pw_puzzle_is_passed (&puzzle, score);
      self.ending = puzzle.goal.kind == PW_GOAL_HOLES && !self.is_off_target ? PW_ENDING_PERFECT
                                                                             : PW_ENDING_WIN;
    }
  else if (survey->proven && score->left == survey->left)
    self.ending = PW_ENDING_BEST_POSSIBLE;

  self.result.try_number = pw_play_get_saved (play)->try_number;
  self.is_crowned = pw_result_is_crowned (&self.result, &puzzle, survey->par);
  return self;
}
