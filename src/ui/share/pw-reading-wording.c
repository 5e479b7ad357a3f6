/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/share/pw-reading-wording.h"

#include "ui/pw-wording.h"

#include <glib/gi18n.h>

/* What tells it from other readings on the same board, or NULL. */
static char *
word_way (const PwReading *reading)
{
  PwHole vacancy = pw_position_vacancy (&reading->puzzle.start);

  if (reading->naming == NULL && *reading->peg != '\0')
    /* Translators: %s is a symbol in a diagram, such as X. */
    return g_strdup_printf (_ ("with %s for a peg"), reading->peg);
  if (reading->naming == pw_naming_get (0) && vacancy != PW_NO_HOLE)
    /* Translators: %s is a hole, such as d4 or 17. */
    return g_strdup_printf (_ ("with hole %s empty at the start"),
                            pw_wording_hole (reading->puzzle.start.board, vacancy));
  if (reading->naming == NULL || reading->naming == pw_naming_get (0))
    return NULL;
  return g_strdup (g_dpgettext2 (NULL, "naming", reading->naming->words));
}

char *
pw_reading_wording_notice (const PwReading *reading)
{
  g_autofree char *puzzle = pw_wording_puzzle (&reading->puzzle);
  g_autofree char *way = word_way (reading);
  PwPhrases lines = pw_phrases_new ("\n");

  if (pw_reading_is_inferred (reading) && way != NULL)
    /* Translators: a board, and a phrase such as “holes numbered from 1”. */
    pw_phrases_add (&lines, _ ("Read as %s, %s"), puzzle, way);
  else if (pw_reading_is_inferred (reading))
    /* Translators: %s is a board. */
    pw_phrases_add (&lines, _ ("Read as %s"), puzzle);
  if (reading->remark_line > 0)
    pw_phrases_add (&lines, _ ("What looks like a jump on line %d was taken for a remark."),
                    reading->remark_line);
  return pw_phrases_finish (&lines);
}

char *
pw_reading_wording_detail (const PwReading *reading)
{
  PwScore score = pw_puzzle_score (&reading->puzzle, &reading->run);
  g_autofree char *way = word_way (reading);
  g_autofree char *standing =
      reading->run.n_jumps > 0
          ? pw_wording_score (&reading->puzzle, &score)
          : g_strdup_printf (ngettext ("%d peg", "%d pegs", score.left), score.left);

  return g_strjoin (" · ", standing, way, NULL);
}

static char *
word_illegal_jump (const PwReadingError *error, const PwBoard *board)
{
  static const char *const causes[] = {
    [PW_JUMP_SAME_HOLE] = N_ ("It starts and ends in the same hole."),
    [PW_JUMP_OFF_BOARD] = N_ ("The board has no such hole."),
    [PW_JUMP_NOT_IN_LINE] = N_ ("It does not go two holes in a straight line."),
    [PW_JUMP_NO_LINE] = N_ ("It does not follow a line of the board."),
    [PW_JUMP_NO_PEG] = N_ ("It starts from an empty hole."),
    [PW_JUMP_NOTHING_TO_JUMP] = N_ ("There is no peg to jump over."),
    [PW_JUMP_OCCUPIED] = N_ ("It lands in a hole that is taken."),
    [PW_JUMP_GAME_OVER] = N_ ("The game is over: no more pegs are left than the pattern has."),
  };
  g_autofree char *fault = NULL;

  if (board == NULL)
    /* Translators: the %s are a jump such as d2-d4, and a sentence that gives the cause. */
    fault = g_strdup_printf (_ ("Line %d, column %d: jump %d, %s, is not possible. %s"),
                             error->line, error->column, error->jump_number, error->text,
                             _ (causes[error->jump_fault]));
  else
    fault = g_strdup_printf (
        /* Translators: the %s are a jump such as d2-d4, a board, and a sentence that gives the
         * cause. */
        _ ("Line %d, column %d: jump %d, %s, is not possible on the board “%s”. %s"), error->line,
        error->column, error->jump_number, error->text, pw_wording_board (board),
        _ (causes[error->jump_fault]));

  /* These two are what comes of holes that are named in a way of their own. */
  if (error->jump_fault == PW_JUMP_OFF_BOARD || error->jump_fault == PW_JUMP_NOT_IN_LINE)
    return g_strjoin (" ", fault, _ ("Pegwise reads jumps such as d2-d4 or 4 to 1."), NULL);
  return g_steal_pointer (&fault);
}

char *
pw_reading_wording_refusal (const PwReadings *readings)
{
  static const char *const causes[] = {
    [PW_READING_UNEXPECTED_TEXT] = N_ ("It is not a jump such as d2-d4."),
    [PW_READING_UNFINISHED_JUMP] = N_ ("It does not say where the peg lands, as d2-d4 does."),
    [PW_READING_UNMATCHED_BRACKET] = N_ ("It has a bracket without a partner."),
    [PW_READING_MIXED_NAMINGS] =
        N_ ("It names its holes unlike the other jumps. Keep to one way, such as d2-d4."),
    [PW_READING_WRONG_PEG_TAKEN] =
        N_ ("It is not the hole that is jumped over, as d3 is in d2-d4."),
    [PW_READING_JSON] = N_ ("It is JSON. Pegwise reads jumps such as d2-d4 or 4 to 1."),
    [PW_READING_BAD_DIAGRAM] =
        N_ ("The diagram makes no board. Draw even rows of two symbols, such as x x . x"),
    [PW_READING_BAD_PEGS_ID] =
        N_ ("A game ID of Pegs has a letter for each place, such as 4x1:PPHP."),
  };
  const PwReadingError *error = &readings->error;

  switch (error->fault)
    {
    case PW_READING_NOTHING:
      return g_strdup_printf (_ ("There is no run code, puzzle or list of jumps in that text. "
                                 "Line %d is not like d2-d4 or 4 to 1."),
                              error->line);
    case PW_READING_TOO_LONG:
      return g_strdup (_ ("There is no run code in that text, and jumps are looked for in no more "
                          "than 1 MiB."));
    case PW_READING_BAD_PUZZLE:
      return g_strjoin (" ", _ ("The puzzle cannot be opened."),
                        pw_wording_puzzle_error (readings->puzzle_error->code), NULL);
    case PW_READING_ILLEGAL_JUMP:
      return word_illegal_jump (error, readings->error_board);
    default:
      /* Translators: the last %s is a whole sentence that gives the cause. */
      return g_strdup_printf (_ ("Line %d, column %d: cannot read “%s”. %s"), error->line,
                              error->column, error->text, _ (causes[error->fault]));
    }
}
