/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/play/pw-result-wording.h"

#include "ui/archive/pw-daily-wording.h"
#include "ui/endless/pw-endless-wording.h"
#include "ui/journey/pw-journey-wording.h"
#include "ui/play/pw-play-wording.h"
#include "ui/play/pw-race-wording.h"
#include "ui/pw-awards.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

char *
pw_result_wording_headline (PwPlay *play, const PwOutcome *outcome)
{
  const char *of_level = pw_play_get_level (play) != NULL
                             ? pw_journey_wording_headline (pw_play_get_profile (play), outcome)
                             : NULL;
  int left = outcome->result.score.left;
  int distance = outcome->result.score.distance;

  if (of_level != NULL)
    return g_strdup (of_level);
  if (pw_goal_is_pattern (outcome->result.puzzle.goal))
    return distance == 0 ? g_strdup (_ ("Pattern Made!"))
                         : g_strdup_printf (ngettext ("%d Hole Off the Pattern",
                                                      "%d Holes Off the Pattern", distance),
                                            distance);
  if (outcome->is_off_target && !outcome->is_success)
    return g_strdup (_ ("One Peg, but Off the Target"));
  if (outcome->is_crowned && left == 0)
    return g_strdup (_ ("Cleared in Par!"));

  switch (outcome->ending)
    {
    case PW_ENDING_PERFECT:
      return g_strdup (_ ("Perfect Finish!"));
    case PW_ENDING_WIN:
      return g_strdup (left == 0 ? _ ("Cleared!") : _ ("You Win!"));
    case PW_ENDING_BEST_POSSIBLE:
      return g_strdup_printf (
          ngettext ("%d Peg: the Best Possible!", "%d Pegs: the Best Possible!", left), left);
    default:
      return g_strdup_printf (ngettext ("%d Peg Left", "%d Pegs Left", left), left);
    }
}

char *
pw_result_wording_rank (const PwOutcome *outcome)
{
  /* Translators: ranks for leaving 1, 2, 3, 4, 5 or 6, and more pegs. In Turkish the first four are
   * those of the Solo Test toy. */
  static const char *const ranks[] = { NC_ ("rank", "Sage"),        NC_ ("rank", "Sharp Mind"),
                                       NC_ ("rank", "Tactician"),   NC_ ("rank", "Achiever"),
                                       NC_ ("rank", "Rising Star"), NC_ ("rank", "Explorer") };
  int index = outcome->rank > 6 ? 5 : MIN (outcome->rank, 5) - 1;

  return index >= 0 ? g_strdup_printf (_ ("Rank: %s"), g_dpgettext2 (NULL, "rank", ranks[index]))
                    : NULL;
}

/* The Daily page names the try that made its best, even after another that is as good. */
static gboolean
is_best_another (PwPlay *play, const PwOutcome *outcome)
{
  const PwResult *best = outcome->best;

  return best != NULL
         && (pw_puzzle_rank (&best->puzzle, &best->score, &outcome->result.score) != 0
             || (pw_play_get_place (play) == PW_PLACE_DAILY
                 && best->try_number != outcome->result.try_number));
}

char *
pw_result_wording_detail (PwPlay *play, const PwOutcome *outcome)
{
  const PwSurvey *survey = pw_coach_get_survey (pw_play_get_coach (play));
  const PwScore *score = &outcome->result.score;
  const PwLevel *level = pw_play_get_level (play);
  PwPhrases phrases;

  if (pw_level_is_plain (level))
    return NULL;

  phrases = pw_phrases_new (" · ");
  pw_phrases_add (&phrases, ngettext ("%d move", "%d moves", score->moves), score->moves);
  if (outcome->is_off_target)
    pw_phrases_add (&phrases, "%s", _ ("target missed"));
  else if (survey->par > 0 && outcome->ending != PW_ENDING_PEGS_LEFT)
    pw_phrases_add (&phrases,
                    pw_position_is_hop (&outcome->result.run.start) || level != NULL
                            || pw_play_get_saved (play)->game.puzzle.is_challenge
                        ? _ ("par %d")
                        : _ ("fewest possible: %d"),
                    survey->par);
  else if (survey->best_known > 0 && outcome->ending != PW_ENDING_PEGS_LEFT)
    pw_phrases_add (&phrases, _ ("best known %d"), survey->best_known);
  if (outcome->result.puzzle.daily > 0 && outcome->result.try_number > 0)
    /* Translators: which of the player’s tries at the puzzle this was. */
    pw_phrases_add (&phrases, _ ("try %d"), outcome->result.try_number);
  if (outcome->result.assisted)
    pw_phrases_add (&phrases, "%s", _ ("assisted"));

  if (outcome->is_new_best)
    pw_phrases_add (&phrases, "%s", _ ("new personal best"));
  else if (is_best_another (play, outcome))
    {
      if (outcome->result.puzzle.daily > 0)
        phrases.separator = "\n";
      pw_play_wording_add_best (&phrases, outcome->best);
    }
  return pw_phrases_finish (&phrases);
}

char *
pw_result_wording_verdict (PwPlay *play)
{
  return pw_play_get_ghost (play) != NULL ? g_strdup (pw_race_wording_verdict (play)) : NULL;
}

char *
pw_result_wording_note (PwPlay *play, const PwOutcome *outcome)
{
  if (pw_play_get_level (play) != NULL)
    return pw_journey_wording_ending (pw_play_get_profile (play), outcome);
  if (outcome->result.puzzle.is_endless)
    return pw_endless_wording_ending (play);
  return pw_play_get_ghost (play) != NULL ? pw_race_wording_scores (play) : NULL;
}

char *
pw_result_wording_streak (PwPlay *play)
{
  PwProfile *profile = pw_play_get_profile (play);
  int day = pw_play_get_saved (play)->game.puzzle.daily;
  gboolean is_todays = day == pw_today_get_day (pw_profile_get_today (profile));
  int streak = pw_profile_count_streak (profile);
  PwPhrases phrases;

  if (day == 0 || pw_play_get_ghost (play) != NULL)
    return NULL;
  if (pw_play_offers_yesterday (play))
    return pw_daily_wording_mending (profile);

  phrases = pw_phrases_new (" · ");
  if (streak > 0 && is_todays && pw_streak_is_milestone (streak))
    pw_phrases_add (&phrases,
                    ngettext ("Milestone: a %d-day streak!", "Milestone: a %d-day streak!", streak),
                    streak);
  else if (streak > 0)
    {
      pw_phrases_add (&phrases, ngettext ("%d-day streak", "%d-day streak", streak), streak);
      /* Translators: %d is the length of streak that is celebrated next. */
      pw_phrases_add (&phrases, _ ("milestone at %d"), pw_streak_get_next_milestone (streak));
    }
  if (is_todays)
    pw_daily_wording_add_next_board (&phrases, pw_profile_get_today (profile));
  return pw_phrases_finish (&phrases);
}

int
pw_result_wording_stars (const PwOutcome *outcome)
{
  /* A level is passed or not, and stars for a near miss would blur that. */
  return pw_position_is_hop (&outcome->result.run.start) && outcome->result.puzzle.level == NULL
             ? pw_rules_stars (outcome->result.score.left)
             : PW_NO_STARS;
}

char *
pw_result_wording_all (PwPlay *play)
{
  PwOutcome outcome = pw_outcome_of (play);
  char *parts[] = {
    pw_result_wording_headline (play, &outcome),
    pw_awards_describe (pw_result_wording_stars (&outcome), outcome.is_crowned),
    pw_result_wording_rank (&outcome),
    pw_result_wording_detail (play, &outcome),
    pw_result_wording_verdict (play),
    pw_result_wording_note (play, &outcome),
    pw_result_wording_streak (play),
  };
  PwPhrases phrases = pw_phrases_new (" · ");

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      if (parts[i] != NULL && *parts[i] != '\0')
        pw_phrases_add (&phrases, "%s", parts[i]);
      g_free (parts[i]);
    }
  return pw_phrases_finish (&phrases);
}
