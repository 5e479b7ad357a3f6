/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/pw-reason-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

const char *
pw_reason_wording_title (const PwReason *reason, const PwPuzzle *puzzle)
{
  switch (reason->kind)
    {
    case PW_REASON_TOO_FEW:
      return _ ("No pegs to spare");
    case PW_REASON_STRANDED:
      return ngettext ("This peg is stranded", "These pegs are stranded",
                       pw_holes_count (reason->pegs));
    case PW_REASON_NO_FINISHER:
    case PW_REASON_OUT_OF_REACH:
      return pw_goal_is_pattern (puzzle->goal) ? _ ("The pattern cannot be filled")
                                               : _ ("No peg can reach the target");
    case PW_REASON_COLOURS:
      return _ ("The colours rule it out");
    case PW_REASON_CORNERS:
      return _ ("Stuck in the corners");
    case PW_REASON_NO_THREE:
    case PW_REASON_NO_POP:
      return _ ("Nothing can pop");
    default:
      return NULL;
    }
}

static char *
word_stranded (const PwReason *reason, const PwPuzzle *puzzle, const char *names)
{
  int n_pegs = pw_holes_count (reason->pegs);

  if (pw_position_is_hop (&puzzle->start) && names != NULL)
    /* Translators: %s is a hole, or a list such as “c1, e1”. */
    return g_strdup_printf (
        ngettext ("Whatever you play, the peg in %s can never jump, be jumped or pop.",
                  "Whatever you play, the pegs in %s can never jump, be jumped or pop.", n_pegs),
        names);
  if (pw_position_is_hop (&puzzle->start))
    return g_strdup (
        ngettext ("Whatever you play, the marked peg can never jump, be jumped or pop.",
                  "Whatever you play, the marked pegs can never jump, be jumped or pop.", n_pegs));
  if (names != NULL)
    return g_strdup_printf (
        ngettext ("Whatever you play, the peg in %s can never jump or be jumped.",
                  "Whatever you play, the pegs in %s can never jump or be jumped.", n_pegs),
        names);
  return g_strdup (ngettext ("Whatever you play, the marked peg can never jump or be jumped.",
                             "Whatever you play, the marked pegs can never jump or be jumped.",
                             n_pegs));
}

static char *
word_no_finisher (gboolean is_pattern, const char *names)
{
  if (names != NULL)
    return g_strdup_printf (
        is_pattern ? _ ("Pegs move two holes at a time, so none can enter %s from elsewhere, and "
                        "too few are left there for the pattern.")
                   : _ ("Pegs move two holes at a time, so only one in %s could end on the target, "
                        "and none is left there."),
        names);
  return g_strdup (
      is_pattern ? _ ("Pegs move two holes at a time, so none can enter the ringed holes from "
                      "elsewhere, and too few are left there for the pattern.")
                 : _ ("Pegs move two holes at a time, so only one in a ringed hole could end on "
                      "the target, and none is left there."));
}

static char *
word_out_of_reach (const PwReason *reason, const char *names)
{
  if (names != NULL)
    return g_strdup_printf (_ ("Whatever you play, no peg ever lands in %s."), names);
  return g_strdup (ngettext ("Whatever you play, no peg ever lands in the ringed hole.",
                             "Whatever you play, no peg ever lands in the ringed holes.",
                             pw_holes_count (reason->holes)));
}

static char *
word_colours (const PwPuzzle *puzzle)
{
  if (puzzle->goal.holes == 0)
    return g_strdup (_ ("Each jump changes the pegs on A, B and C by one each. Their counts are "
                        "all odd or all even, so one peg can never be left alone."));
  return g_strdup (_ ("Each jump changes the pegs on A, B and C by one each, so their counts can "
                      "never all match those of the goal."));
}

static char *
word_corners (const PwReason *reason, const PwPuzzle *puzzle, const char *pegs, const char *holes)
{
  int n_needed = pw_holes_count (reason->pegs) + reason->n_kept;
  int n_left = pw_holes_count (reason->holes & puzzle->start.pegs);
  PwPhrases sentences = pw_phrases_new (" ");

  if (pegs != NULL)
    /* Translators: each %s is a hole, or a list such as “c1, e1”. */
    pw_phrases_add (&sentences, _ ("To get out of the corners, a peg in %s must jump one in %s."),
                    pegs, holes);
  else
    pw_phrases_add (
        &sentences, "%s",
        _ ("To get out of the corners, each marked peg must jump one in a ringed hole."));

  if (n_left == 0)
    pw_phrases_add (&sentences, "%s", _ ("None is left there."));
  else if (reason->n_kept > 0)
    /* Translators: both numbers count pegs. */
    pw_phrases_add (&sentences, _ ("With the goal that takes %d, and those holes have %d."),
                    n_needed, n_left);
  else
    /* Translators: both numbers count pegs. */
    pw_phrases_add (&sentences, _ ("That takes %d, and those holes have %d."), n_needed, n_left);
  return pw_phrases_finish (&sentences);
}

char *
pw_reason_wording_sentence (const PwReason *reason, const PwPuzzle *puzzle, gboolean names_holes)
{
  const PwBoard *board = puzzle->start.board;
  g_autofree char *pegs = names_holes ? pw_wording_holes (board, reason->pegs) : NULL;
  g_autofree char *holes = names_holes ? pw_wording_holes (board, reason->holes) : NULL;

  switch (reason->kind)
    {
    case PW_REASON_TOO_FEW:
      return g_strdup (_ ("Every jump takes a peg, and no more are left than the pattern needs."));
    case PW_REASON_STRANDED:
      return word_stranded (reason, puzzle, pegs);
    case PW_REASON_NO_FINISHER:
      return word_no_finisher (pw_goal_is_pattern (puzzle->goal), holes);
    case PW_REASON_OUT_OF_REACH:
      return word_out_of_reach (reason, holes);
    case PW_REASON_COLOURS:
      return word_colours (puzzle);
    case PW_REASON_CORNERS:
      return word_corners (reason, puzzle, pegs, holes);
    case PW_REASON_NO_THREE:
      return g_strdup (_ ("Only a pop can clear the board, and no colour has three pegs left."));
    case PW_REASON_NO_POP:
      return g_strdup (
          _ ("Only a pop can clear the board, and three of a colour can no longer be lined up."));
    default:
      return NULL;
    }
}

void
pw_reason_wording_mark (const PwReason *reason, PwMarks *marks)
{
  marks->blamed |= reason->pegs;
  marks->ringed |= reason->holes;
  if (reason->kind == PW_REASON_COLOURS)
    marks->overlay = PW_OVERLAY_COLOURS;
}
