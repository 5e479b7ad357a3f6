/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/board/pw-board-wording.h"

#include "core/solver/pw-analysis.h"
#include "ui/pw-wording.h"

#include <glib/gi18n.h>

const char *
pw_board_wording_peg (PwPeg peg)
{
  static const char *const names[] = {
    N_ ("empty"),
    N_ ("peg"),
    N_ ("red ring peg"),
    N_ ("blue square peg"),
    N_ ("yellow triangle peg"),
    N_ ("purple star peg"),
  };

  return _ (names[peg - PW_PEG_NONE]);
}

static void
add_play (PwPhrases *phrases, PwGame *game, PwHole hole, const PwMarks *marks)
{
  const PwPosition *position = pw_game_get_position (game);
  PwHoles landings = pw_game_get_landings_of (game, hole);
  int n_pops = pw_holes_count (pw_game_preview_pops (game, hole));

  if (hole == pw_game_get_selection (game))
    pw_phrases_add (phrases, "%s", _ ("selected"));
  if (landings != 0)
    {
      g_autofree char *holes = pw_wording_holes (position->board, landings);

      if (pw_game_is_backwards (game))
        /* Translators: %s is a list of holes, such as “d4, f2”. */
        pw_phrases_add (phrases, _ ("can have come from %s"), holes);
      else
        /* Translators: %s is a list of holes, such as “d4, f2”. */
        pw_phrases_add (phrases, _ ("can jump to %s"), holes);
    }
  if (!pw_holes_has (pw_game_get_landings (game), hole))
    return;

  pw_phrases_add (phrases, "%s", _ ("the selected peg can land here"));
  if (n_pops > 0)
    pw_phrases_add (phrases, ngettext ("pops %d peg", "pops %d pegs", n_pops), n_pops);
  if (pw_holes_has (marks->winning | marks->losing, hole))
    pw_phrases_add (phrases, "%s",
                    pw_holes_has (marks->winning, hole) ? _ ("winning jump") : _ ("losing jump"));
  if (pw_holes_has (marks->off_target, hole))
    pw_phrases_add (phrases, "%s", _ ("misses the target"));
}

static void
add_guides (PwPhrases *phrases, const PwPosition *position, PwHole hole, const PwMarks *marks)
{
  if (pw_holes_has (marks->block, hole))
    /* Translators: said of a hole inside the outline round a group of pegs. */
    pw_phrases_add (phrases, "%s", _ ("in the package"));
  if (pw_holes_has (marks->helper & position->pegs, hole))
    /* Translators: the peg that helps to clear a package. */
    pw_phrases_add (phrases, "%s", _ ("helper"));
  else if (pw_holes_has (marks->helper, hole))
    pw_phrases_add (phrases, "%s", _ ("the helper returns here"));
  if (pw_holes_has (marks->gaps, hole))
    /* Translators: said of a hole that the jumps of a package pass through. */
    pw_phrases_add (phrases, "%s", _ ("used by the package"));
  if (pw_holes_has (marks->ringed, hole))
    /* Translators: said of a hole that a hint or a tip draws a ring round. */
    pw_phrases_add (phrases, "%s", _ ("ringed"));
  if (pw_holes_has (marks->blamed, hole))
    /* Translators: said of a peg that shows why the game is lost. */
    pw_phrases_add (phrases, "%s", _ ("marked"));
}

static void
add_overlay (PwPhrases *phrases, const PwBoard *board, PwHole hole, PwOverlay overlay)
{
  const int *weights = pw_analysis_resource (board);

  if (overlay == PW_OVERLAY_COLOURS)
    /* Translators: %c is A, B or C. */
    pw_phrases_add (phrases, _ ("colour %c"), 'A' + pw_analysis_colour (board, hole));
  else if (overlay == PW_OVERLAY_RESOURCE && weights != NULL)
    /* Translators: what a peg in this hole adds to the resource count. */
    pw_phrases_add (phrases, _ ("counts %d"), weights[hole]);
}

char *
pw_board_wording_rules (PwGame *game)
{
  const PwBoard *board = pw_game_get_board (game);
  PwPhrases sentences = pw_phrases_new (" ");

  if (board->grid == PW_GRID_DIAGONAL)
    pw_phrases_add (&sentences, "%s", _ ("Pegs can also jump diagonally."));
  if (pw_game_get_pattern (game) != 0)
    {
      g_autofree char *holes = pw_wording_holes (board, pw_game_get_pattern (game));

      /* Translators: %s is a list of holes, such as “d4, f2”. */
      pw_phrases_add (&sentences, _ ("The pattern to make is %s."), holes);
    }
  return pw_phrases_finish (&sentences);
}

char *
pw_board_wording_cell (PwGame *game, PwHole hole, const PwMarks *marks, gboolean is_played)
{
  const PwPosition *position = pw_game_get_position (game);
  PwPhrases phrases = pw_phrases_new (", ");

  pw_phrases_add (&phrases, "%s", pw_wording_hole (position->board, hole));
  pw_phrases_add (&phrases, "%s", pw_board_wording_peg (pw_position_get (position, hole)));
  if (pw_holes_has (pw_game_get_pattern (game), hole))
    /* Translators: said of a hole in which a peg must stand at the end. */
    pw_phrases_add (&phrases, "%s", _ ("in the pattern"));
  if (is_played)
    add_play (&phrases, game, hole, marks);
  else if (hole == pw_game_get_target (game))
    pw_phrases_add (&phrases, "%s", _ ("target"));
  else if (pw_holes_has (marks->finishes, hole))
    pw_phrases_add (&phrases, "%s", _ ("possible finish"));

  if (pw_holes_has (marks->flagged, hole))
    pw_phrases_add (&phrases, "%s", _ ("in a line of three"));
  add_guides (&phrases, position, hole, marks);
  add_overlay (&phrases, position->board, hole, marks->overlay);
  return pw_phrases_finish (&phrases);
}

char *
pw_board_wording_step (PwGame *game, gboolean is_undone)
{
  const PwStep *step = pw_game_get_last_step (game);
  const char *from = pw_wording_hole (step->before.board, step->jump.from);
  const char *to = pw_wording_hole (step->before.board, step->jump.to);
  int n_pops = pw_holes_count (step->pops.all);
  int left = pw_position_count (pw_game_get_position (game));
  PwPhrases sentences = pw_phrases_new (" ");

  if (is_undone)
    pw_phrases_add (&sentences, _ ("Took back the jump from %s to %s."), from, to);
  else
    pw_phrases_add (&sentences, _ ("Jumped from %s to %s."), from, to);
  if (n_pops > 0 && !is_undone)
    pw_phrases_add (&sentences, ngettext ("%d peg popped.", "%d pegs popped.", n_pops), n_pops);
  pw_phrases_add (&sentences,
                  pw_game_is_backwards (game)
                      ? ngettext ("There is now %d peg.", "There are now %d pegs.", left)
                      : ngettext ("%d peg is left.", "%d pegs are left.", left),
                  left);
  return pw_phrases_finish (&sentences);
}
