/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pw-outcome.h"

#include "model/journey/pw-journey.h"
#include "model/pw-challenge-progress.h"

/* In this game or, as in a race, in a later try. Who plays on after a clear wants another try. */
static gboolean
has_cleared_the_day (const PwOutcome *outcome)
{
  const PwResult *result = &outcome->result;
  const PwResult *best = outcome->best;

  return pw_puzzle_is_won (&result->puzzle, best != NULL && best->try_number > result->try_number
                                                ? &best->score
                                                : &result->score);
}

static PwLead
choose_lead (PwPlay *play, const PwOutcome *outcome)
{
  const PwPuzzle *puzzle = &outcome->result.puzzle;

  if (pw_play_get_ghost (play) != NULL)
    return PW_LEAD_REPLY;
  if (puzzle->daily > 0)
    return has_cleared_the_day (outcome) ? PW_LEAD_SHARE : PW_LEAD_TRY_AGAIN;
  if (!outcome->is_success)
    return outcome->missed != PW_DEMAND_NONE ? PW_LEAD_TRY_AGAIN : PW_LEAD_REVIEW;
  if (puzzle->is_endless)
    return PW_LEAD_NEXT_ENDLESS;
  if (puzzle->level != NULL
      && pw_journey_find_next_after (pw_play_get_profile (play), puzzle->level) != NULL)
    return PW_LEAD_NEXT_LEVEL;
  if (!pw_board_is_listed (puzzle->start.board)
      || pw_challenge_find_next (pw_profile_get_results (pw_play_get_profile (play)), puzzle)
             == NULL)
    return PW_LEAD_REMIX;
  return puzzle->is_challenge ? PW_LEAD_NEXT : PW_LEAD_HARDER;
}

static void
judge_level (PwOutcome *self, const PwLevel *level)
{
  self->is_success = pw_level_is_passed_by (level, &self->result);
  self->is_crowned = pw_level_is_crowned_by (level, &self->result);
  if (!self->is_success && pw_puzzle_is_passed (&self->result.puzzle, &self->result.score))
    self->missed = level->demand;
  if (pw_level_is_guided (level) || self->missed != PW_DEMAND_NONE)
    self->rank = 0;
}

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
  gboolean is_pattern = pw_goal_is_pattern (puzzle.goal);

  if (pw_puzzle_is_won (&puzzle, score))
    {
      self.is_off_target = !pw_puzzle_is_passed (&puzzle, score);
      self.ending = pw_goal_get_target (puzzle.goal) != PW_NO_HOLE && !self.is_off_target
                        ? PW_ENDING_PERFECT
                        : PW_ENDING_WIN;
    }
  else if (survey->proven && score->left == survey->left && !is_pattern)
    self.ending = PW_ENDING_BEST_POSSIBLE;

  self.result.try_number = pw_play_get_saved (play)->try_number;
  self.is_crowned = pw_result_is_crowned (&self.result, &puzzle, survey->par);
  self.is_success = pw_puzzle_needs_pass (&puzzle) ? pw_puzzle_is_passed (&puzzle, score)
                                                   : self.ending != PW_ENDING_PEGS_LEFT;
  self.rank = pw_position_vacancy (&puzzle.start) != PW_NO_HOLE && !is_pattern ? score->left : 0;
  if (puzzle.level != NULL)
    judge_level (&self, puzzle.level);
  self.lead = choose_lead (play, &self);
  return self;
}
