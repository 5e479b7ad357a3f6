/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-play-wording.h"

#include "core/solver/pw-analysis.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static const char *
describe_verdict (const PwAdvice *advice, const PwSurvey *survey)
{
  if (advice == NULL)
    return _ ("thinking…");
  if (advice->verdict == PW_VERDICT_UNKNOWN)
    return _ ("outcome unknown");
  if (survey->has_no_win)
    return advice->verdict == PW_VERDICT_LOST ? _ ("best finish lost") : _ ("best finish in reach");
  if (advice->verdict == PW_VERDICT_LOST)
    return _ ("no longer winnable");
  return advice->target_verdict == PW_VERDICT_LOST ? _ ("winnable, but not on target")
                                                   : _ ("still winnable");
}

static void
add_classic_goal (PwPhrases *phrases, PwGame *game, const PwSurvey *survey)
{
  const PwBoard *board = pw_game_get_board (game);
  PwHole target = pw_game_get_target (game);

  if (target != PW_NO_HOLE && target == pw_board_centre (board))
    pw_phrases_add (phrases, "%s", _ ("finish in the centre"));
  else if (target != PW_NO_HOLE)
    /* Translators: %s is a hole, such as “c3”. */
    pw_phrases_add (phrases, _ ("finish in %s"), board->hole_name[target]);
  else if (survey->proven && survey->left == 1)
    pw_phrases_add (phrases, "%s", _ ("leave one peg"));
  else if (survey->proven)
    pw_phrases_add (phrases,
                    ngettext ("%d is the best possible", "%d is the best possible", survey->left),
                    survey->left);
  else
    pw_phrases_add (phrases, "%s", _ ("leave as few as you can"));
}

static void
add_time_to_next_board (PwPhrases *phrases, PwToday *today)
{
  int minutes = pw_today_get_minutes_left (today);

  if (minutes < 60)
    pw_phrases_add (phrases, _ ("next board in %d min"), minutes);
  else
    pw_phrases_add (phrases, _ ("next board in %d h %d min"), minutes / 60, minutes % 60);
}

char *
pw_play_wording_status (PwPlay *play)
{
  PwProfile *profile = pw_play_get_profile (play);
  PwGame *game = pw_play_get_game (play);
  PwCoach *coach = pw_play_get_coach (play);
  PwToday *today = pw_profile_get_today (profile);
  const PwGameState *state = pw_game_get_state (game);
  const PwSurvey *survey = pw_coach_get_survey (coach);
  PwScore score = pw_game_get_score (game);
  gboolean is_hop = pw_position_is_hop (&state->run.start);
  gboolean is_daily = state->puzzle.daily > 0 && pw_play_get_ghost (play) == NULL;
  gboolean is_todays = is_daily && state->puzzle.daily == pw_today_get_day (today);
  int streak = pw_profile_count_streak (profile);
  PwPhrases phrases = pw_phrases_new (" · ");

  /* Once today's board is done, the card has the score and this line looks ahead. */
  if (!(is_todays && score.over))
    {
      if (!is_hop)
        pw_phrases_add (&phrases, ngettext ("%d peg", "%d pegs", score.left), score.left);
      if (is_hop || (survey->par > 0 && score.moves > 0 && !state->practice))
        pw_phrases_add (&phrases, ngettext ("%d move", "%d moves", score.moves), score.moves);
      if (is_hop && survey->par > 0)
        /* Translators: the fewest moves that solve the puzzle. */
        pw_phrases_add (&phrases, _ ("par %d"), survey->par);
    }

  if (state->practice && !score.over)
    pw_phrases_add (&phrases, "%s", describe_verdict (pw_coach_get_advice (coach), survey));
  else if (!is_hop)
    add_classic_goal (&phrases, game, survey);
  else if (is_daily && streak > 0)
    pw_phrases_add (&phrases, ngettext ("%d-day streak", "%d-day streak", streak), streak);

  if (is_todays && pw_streak_has_day (pw_profile_get_streak (profile), state->puzzle.daily)
      && (score.over || score.moves == 0))
    add_time_to_next_board (&phrases, today);
  return pw_phrases_finish (&phrases);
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
  else if (is_at_start && survey->proof == PW_PROOF_CLASS)
    news = _ ("The three-colouring of the holes rules out a single peg.");
  else if (is_at_start && survey->proof == PW_PROOF_RESOURCE)
    news = _ ("The resource count rules out a single peg.");

  if (news != NULL)
    pw_phrases_add (sentences, "%s", news);
}

static char *
describe_hint (const PwAdvice *advice, const PwSurvey *survey, gboolean is_at_start)
{
  const PwRun *line = &advice->line;
  const char *from = line->start.board->hole_name[line->jumps[0].from];
  const char *to = line->start.board->hole_name[line->jumps[0].to];
  PwPhrases sentences = pw_phrases_new (" ");

  add_bad_news (&sentences, advice, survey, is_at_start);
  if (advice->aim == PW_AIM_TARGET)
    pw_phrases_add (&sentences, _ ("Jump from %s to %s for a perfect finish."), from, to);
  else if (advice->left == 0)
    pw_phrases_add (&sentences,
                    ngettext ("Jump from %s to %s to clear the board in %d move.",
                              "Jump from %s to %s to clear the board in %d moves.", line->n_jumps),
                    from, to, line->n_jumps);
  else if (advice->left == pw_rules_winning_count (line->start.board))
    pw_phrases_add (&sentences, _ ("Jump from %s to %s for a win."), from, to);
  else if (advice->is_fewest || advice->aim == PW_AIM_GOAL)
    pw_phrases_add (&sentences,
                    ngettext ("Jump from %s to %s to leave %d peg, the fewest possible.",
                              "Jump from %s to %s to leave %d pegs, the fewest possible.",
                              advice->left),
                    from, to, advice->left);
  else
    pw_phrases_add (&sentences,
                    ngettext ("Jump from %s to %s to leave %d peg.",
                              "Jump from %s to %s to leave %d pegs.", advice->left),
                    from, to, advice->left);
  return pw_phrases_finish (&sentences);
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

static gboolean
is_overdue (PwProfile *profile, const PwGameState *state)
{
  int day = state->puzzle.daily;

  return day > 0 && pw_game_state_is_begun (state)
         && day < pw_today_get_day (pw_profile_get_today (profile))
         && pw_streak_is_begun (pw_profile_get_streak (profile), day);
}

char *
pw_play_wording_prompt (PwPlay *play)
{
  PwGame *game = pw_play_get_game (play);
  PwCoach *coach = pw_play_get_coach (play);

  if (pw_coach_get_hint (coach) != NULL)
    return describe_hint (pw_coach_get_advice (coach), pw_coach_get_survey (coach),
                          pw_game_get_state (game)->n_played == 0);
  if (pw_coach_wants_hint (coach))
    return g_strdup (_ ("Looking for a hint…"));
  if (pw_game_get_selection (game) != PW_NO_HOLE)
    return g_strdup (describe_landings (coach));
  if (is_overdue (pw_play_get_profile (play), pw_game_get_state (game)))
    return g_strdup (_ ("Finish this game, and its day still joins your streak"));
  if (pw_position_is_hop (pw_game_get_position (game)))
    return g_strdup (_ ("Jump pegs and line up three of a colour to pop them"));
  return g_strdup (_ ("Tap or drag a peg, or use arrows and Space"));
}

const char *
pw_play_wording_rewind (PwCoach *coach)
{
  if (pw_coach_get_survey (coach)->has_no_win
      || pw_coach_get_advice (coach)->verdict != PW_VERDICT_LOST)
    return _ ("Rewind to Regain the Best Finish");
  return _ ("Rewind to the Last Winnable Position");
}

const char *
pw_play_wording_crown_notice (PwPlay *play)
{
  const PwGameState *state = pw_game_get_state (pw_play_get_game (play));

  if (state->practice)
    return _ ("Practice: unlimited undo, but no crown");
  if (pw_play_is_assisted (play))
    return _ ("Assisted game: no crown");
  return _ ("A hint or Practice forgoes the crown");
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

  PW_FOREACH_HOLE (hole, position->pegs)
    counts[pw_analysis_colour (position->board, hole)]++;
  return g_strdup_printf (_ ("Pegs by colour: A %d · B %d · C %d"), counts[0], counts[1],
                          counts[2]);
}
