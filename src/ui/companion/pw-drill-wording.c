/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-drill-wording.h"

#include "ui/companion/pw-solution-wording.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static const char *
word_round (const PwStudyRound *round)
{
  static const char *const titles[] = {
    [PW_CUE_ARROW] = N_ ("With arrows"),
    [PW_CUE_PEG] = N_ ("With only the peg marked"),
    [PW_CUE_NONE] = N_ ("From memory"),
  };

  return round->part == 0 ? _ ("The whole line, from memory") : _ (titles[round->cue]);
}

static char *
word_cue (PwDrill *drill, gboolean names_holes)
{
  const PwBoard *board = pw_game_get_board (pw_drill_get_game (drill));
  const PwJump *next = pw_drill_get_next (drill);

  if (pw_drill_get_cue (drill) == PW_CUE_NONE)
    return g_strdup (_ ("Play the jumps as you learnt them."));
  if (pw_drill_get_cue (drill) == PW_CUE_ARROW)
    return names_holes ? pw_solution_wording_jump (board, *next)
                       : g_strdup (_ ("Follow the arrow."));
  if (names_holes)
    /* Translators: %s is a hole, such as “d2” or “17”. */
    return g_strdup_printf (_ ("Where does the peg in hole %s jump?"),
                            pw_wording_hole (board, next->from));
  return g_strdup (_ ("Where does the ringed peg jump?"));
}

static PwComment
word_pass (PwDrill *drill)
{
  PwStudyRound next = pw_study_get_round (pw_drill_get_study (drill));

  if (pw_drill_get_round (drill)->part == 0)
    return pw_comment_new (_ ("You know it by heart!"),
                           _ ("It stays in My Puzzles, for whenever you want to check."));
  if (next.part == 0)
    return pw_comment_new (_ ("Well done"), _ ("Now play the whole line, with no help."));
  if (next.cue == PW_CUE_ARROW)
    return pw_comment_new (_ ("You know this part"), _ ("The next part begins with arrows."));
  return pw_comment_new (_ ("Well done"), next.cue == PW_CUE_PEG
                                              ? _ ("Now the same jumps, with only the peg marked.")
                                              : _ ("Now the same jumps, from memory."));
}

PwComment
pw_drill_wording_comment (PwDrill *drill, gboolean names_holes)
{
  const char *slip = _ ("That is not this line’s jump");

  switch (pw_drill_get_stage (drill))
    {
    case PW_DRILL_SLIPPED:
      return pw_comment_new (slip, NULL);
    case PW_DRILL_PASSED:
      return word_pass (drill);
    case PW_DRILL_HELPED:
      return pw_comment_new (_ ("Nearly there"),
                             _ ("That took a little help. Play it once more without any."));
    default:
      return (PwComment){
        g_strdup (pw_drill_get_slip (drill) != NULL ? slip
                                                    : word_round (pw_drill_get_round (drill))),
        word_cue (drill, names_holes),
      };
    }
}

PwMarks
pw_drill_wording_marks (PwDrill *drill)
{
  const PwJump *next = pw_drill_get_next (drill);
  PwMarks marks = { 0 };

  if (next == NULL)
    return marks;

  marks.fatal = pw_arrow_of (pw_drill_get_slip (drill));
  if (pw_drill_get_cue (drill) == PW_CUE_ARROW)
    marks.hint = pw_arrow_of (next);
  else if (pw_drill_get_cue (drill) == PW_CUE_PEG)
    marks.ringed = pw_holes_of (next->from);
  return marks;
}

char *
pw_drill_wording_progress (const PwStudy *study)
{
  PwStudyRound round = pw_study_get_round (study);

  if (round.part > 0 && round.n_parts > 1)
    return g_strdup_printf (_ ("Part %d of %d"), round.part, round.n_parts);
  return g_strdup (study->is_learnt ? _ ("Learnt") : _ ("Whole line"));
}

const char *
pw_drill_wording_way_on (PwDrill *drill)
{
  if (pw_drill_get_stage (drill) == PW_DRILL_HELPED)
    return _ ("Try Again");
  return pw_drill_get_round (drill)->part == 0 ? _ ("Play Again") : _ ("Continue");
}
