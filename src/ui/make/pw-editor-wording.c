/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/make/pw-editor-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

const char *
pw_editor_wording_tool (PwTool tool, PwGoal goal)
{
  if (tool == PW_TOOL_HOLES)
    return _ ("Tap or drag to add or remove holes");
  if (tool == PW_TOOL_PEGS)
    return _ ("Tap or drag to add or remove pegs");
  if (tool == PW_TOOL_UNPLAY)
    return _ ("Pick a peg, then the hole it came from");
  if (goal.holes == 0)
    return _ ("Any last peg wins. Mark one hole for a target, more for a pattern");
  return pw_goal_is_pattern (goal) ? _ ("A pattern: the pegs must end in just these holes")
                                   : _ ("A target for the last peg. Mark more holes for a pattern");
}

char *
pw_editor_wording_verdict (const PwAppraisal *appraisal, const PwPuzzle *puzzle)
{
  static const char *const verdicts[] = {
    [PW_APPRAISAL_EMPTY] = N_ ("No pegs yet"),
    [PW_APPRAISAL_STANDING_LINE] = N_ ("Three of a colour already stand in a line"),
    [PW_APPRAISAL_GOAL_TOO_LARGE] = N_ ("It needs more pegs than its goal has"),
    [PW_APPRAISAL_NO_JUMP] = N_ ("No peg can jump yet"),
    [PW_APPRAISAL_PENDING] = N_ ("Looking for a solution…"),
    [PW_APPRAISAL_SOLVABLE] = N_ ("Solvable"),
    [PW_APPRAISAL_UNSOLVABLE] = N_ ("Proven unsolvable"),
    [PW_APPRAISAL_UNKNOWN] = N_ ("Unknown: no solution was found in time"),
  };
  PwPhrases phrases;

  if (appraisal->kind == PW_APPRAISAL_EMPTY && pw_position_is_hop (&puzzle->start))
    return g_strdup (_ ("Tap a hole to put a peg in, and again to take it out"));

  phrases = pw_phrases_new (" · ");
  pw_phrases_add (&phrases, "%s", _ (verdicts[appraisal->kind]));
  if (appraisal->par > 0)
    pw_phrases_add (&phrases, _ ("par %d"), appraisal->par);
  return pw_phrases_finish (&phrases);
}

char *
pw_editor_wording_finishes (const PwAppraisal *appraisal,
                            const PwBoard *board,
                            gboolean names_holes)
{
  int count = pw_holes_count (appraisal->finishes.reachable);
  gboolean is_complete = appraisal->finishes.undecided == 0;
  g_autofree char *holes = pw_wording_holes (board, appraisal->finishes.reachable);

  if (!appraisal->has_finishes || (count == 0 && !is_complete))
    return NULL;
  if (count == 0)
    return g_strdup (_ ("One peg cannot be left in any hole"));
  if (names_holes)
    return g_strdup_printf (
        /* Translators: %s is a list of holes, such as “d4, f2”. */
        is_complete ? _ ("The last peg can end in %s")
                    : _ ("The last peg can end in %s, and perhaps elsewhere"),
        holes);
  if (is_complete && appraisal->kind == PW_APPRAISAL_UNSOLVABLE)
    return g_strdup_printf (ngettext ("The last peg can end in %d hole, but not on the target",
                                      "The last peg can end in %d holes, but not on the target",
                                      count),
                            count);
  return g_strdup_printf (is_complete
                              ? ngettext ("The last peg can end in the starred hole",
                                          "The last peg can end in %d starred holes", count)
                              : ngettext ("The last peg can end in at least %d hole",
                                          "The last peg can end in at least %d holes", count),
                          count);
}
