/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/solver/pw-central.h"

#include "core/solver/pw-central-table.h"

gboolean
pw_central_is_goal (const PwSpaceGoal *goal)
{
  return g_str_equal (goal->board->id, "english") && goal->n_pegs == 1
         && goal->finishes == pw_holes_of (goal->board->default_start);
}

static gboolean
table_has (guint32 wanted)
{
  const PwCentralBlock *block = pw_central_blocks;
  guint32 key;
  int shift = 0;

  for (int n = pw_central_n_blocks; n > 1; n -= n / 2)
    if (block[n / 2].first_key <= wanted)
      block += n / 2;

  key = block->first_key;
  for (guint32 i = block->offset; i < block[1].offset && (key < wanted || shift > 0); i++)
    {
      key += (guint32) (pw_central_gaps[i] & 0x7f) << shift;
      shift = pw_central_gaps[i] & 0x80 ? shift + 7 : 0;
    }
  return key == wanted;
}

/* The second half of the game is the first half with pegs and gaps exchanged. */
gboolean
pw_central_has (const PwSpace *space, PwHoles pegs)
{
  if (pw_holes_count (pegs) < PW_CENTRAL_MIN_PEGS)
    pegs ^= space->goal.board->holes;
  return table_has ((guint32) (pw_space_key (space, pegs) >> PW_CENTRAL_IMPLIED_BITS));
}

gboolean
pw_central_solve (const PwSpace *space, PwRun *run)
{
  PwHoles pegs = run->start.pegs;

  if (!pw_central_has (space, pegs))
    return FALSE;

  for (run->n_jumps = 0; pegs != space->goal.finishes; run->n_jumps++)
    {
      PwJumpIndex jumps[PW_MAX_BOARD_JUMPS];
      int i = pw_space_list (space, pegs, jumps) - 1;

      while (i >= 0 && !pw_central_has (space, pegs ^ space->flip[jumps[i]].of[0]))
        i--;
      g_assert (i >= 0);
      pegs ^= space->flip[jumps[i]].of[0];
      run->jumps[run->n_jumps] = space->goal.board->jumps[jumps[i]];
    }
  return TRUE;
}
