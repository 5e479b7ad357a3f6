/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/pw-rules.h"

PwJumpFault
pw_rules_check (const PwPosition *position, PwHole from, PwHole to, PwJump *jump)
{
  const PwJump *found;

  if (from == PW_NO_HOLE || to == PW_NO_HOLE)
    return PW_JUMP_OFF_BOARD;
  if (from == to)
    return PW_JUMP_SAME_HOLE;

  found = pw_board_find_jump (position->board, from, to);
  if (found == NULL)
    return pw_board_in_jumping_distance (position->board, from, to) ? PW_JUMP_NO_LINE
                                                                    : PW_JUMP_NOT_IN_LINE;
  if (!pw_holes_has (position->pegs, from))
    return PW_JUMP_NO_PEG;
  if (pw_holes_has (position->pegs, to))
    return PW_JUMP_OCCUPIED;
  if (!pw_holes_has (position->pegs, found->over))
    return PW_JUMP_NOTHING_TO_JUMP;

  if (jump != NULL)
    *jump = *found;
  return PW_JUMP_LEGAL;
}

const char *
pw_jump_fault_describe (PwJumpFault fault)
{
  static const char *const causes[] = {
    [PW_JUMP_LEGAL] = "it is legal",
    [PW_JUMP_SAME_HOLE] = "it starts and ends in the same hole",
    [PW_JUMP_OFF_BOARD] = "it names a hole that this board does not have",
    [PW_JUMP_NOT_IN_LINE] = "its holes are not two apart on a line of the board",
    [PW_JUMP_NO_LINE] = "no line joins its holes on this board",
    [PW_JUMP_NO_PEG] = "there is no peg in the hole where it starts",
    [PW_JUMP_NOTHING_TO_JUMP] = "there is no peg to jump over",
    [PW_JUMP_OCCUPIED] = "the hole where it lands is not empty",
    [PW_JUMP_GAME_OVER] = "the game is over, since no more pegs are left than the pattern has",
  };

  return causes[fault];
}

/* The lines of three or more through @hole that lie wholly in @pegs. */
static PwHoles
lines_through (const PwBoard *board, PwHoles pegs, PwHole hole)
{
  int n_axes = board->n_directions / 2;
  PwHoles lines = 0;

  if ((board->neighbours[hole] & pegs) == 0)
    return 0;

  for (int axis = 0; axis < n_axes; axis++)
    {
      PwHoles line = pw_holes_of (hole);
      int length = 1;

      for (int direction = axis; direction < board->n_directions; direction += n_axes)
        for (PwHole next = board->neighbour[hole][direction]; pw_holes_has (pegs, next);
             next = board->neighbour[next][direction])
          {
            line |= pw_holes_of (next);
            length++;
          }
      if (length >= PW_SHORTEST_LINE)
        lines |= line;
    }
  return lines;
}

static void
pop (PwPosition *position, PwHoles *colour, PwHole landing, PwPops *pops)
{
  PwHoles wave = lines_through (position->board, *colour, landing);

  while (wave != 0)
    {
      PwHoles touched = 0;

      *colour &= ~wave;
      position->pegs &= ~wave;
      if (pops != NULL)
        {
          pops->all |= wave;
          pops->waves[pops->n_waves++] = wave;
        }

      PW_FOREACH_HOLE (hole, wave)
        touched |= position->board->neighbours[hole];
      wave = touched & *colour;
    }
}

void
pw_rules_apply (PwPosition *position, PwJump jump, PwPops *pops)
{
  PwHoles lifted = pw_holes_of (jump.from) | pw_holes_of (jump.over);
  PwHoles *colour = NULL;

  if (pops != NULL)
    *pops = (PwPops){ 0 };

  position->pegs ^= lifted | pw_holes_of (jump.to);
  for (int i = 0; i < PW_N_COLOURS; i++)
    {
      if (pw_holes_has (position->coloured[i], jump.from))
        colour = &position->coloured[i];
      position->coloured[i] &= ~lifted;
    }

  if (colour != NULL)
    {
      *colour |= pw_holes_of (jump.to);
      pop (position, colour, jump.to, pops);
    }
}

int
pw_rules_list (const PwPosition *position, PwJump jumps[PW_MAX_BOARD_JUMPS])
{
  /* Copies, or the compiler must read them again after each store to @jumps. */
  const PwPosition copy = *position;
  const int n_jumps = copy.board->n_jumps;
  int n_legal = 0;

  for (int i = 0; i < n_jumps; i++)
    {
      PwJump jump = copy.board->jumps[i];

      jumps[n_legal] = jump;
      n_legal += pw_rules_allow (&copy, jump);
    }
  return n_legal;
}

PwHoles
pw_rules_landings (const PwPosition *position, PwHole from)
{
  const PwBoard *board = position->board;
  PwHoles landings = 0;

  for (int i = 0; i < board->n_jumps; i++)
    if (board->jumps[i].from == from && pw_rules_allow (position, board->jumps[i]))
      landings |= pw_holes_of (board->jumps[i].to);
  return landings;
}

gboolean
pw_rules_is_over (const PwPosition *position)
{
  PwJump jumps[PW_MAX_BOARD_JUMPS];

  return pw_rules_list (position, jumps) == 0;
}

PwHoles
pw_rules_standing_lines (const PwPosition *position)
{
  PwHoles lines = 0;

  for (int i = 0; i < PW_N_COLOURS; i++)
    PW_FOREACH_HOLE (hole, position->coloured[i])
      lines |= lines_through (position->board, position->coloured[i], hole);
  return lines;
}

int
pw_rules_winning_count (const PwBoard *board)
{
  return board->rules == PW_RULES_HOP ? 0 : 1;
}

int
pw_rules_stars (int pegs_left)
{
  if (pegs_left == 0)
    return 3;
  if (pegs_left <= 2)
    return 2;
  return pegs_left <= 4 ? 1 : 0;
}
