/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pw-wording.h"

#include "core/packs/pw-challenges.h"
#include "core/pw-notation.h"

#include <glib/gi18n.h>

static gboolean numbers_holes;

PwPhrases
pw_phrases_new (const char *separator)
{
  return (PwPhrases){ g_string_new (NULL), separator };
}

void
pw_phrases_add (PwPhrases *self, const char *format, ...)
{
  va_list args;

  if (self->text->len > 0)
    g_string_append (self->text, self->separator);

  va_start (args, format);
  g_string_append_vprintf (self->text, format, args);
  va_end (args);
}

char *
pw_phrases_finish (PwPhrases *self)
{
  return g_string_free (g_steal_pointer (&self->text), FALSE);
}

const char *
pw_wording_board (const PwBoard *board)
{
  return pw_board_is_listed (board) ? g_dpgettext2 (NULL, "board", board->name)
                                    : _ ("Custom Shape");
}

char *
pw_wording_challenge (const PwLevel *challenge)
{
  if (challenge->title != NULL)
    return g_strdup (g_dpgettext2 (NULL, "level", challenge->title));
  return g_strdup_printf (pw_goal_is_pattern (pw_level_get_puzzle (challenge).goal)
                              ? _ ("Rosette %d")
                              : _ ("Problem %d"),
                          pw_level_get_number (challenge));
}

char *
pw_wording_challenge_par (const PwLevel *challenge)
{
  PwRun solution;

  if (challenge->par > 0)
    return g_strdup_printf (_ ("par %d"), challenge->par);

  solution = pw_level_get_solution (challenge);
  /* Translators: the moves of the shortest solution that is known, where a shorter one may exist.
   */
  return g_strdup_printf (_ ("best known %d"), pw_run_count_moves (&solution));
}

char *
pw_wording_progress (int n_passed, int n_all, int n_crowned)
{
  PwPhrases phrases = pw_phrases_new (" · ");

  pw_phrases_add (&phrases, _ ("%d of %d done"), n_passed, n_all);
  if (n_crowned > 0)
    pw_phrases_add (&phrases, ngettext ("%d crown", "%d crowns", n_crowned), n_crowned);
  return pw_phrases_finish (&phrases);
}

static char *
name_start (const PwPuzzle *puzzle)
{
  const PwPosition *start = &puzzle->start;
  const char *title = pw_challenge_find_title (start);
  const PwLevel *challenge = puzzle->is_challenge ? pw_challenge_find (puzzle) : NULL;

  if (puzzle->is_endless)
    return g_strdup (_ ("Endless"));
  if (puzzle->daily > 0)
    /* Translators: the number of a daily board, and its shape or how hard it is. */
    return g_strdup_printf (_ ("Daily %d · %s"), puzzle->daily, pw_wording_board (start->board));
  if (pw_position_is_hop (start))
    /* Translators: %s is the board's shape. */
    return g_strdup_printf (_ ("Peg Hop · %s"), pw_wording_board (start->board));
  if (!pw_board_is_listed (start->board))
    return g_strdup_printf (ngettext ("%d-Hole Shape", "%d-Hole Shape", start->board->n_holes),
                            start->board->n_holes);

  if (title != NULL)
    return g_strdup (g_dpgettext2 (NULL, "level", title));
  if (challenge != NULL)
    {
      g_autofree char *name = pw_wording_challenge (challenge);

      return g_strjoin (" · ", pw_wording_board (start->board), name, NULL);
    }

  /* As a title, next to the language button, these two would be taken for languages. */
  if (g_str_equal (start->board->id, "english"))
    return g_strdup (_ ("English Board"));
  if (g_str_equal (start->board->id, "french"))
    return g_strdup (_ ("French Board"));
  return g_strdup (pw_wording_board (start->board));
}

char *
pw_wording_puzzle (const PwPuzzle *puzzle)
{
  g_autofree char *start = NULL;

  if (puzzle->level != NULL)
    /* Translators: the title of a chapter of the Journey, and a level’s number in it. */
    return g_strdup_printf (_ ("%s · Level %d"),
                            g_dpgettext2 (NULL, "level", puzzle->level->chapter->title),
                            pw_level_get_number (puzzle->level));

  start = name_start (puzzle);
  return g_strjoin (
      " · ", start,
      pw_goal_is_pattern (puzzle->goal) && !puzzle->is_challenge ? _ ("Pattern") : NULL, NULL);
}

/* Whoever asks for numbers wants to see them. But GSettings also reports keys that have kept their
 * value, and that must not bring back labels that the player has hidden. */
static void
on_numbering_changed (GSettings *settings, const char *key, gpointer unused)
{
  gboolean had_numbers = numbers_holes;

  numbers_holes = g_settings_get_boolean (settings, key);
  if (numbers_holes && !had_numbers)
    g_settings_set_boolean (settings, "hole-names", TRUE);
}

void
pw_wording_follow (GSettings *settings)
{
  g_signal_connect (settings, "changed::hole-numbers", G_CALLBACK (on_numbering_changed), NULL);
  numbers_holes = g_settings_get_boolean (settings, "hole-numbers");
}

gboolean
pw_wording_numbers_holes (void)
{
  return numbers_holes;
}

const char *
pw_wording_hole_number (PwHole hole)
{
  g_autofree char *number = g_strdup_printf ("%d", hole + 1);

  return g_intern_string (number);
}

const char *
pw_wording_hole (const PwBoard *board, PwHole hole)
{
  return numbers_holes ? pw_wording_hole_number (hole) : board->hole_name[hole];
}

char *
pw_wording_holes (const PwBoard *board, PwHoles holes)
{
  PwPhrases names = pw_phrases_new (", ");

  PW_FOREACH_HOLE (hole, holes)
    pw_phrases_add (&names, "%s", pw_wording_hole (board, hole));
  return pw_phrases_finish (&names);
}

char *
pw_wording_score (const PwPuzzle *puzzle, const PwScore *score)
{
  int distance = score->distance;
  gboolean is_pattern = pw_goal_is_pattern (puzzle->goal);
  PwPhrases phrases = pw_phrases_new (", ");

  if (distance == 0)
    pw_phrases_add (
        &phrases,
        is_pattern ? ngettext ("pattern made in %d move", "pattern made in %d moves", score->moves)
                   : ngettext ("cleared in %d move", "cleared in %d moves", score->moves),
        score->moves);
  else
    {
      pw_phrases_add (&phrases,
                      /* Translators: how many holes differ from the pattern that is to be made. */
                      is_pattern ? ngettext ("%d hole differs", "%d holes differ", distance)
                                 : ngettext ("%d peg left", "%d pegs left", distance),
                      distance);
      pw_phrases_add (&phrases, ngettext ("%d move", "%d moves", score->moves), score->moves);
    }
  return pw_phrases_finish (&phrases);
}

const char *
pw_wording_puzzle_error (PwPuzzleError cause)
{
  static const char *const causes[] = {
    [PW_PUZZLE_ERROR_EMPTY] = N_ ("It names no board or shape."),
    [PW_PUZZLE_ERROR_UNKNOWN_BOARD] = N_ ("There is no board of that name."),
    [PW_PUZZLE_ERROR_UNKNOWN_HOLE] = N_ ("The board has no such hole."),
    [PW_PUZZLE_ERROR_NEEDS_PEGS] = N_ ("A Peg Hop puzzle must list every hole."),
    [PW_PUZZLE_ERROR_NEEDS_ROWS] = N_ ("Its shape is empty: the rows belong after a colon."),
    [PW_PUZZLE_ERROR_TOO_FEW_HOLES] = N_ ("A board needs at least 3 holes."),
    [PW_PUZZLE_ERROR_TOO_MANY_HOLES] = N_ ("A board can have at most 63 holes."),
    [PW_PUZZLE_ERROR_TOO_WIDE] = N_ ("A board can be at most 15 columns wide."),
    [PW_PUZZLE_ERROR_TOO_TALL] = N_ ("A board can be at most 15 rows tall."),
    [PW_PUZZLE_ERROR_WRONG_SHAPE] = N_ ("Its rows do not fit the board."),
    [PW_PUZZLE_ERROR_WRONG_PEG] = N_ ("It has a peg that this board does not take."),
    [PW_PUZZLE_ERROR_STANDING_LINE] = N_ ("Three of a colour already stand in a line."),
    [PW_PUZZLE_ERROR_TAKES_NO_GOAL] = N_ ("A Peg Hop puzzle has no target."),
    [PW_PUZZLE_ERROR_EMPTY_GOAL] = N_ ("Its goal names no hole."),
    [PW_PUZZLE_ERROR_REPEATED_GOAL] = N_ ("Its goal names a hole twice."),
    [PW_PUZZLE_ERROR_GOAL_TOO_LARGE] = N_ ("Its goal must have fewer pegs than its start."),
  };

  return _ (causes[cause]);
}
