/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-play-wording.h"

#include "core/packs/pw-challenges.h"
#include "core/solver/pw-analysis.h"
#include "model/pw-archive.h"
#include "ui/archive/pw-daily-wording.h"
#include "ui/archive/pw-date-wording.h"
#include "ui/endless/pw-endless-wording.h"
#include "ui/play/pw-hint-wording.h"

#include <glib/gi18n.h>

static const char *
describe_verdict (const PwAdvice *advice, const PwSurvey *survey)
{
  if (advice == NULL)
    return _ ("thinking…");
  if (advice->verdict == PW_VERDICT_UNKNOWN)
    return _ ("outcome unknown");
  if (advice->par_verdict == PW_VERDICT_LOST)
    return _ ("par out of reach");
  if (survey->pattern != 0)
    return advice->verdict == PW_VERDICT_LOST ? _ ("pattern out of reach") : _ ("pattern in reach");
  if (survey->has_no_win)
    return advice->verdict == PW_VERDICT_LOST ? _ ("best finish lost") : _ ("best finish in reach");
  if (advice->verdict == PW_VERDICT_LOST)
    return _ ("no longer winnable");
  return advice->target_verdict == PW_VERDICT_LOST ? _ ("winnable, but not on target")
                                                   : _ ("still winnable");
}

static void
add_classic_goal (PwPhrases *phrases, PwGame *game, const PwSurvey *survey, gboolean names_holes)
{
  const PwBoard *board = pw_game_get_board (game);
  PwHole target = pw_game_get_target (game);

  if (survey->pattern != 0 && survey->has_no_win)
    pw_phrases_add (phrases, "%s", _ ("the pattern cannot be made"));
  else if (survey->pattern != 0)
    pw_phrases_add (phrases,
                    ngettext ("make the pattern of %d", "make the pattern of %d", survey->left),
                    survey->left);
  else if (target != PW_NO_HOLE && target == pw_board_centre (board))
    pw_phrases_add (phrases, "%s", _ ("finish in the centre"));
  else if (target != PW_NO_HOLE && !names_holes)
    pw_phrases_add (phrases, "%s", _ ("finish on the star"));
  else if (target != PW_NO_HOLE && pw_wording_numbers_holes ())
    /* Translators: %s is a hole’s number, which must not be taken for a count of moves. */
    pw_phrases_add (phrases, _ ("finish in hole %s"), pw_wording_hole (board, target));
  else if (target != PW_NO_HOLE)
    /* Translators: %s is a hole, such as “c3”. */
    pw_phrases_add (phrases, _ ("finish in %s"), pw_wording_hole (board, target));
  else if (survey->proven && survey->left == 1)
    pw_phrases_add (phrases, "%s", _ ("leave one peg"));
  else if (survey->proven)
    pw_phrases_add (phrases,
                    ngettext ("%d is the best possible", "%d is the best possible", survey->left),
                    survey->left);
  else
    pw_phrases_add (phrases, "%s", _ ("leave as few as you can"));
}

/* The day whose date the page gives, or 0. */
static int
get_day (PwPlay *play)
{
  return pw_play_get_place (play) == PW_PLACE_DAILY ? pw_play_get_saved (play)->game.puzzle.daily
                                                    : 0;
}

char *
pw_play_wording_title (PwPlay *play)
{
  if (get_day (play) > 0)
    return pw_date_wording_day (
        get_day (play), pw_today_get_day (pw_profile_get_today (pw_play_get_profile (play))));
  if (*pw_play_get_title (play) != '\0')
    return g_strdup (pw_play_get_title (play));
  return pw_wording_puzzle (&pw_play_get_saved (play)->game.puzzle);
}

static char *
word_challenge (const PwPuzzle *puzzle)
{
  const PwLevel *challenge = pw_challenge_find (puzzle);
  g_autofree char *par = challenge != NULL ? pw_wording_challenge_par (challenge) : NULL;

  return g_strjoin (" · ", _ ("Challenge"), par, NULL);
}

char *
pw_play_wording_subtitle (PwPlay *play)
{
  static const char *const hardnesses[] = {
    [PW_HARDNESS_GENTLE] = NC_ ("daily", "gentle"), [PW_HARDNESS_EASY] = NC_ ("daily", "easy"),
    [PW_HARDNESS_MEDIUM] = NC_ ("daily", "medium"), [PW_HARDNESS_TRICKY] = NC_ ("daily", "tricky"),
    [PW_HARDNESS_HARD] = NC_ ("daily", "hard"),
  };
  int day = get_day (play);

  if (day > 0)
    /* Translators: the number of a daily board, and its shape or how hard it is. */
    return g_strdup_printf (
        _ ("Daily %d · %s"), day,
        g_dpgettext2 (NULL, "daily", hardnesses[pw_archive_get_hardness (day)]));
  if (pw_play_get_ghost (play) != NULL)
    return g_strdup (_ ("Race"));
  if (pw_play_get_saved (play)->game.puzzle.is_endless)
    return pw_endless_wording_subtitle (play);
  return pw_play_get_saved (play)->game.puzzle.is_challenge
             ? word_challenge (&pw_play_get_saved (play)->game.puzzle)
             : NULL;
}

char *
pw_play_wording_status (PwPlay *play, gboolean names_holes)
{
  PwProfile *profile = pw_play_get_profile (play);
  PwGame *game = pw_play_get_game (play);
  PwCoach *coach = pw_play_get_coach (play);
  const PwGameState *state = pw_game_get_state (game);
  const PwSurvey *survey = pw_coach_get_survey (coach);
  PwScore score = pw_game_get_score (game);
  gboolean is_hop = pw_position_is_hop (&state->run.start);
  gboolean has_par = survey->par > 0 && !pw_level_is_plain (state->puzzle.level);
  int streak = pw_profile_count_streak (profile);
  PwPhrases phrases = pw_phrases_new (" · ");

  if (!is_hop)
    pw_phrases_add (&phrases, ngettext ("%d peg", "%d pegs", score.left), score.left);
  if (is_hop || ((has_par || survey->best_known > 0) && score.moves > 0 && !state->practice))
    pw_phrases_add (&phrases, ngettext ("%d move", "%d moves", score.moves), score.moves);
  if (is_hop && survey->par > 0)
    /* Translators: the fewest moves that solve the puzzle. */
    pw_phrases_add (&phrases, _ ("par %d"), survey->par);

  if (state->practice && !score.over)
    pw_phrases_add (&phrases, "%s", describe_verdict (pw_coach_get_advice (coach), survey));
  else if (!is_hop)
    add_classic_goal (&phrases, game, survey, names_holes);
  else if (get_day (play) > 0 && streak > 0)
    pw_phrases_add (&phrases, ngettext ("%d-day streak", "%d-day streak", streak), streak);

  if (!state->practice && has_par && pw_play_is_assisted (play))
    pw_phrases_add (&phrases, "%s", _ ("assisted"));
  return pw_phrases_finish (&phrases);
}

void
pw_play_wording_add_best (PwPhrases *phrases, const PwResult *best)
{
  g_autofree char *score = pw_wording_score (&best->puzzle, &best->score);

  if (best->puzzle.daily > 0 && best->try_number > 0)
    pw_phrases_add (phrases,
                    /* Translators: %s is a score, such as “3 pegs left, 24 moves”. */
                    best->assisted ? _ ("your best, assisted, on try %d: %s")
                                   : _ ("your best, on try %d: %s"),
                    best->try_number, score);
  else
    /* Translators: %s is a score, such as “3 pegs left, 24 moves”. */
    pw_phrases_add (phrases, best->assisted ? _ ("your best, assisted: %s") : _ ("your best: %s"),
                    score);
}

char *
pw_play_wording_day (PwPlay *play)
{
  PwToday *today = pw_profile_get_today (pw_play_get_profile (play));
  const PwResult *best = pw_play_get_days_best (play);
  PwPhrases lines;

  if (get_day (play) == 0)
    return NULL;

  lines = pw_phrases_new ("\n");
  if (best != NULL)
    pw_play_wording_add_best (&lines, best);
  if (get_day (play) == pw_today_get_day (today) && !pw_play_offers_yesterday (play))
    pw_daily_wording_add_next_board (&lines, today);
  return pw_phrases_finish (&lines);
}

static const char *
describe_landings (PwCoach *coach)
{
  const PwAdvice *advice = pw_coach_get_advice (coach);

  if (pw_coach_get_off_target_landings (coach) != 0)
    return _ ("An orange tick still wins, but misses the target");
  if (pw_coach_get_losing_landings (coach) == 0 || advice == NULL
      || advice->verdict == PW_VERDICT_LOST)
    return _ ("Tap a green hole to jump, or the peg again to put it down");
  if (pw_coach_get_survey (coach)->has_no_win)
    return _ ("A tick keeps the best finish in reach, a cross loses it");
  return _ ("A tick keeps the game winnable, a cross loses it");
}

static char *
word_streak_at_stake (PwPlay *play)
{
  PwProfile *profile = pw_play_get_profile (play);

  return pw_play_offers_yesterday (play)
             ? pw_daily_wording_mending (profile)
             : pw_daily_wording_overdue (profile, pw_play_get_saved (play)->game.puzzle.daily);
}

char *
pw_play_wording_prompt (PwPlay *play, gboolean names_holes)
{
  PwGame *game = pw_play_get_game (play);
  PwCoach *coach = pw_play_get_coach (play);
  char *hint = pw_hint_wording_prompt (play, names_holes);
  char *at_stake;

  if (hint != NULL)
    return hint;
  if (pw_game_get_selection (game) != PW_NO_HOLE)
    return g_strdup (describe_landings (coach));

  at_stake = word_streak_at_stake (play);
  if (at_stake != NULL)
    return at_stake;
  if (pw_position_is_hop (pw_game_get_position (game)) && pw_game_get_state (game)->n_played == 0
      && pw_coach_get_survey (coach)->par > 0)
    return g_strdup (
        _ ("Line up three of a colour to pop them. Par is the fewest moves that clear the board."));
  if (pw_position_is_hop (pw_game_get_position (game)))
    return g_strdup (_ ("Jump pegs and line up three of a colour to pop them"));
  if (pw_goal_get_target (pw_game_get_state (game)->puzzle.goal) != PW_NO_HOLE
      && pw_game_get_target (game) == PW_NO_HOLE)
    return g_strdup (_ ("The target cannot be reached from this start, so it is left out"));
  if (pw_game_get_pattern (game) != 0)
    return g_strdup (_ ("Finish with pegs on the gold tiles, and nowhere else"));
  return g_strdup (_ ("Tap or drag a peg, or use arrows and Space"));
}

const char *
pw_play_wording_rewind (PwCoach *coach)
{
  const PwSurvey *survey = pw_coach_get_survey (coach);

  if (survey->needs_par)
    return _ ("Rewind to Where Par Was in Reach");
  if (!survey->needs_target
      && (survey->has_no_win || pw_coach_get_advice (coach)->verdict != PW_VERDICT_LOST))
    return _ ("Rewind to Regain the Best Finish");
  return _ ("Rewind to the Last Winnable Position");
}

const char *
pw_play_wording_refusal (const PwPosition *position, PwHole hole)
{
  if ((position->board->neighbours[hole] & position->pegs) == 0)
    return _ ("That peg has no neighbour to jump over");
  return _ ("That peg has no empty hole to land in behind a neighbour");
}

char *
pw_play_wording_legend (const PwPosition *position, PwOverlay overlay)
{
  int counts[3] = { 0 };

  if (overlay == PW_OVERLAY_NONE)
    return NULL;
  if (overlay == PW_OVERLAY_RESOURCE)
    return pw_analysis_resource (position->board) != NULL
               ? g_strdup_printf (_ ("Resource count: %d"), pw_analysis_resource_total (position))
               : g_strdup (_ ("The resource count is shown on Think & Jump"));
  if (!pw_analysis_has_colours (position->board))
    return g_strdup (_ ("Three colours do not work with diagonal jumps"));

  PW_FOREACH_HOLE (hole, position->pegs)
    counts[pw_analysis_colour (position->board, hole)]++;
  return g_strdup_printf (_ ("Pegs by colour: A %d · B %d · C %d"), counts[0], counts[1],
                          counts[2]);
}
