/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-solution-wording.h"

#include "model/journey/pw-level-rules.h"
#include "ui/play/pw-review-wording.h"

#include <glib/gi18n.h>

char *
pw_solution_wording_jump (const PwBoard *board, PwJump jump)
{
  /* Translators: an instruction. Each %s is a hole, such as “d2” or “17”. */
  return g_strdup_printf (_ ("Jump from %s over %s to %s"), pw_wording_hole (board, jump.from),
                          pw_wording_hole (board, jump.over), pw_wording_hole (board, jump.to));
}

static char *
word_place (PwReview *review)
{
  PwGame *game = pw_review_get_game (review);
  const PwGameState *state = pw_game_get_state (game);
  PwRun with_next = pw_run_slice (&state->run, 0, state->n_played + 1);
  int n_pegs = pw_position_count (pw_game_get_position (game));
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, _ ("Jump %d of %d"), with_next.n_jumps, state->run.n_jumps);
  if (pw_review_goes_by_moves (review))
    pw_phrases_add (&phrases, _ ("move %d"), pw_run_count_moves (&with_next));
  pw_phrases_add (&phrases, ngettext ("%d peg", "%d pegs", n_pegs), n_pegs);
  return pw_phrases_finish (&phrases);
}

PwComment
pw_solution_wording_comment (PwReview *review)
{
  const PwGameState *state = pw_game_get_state (pw_review_get_game (review));
  PwScore score = pw_game_state_score (state);

  if (pw_review_is_analysing (review))
    return pw_comment_new (_ ("Looking for a solution…"), NULL);
  if (!pw_review_has_line (review))
    return pw_comment_new (NULL, pw_review_wording_failure (pw_review_get_diagnosis (review)));
  if (state->n_played < state->run.n_jumps)
    return (PwComment){
      pw_solution_wording_jump (state->run.start.board, state->run.jumps[state->n_played]),
      word_place (review),
    };
  return (PwComment){
    g_strdup (pw_puzzle_is_won (&state->puzzle, &score) ? _ ("Solved!") : _ ("That is the end")),
    pw_wording_score (&state->puzzle, &score),
  };
}

static void
add_findings (PwPhrases *phrases, const PwPuzzle *puzzle, int n_moves, const PwDiagnosis *diagnosis)
{
  int n_kept = diagnosis->turning_point.last_winnable;

  if (diagnosis->survey.par > 0 && !pw_level_is_plain (puzzle->level))
    pw_phrases_add (phrases, _ ("par %d"), diagnosis->survey.par);
  else if (diagnosis->survey.best_known > 0)
    pw_phrases_add (phrases, _ ("best known %d"), diagnosis->survey.best_known);
  else if (n_kept == 0 && puzzle->level == NULL
           && pw_survey_is_classic_win (&diagnosis->survey, &puzzle->start))
    pw_phrases_add (phrases, _ ("best known %d"), n_moves);
  if (n_kept > 0)
    pw_phrases_add (phrases, _ ("takes over after jump %d"), n_kept);
}

void
pw_solution_wording_add_length (PwPhrases *phrases, const PwPuzzle *puzzle, const PwRun *line)
{
  PwScore end = pw_puzzle_score (puzzle, line);

  pw_phrases_add (phrases, ngettext ("%d move", "%d moves", end.moves), end.moves);
  if (!pw_puzzle_is_won (puzzle, &end))
    pw_phrases_add (phrases, ngettext ("ends with %d peg", "ends with %d pegs", end.left),
                    end.left);
}

const char *
pw_solution_wording_title (PwReview *review)
{
  const PwGameState *state = pw_game_get_state (pw_review_get_game (review));
  PwScore end = pw_puzzle_score (&state->puzzle, &state->run);

  if (pw_review_get_kind (review) == PW_REVIEW_LINE && !pw_puzzle_is_won (&state->puzzle, &end))
    return C_ ("title", "Ending");
  return _ ("Solution");
}

char *
pw_solution_wording_summary (PwReview *review)
{
  const PwGameState *state = pw_game_get_state (pw_review_get_game (review));
  PwPhrases phrases;

  if (!pw_review_has_line (review))
    return NULL;

  phrases = pw_phrases_new (" · ");
  pw_solution_wording_add_length (&phrases, &state->puzzle, &state->run);
  if (pw_review_get_diagnosis (review) != NULL)
    add_findings (&phrases, &state->puzzle, pw_run_count_moves (&state->run),
                  pw_review_get_diagnosis (review));
  return pw_phrases_finish (&phrases);
}
