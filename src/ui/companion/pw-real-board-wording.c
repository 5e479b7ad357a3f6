/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/companion/pw-real-board-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

static PwComment
word_entry (const PwPosition *position)
{
  if (pw_position_count (position) == 1)
    return pw_comment_new (_ ("One peg is a win already"),
                           _ ("If your board has more, tap them in too."));
  if (position->pegs == position->board->holes)
    return pw_comment_new (_ ("Tap the empty holes"),
                           _ ("Take out the pegs that your board no longer has."));
  return pw_comment_new (_ ("Tap in your pegs"),
                         _ ("Tap or drag over the holes until they match your board."));
}

static PwComment
word_loss (const PwRealBoardAnswer *answer)
{
  int n_left = pw_run_count_left (&answer->way.run);
  int n_back = answer->rescue.back.n_jumps;
  PwPhrases sentences = pw_phrases_new (" ");

  if (answer->way.run.n_jumps == 0)
    pw_phrases_add (&sentences, "%s", _ ("No peg can jump."));
  else
    pw_phrases_add (&sentences,
                    answer->way.proven ? ngettext ("Even perfect play leaves %d peg.",
                                                   "Even perfect play leaves %d pegs.", n_left)
                                       : ngettext ("One ending leaves %d peg.",
                                                   "One ending leaves %d pegs.", n_left),
                    n_left);

  if (answer->stage == PW_REAL_BOARD_RESCUING)
    pw_phrases_add (&sentences, "%s", _ ("Looking for a rescue…"));
  else if (answer->rescue.verdict == PW_VERDICT_WINNABLE)
    pw_phrases_add (&sentences,
                    ngettext ("But take back %d jump, and you can still win.",
                              "But take back %d jumps, and you can still win.", n_back),
                    n_back);
  else if (answer->rescue.verdict == PW_VERDICT_LOST)
    pw_phrases_add (&sentences, "%s", _ ("Taking jumps back cannot help. Please check the pegs."));
  else
    pw_phrases_add (&sentences, "%s", _ ("No rescue was found in time. Please check the pegs."));

  return (PwComment){ g_strdup (_ ("No way to win from here")), pw_phrases_finish (&sentences) };
}

static PwComment
word_rescue (PwRealBoard *real_board)
{
  const PwBoard *board = pw_real_board_get_position (real_board)->board;
  PwMarks marks = pw_real_board_wording_marks (real_board);
  g_autofree char *filled = pw_wording_holes (board, marks.ringed);
  g_autofree char *emptied = pw_wording_holes (board, marks.blamed);
  PwPhrases lines = pw_phrases_new ("\n");

  pw_phrases_add (
      &lines,
      /* Translators: %s is a hole or a list of them, such as “d4, f2” or “17, 25”. */
      ngettext ("Put a peg in hole %s.", "Put pegs in holes %s.", pw_holes_count (marks.ringed)),
      filled);
  if (marks.blamed != 0)
    pw_phrases_add (&lines,
                    /* Translators: %s is a hole or a list of them, such as “d4, f2” or “17, 25”. */
                    ngettext ("Take the peg out of hole %s.", "Take the pegs out of holes %s.",
                              pw_holes_count (marks.blamed)),
                    emptied);
  return (PwComment){ g_strdup (_ ("Put these pegs back and you can still win")),
                      pw_phrases_finish (&lines) };
}

PwComment
pw_real_board_wording_comment (PwRealBoard *real_board)
{
  const PwRealBoardAnswer *answer = pw_real_board_get_answer (real_board);

  if (pw_real_board_shows_rescue (real_board))
    return word_rescue (real_board);

  switch (answer->stage)
    {
    case PW_REAL_BOARD_OPEN:
      return word_entry (pw_real_board_get_position (real_board));
    case PW_REAL_BOARD_JUDGING:
      return pw_comment_new (_ ("Looking for a solution…"), NULL);
    case PW_REAL_BOARD_WINNABLE:
      return pw_comment_new (_ ("You can win from here"),
                             _ ("If your board has changed, tap the holes that differ."));
    case PW_REAL_BOARD_UNKNOWN:
      return pw_comment_new (_ ("Too hard to tell"),
                             _ ("Make a few more jumps on your board, and ask again."));
    default:
      return word_loss (answer);
    }
}

PwMarks
pw_real_board_wording_marks (PwRealBoard *real_board)
{
  PwHoles entered = pw_real_board_get_position (real_board)->pegs;
  PwHoles shown = pw_game_get_position (pw_real_board_get_game (real_board))->pegs;

  return (PwMarks){ .ringed = shown & ~entered, .blamed = entered & ~shown };
}
