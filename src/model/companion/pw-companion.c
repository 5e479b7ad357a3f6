/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/companion/pw-companion.h"

#include "model/companion/pw-drill.h"
#include "model/pw-assistance.h"

void
pw_companion_open_board (PwAppModel *model, const PwBoard *board)
{
  PwRealBoard *real_board = pw_app_model_get_real_board (model);

  pw_real_board_choose (real_board, board);
  pw_navigation_push (pw_app_model_get_navigation (model), real_board);
}

void
pw_companion_follow (PwAppModel *model, const PwPuzzle *puzzle, const PwRun *line)
{
  PwGameState state = pw_game_state_new_for_line (puzzle, line);

  state.n_played = line->n_jumps;
  pw_app_model_review (model, PW_REVIEW_LINE, &state);
}

static const PwGameState *
keep_if_won (const PwGameState *state, int n_jumps)
{
  PwScore score = pw_puzzle_score (&state->puzzle, &state->run);

  return n_jumps == state->run.n_jumps && pw_puzzle_is_won (&state->puzzle, &score) ? state : NULL;
}

const PwGameState *
pw_companion_find_line (PwAppModel *model)
{
  GObject *current = pw_navigation_get_current (pw_app_model_get_navigation (model));
  const PwGameState *state;

  if (PW_IS_PLAY (current))
    {
      state = pw_game_get_state (pw_play_get_game (PW_PLAY (current)));
      return keep_if_won (state, state->n_played);
    }
  if (!PW_IS_REVIEW (current))
    return NULL;

  state = pw_game_get_state (pw_review_get_game (PW_REVIEW (current)));
  if (pw_review_is_followed (PW_REVIEW (current)))
    return pw_review_has_line (PW_REVIEW (current)) ? state : NULL;
  return keep_if_won (state, state->run.n_jumps);
}

void
pw_companion_learn (PwAppModel *model, const PwPuzzle *puzzle, const PwRun *line)
{
  PwProfile *profile = pw_app_model_get_profile (model);
  PwStudies *studies = pw_profile_get_studies (profile);
  g_autoptr (PwDrill) drill = pw_drill_new (studies, pw_studies_begin (studies, puzzle, line));
  const PwStudy *study = pw_drill_get_study (drill);

  pw_assistance_note_line (profile, &study->puzzle, &study->line);
  pw_navigation_push (pw_app_model_get_navigation (model), drill);
}
