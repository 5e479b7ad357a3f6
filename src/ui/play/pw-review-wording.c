/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-review-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

const PwTurningPoint *
pw_review_wording_get_mistake (PwReview *review)
{
  const PwAnalysis *analysis = pw_review_get_analysis (review);

  if (analysis == NULL || pw_review_get_kind (review) == PW_REVIEW_SOLUTION
      || analysis->turning_point.last_winnable < 0
      || analysis->turning_point.last_winnable
             == pw_game_get_state (pw_review_get_game (review))->run.n_jumps)
    return NULL;
  return &analysis->turning_point;
}

static char *
name_jump (const PwBoard *board, PwJump jump)
{
  return g_strconcat (board->hole_name[jump.from], "→", board->hole_name[jump.to], NULL);
}

static char *
word_mistake (PwReview *review, const PwTurningPoint *point, gboolean names_holes)
{
  const PwGameState *state = pw_game_get_state (pw_review_get_game (review));
  const PwAnalysis *analysis = pw_review_get_analysis (review);
  gboolean is_about_best = analysis->is_about_target || analysis->survey.has_no_win;
  g_autofree char *played =
      name_jump (state->run.start.board, state->run.jumps[point->last_winnable]);
  g_autofree char *better = name_jump (state->run.start.board, point->line.jumps[0]);
  int number = point->last_winnable + 1;

  if (state->n_played < point->last_winnable)
    return g_strdup (_ ("All is well so far."));
  if (!point->exact && !names_holes && state->n_played == point->last_winnable)
    return g_strdup (
        _ ("Here the arrow’s jump still succeeds. Whether the next jump does is unknown."));
  if (!point->exact)
    return state->n_played == point->last_winnable
               ? g_strdup_printf (
                   _ ("Here %s still succeeds. Whether the next jump does is unknown."), better)
               : g_strdup_printf (_ ("The game went wrong at jump %d or later."), number);
  if (state->n_played > point->last_winnable)
    return g_strdup_printf (is_about_best ? _ ("The best finish was lost at jump %d.")
                                          : _ ("The game was lost at jump %d."),
                            number);
  if (!names_holes)
    return g_strdup_printf (
        is_about_best
            ? _ (
                "Jump %d, with the cross, lost the best finish. The other arrow would have kept it.")
            : _ ("Jump %d, with the cross, lost the game. The other arrow would still have won."),
        number);

  /* Translators: each %s is a jump, such as “d2→d4”. */
  return g_strdup_printf (is_about_best
                              ? _ ("Jump %d, %s, lost the best finish. %s would have kept it.")
                              : _ ("Jump %d, %s, lost the game. %s would still have won."),
                          number, played, better);
}

static char *
word_solution (const PwPuzzle *puzzle, const PwScore *end, const PwAnalysis *analysis)
{
  int n_kept = analysis->turning_point.last_winnable;
  g_autofree char *score = pw_wording_score (puzzle, end);
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, "%s", score);
  if (analysis->survey.par > 0)
    pw_phrases_add (&phrases, _ ("par %d"), analysis->survey.par);
  if (n_kept > 0)
    pw_phrases_add (&phrases, _ ("takes over after jump %d"), n_kept);
  return pw_phrases_finish (&phrases);
}

char *
pw_review_wording_comment (PwReview *review, gboolean names_holes)
{
  const PwAnalysis *analysis = pw_review_get_analysis (review);
  gboolean is_solution = pw_review_get_kind (review) == PW_REVIEW_SOLUTION;
  const PwGameState *state = pw_game_get_state (pw_review_get_game (review));
  PwScore end = pw_puzzle_score (&state->puzzle, &state->run);

  if (pw_review_is_analysing (review))
    return g_strdup (is_solution ? _ ("Looking for a solution…") : _ ("Analysing the game…"));
  if (pw_review_wording_get_mistake (review) != NULL)
    return word_mistake (review, pw_review_wording_get_mistake (review), names_holes);
  if (analysis != NULL && analysis->survey.pattern != 0 && analysis->survey.has_no_win)
    return g_strdup (_ ("The pattern cannot be made from this start."));
  if (analysis != NULL && analysis->turning_point.last_winnable < 0)
    return g_strdup (_ ("No solution to this puzzle was found in time."));
  if (analysis == NULL)
    return pw_wording_score (&state->puzzle, &end);
  if (is_solution)
    return word_solution (&state->puzzle, &end, analysis);
  if (end.over && analysis->survey.par > 0 && end.moves > analysis->survey.par)
    return g_strdup_printf (ngettext ("No jump lost the game, but par is %d move.",
                                      "No jump lost the game, but par is %d moves.",
                                      analysis->survey.par),
                            analysis->survey.par);
  return g_strdup (_ ("No jump went wrong."));
}
