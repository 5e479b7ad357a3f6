/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-review-wording.h"

#include "ui/play/pw-reason-wording.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static char *
name_jump (const PwBoard *board, PwJump jump)
{
  return g_strconcat (pw_wording_hole (board, jump.from), "→", pw_wording_hole (board, jump.to),
                      NULL);
}

static char *
word_loss (const PwDiagnosis *mistake)
{
  int number = mistake->turning_point.last_winnable + 1;

  if (!mistake->turning_point.exact)
    return g_strdup_printf (mistake->stake == PW_STAKE_PAR
                                ? _ ("Par was lost at jump %d or later")
                                : _ ("It went wrong at jump %d or later"),
                            number);
  if (mistake->stake == PW_STAKE_PAR)
    return g_strdup_printf (_ ("Jump %d put par out of reach"), number);
  if (mistake->stake == PW_STAKE_TARGET)
    return g_strdup_printf (_ ("Jump %d lost the target"), number);
  if (mistake->survey.has_no_win)
    return g_strdup_printf (_ ("Jump %d lost the best finish"), number);
  return g_strdup_printf (_ ("Jump %d lost the game"), number);
}

/* What a better jump keeps. */
static const char *
word_prospect (const PwDiagnosis *mistake)
{
  if (mistake->stake == PW_STAKE_PAR)
    return _ ("After that jump, the game can still end in par.");
  if (mistake->survey.has_no_win)
    return _ ("After that jump, the best finish is still in reach.");
  if (mistake->survey.pattern != 0)
    return _ ("After that jump, the pattern can still be made.");
  if (mistake->finish != PW_NO_HOLE)
    return _ ("After that jump, the last peg can still end on the target.");
  return mistake->survey.left == 0 ? _ ("After that jump, the board can still be cleared.")
                                   : _ ("After that jump, the game can still be won.");
}

static PwComment
word_reason (PwReview *review, gboolean names_holes)
{
  const PwReason *reason = pw_review_get_reason (review);
  PwPuzzle puzzle = pw_diagnosis_get_puzzle_at (
      pw_review_get_mistake (review), pw_game_get_position (pw_review_get_shown_game (review)));

  return (PwComment){ g_strdup (pw_reason_wording_title (reason, &puzzle)),
                      pw_reason_wording_sentence (reason, &puzzle, names_holes) };
}

static char *
word_place (const PwDiagnosis *mistake, const PwGameState *state, gboolean names_holes)
{
  const PwTurningPoint *point = &mistake->turning_point;
  PwScore end = pw_puzzle_score (&state->puzzle, &state->run);
  g_autofree char *played =
      name_jump (state->run.start.board, state->run.jumps[point->last_winnable]);

  if (state->n_played < point->last_winnable)
    return g_strdup (_ ("All is well so far."));
  if (!point->exact)
    return g_strdup (_ ("Which jump it was could not be proven in time."));
  if (state->n_played == point->last_winnable && names_holes)
    /* Translators: %s is a jump, such as “d2→d4”. */
    return g_strdup_printf (_ ("All was well until %s. Can you find a better jump?"), played);
  if (state->n_played == point->last_winnable)
    return g_strdup (_ ("All was well until the crossed-out jump. Can you find a better one?"));
  if (mistake->stake == PW_STAKE_PAR && pw_puzzle_is_passed (&state->puzzle, &end))
    return g_strdup_printf (ngettext ("From here, every way takes more than %d move in all.",
                                      "From here, every way takes more than %d moves in all.",
                                      mistake->survey.par),
                            mistake->survey.par);
  if (mistake->stake != PW_STAKE_PAR && mistake->first_plain > state->n_played)
    return g_strdup_printf (
        _ ("It is already too late, but that is hard to see until after jump %d."),
        mistake->first_plain);
  return g_strdup (_ ("From here, even perfect play falls short."));
}

static PwComment
word_told (const PwDiagnosis *mistake, gboolean names_holes)
{
  const PwRun *line = &mistake->turning_point.line;
  g_autofree char *better = name_jump (line->start.board, line->jumps[0]);

  /* Translators: %s is a jump, such as “d2→d4”. */
  return (PwComment){ names_holes ? g_strdup_printf (_ ("Try %s"), better)
                                  : g_strdup (_ ("Try the arrow’s jump")),
                      g_strdup (word_prospect (mistake)) };
}

static PwComment
word_retry (PwReview *review, gboolean names_holes)
{
  const PwDiagnosis *mistake = pw_review_get_mistake (review);
  const char *wrong =
      mistake->stake == PW_STAKE_PAR ? _ ("That misses par too") : _ ("That falls short too");
  PwComment comment;

  switch (pw_retry_get_state (pw_review_get_retry (review)))
    {
    case PW_RETRY_ASKING:
      return pw_comment_new (_ ("Your turn"),
                             _ ("Make a different jump on the board. Try as often as you like."));
    case PW_RETRY_JUDGING:
      return pw_comment_new (_ ("Checking that jump…"), NULL);
    case PW_RETRY_RIGHT:
      return pw_comment_new (_ ("Yes, that works!"), word_prospect (mistake));
    case PW_RETRY_UNKNOWN:
      return pw_comment_new (_ ("Too hard to tell"),
                             _ ("That jump could not be judged in time. Try another."));
    case PW_RETRY_TOLD:
      return word_told (mistake, names_holes);
    default:
      break;
    }

  if (pw_review_get_reason (review) == NULL)
    return pw_comment_new (wrong,
                           _ ("After that jump, even perfect play cannot do it. Try another."));

  comment = word_reason (review, names_holes);
  g_free (comment.title);
  comment.title = g_strdup (wrong);
  return comment;
}

static char *
word_ending_score (const PwDiagnosis *mistake)
{
  const PwBest *ending = &mistake->ending;
  int n_off = pw_holes_count (pw_run_end (&ending->run).pegs ^ mistake->survey.pattern);
  int n_moves = mistake->turning_point.last_winnable + ending->run.n_jumps;

  if (mistake->survey.pattern != 0)
    return g_strdup_printf (
        ngettext ("It ends %d hole off the pattern.", "It ends %d holes off the pattern.", n_off),
        n_off);
  if (n_off == 0)
    return g_strdup_printf (ngettext ("It clears the board, but takes %d move in all.",
                                      "It clears the board, but takes %d moves in all.", n_moves),
                            n_moves);
  if (n_off == 1 && mistake->finish != PW_NO_HOLE)
    return g_strdup (_ ("It leaves one peg, but off the target."));
  return g_strdup_printf (ending->proven
                              ? ngettext ("Even perfect play leaves %d peg.",
                                          "Even perfect play leaves %d pegs.", n_off)
                              : ngettext ("It leaves %d peg.", "It leaves %d pegs.", n_off),
                          n_off);
}

static PwComment
word_ending (const PwDiagnosis *mistake, gboolean names_holes)
{
  const PwRun *run = &mistake->ending.run;
  PwHoles leftovers = pw_diagnosis_trace_leftovers (mistake, run->n_jumps);
  g_autofree char *holes = pw_wording_holes (run->start.board, leftovers);
  g_autofree char *score = word_ending_score (mistake);
  PwPhrases sentences = pw_phrases_new (" ");

  pw_phrases_add (&sentences, "%s", score);
  if (leftovers != 0 && names_holes && pw_wording_numbers_holes ())
    pw_phrases_add (&sentences,
                    /* Translators: %s is a hole’s number or a list of them, not a count of pegs. */
                    ngettext ("The peg in hole %s is left over.",
                              "The pegs in holes %s are left over.", pw_holes_count (leftovers)),
                    holes);
  else if (leftovers != 0 && names_holes)
    /* Translators: %s is a hole, or a list such as “c1, e1”. */
    pw_phrases_add (&sentences, _ ("Left over: %s."), holes);
  else if (leftovers != 0)
    pw_phrases_add (&sentences, "%s",
                    ngettext ("The marked peg is the one left over.",
                              "The marked pegs are those left over.", pw_holes_count (leftovers)));

  return (PwComment){ g_strdup_printf (mistake->ending.proven ? _ ("The best ending after jump %d")
                                                              : _ ("One ending after jump %d"),
                                       mistake->turning_point.last_winnable + 1),
                      pw_phrases_finish (&sentences) };
}

const char *
pw_review_wording_failure (const PwDiagnosis *diagnosis)
{
  if (diagnosis->survey.pattern != 0 && diagnosis->survey.has_no_win)
    return _ ("The pattern cannot be made from this start.");
  if (diagnosis->turning_point.last_winnable < 0)
    return _ ("No solution to this puzzle was found in time.");
  return NULL;
}

static char *
word_sound_run (PwReview *review)
{
  const PwDiagnosis *diagnosis = pw_review_get_diagnosis (review);
  const PwGameState *state = pw_game_get_state (pw_review_get_game (review));
  PwScore end = pw_puzzle_score (&state->puzzle, &state->run);

  if (pw_review_is_analysing (review))
    return g_strdup (_ ("Analysing the game…"));
  if (diagnosis == NULL)
    return pw_wording_score (&state->puzzle, &end);
  if (pw_review_wording_failure (diagnosis) != NULL)
    return g_strdup (pw_review_wording_failure (diagnosis));
  if (end.over && diagnosis->survey.par > 0 && end.moves > diagnosis->survey.par)
    return g_strdup_printf (ngettext ("No jump lost the game, but par is %d move.",
                                      "No jump lost the game, but par is %d moves.",
                                      diagnosis->survey.par),
                            diagnosis->survey.par);
  return g_strdup (_ ("No jump went wrong."));
}

PwComment
pw_review_wording_comment (PwReview *review, gboolean names_holes)
{
  const PwDiagnosis *mistake = pw_review_get_mistake (review);

  if (mistake == NULL)
    return (PwComment){ NULL, word_sound_run (review) };
  if (pw_review_get_retry (review) != NULL)
    return word_retry (review, names_holes);
  if (pw_review_shows_ending (review))
    return word_ending (mistake, names_holes);
  if (pw_review_get_reason (review) != NULL)
    return word_reason (review, names_holes);
  return (PwComment){
    word_loss (mistake),
    word_place (mistake, pw_game_get_state (pw_review_get_game (review)), names_holes),
  };
}

char *
pw_review_wording_status (PwReview *review)
{
  const PwGameState *own = pw_game_get_state (pw_review_get_game (review));
  const PwGameState *shown = pw_game_get_state (pw_review_get_shown_game (review));
  int n_before = shown != own ? own->n_played : 0;

  if (pw_review_get_retry (review) != NULL)
    return g_strdup_printf (_ ("Instead of jump %d"), n_before + 1);
  return g_strdup_printf (_ ("Jump %d of %d"), n_before + shown->n_played,
                          n_before + shown->run.n_jumps);
}

PwMarks
pw_review_wording_marks (PwReview *review)
{
  const PwDiagnosis *mistake = pw_review_get_mistake (review);
  const PwGameState *own = pw_game_get_state (pw_review_get_game (review));
  const PwGameState *shown = pw_game_get_state (pw_review_get_shown_game (review));
  PwRetry *retry = pw_review_get_retry (review);
  PwMarks marks = { 0 };

  if (mistake == NULL)
    return marks;

  if (pw_review_get_reason (review) != NULL)
    pw_reason_wording_mark (pw_review_get_reason (review), &marks);
  if (pw_review_shows_ending (review))
    marks.blamed = pw_diagnosis_trace_leftovers (mistake, shown->n_played);
  if (retry != NULL && pw_retry_is_open (retry))
    {
      marks.hint = pw_arrow_of (pw_retry_get_better (retry));
      marks.movable = pw_game_get_movable (pw_retry_get_game (retry));
    }
  if (mistake->turning_point.exact && own->n_played == mistake->turning_point.last_winnable
      && (shown == own || shown->n_played == 0))
    marks.fatal = pw_arrow_of (&own->run.jumps[own->n_played]);
  return marks;
}
