/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-hint-wording.h"

#include "core/solver/pw-analysis.h"
#include "ui/play/pw-plan-wording.h"
#include "ui/play/pw-reason-wording.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static void
mark_step (PwCoach *coach, const PwPlanStep *step, PwMarks *marks)
{
  const PwRun *line = &pw_coach_get_advice (coach)->line;

  pw_plan_wording_mark (step, &line->start, marks);
  if (pw_coach_get_hint (coach) != NULL)
    {
      marks->hint = pw_arrow_of (pw_coach_get_hint (coach));
      marks->dimmed &= ~(pw_holes_of (line->jumps[0].from) | pw_holes_of (line->jumps[0].over));
    }
  else if (step->kind == PW_PACKAGE_NONE)
    marks->ringed = pw_holes_of (line->jumps[0].from);
}

void
pw_hint_wording_mark (PwPlay *play, PwMarks *marks)
{
  PwCoach *coach = pw_play_get_coach (play);
  PwGame *game = pw_play_get_game (play);
  const PwAdvice *advice = pw_coach_get_advice (coach);

  marks->winning = pw_coach_get_winning_landings (coach);
  marks->off_target = pw_coach_get_off_target_landings (coach);
  marks->losing = pw_coach_get_losing_landings (coach);
  marks->is_lost =
      pw_game_get_state (game)->practice && advice != NULL && advice->verdict == PW_VERDICT_LOST;

  /* An ending has no words for the marks. */
  if (pw_coach_get_loss (coach) != NULL && !pw_game_is_over (game))
    pw_reason_wording_mark (pw_coach_get_loss (coach), marks);
  if (pw_coach_get_step (coach) != NULL)
    mark_step (coach, pw_coach_get_step (coach), marks);
}

static void
add_bad_news (PwPhrases *sentences,
              const PwAdvice *advice,
              const PwSurvey *survey,
              gboolean is_at_start)
{
  const char *news = NULL;

  if (advice->verdict == PW_VERDICT_UNKNOWN)
    news = _ ("Whether this game can be won is unknown.");
  else if (advice->verdict == PW_VERDICT_LOST && survey->pattern != 0)
    news = survey->has_no_win ? _ ("The pattern cannot be made from this start.")
                              : _ ("The pattern is out of reach.");
  else if (advice->verdict == PW_VERDICT_LOST && survey->has_no_win)
    news = _ ("The best finish is out of reach.");
  else if (advice->verdict == PW_VERDICT_LOST)
    news = advice->proof == PW_PROOF_RESOURCE
               ? _ ("This game is lost: the resource count is too low for any finish.")
               : _ ("This game is lost.");
  else if (advice->target_verdict == PW_VERDICT_UNKNOWN && survey->target != PW_NO_HOLE)
    news = _ ("Whether the target can be reached is unknown.");
  else if (advice->target_verdict == PW_VERDICT_LOST)
    news = advice->proof == PW_PROOF_RESOURCE ? _ ("The resource count is too low for the target.")
                                              : _ ("The target is out of reach.");
  else if (is_at_start && survey->proof == PW_PROOF_CLASS
           && pw_analysis_colours_forbid_win (&advice->line.start))
    news = _ ("The three-colouring of the holes rules out a single peg.");
  else if (is_at_start && survey->proof == PW_PROOF_RESOURCE)
    news = _ ("The resource count rules out a single peg.");

  if (news != NULL)
    pw_phrases_add (sentences, "%s", news);
}

/* Where the advised line leads, as a sentence of its own. */
static void
add_prospect (PwPhrases *sentences, const PwAdvice *advice, const PwSurvey *survey)
{
  PwHoles pattern = survey->pattern;
  const PwRun *line = &advice->line;
  int distance = pw_holes_count (pw_run_end (line).pegs ^ pattern);

  if (advice->verdict == PW_VERDICT_UNKNOWN)
    pw_phrases_add (sentences, "%s", _ ("It is the best line found, and unproven."));
  else if (survey->needs_par)
    pw_phrases_add (sentences, "%s", _ ("It leads to a finish in par."));
  else if (pattern != 0 && distance == 0)
    pw_phrases_add (sentences, "%s", _ ("It leads to the pattern."));
  else if (pattern != 0)
    pw_phrases_add (sentences,
                    ngettext ("It ends %d hole off the pattern.",
                              "It ends %d holes off the pattern.", distance),
                    distance);
  else if (advice->aim == PW_AIM_TARGET)
    pw_phrases_add (sentences, "%s", _ ("It leads to a perfect finish."));
  else if (advice->left == 0)
    pw_phrases_add (sentences,
                    ngettext ("The board can be cleared in %d move.",
                              "The board can be cleared in %d moves.", line->n_jumps),
                    line->n_jumps);
  else if (advice->left == pw_rules_winning_count (line->start.board))
    pw_phrases_add (sentences, "%s", _ ("It leads to a win."));
  else if (advice->is_fewest || advice->aim == PW_AIM_GOAL)
    pw_phrases_add (sentences,
                    ngettext ("It leads to %d peg, the fewest possible.",
                              "It leads to %d pegs, the fewest possible.", advice->left),
                    advice->left);
  else
    pw_phrases_add (sentences,
                    ngettext ("It leads to %d peg.", "It leads to %d pegs.", advice->left),
                    advice->left);
}

static void
add_level_news (PwPhrases *sentences, PwCoach *coach)
{
  const char *news = NULL;

  if (pw_coach_has_lost_par (coach))
    news = _ ("This can still be won, but no longer in par.");
  else if (pw_coach_get_loss (coach) != NULL)
    news = _ ("This level can no longer be won from here.");
  else if (pw_coach_get_advice (coach)->verdict == PW_VERDICT_UNKNOWN)
    news = _ ("Whether this game can be won is unknown.");
  else if (pw_coach_get_step (coach) == NULL)
    news = _ ("This can still be won, but no way to do it in par is known from here.");

  if (news != NULL)
    pw_phrases_add (sentences, "%s", news);
}

static void
add_reason (PwPhrases *sentences, PwCoach *coach, gboolean names_holes)
{
  PwPuzzle question = pw_coach_get_question (coach);
  g_autofree char *reason =
      pw_reason_wording_sentence (pw_coach_get_loss (coach), &question, names_holes);

  if (reason != NULL)
    pw_phrases_add (sentences, "%s", reason);
}

static void
add_jump (PwPhrases *sentences, PwCoach *coach, gboolean names_holes)
{
  const PwAdvice *advice = pw_coach_get_advice (coach);
  const PwBoard *board = advice->line.start.board;
  const PwJump *jump = pw_coach_get_hint (coach);

  if (names_holes)
    pw_phrases_add (sentences, _ ("Jump from %s to %s."), pw_wording_hole (board, jump->from),
                    pw_wording_hole (board, jump->to));
  else
    pw_phrases_add (sentences, "%s", _ ("Follow the arrow."));
  add_prospect (sentences, advice, pw_coach_get_survey (coach));
}

static void
add_peg (PwPhrases *sentences, const PwRun *line, gboolean names_holes)
{
  if (names_holes)
    /* Translators: %s is a hole, such as “c3”. */
    pw_phrases_add (sentences, _ ("Move the peg in %s."),
                    pw_wording_hole (line->start.board, line->jumps[0].from));
  else if (pw_position_is_hop (&line->start))
    /* Translators: not “ringed”, since Peg Hop’s red pegs wear a ring. */
    pw_phrases_add (sentences, "%s", _ ("Move the highlighted peg."));
  else
    pw_phrases_add (sentences, "%s", _ ("Move the ringed peg."));
  pw_phrases_add (sentences, "%s", _ ("Another hint shows the jump."));
}

static void
add_package (PwPhrases *sentences,
             const PwPlanStep *step,
             const PwPosition *position,
             gboolean names_holes)
{
  g_autofree char *task = pw_holes_has (position->pegs, step->helper)
                              ? pw_plan_wording_task (step, position->board, names_holes)
                              : pw_plan_wording_rest (step, position->board, names_holes);

  pw_phrases_add (sentences, "%s", task);
}

static char *
describe_answer (PwPlay *play, gboolean names_holes)
{
  PwCoach *coach = pw_play_get_coach (play);
  const PwAdvice *advice = pw_coach_get_advice (coach);
  const PwSurvey *survey = pw_coach_get_survey (coach);
  const PwPlanStep *step = pw_coach_get_step (coach);
  const PwReason *loss = pw_coach_get_loss (coach);
  PwPhrases sentences = pw_phrases_new (" ");

  if (survey->needs_target)
    add_level_news (&sentences, coach);
  else
    add_bad_news (&sentences, advice, survey,
                  pw_game_get_state (pw_play_get_game (play))->n_played == 0);
  if (loss != NULL)
    add_reason (&sentences, coach, names_holes);

  if (pw_coach_get_hint (coach) != NULL)
    add_jump (&sentences, coach, names_holes);
  else if (step != NULL && step->kind == PW_PACKAGE_NONE)
    add_peg (&sentences, &advice->line, names_holes);
  else if (step != NULL)
    add_package (&sentences, step, &advice->line.start, names_holes);
  else if (pw_coach_has_answered (coach) && !survey->needs_target && loss != NULL
           && loss->kind == PW_REASON_NONE)
    pw_phrases_add (&sentences, "%s", _ ("Another hint shows the best jump that is left."));

  if (pw_coach_is_thinking_on (coach))
    pw_phrases_add (&sentences,
                    ngettext ("Thinking for up to %d second more…",
                              "Thinking for up to %d seconds more…", PW_COACH_THINKING_SECONDS),
                    PW_COACH_THINKING_SECONDS);
  return pw_phrases_finish (&sentences);
}

char *
pw_hint_wording_prompt (PwPlay *play, gboolean names_holes)
{
  PwCoach *coach = pw_play_get_coach (play);
  const PwAdvice *advice = pw_coach_get_advice (coach);

  if (pw_coach_has_answered (coach) || pw_coach_get_loss (coach) != NULL
      || pw_coach_is_thinking_on (coach))
    return describe_answer (play, names_holes);
  if (!pw_coach_wants_hint (coach))
    return NULL;
  if (pw_coach_get_survey (coach)->needs_par && advice != NULL
      && advice->verdict == PW_VERDICT_WINNABLE)
    return g_strdup (_ ("This can still be won. Looking for a way in par…"));
  return g_strdup (_ ("Looking for a hint…"));
}
