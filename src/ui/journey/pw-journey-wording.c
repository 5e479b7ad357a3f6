/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/journey/pw-journey-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

const char *
pw_journey_wording_text (const char *text)
{
  return g_dpgettext2 (NULL, "level", text);
}

char *
pw_journey_wording_level (const PwLevel *level)
{
  return level->title != NULL ? g_strdup (pw_journey_wording_text (level->title))
                              : g_strdup_printf (_ ("Level %d"), pw_level_get_number (level));
}

char *
pw_journey_wording_progress (const PwJourneyProgress *progress)
{
  return pw_wording_progress (progress->n_passed, progress->n_all, progress->n_crowned);
}

static gboolean
is_central_game_alone (const PwLevel *level)
{
  return g_str_equal (level->id, "cross-alone");
}

const char *
pw_journey_wording_headline (PwProfile *profile, const PwOutcome *outcome)
{
  const PwLevel *level = outcome->result.puzzle.level;

  if (outcome->missed != PW_DEMAND_NONE)
    return outcome->missed == PW_DEMAND_PAR ? _ ("Solved, but Over Par") : _ ("Solved, with Help");
  if (!outcome->is_success)
    return NULL;
  if (is_central_game_alone (level))
    return _ ("You Won the Whole Game!");
  if (outcome->lead != PW_LEAD_NEXT_LEVEL)
    return _ ("Journey Complete!");
  if (pw_journey_count_progress (profile, level->chapter).first_due == NULL)
    return _ ("Chapter Complete!");
  return _ ("Level Passed!");
}

char *
pw_journey_wording_ending (PwProfile *profile, const PwOutcome *outcome)
{
  const PwLevel *level = outcome->result.puzzle.level;
  const PwLevel *next = pw_journey_find_next_after (profile, level);

  if (outcome->missed == PW_DEMAND_PAR)
    return g_strdup (_ ("Only par passes this level. Let one peg make more jumps in a row."));
  if (outcome->missed == PW_DEMAND_UNASSISTED)
    return g_strdup (_ ("Now you know the way. Win once more, without help, to pass."));
  if (!outcome->is_success)
    return pw_level_is_opening (level) ? g_strdup (_ ("No harm done: undo, and try another jump."))
                                       : NULL;
  if (is_central_game_alone (level))
    return g_strdup (_ ("From 32 pegs to one in the centre, all by yourself."));
  if (next != NULL && next->chapter != level->chapter)
    /* Translators: %s is the title of a chapter. */
    return g_strdup_printf (_ ("Next chapter: %s"), pw_journey_wording_text (next->chapter->title));
  if (outcome->is_crowned && pw_journey_count_progress (profile, NULL).n_crowned == 1)
    return g_strdup (_ ("Your first crown, for par without help."));
  return NULL;
}
