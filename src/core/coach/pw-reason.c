/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/coach/pw-reason.h"

#include "core/coach/pw-reach.h"
#include "core/solver/pw-analysis.h"

/* From here on a square board is best cleared in packages. */
#define FEWEST_PEGS_FOR_PACKAGES 10

static PwReason
find_for_hop (const PwPuzzle *puzzle, const PwBudget *budget)
{
  const PwPosition *position = &puzzle->start;
  PwHoles stranded = pw_reach_find_unchanging (puzzle, position->pegs, budget);
  int most = 0;

  if (stranded != 0)
    return (PwReason){ PW_REASON_STRANDED, stranded };

  for (int i = 0; i < PW_N_COLOURS; i++)
    most = MAX (most, pw_holes_count (position->coloured[i]));
  if (most < PW_SHORTEST_LINE)
    return (PwReason){ PW_REASON_NO_THREE };
  return (PwReason){ pw_reach_never_pops (position, budget) ? PW_REASON_NO_POP : PW_REASON_NONE };
}

/* The last jump takes two pegs, so with a goal of one even the peg on the target has to move. */
static PwReason
find_stranded (const PwPuzzle *puzzle, const PwBudget *budget)
{
  PwHoles pegs = puzzle->start.pegs;
  PwHoles must_go = pw_holes_count (pegs) > 1 ? pegs & ~pw_goal_get_pattern (puzzle->goal) : 0;
  PwHoles stranded = pw_reach_find_unchanging (puzzle, must_go, budget);

  return (PwReason){ stranded != 0 ? PW_REASON_STRANDED : PW_REASON_NONE, stranded };
}

static PwReason
find_no_finisher (const PwPuzzle *puzzle, const PwBudget *budget)
{
  PwHoles wanted = puzzle->goal.holes & ~puzzle->start.pegs;
  PwHoles out_of_reach;

  PW_FOREACH_HOLE (hole, wanted)
    {
      PwHoles family = pw_analysis_family (puzzle->start.board, hole);
      int n_kept = pw_holes_count (family & puzzle->goal.holes);

      if (pw_holes_count (family & puzzle->start.pegs) < n_kept)
        return (PwReason){ PW_REASON_NO_FINISHER, 0, family, n_kept };
    }

  out_of_reach = pw_reach_find_unchanging (puzzle, wanted, budget);
  return (PwReason){ out_of_reach != 0 ? PW_REASON_OUT_OF_REACH : PW_REASON_NONE, 0, out_of_reach };
}

/* A jump changes each colour's count by one. So the holes that still have to change are as odd in
 * one colour as in the others, which is just what forbids a position to end in one peg. */
static PwReason
find_colours (const PwPuzzle *puzzle, const PwBudget *budget)
{
  PwPosition to_change = { puzzle->start.board, puzzle->start.pegs ^ puzzle->goal.holes };
  gboolean are_alike = pw_analysis_colours_forbid_win (&to_change);

  if (pw_analysis_has_colours (to_change.board) && are_alike == (puzzle->goal.holes == 0))
    return (PwReason){ PW_REASON_COLOURS };
  return (PwReason){ PW_REASON_NONE };
}

/* The holes, but for @exempt, where no peg can be jumped, and which a peg can leave for good only
 * by jumping one in @stock. */
static PwHoles
find_corners_that_spend (const PwBoard *board, PwHoles stock, PwHoles exempt)
{
  PwHoles corners = board->holes & ~stock & ~exempt;
  PwHoles before;

  do
    {
      before = corners;
      for (const PwJump *jump = board->jumps; jump < board->jumps + board->n_jumps; jump++)
        {
          corners &= ~pw_holes_of (jump->over);
          if (!pw_holes_has (stock, jump->over) && !pw_holes_has (corners, jump->to))
            corners &= ~pw_holes_of (jump->from);
        }
    }
  while (corners != before);
  return corners;
}

/* Pegs never change their family, so any set of families is a stock that only runs down. */
static PwReason
find_corners (const PwPuzzle *puzzle, const PwBudget *budget)
{
  const PwPosition *position = &puzzle->start;
  PwHoles finishes = puzzle->goal.holes != 0 ? puzzle->goal.holes
                                             : pw_analysis_finishes_by_class (position, PW_NO_HOLE);
  PwReason best = { PW_REASON_NONE };

  for (int families = 1; families < 1 << PW_N_FAMILIES; families++)
    {
      PwReason reason = { PW_REASON_CORNERS };

      PW_FOREACH_HOLE (hole, position->board->holes)
        if (families >> pw_analysis_family_index (position->board, hole) & 1)
          reason.holes |= pw_holes_of (hole);
      reason.pegs =
          position->pegs & find_corners_that_spend (position->board, reason.holes, finishes);
      reason.n_kept = pw_holes_count (reason.holes & puzzle->goal.holes);

      if (reason.pegs != 0
          && pw_holes_count (position->pegs & reason.holes)
                 < pw_holes_count (reason.pegs) + reason.n_kept
          && (best.kind == PW_REASON_NONE
              || pw_holes_count (reason.holes) < pw_holes_count (best.holes)))
        best = reason;
    }
  return best;
}

PwReason
pw_reason_find (const PwPuzzle *puzzle, const PwBudget *budget)
{
  static PwReason (*const finders[]) (const PwPuzzle *, const PwBudget *) = {
    find_stranded,
    find_no_finisher,
    find_colours,
    find_corners,
  };
  const PwPosition *position = &puzzle->start;
  PwReason reason = { PW_REASON_NONE };

  if (position->pegs == puzzle->goal.holes
      || (puzzle->goal.holes == 0
          && pw_position_count (position) == pw_rules_winning_count (position->board)))
    return reason;
  if (pw_position_is_hop (position))
    return find_for_hop (puzzle, budget);
  if (pw_goal_ends_game (puzzle->goal, position))
    return (PwReason){ PW_REASON_TOO_FEW, position->pegs & ~puzzle->goal.holes };

  for (gsize i = 0; i < G_N_ELEMENTS (finders) && reason.kind == PW_REASON_NONE; i++)
    reason = finders[i](puzzle, budget);
  return reason;
}

static const char *
choose_chapter (PwReasonKind kind, const PwPuzzle *puzzle)
{
  const PwBoard *board = puzzle->start.board;

  if (board->rules == PW_RULES_HOP)
    return "pops";
  if (pw_goal_is_pattern (puzzle->goal) && kind != PW_REASON_STRANDED)
    return "shapes";
  if (kind == PW_REASON_STRANDED)
    return "stragglers";
  if (kind == PW_REASON_NO_FINISHER || kind == PW_REASON_OUT_OF_REACH)
    return "last-peg";
  if (kind == PW_REASON_COLOURS || pw_analysis_resource (board) != NULL)
    return "think-and-jump";
  if (kind == PW_REASON_CORNERS)
    return "stragglers";
  if (board->grid != PW_GRID_SQUARE)
    return board->grid == PW_GRID_HEX ? "six-ways" : "shapes";
  if (pw_position_vacancy (&puzzle->start) != PW_NO_HOLE && pw_board_is_listed (board))
    return "whole-cross";
  return pw_position_count (&puzzle->start) < FEWEST_PEGS_FOR_PACKAGES ? "stragglers" : "threes";
}

const PwChapter *
pw_reason_get_chapter (PwReasonKind kind, const PwPuzzle *puzzle)
{
  const PwChapter *chapter = pw_pack_find_chapter (&pw_pack_journey, choose_chapter (kind, puzzle));

  return puzzle->level != NULL && puzzle->level->chapter == chapter ? NULL : chapter;
}
